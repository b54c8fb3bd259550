//! A shortcut through the usual middle of a long row, `0,11,22,`.
//!
//! It never reports an error: it stops at anything unusual, and leaves that to the reader.

use super::gap::{Gap, RowGaps};
use super::reader::Reader;
use std::io::Read;

/// Gives `accept` each number of one or two digits that the same separator follows, until it
/// declines. Starts at the word that `peek` has just found, and says whether it took any.
pub(super) fn take_short_numbers<R: Read>(
    reader: &mut Reader<R>,
    gaps: &mut RowGaps,
    accept: impl FnMut(u8) -> bool,
) -> bool {
    let mut last_gap = None;
    reader.cursor.advance_in_bulk(|bytes| {
        let first_length = bytes.iter().take(2).take_while(|byte| byte.is_ascii_digit()).count();
        let (used, numbers) = match bytes.get(first_length) {
            Some(&separator) if b",; \t".contains(&separator) => scan(bytes, separator, accept),
            _ => return 0,
        };
        if let Some(last_digit) = bytes[..used].iter().rposition(u8::is_ascii_digit) {
            gaps.add(gap_at(&bytes[first_length..used]), numbers - 1);
            last_gap = Some(gap_at(&bytes[last_digit + 1..used]));
        }
        used
    });
    last_gap.map(|gap| reader.saw(gap)).is_some()
}

fn gap_at(bytes: &[u8]) -> Gap {
    let between = bytes.iter().take_while(|byte| !byte.is_ascii_digit());
    between.fold(Gap::Nothing, |gap, &byte| gap.with(char::from(byte)))
}

/// Returns how many bytes it used, and how many numbers they held.
///
/// A random map mixes `0` and `11` in a way that no processor can predict, so the length of a
/// number is found by arithmetic. The branches that remain almost always go the same way.
fn scan(bytes: &[u8], separator: u8, mut accept: impl FnMut(u8) -> bool) -> (usize, usize) {
    let (mut used, mut numbers) = (0, 0);
    while let Some(window) = bytes.get(used..used + 3) {
        if window[0] == b' ' {
            used += 1;
            continue;
        }
        let (first, second) = (window[0].wrapping_sub(b'0'), window[1].wrapping_sub(b'0'));
        if first > 9 {
            break;
        }
        let extra_digits = u8::from(second <= 9);
        let value = first + extra_digits * (9 * first).wrapping_add(second);
        let length = 1 + usize::from(extra_digits);
        if !(window[length] == separator && accept(value)) {
            break;
        }
        used += length + 1;
        numbers += 1;
    }
    (used, numbers)
}
