//! Whether an output ends with its answer, where both are read as words and numbers.
//!
//! Each text is read once to count its items, and again to compare the last ones. An output that
//! fails is compared once more, without its closing lines. So time is linear, and only a few items
//! or one line of each text are in memory.

mod closing;
mod decimal;
mod items;
mod quotes;
#[cfg(test)]
mod tests;

use super::numbers;
use super::texts::Texts;
use crate::text::{Text, start_of};
use closing::without_closing_lines;
use items::{Item, Items, Kind};
use quotes::{as_written, last_lines, lines_from, words_between};
use std::io::{self, SeekFrom};
use std::ops::Range;

/// Of the text between two numbers, only this many bytes are compared.
const MAX_GAP_BYTES: u64 = 4096;

pub enum Ending {
    Right,
    Wrong(WrongEnding),
    /// The answer has no word or number.
    NothingToCompare,
}

pub struct WrongEnding {
    pub mistake: Mistake,
    pub tolerance: Option<f64>,
    /// A few lines of each text, most often its last ones.
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
}

pub enum Mistake {
    /// The output has fewer words and numbers than the answer.
    TooShort,
    /// This is the last pair that differs. Each text is as it was written.
    Other {
        expected: String,
        found: String,
        /// What comes after the pair in the output, and agrees with the answer. It may be empty.
        following: String,
    },
    /// The answer is there, after `não` or `not`.
    Negated,
    /// The answer is there, in a sentence that ends in `?`.
    InQuestion,
    /// The answer is there, in a line that ends in `:` or `>`.
    InPrompt,
    /// The answer is the end of a list that has this number before it.
    LongerList {
        earlier: String,
        /// The offset of that number in the output.
        place: u64,
    },
}

/// How much of an answer is looked for.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Whole,
    AfterNegation,
}

/// The kinds of item that are compared. They are the kinds that the answer has.
#[derive(Default)]
struct Counting {
    words: bool,
    operators: Vec<String>,
}

/// Compares the end of an output with its answer. The texts must have no escape sequences.
pub fn compare(tolerance: Option<f64>, texts: &Texts) -> io::Result<Ending> {
    let expected = &mut *texts.expected.read()?;
    let actual = &mut *texts.actual.read()?;
    if Items::of(expected)?.next()?.is_none() {
        return Ok(Ending::NothingToCompare);
    }
    let Some(mut mistake) = mistake_in(tolerance, expected, actual)? else {
        return Ok(Ending::Right);
    };
    if let Some(shorter) = without_closing_lines(expected, actual)? {
        let is_in_closing_line = matches!(mistake, Mistake::InQuestion | Mistake::InPrompt);
        match mistake_in(tolerance, expected, &mut shorter.read()?)? {
            None => return Ok(Ending::Right),
            // In these two cases, the first reason says more.
            Some(Mistake::TooShort) => {}
            Some(_) if is_in_closing_line => {}
            // The words of a goodbye were never meant as the answer, so they are not the reason.
            Some(before_closing) => mistake = before_closing,
        }
    }
    let (expected, actual) = match mistake {
        // Both lists have the same end, so their starts are shown.
        Mistake::LongerList { place, .. } => (lines_from(0, expected)?, lines_from(place, actual)?),
        _ => (last_lines(expected)?, last_lines(actual)?),
    };
    Ok(Ending::Wrong(WrongEnding { mistake, tolerance, expected, actual }))
}

