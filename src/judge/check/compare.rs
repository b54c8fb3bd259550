//! Whether an output matches an answer. Both are streamed, so neither has to fit in memory.
//!
//! Text is always compared in one way: skip the bytes that agree, and where the two part, ask
//! whether what comes next may be forgiven.

use super::numbers::{self, NumberError};
use super::side::{Side, is_spacing};
use crate::text::BYTE_ORDER_MARK;
use std::io::{self, Read};

#[derive(Clone, Copy, Default)]
pub struct Comparison {
    pub unit: Unit,
    pub ignore_case: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Unit {
    Bytes,
    #[default]
    Lines,
    Tokens,
    /// Tokens, of which numbers may differ by this much.
    Numbers {
        tolerance: f64,
    },
}

/// Where two texts first differ: an offset in bytes into each.
pub struct Mismatch {
    pub expected: u64,
    pub actual: u64,
    pub numbers: Option<NumberError>,
}

pub fn first_mismatch(
    Comparison { unit, ignore_case }: Comparison,
    expected: &mut dyn Read,
    actual: &mut dyn Read,
) -> io::Result<Option<Mismatch>> {
    let (mut expected, mut actual) =
        (Side::new(expected, ignore_case), Side::new(actual, ignore_case));
    if unit != Unit::Bytes {
        expected.take(BYTE_ORDER_MARK.as_bytes())?;
        actual.take(BYTE_ORDER_MARK.as_bytes())?;
    }
    if let Unit::Numbers { tolerance } = unit {
        return numbers::first_mismatch(tolerance, &mut expected, &mut actual);
    }
    loop {
        let last_shared = skip_shared(&mut expected, &mut actual, unit)?;
        let next = [expected.peek()?, actual.peek()?];
        if next == [None, None] {
            return Ok(None);
        }
        let mismatch = Mismatch { expected: expected.offset, actual: actual.offset, numbers: None };
        let forgiven = match unit {
            // That CR is half of a line end on one side, and a stray character on the other.
            Unit::Lines if last_shared == Some(b'\r') && next.contains(&Some(b'\n')) => false,
            Unit::Lines => take_line_end(&mut expected)? && take_line_end(&mut actual)?,
            Unit::Tokens => {
                let cuts_no_word = last_shared.is_none_or(is_spacing)
                    || next.iter().all(|byte| byte.is_none_or(is_spacing));
                cuts_no_word && (expected.skip(is_spacing)? | actual.skip(is_spacing)?)
            }
            Unit::Bytes | Unit::Numbers { .. } => false,
        };
        if !forgiven {
            return Ok(Some(mismatch));
        }
    }
}

/// Skips what the two sides share, and returns its last byte.
fn skip_shared(left: &mut Side, right: &mut Side, unit: Unit) -> io::Result<Option<u8>> {
    let mut last = None;
    loop {
        let (a, b) = (left.window(1)?, right.window(1)?);
        let (in_a, in_b) = shared(a, b, unit != Unit::Bytes);
        let Some(&byte) = a[..in_a].last() else { return Ok(last) };
        last = Some(byte);
        left.advance(in_a);
        right.advance(in_b);
    }
}

/// How many bytes at the start of each say the same. Millions of lines may differ only in CRLF
/// against LF, so that is forgiven here, without leaving the loop.
fn shared(a: &[u8], b: &[u8], forgives_crlf: bool) -> (usize, usize) {
    let (mut i, mut j) = (0, 0);
    while let (Some(x), Some(y)) = (a[i..].first_chunk(), b[j..].first_chunk()) {
        let difference = u64::from_le_bytes(*x) ^ u64::from_le_bytes(*y);
        if difference == 0 {
            (i, j) = (i + x.len(), j + y.len());
            continue;
        }
        let same = difference.trailing_zeros() as usize / 8;
        (i, j) = (i + same, j + same);
        let may_end_line = forgives_crlf && a[..i].last().is_some_and(|&last| last != b'\r');
        match (&a[i..], &b[j..]) {
            ([b'\r', b'\n', ..], [b'\n', ..]) if may_end_line => (i, j) = (i + 2, j + 1),
            ([b'\n', ..], [b'\r', b'\n', ..]) if may_end_line => (i, j) = (i + 1, j + 2),
            _ => return (i, j),
        }
    }
    let same = a[i..].iter().zip(&b[j..]).take_while(|(a, b)| a == b).count();
    (i + same, j + same)
}

/// Takes spaces and a line end. The end of the text counts as any number of line ends, which is
/// what forgives blank lines there and nowhere else.
fn take_line_end(side: &mut Side) -> io::Result<bool> {
    side.skip(|byte| byte == b' ')?;
    Ok(side.peek()?.is_none() || side.take(b"\n")? || side.take(b"\r\n")?)
}

#[cfg(test)]
mod tests {
    use super::shared;

    #[test]
    fn line_ends_do_not_leave_the_fast_loop() {
        let (crlf, lf) = (b"1\r\n22\r\n333333333", b"1\n22\n333333333");
        assert_eq!([shared(crlf, lf, true), shared(lf, crlf, true)], [(16, 14), (14, 16)]);
        assert_eq!(shared(crlf, lf, false), (1, 1));
    }
}
