//! Whether an output matches an answer. Both are streamed, so neither has to fit in memory.
//!
//! Text is always compared in one way: skip the bytes that agree, and where the two part, ask
//! whether what comes next may be forgiven.

use super::mismatch::Mismatch;
use super::numbers;
use super::side::{Side, is_spacing};
use crate::text::BYTE_ORDER_MARK;
use std::io::{self, Read};

/// How two texts are compared.
#[derive(Clone, Copy, Default)]
pub struct Comparison {
    pub unit: Unit,
    pub ignore_case: bool,
    pub ignore_accents: bool,
    pub ignore_prompts: bool,
}

/// What must be the same in two texts.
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
    /// The last words and numbers. This is for `difference.rs`, which turns to `ending`. Where that
    /// cannot decide, tokens are compared.
    Ending {
        tolerance: Option<f64>,
    },
}

impl Unit {
    pub fn tolerance(self) -> Option<f64> {
        match self {
            Unit::Numbers { tolerance } => Some(tolerance),
            Unit::Ending { tolerance } => tolerance,
            Unit::Bytes | Unit::Lines | Unit::Tokens => None,
        }
    }
}

pub fn first_mismatch(
    unit: Unit,
    expected: &mut (impl Read + ?Sized),
    actual: &mut (impl Read + ?Sized),
) -> io::Result<Option<Mismatch>> {
    let mut expected = Side::new(expected);
    let mut actual = Side::new(actual);
    if unit != Unit::Bytes {
        expected.take(BYTE_ORDER_MARK.as_bytes())?;
        actual.take(BYTE_ORDER_MARK.as_bytes())?;
    }
    if let Some(tolerance) = unit.tolerance() {
        return numbers::first_mismatch(tolerance, &mut expected, &mut actual);
    }
    loop {
        let last_shared = skip_shared(&mut expected, &mut actual, unit)?;
        if expected.peek()?.is_none() && actual.peek()?.is_none() {
            return Ok(None);
        }
        let mismatch = Mismatch { expected: expected.offset, actual: actual.offset, numbers: None };
        let is_forgiven = match unit {
            Unit::Lines => skip_line_ends(&mut expected, &mut actual, last_shared)?,
            Unit::Tokens | Unit::Ending { .. } => {
                skip_spacing(&mut expected, &mut actual, last_shared)?
            }
            Unit::Bytes | Unit::Numbers { .. } => false,
        };
        if !is_forgiven {
            return Ok(Some(mismatch));
        }
    }
}

/// Skips what the two sides share, and returns its last byte.
fn skip_shared(left: &mut Side, right: &mut Side, unit: Unit) -> io::Result<Option<u8>> {
    let mut last = None;
    loop {
        let left_bytes = left.window(1)?;
        let right_bytes = right.window(1)?;
        let (in_left, in_right) = shared(left_bytes, right_bytes, unit != Unit::Bytes);
        if in_left == 0 {
            return Ok(last);
        }
        last = Some(left_bytes[in_left - 1]);
        left.advance(in_left);
        right.advance(in_right);
    }
}

/// Counts the bytes at the start of each side that say the same. It compares eight at a time.
/// Millions of lines may differ only in CRLF against LF, so that is forgiven inside the loop.
fn shared(left: &[u8], right: &[u8], forgives_crlf: bool) -> (usize, usize) {
    const STEP: usize = 8;
    let mut in_left = 0;
    let mut in_right = 0;
    while let Some(left_word) = left[in_left..].first_chunk::<STEP>() {
        let Some(right_word) = right[in_right..].first_chunk::<STEP>() else { break };
        let different_bits = u64::from_le_bytes(*left_word) ^ u64::from_le_bytes(*right_word);
        if different_bits == 0 {
            in_left += STEP;
            in_right += STEP;
            continue;
        }
        let same_bytes = different_bits.trailing_zeros() as usize / 8;
        in_left += same_bytes;
        in_right += same_bytes;
        if !forgives_crlf || in_left == 0 || left[in_left - 1] == b'\r' {
            return (in_left, in_right);
        }
        match (&left[in_left..], &right[in_right..]) {
            ([b'\r', b'\n', ..], [b'\n', ..]) => in_left += 1,
            ([b'\n', ..], [b'\r', b'\n', ..]) => in_right += 1,
            _ => return (in_left, in_right),
        }
        in_left += 1;
        in_right += 1;
    }
    let rest = left[in_left..].iter().zip(&right[in_right..]);
    let same_bytes = rest.take_while(|(left, right)| left == right).count();
    (in_left + same_bytes, in_right + same_bytes)
}

/// Skips the end of a line on both sides, and says whether both had one.
fn skip_line_ends(left: &mut Side, right: &mut Side, last_shared: Option<u8>) -> io::Result<bool> {
    // That CR is half of a line end on one side, and a stray character on the other.
    if last_shared == Some(b'\r') && [left.peek()?, right.peek()?].contains(&Some(b'\n')) {
        return Ok(false);
    }
    Ok(take_line_end(left)? && take_line_end(right)?)
}

/// Takes spaces and a line end. The end of the text counts as any number of line ends, which is
/// what forgives blank lines there and nowhere else.
fn take_line_end(side: &mut Side) -> io::Result<bool> {
    side.skip(|byte| byte == b' ')?;
    Ok(side.peek()?.is_none() || side.take(b"\n")? || side.take(b"\r\n")?)
}

/// Skips the spacing between two words on both sides, and says whether there was any.
fn skip_spacing(left: &mut Side, right: &mut Side, last_shared: Option<u8>) -> io::Result<bool> {
    let follows_word = last_shared.is_some_and(|byte| !is_spacing(byte));
    let both_end_word = left.peek()?.is_none_or(is_spacing) && right.peek()?.is_none_or(is_spacing);
    if follows_word && !both_end_word {
        return Ok(false);
    }
    let left_had_spacing = left.skip(is_spacing)?;
    let right_had_spacing = right.skip(is_spacing)?;
    Ok(left_had_spacing || right_had_spacing)
}

#[cfg(test)]
mod tests {
    use super::shared;

    #[test]
    fn line_ends_do_not_leave_the_fast_loop() {
        let crlf = b"1\r\n22\r\n333333333";
        let lf = b"1\n22\n333333333";
        assert_eq!([shared(crlf, lf, true), shared(lf, crlf, true)], [(16, 14), (14, 16)]);
        assert_eq!(shared(crlf, lf, false), (1, 1));
    }
}
