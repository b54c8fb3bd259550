//! A shortcut through the usual middle of a long row, `0,11,22,`.
//!
//! It never reports an error: it stops at anything unusual, and leaves that to the reader.

use super::reader::{Previous, Reader, is_separator};
use std::io::Read;

/// Gives `accept` each number of one or two digits that a separator or a blank follows, until
/// it declines. Starts at the word that `peek` has just found, and says whether it took any.
pub(super) fn take_short_numbers<R: Read>(
    reader: &mut Reader<R>,
    accept: impl FnMut(u8) -> bool,
) -> bool {
    let mut last = None;
    reader.cursor.advance_in_bulk(|bytes| {
        let used = scan(bytes, accept);
        last = bytes[..used].iter().rev().map(|&byte| char::from(byte)).find(|&c| c != ' ');
        used
    });
    if let Some(c) = last {
        reader.saw(if is_separator(c) { Previous::Boundary } else { Previous::Item });
    }
    last.is_some()
}

/// Returns how many bytes it used.
///
/// A random map mixes `0` and `11` in a way that no processor can predict, so the length of a
/// number is found by arithmetic. The branches that remain almost always go the same way.
fn scan(bytes: &[u8], mut accept: impl FnMut(u8) -> bool) -> usize {
    let mut used = 0;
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
        let after = char::from(window[length]);
        if !((is_separator(after) || after == ' ' || after == '\t') && accept(value)) {
            break;
        }
        used += length + 1;
    }
    used
}
