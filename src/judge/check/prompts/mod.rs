//! Compares an output with its answer, and forgives the prompts in it.
//!
//! `Total: 3` may be a prompt and a `3`, or a line of the answer. So the output is read a line at
//! a time, while a short list holds every place in the answer that it may have reached.

mod answer;
mod prompt;

pub use prompt::{Prompts, is_goodbye};

use super::compare::{Unit, first_mismatch};
use super::escapes::Escapes;
use super::mismatch::Mismatch;
use super::numbers;
use super::side::is_spacing;
use crate::text::{self, BYTE_ORDER_MARK, Text};
use answer::{Answer, without_line_end};
use prompt::question_in;
use std::io::{self, BufRead, Read, SeekFrom};

/// Once a line has this many bytes, only the prompts at its start are forgiven, and no later ones.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// Only an answer that itself looks like many prompts leads to more places than this.
const MAX_PLACES: usize = 16;

/// The places in the answer that the output may have reached, with the furthest first.
struct Places {
    for_answer: Vec<u64>,
    /// The places from which a prompt may go on. They include those before any blank lines, since a
    /// prompt forgives the blank lines above it.
    for_prompt: Vec<u64>,
    /// The places after which the output has had only a prompt and blank lines. From these, spaces
    /// may stand before the answer.
    after_prompt: Vec<u64>,
}

/// Finds the first prompt in an output that starts with a word that asks.
pub fn first_question(output: &mut dyn Text) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    while output.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        let text = Escapes::default().remove_from(&text::from_bytes(&line));
        if let Some(question) = question_in(&text, output.fill_buf()?.is_empty()) {
            return Ok(Some(question.into()));
        }
        line.clear();
    }
    Ok(None)
}

/// Finds where an output goes wrong, whichever of its parts are taken for prompts.
pub fn first_mismatch_past_prompts(
    unit: Unit,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mismatch>> {
    let answer_start = skip_byte_order_mark(expected)?;
    let mut line_start = skip_byte_order_mark(actual)?;
    let mut answer = Answer::new(expected, answer_start, unit)?;
    let start = vec![answer_start];
    let mut places =
        Places { for_answer: start.clone(), for_prompt: start, after_prompt: Vec::new() };
    let mut last_agreement = (answer_start, line_start);
    let mut line = Vec::new();
    loop {
        line.clear();
        actual.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
        if line.is_empty() || line.len() == MAX_LINE_BYTES {
            break;
        }
        let next_places = places_after(&line, &places, &mut answer, unit)?;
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
    let mut ends = Prompts::in_line(&line, answer.has_arrow).ends;
    if !places.after_prompt.is_empty() {
        ends.insert(0, 0);
    }
    for end in ends {
        let spaces = line[end..].iter().take_while(|&&byte| byte == b' ').count();
        starts.push((places.for_prompt[0], line_start + (end + spaces) as u64));
    }
    let mut furthest: Option<Mismatch> = None;
    for (in_expected, in_actual) in starts {
        expected.seek(SeekFrom::Start(in_expected))?;
        actual.seek(SeekFrom::Start(in_actual))?;
        let Some(mut found) = first_mismatch(unit, expected, actual)? else {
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
    unit: Unit,
) -> io::Result<Places> {
    let prompts = Prompts::in_line(line, answer.has_arrow);
    let mut reached = Vec::new();
    let mut after_prompt = Vec::new();
    for &place in &places.for_answer {
        reached.extend(follow(line, Indent::Counts, place, answer, unit)?);
    }
    for &place in &places.after_prompt {
        reached.extend(follow(line, Indent::MayGrow, place, answer, unit)?);
    }
    for &place in &places.for_prompt {
        if prompts.fill_line(answer.is_over_at(place)) {
            reached.push(place);
            after_prompt.push(place);
        }
        for &end in &prompts.ends {
            reached.extend(follow(&line[end..], Indent::MayGrow, place, answer, unit)?);
        }
    }
    let mut for_prompt = reached.clone();
    if line.trim_ascii().is_empty() {
        for_prompt.extend(&places.for_prompt);
        after_prompt.extend(&places.after_prompt);
    }
    Ok(Places {
        for_answer: furthest_of(reached),
        for_prompt: furthest_of(for_prompt),
        after_prompt: furthest_of(after_prompt),
    })
}

fn furthest_of(mut places: Vec<u64>) -> Vec<u64> {
    places.sort_by(|left, right| right.cmp(left));
    places.dedup();
    places.truncate(MAX_PLACES);
    places
}

/// Spaces after a prompt may be its own, or the start of the answer's line.
#[derive(PartialEq)]
enum Indent {
    Counts,
    MayGrow,
}

/// Gives the place that the rest of a line leads to, if it has what comes next in the answer.
fn follow(
    line: &[u8],
    indent: Indent,
    mut place: u64,
    answer: &mut Answer,
    unit: Unit,
) -> io::Result<Option<u64>> {
    if unit == Unit::Lines {
        let (wanted, next_place) = answer.piece_at(place)?;
        let found = without_line_end(line);
        let Some(extra) = found.len().checked_sub(wanted.len()) else { return Ok(None) };
        let (padding, found) = found.split_at(extra);
        let is_padding = padding.iter().all(|&byte| indent == Indent::MayGrow && is_spacing(byte));
        let fits = is_padding && is_same(wanted, found, unit);
        return Ok(if fits { Some(next_place) } else { None });
    }
    for found in line.split(|&byte| is_spacing(byte)).filter(|token| !token.is_empty()) {
        let (wanted, next_place) = answer.piece_at(place)?;
        if !is_same(wanted, found, unit) {
            return Ok(None);
        }
        place = next_place;
    }
    Ok(Some(place))
}

fn is_same(wanted: &[u8], found: &[u8], unit: Unit) -> bool {
    let is_close = |tolerance| numbers::are_close(wanted, found, tolerance);
    wanted == found || unit.tolerance().is_some_and(is_close)
}
