//! Tokens, of which numbers may differ a little.

use super::compare::Mismatch;
use super::side::{Side, is_spacing};
use std::{io, str};

/// A longer token is never a number. It is compared as text, a piece at a time.
const LONGEST_NUMBER: usize = 4096;

/// Two numbers that are too far apart.
pub struct NumberError {
    /// As they were written.
    pub expected: String,
    pub actual: String,
    pub absolute: f64,
    pub relative: f64,
    pub tolerance: f64,
}

pub fn first_mismatch(
    tolerance: f64,
    expected: &mut Side,
    actual: &mut Side,
) -> io::Result<Option<Mismatch>> {
    let mut is_inside_token = false;
    loop {
        if !is_inside_token {
            expected.skip(is_spacing)?;
            actual.skip(is_spacing)?;
        }
        let offsets = (expected.offset, actual.offset);
        let (wanted, found) = (next_piece(expected)?, next_piece(actual)?);
        if wanted.is_empty() && found.is_empty() && !is_inside_token {
            return Ok(None);
        }
        if wanted != found {
            let values = number(wanted).zip(number(found)).filter(|_| !is_inside_token);
            if !values.is_some_and(|(a, s)| is_close(a, s, tolerance)) {
                let text = |token| String::from_utf8_lossy(token).into();
                let numbers = values.map(|(a, s)| NumberError {
                    expected: text(wanted),
                    actual: text(found),
                    absolute: (s - a).abs(),
                    relative: ((s - a) / a).abs(),
                    tolerance,
                });
                let same = wanted.iter().zip(found).take_while(|(a, b)| a == b).count() as u64;
                return Ok(Some(Mismatch {
                    expected: offsets.0 + same,
                    actual: offsets.1 + same,
                    numbers,
                }));
            }
        }
        let lengths = (wanted.len(), found.len());
        is_inside_token = lengths.0 > LONGEST_NUMBER;
        expected.advance(lengths.0);
        actual.advance(lengths.1);
    }
}

/// Up to the next spacing, or one byte more than the longest number.
fn next_piece<'a>(side: &'a mut Side) -> io::Result<&'a [u8]> {
    let window = side.window(LONGEST_NUMBER + 1)?;
    let window = &window[..window.len().min(LONGEST_NUMBER + 1)];
    Ok(&window[..window.iter().position(|&byte| is_spacing(byte)).unwrap_or(window.len())])
}

fn number(token: &[u8]) -> Option<f64> {
    let value: f64 = str::from_utf8(token).ok()?.parse().ok()?;
    Some(value).filter(|_| value.is_finite() && token.len() <= LONGEST_NUMBER)
}

fn is_close(answer: f64, output: f64, tolerance: f64) -> bool {
    let allowed = tolerance * answer.abs().max(1.0);
    // In binary, 0.51 - 0.50 is a hair over 0.01. That hair is not the program's error.
    let rounding = (f64::EPSILON * answer.abs().max(output.abs())).min(allowed / 1000.0);
    (output - answer).abs() <= allowed + rounding
}
