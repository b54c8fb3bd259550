//! Compares an output with its answer, and forgives the prompts in it.
//!
//! `Total: 3` may be a prompt and a `3`, or a line of the answer. So the output is read a line at
//! a time, while a short list holds every place in the answer that it may have reached.

mod answer;
mod prompt;

use super::compare::{Comparison, Unit, first_mismatch};
use super::mismatch::Mismatch;
use super::numbers;
use super::side::{is_spacing, make_small};
use crate::text::{BYTE_ORDER_MARK, Text};
use answer::{Answer, without_line_end};
use prompt::Prompts;
use std::io::{self, BufRead, Read, SeekFrom};

/// Prompts are forgiven at the start of a longer line, but no more after it.
const MAX_LINE_BYTES: usize = 4 << 20;
/// Only an answer that itself looks like many prompts leads to more places than this.
const MAX_PLACES: usize = 16;

/// The places in the answer that the output may have reached, with the furthest first.
struct Places {
    for_answer: Vec<u64>,
    /// These hold if a prompt comes next, which also forgives the blank lines before it.
    for_prompt: Vec<u64>,
}

/// Finds where an output goes wrong, whichever of its parts are taken for prompts.
pub fn first_mismatch_past_prompts(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mismatch>> {
    let answer_start = skip_byte_order_mark(expected)?;
    let mut line_start = skip_byte_order_mark(actual)?;
    let mut answer = Answer::new(expected, answer_start, comparison.unit)?;
    let mut places = Places { for_answer: vec![answer_start], for_prompt: vec![answer_start] };
    let mut last_agreement = (answer_start, line_start);
    let mut line = Vec::new();
    loop {
        line.clear();
        actual.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
        if line.is_empty() || line.len() == MAX_LINE_BYTES {
            break;
        }
        let next_places = places_after(&line, &places, &mut answer, comparison)?;
        let Some(&nearest) = next_places.for_prompt.last() else { break };
        answer.forget_before(nearest);
        places = next_places;
        line_start += line.len() as u64;
        if let Some(&furthest) = places.for_answer.first() {
            last_agreement = (furthest, line_start);
        }
    }

    // The output has ended, or this line fits nowhere. A plain comparison says which, and where.
    let mut starts = vec![last_agreement];
    for end in Prompts::in_line(&line, answer.has_arrow).ends {
        let spaces = line[end..].iter().take_while(|&&byte| byte == b' ').count();
        starts.push((places.for_prompt[0], line_start + (end + spaces) as u64));
    }
    let mut furthest: Option<Mismatch> = None;
    for (in_expected, in_actual) in starts {
        expected.seek(SeekFrom::Start(in_expected))?;
        actual.seek(SeekFrom::Start(in_actual))?;
        let Some(mut found) = first_mismatch(comparison, expected, actual)? else {
            return Ok(None);
        };
        found.expected += in_expected;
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

/// Finds the places that one more line of the output leads to.
fn places_after(
    line: &[u8],
    places: &Places,
    answer: &mut Answer,
    comparison: Comparison,
) -> io::Result<Places> {
    let prompts = Prompts::in_line(line, answer.has_arrow);
    let mut reached = Vec::new();
    for &place in &places.for_answer {
        reached.extend(follow(line, 0, place, answer, comparison)?);
    }
    for &place in &places.for_prompt {
        if prompts.fill_line(answer.is_over_at(place)) {
            reached.push(place);
        }
        for &end in &prompts.ends {
            reached.extend(follow(line, end, place, answer, comparison)?);
        }
    }
    let mut for_prompt = reached.clone();
    if line.trim_ascii().is_empty() {
        for_prompt.extend(&places.for_prompt);
    }
    Ok(Places { for_answer: furthest_of(reached), for_prompt: furthest_of(for_prompt) })
}

fn furthest_of(mut places: Vec<u64>) -> Vec<u64> {
    places.sort_by(|left, right| right.cmp(left));
    places.dedup();
    places.truncate(MAX_PLACES);
    places
}

/// Gives the place that a line leads to, if from `start` on it has what comes next in the answer.
fn follow(
    line: &[u8],
    start: usize,
    mut place: u64,
    answer: &mut Answer,
    comparison: Comparison,
) -> io::Result<Option<u64>> {
    if comparison.unit == Unit::Lines {
        let (wanted, next_place) = answer.piece_at(place)?;
        let found = without_line_end(&line[start..]);
        let Some(extra) = found.len().checked_sub(wanted.len()) else { return Ok(None) };
        // Spaces after a prompt may be its own, or the start of the answer's line.
        let (padding, found) = found.split_at(extra);
        let is_padding = padding.iter().all(|&byte| start > 0 && is_spacing(byte));
        let fits = is_padding && is_same(wanted, found, comparison);
        return Ok(if fits { Some(next_place) } else { None });
    }
    for found in line[start..].split(|&byte| is_spacing(byte)).filter(|token| !token.is_empty()) {
        let (wanted, next_place) = answer.piece_at(place)?;
        if !is_same(wanted, found, comparison) {
            return Ok(None);
        }
        place = next_place;
    }
    Ok(Some(place))
}

fn is_same(wanted: &[u8], found: &[u8], comparison: Comparison) -> bool {
    if wanted == found {
        return true;
    }
    if comparison.ignore_case && wanted.len() == found.len() && small(wanted) == small(found) {
        return true;
    }
    comparison
        .unit
        .tolerance()
        .is_some_and(|tolerance| numbers::are_close(wanted, found, tolerance))
}

fn small(bytes: &[u8]) -> Vec<u8> {
    let mut copy = bytes.to_vec();
    make_small(&mut copy);
    copy
}
