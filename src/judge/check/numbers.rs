//! Tokens, of which numbers may differ a little.

use super::mismatch::{Mismatch, NumberError};
use super::side::{Side, is_spacing};
use crate::text;
use std::{io, str};

/// A longer token is never a number. It is compared as text, a piece at a time.
const LONGEST_NUMBER: usize = 4096;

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
        let mut mismatch =
            Mismatch { expected: expected.offset, actual: actual.offset, numbers: None };
        let wanted = next_piece(expected)?;
        let found = next_piece(actual)?;
        if wanted.is_empty() && found.is_empty() && !is_inside_token {
            return Ok(None);
        }
        if wanted != found {
            let values = if is_inside_token { None } else { number(wanted).zip(number(found)) };
            if !values.is_some_and(|(answer, output)| is_close(answer, output, tolerance)) {
                let pairs = wanted.iter().zip(found);
                let same_bytes = pairs.take_while(|(left, right)| left == right).count() as u64;
                mismatch.expected += same_bytes;
                mismatch.actual += same_bytes;
                mismatch.numbers = values.map(|(answer, output)| NumberError {
                    expected: text::from_bytes(wanted),
                    actual: text::from_bytes(found),
                    absolute: (output - answer).abs(),
                    relative: ((output - answer) / answer).abs(),
                });
                return Ok(Some(mismatch));
            }
        }
        let wanted_length = wanted.len();
        let found_length = found.len();
        is_inside_token = wanted_length > LONGEST_NUMBER;
        expected.advance(wanted_length);
        actual.advance(found_length);
    }
}

/// Gives the bytes up to the next spacing, but at most one more than the longest number.
fn next_piece<'a>(side: &'a mut Side) -> io::Result<&'a [u8]> {
    let window = side.window(LONGEST_NUMBER + 1)?;
    let window = &window[..window.len().min(LONGEST_NUMBER + 1)];
    let length = window.iter().position(|&byte| is_spacing(byte)).unwrap_or(window.len());
    Ok(&window[..length])
}

pub fn are_close(wanted: &[u8], found: &[u8], tolerance: f64) -> bool {
    match (number(wanted), number(found)) {
        (Some(answer), Some(output)) => is_close(answer, output, tolerance),
        _ => false,
    }
}

fn number(token: &[u8]) -> Option<f64> {
    if token.len() > LONGEST_NUMBER {
        return None;
    }
    let value: f64 = str::from_utf8(token).ok()?.parse().ok()?;
    if value.is_finite() { Some(value) } else { None }
}

fn is_close(answer: f64, output: f64, tolerance: f64) -> bool {
    let allowed = tolerance * answer.abs().max(1.0);
    // In binary, 0.51 - 0.50 is a hair over 0.01. That hair is not the program's error.
    let rounding = (f64::EPSILON * answer.abs().max(output.abs())).min(allowed / 1000.0);
    (output - answer).abs() <= allowed + rounding
}
