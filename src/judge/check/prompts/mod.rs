//! Compares an output with its answer, and forgives the prompts in it.
//!
//! `Total: 3` may be a prompt and a `3`, or a line of the answer. So the output is read a line at
//! a time, while a short list holds every place in the answer that it may have reached.

mod answer;
mod prompt;

use super::compare::{Comparison, Unit, first_mismatch};
use super::mismatch::Mismatch;
use super::numbers;
use super::side::is_spacing;
use crate::text::{BYTE_ORDER_MARK, Text};
use answer::Answer;
use prompt::{ends_of_prompts, is_only_prompts};
use std::io::{self, BufRead, Read, SeekFrom};

/// Prompts are forgiven at the start of a longer line, but no more after it.
const MAX_LINE_BYTES: usize = 4 << 20;
/// Only an answer that itself looks like many prompts leads to more places than this.
const MAX_PLACES: usize = 16;

/// Finds where an output goes wrong, whichever of its parts are taken for prompts.
pub fn first_mismatch_past_prompts(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mismatch>> {
    // The furthest place comes first.
    let mut places = vec![skip_byte_order_mark(expected)?];
    let mut line_start = skip_byte_order_mark(actual)?;
    let mut answer = Answer::new(expected, places[0]);
    let mut line = Vec::new();
    loop {
        line.clear();
        actual.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
        if line.is_empty() || line.len() == MAX_LINE_BYTES {
            break;
        }
        let next_places = places_after(&line, &places, &mut answer, comparison)?;
        let Some(&nearest) = next_places.last() else { break };
        answer.forget_before(nearest);
        places = next_places;
        line_start += line.len() as u64;
    }

    // The output has ended, or this line fits nowhere. A plain comparison says which, and where.
    let mut furthest: Option<Mismatch> = None;
    for start in starts_of_answer(&line) {
        let spaces = line[start..].iter().take_while(|&&byte| byte == b' ' && start > 0).count();
        let in_actual = line_start + (start + spaces) as u64;
        expected.seek(SeekFrom::Start(places[0]))?;
        actual.seek(SeekFrom::Start(in_actual))?;
        let Some(mut found) = first_mismatch(comparison, expected, actual)? else {
            return Ok(None);
        };
        found.expected += places[0];
        found.actual += in_actual;
        if furthest.as_ref().is_none_or(|furthest| found.expected >= furthest.expected) {
            furthest = Some(found);
        }
    }
    Ok(furthest)
}

/// Goes to the start of a text, and gives the offset of its first character.
fn skip_byte_order_mark(text: &mut dyn Text) -> io::Result<u64> {
    text.rewind()?;
    if !text.fill_buf()?.starts_with(BYTE_ORDER_MARK.as_bytes()) {
        return Ok(0);
    }
    text.consume(BYTE_ORDER_MARK.len());
    Ok(BYTE_ORDER_MARK.len() as u64)
}

/// Lists where the answer's part of a line may start: at its start, or after a prompt.
fn starts_of_answer(line: &[u8]) -> Vec<usize> {
    [vec![0], ends_of_prompts(line)].concat()
}

/// Lists the places that one more line of the output leads to, from the furthest to the nearest.
fn places_after(
    line: &[u8],
    places: &[u64],
    answer: &mut Answer,
    comparison: Comparison,
) -> io::Result<Vec<u64>> {
    let mut next_places = Vec::new();
    if is_only_prompts(line) {
        next_places.extend(places);
    }
    for start in starts_of_answer(line) {
        for &place in places {
            let next = match comparison.unit {
                Unit::Lines => follow_line(line, start, place, answer, comparison)?,
                _ => follow_tokens(&line[start..], place, answer, comparison)?,
            };
            next_places.extend(next);
        }
    }
    next_places.sort_by(|left, right| right.cmp(left));
    next_places.dedup();
    next_places.truncate(MAX_PLACES);
    Ok(next_places)
}

/// Gives the place after the answer's next line, if `line` has that from `start` on.
fn follow_line(
    line: &[u8],
    start: usize,
    place: u64,
    answer: &mut Answer,
    comparison: Comparison,
) -> io::Result<Option<u64>> {
    let whole_line = answer.through(place, |byte| byte == b'\n')?;
    let wanted = without_line_end(whole_line);
    let found = without_line_end(&line[start..]);
    let Some(extra) = found.len().checked_sub(wanted.len()) else { return Ok(None) };
    // Spaces after a prompt may be its own, or the start of the answer's line.
    let (padding, found) = found.split_at(extra);
    let is_padding = padding.iter().all(|&byte| start > 0 && is_spacing(byte));
    if is_padding && is_same(wanted, found, comparison) {
        return Ok(Some(place + whole_line.len() as u64));
    }
    Ok(None)
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let mut line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
    while let Some(shorter) = line.strip_suffix(b" ") {
        line = shorter;
    }
    line
}

/// Gives the place after the answer's next tokens, if they are those of `text`.
fn follow_tokens(
    text: &[u8],
    mut place: u64,
    answer: &mut Answer,
    comparison: Comparison,
) -> io::Result<Option<u64>> {
    for found in text.split(|&byte| is_spacing(byte)).filter(|token| !token.is_empty()) {
        let spacing_and_more = answer.through(place, |byte| !is_spacing(byte))?;
        place += spacing_and_more.iter().take_while(|&&byte| is_spacing(byte)).count() as u64;
        let token_and_more = answer.through(place, is_spacing)?;
        let wanted = token_and_more.split(|&byte| is_spacing(byte)).next().unwrap_or_default();
        if !is_same(wanted, found, comparison) {
            return Ok(None);
        }
        place += wanted.len() as u64;
    }
    Ok(Some(place))
}

fn is_same(wanted: &[u8], found: &[u8], comparison: Comparison) -> bool {
    if wanted == found || (comparison.ignore_case && wanted.eq_ignore_ascii_case(found)) {
        return true;
    }
    match comparison.unit {
        Unit::Numbers { tolerance } => numbers::are_close(wanted, found, tolerance),
        _ => false,
    }
}