fn mistake_in(
    tolerance: Option<f64>,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mistake>> {
    let mistake = mistake_for(Part::Whole, tolerance, expected, actual)?;
    // The answer `não primo` passes wherever `primo` would fail for the `não` before it.
    if mistake.is_some() && starts_with_negation(expected)? {
        let for_the_rest = mistake_for(Part::AfterNegation, tolerance, expected, actual)?;
        if matches!(for_the_rest, Some(Mistake::Negated)) {
            return Ok(None);
        }
    }
    Ok(mistake)
}

/// Says whether an answer starts with a `não` or `not` that has more in its sentence.
fn starts_with_negation(expected: &mut dyn Text) -> io::Result<bool> {
    let mut answer = Items::of(expected)?;
    let first = answer.next()?;
    let second = answer.next()?;
    Ok(first.is_some_and(|item| item.is_negation()) && second.is_some_and(|item| item.is_negated))
}

fn mistake_for(
    part: Part,
    tolerance: Option<f64>,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mistake>> {
    let (counting, in_answer) = read_answer(part.of(expected)?)?;
    let mut in_output: u64 = 0;
    let mut output = Items::of(actual)?;
    while counting.next(&mut output)?.is_some() {
        in_output += 1;
    }
    drop(output);

    match in_output.checked_sub(in_answer) {
        Some(before_answer) => {
            mistake_at(before_answer, &counting, part, tolerance, expected, actual)
        }
        None => Ok(Some(Mistake::TooShort)),
    }
}

/// Finds which items count, and how many the answer has.
fn read_answer(mut answer: Items) -> io::Result<(Counting, u64)> {
    let mut counting = Counting::default();
    let mut count = 0;
    while let Some(item) = answer.next()? {
        count += 1;
        counting.words |= item.kind != Kind::Number;
        if item.kind == Kind::Operator && !counting.operators.contains(&item.text) {
            counting.operators.push(item.text);
        }
    }
    Ok((counting, count))
}

/// Compares the answer with the items that follow the first `before_answer` of the output.
fn mistake_at(
    before_answer: u64,
    counting: &Counting,
    part: Part,
    tolerance: Option<f64>,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mistake>> {
    let mut answer = part.of(expected)?;
    let mut output = Items::of(actual)?;
    let mut earlier = None;
    for _ in 0..before_answer {
        earlier = counting.next(&mut output)?;
    }
    let mut first_two = Vec::new();
    let mut last_different = None;
    let mut following: Option<Range<u64>> = None;
    while let Some(wanted) = answer.next()? {
        let Some(found) = counting.next(&mut output)? else { return Ok(Some(Mistake::TooShort)) };
        if !is_same(&wanted, &found, tolerance) {
            last_different = Some((wanted, found));
            following = None;
            continue;
        }
        following.get_or_insert(found.place.clone()).end = found.place.end;
        if first_two.len() < 2 {
            first_two.push(found);
        }
    }
    let is_in_question = output.is_in_question()? && !answer.is_in_question()?;
    let end_of_prompt = output.end_of_prompt()?;
    let is_in_prompt = end_of_prompt.is_some() && end_of_prompt != answer.end_of_prompt()?;
    drop(answer);
    drop(output);

    if let Some((wanted, found)) = last_different {
        return Ok(Some(Mistake::Other {
            expected: as_written(&wanted, expected)?,
            found: as_written(&found, actual)?,
            following: words_between(following.unwrap_or_default(), actual)?,
        }));
    }
    if is_in_question {
        return Ok(Some(Mistake::InQuestion));
    }
    if is_in_prompt && counting.words {
        return Ok(Some(Mistake::InPrompt));
    }
    match (earlier, &first_two[..]) {
        (_, [first, ..]) if counting.words && first.is_negated => Ok(Some(Mistake::Negated)),
        (Some(earlier), [first, second])
            if !counting.words && are_in_one_list([&earlier, first, second], actual)? =>
        {
            Ok(Some(Mistake::LongerList { earlier: earlier.text, place: earlier.place.start }))
        }
        _ => Ok(None),
    }
}

/// Says whether three numbers are one list, as `1 2 3` is: the same text stands in both gaps. The
/// 10 of the title `Primos até 10` has a line end after it, just as the numbers below it do. So if
/// the gap has a line end, the earlier number must also start its sentence, or have the same label
/// as the others, such as `p=`.
fn are_in_one_list([earlier, first, second]: [&Item; 3], text: &mut dyn Text) -> io::Result<bool> {
    let mut between = |start: u64, end: u64| {
        text.seek(SeekFrom::Start(start))?;
        start_of(&mut *text, MAX_GAP_BYTES.min(end - start))
    };
    let gap = between(earlier.place.end, first.place.start)?;
    if gap != between(first.place.end, second.place.start)? {
        return Ok(false);
    }
    let Some(line_end) = gap.iter().rposition(|&byte| byte == b'\n') else { return Ok(true) };
    let label = &gap[line_end + 1..];
    let start_of_label = earlier.place.start.saturating_sub(label.len() as u64);
    let has_same_label = between(start_of_label, earlier.place.start)? == label;
    Ok(earlier.starts_sentence || (has_same_label && label.iter().any(u8::is_ascii_alphabetic)))
}

impl Part {
    fn of(self, expected: &mut dyn Text) -> io::Result<Items<'_>> {
        let mut answer = Items::of(expected)?;
        if self == Part::AfterNegation {
            answer.next()?;
        }
        Ok(answer)
    }
}

impl Counting {
    fn next(&self, items: &mut Items) -> io::Result<Option<Item>> {
        while let Some(item) = items.next()? {
            let counts = match item.kind {
                Kind::Number => true,
                Kind::Word => self.words,
                Kind::Operator => self.operators.contains(&item.text),
            };
            if counts {
                return Ok(Some(item));
            }
        }
        Ok(None)
    }
}

fn is_same(wanted: &Item, found: &Item, tolerance: Option<f64>) -> bool {
    if wanted.text == found.text {
        return true;
    }
    let are_numbers = wanted.kind == Kind::Number && found.kind == Kind::Number;
    match tolerance {
        Some(tolerance) if are_numbers => {
            numbers::are_close(wanted.text.as_bytes(), found.text.as_bytes(), tolerance)
        }
        _ => false,
    }
}
