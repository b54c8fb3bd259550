//! A shortcut through the usual middle of a long row, `0,11,22,`.
//!
//! It never reports an error: it stops at anything unusual, and leaves that to the reader.

use super::gap::Gap;

const SEPARATORS: &[u8] = b",; \t";

/// Numbers of one or two digits, each with the same separator after it.
pub(crate) struct Stretch {
    pub bytes: usize,
    pub numbers: usize,
    /// The gap after its first number stands for all those within it.
    pub first_gap: Gap,
    pub last_gap: Gap,
}

/// Gives `accept` each number of the stretch that `bytes` start with, until it declines.
pub(crate) fn take_stretch(bytes: &[u8], accept: impl FnMut(u8) -> bool) -> Option<Stretch> {
    let first_length = bytes.iter().take(2).take_while(|byte| byte.is_ascii_digit()).count();
    let separator = *bytes.get(first_length)?;
    if !SEPARATORS.contains(&separator) {
        return None;
    }
    let (used, numbers) = take_numbers(bytes, separator, accept);
    let last_digit = bytes[..used].iter().rposition(u8::is_ascii_digit)?;
    let first_gap = gap_at(&bytes[first_length..used]);
    let last_gap = gap_at(&bytes[last_digit + 1..used]);
    Some(Stretch { bytes: used, numbers, first_gap, last_gap })
}

fn gap_at(bytes: &[u8]) -> Gap {
    let mut gap = Gap::Nothing;
    for &byte in bytes.iter().take_while(|byte| !byte.is_ascii_digit()) {
        gap = gap.with(char::from(byte));
    }
    gap
}

/// Returns how many bytes it used, and how many numbers they held.
///
/// A random map mixes `0` and `11` in a way that no processor can predict, so the length of a
/// number is found by arithmetic. The branches that remain almost always go the same way.
fn take_numbers(bytes: &[u8], separator: u8, mut accept: impl FnMut(u8) -> bool) -> (usize, usize) {
    let mut used = 0;
    let mut numbers = 0;
    while let Some(window) = bytes.get(used..used + 3) {
        if window[0] == b' ' {
            used += 1;
            continue;
        }
        // Any byte that is no digit comes out above 9.
        let first = window[0].wrapping_sub(b'0');
        let second = window[1].wrapping_sub(b'0');
        if first > 9 {
            break;
        }
        // With a second digit, this adds up to 10 x first + second.
        let extra_digits = u8::from(second <= 9);
        let value = first + extra_digits * (9 * first).wrapping_add(second);
        let length = 1 + usize::from(extra_digits);
        if window[length] != separator {
            break;
        }
        let is_accepted = accept(value);
        if !is_accepted {
            break;
        }
        used += length + 1;
        numbers += 1;
    }
    (used, numbers)
}
