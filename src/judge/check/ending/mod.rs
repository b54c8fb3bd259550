//! Whether an output ends with its answer, where both are read as words and numbers.
//!
//! Each text is read once to count its items, and again to compare the last ones. So time is
//! linear, and only a few items of each text are in memory.

mod decimal;
mod items;
mod quotes;
#[cfg(test)]
mod tests;

use super::numbers;
use super::texts::Texts;
use crate::text::{Text, start_of};
use items::{Item, Items, Kind};
use quotes::{last_lines, lines_from};
use std::io::{self, SeekFrom};

/// This much is compared of the text between two numbers.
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
    Other {
        expected: String,
        found: String,
    },
    /// The answer is there, after `não` or `not`.
    Negated,
    /// The answer is there, in a sentence that ends in `?`.
    InQuestion,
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

/// Which items of a text count. The answer decides that.
#[derive(Default)]
struct Counting {
    words: bool,
    operators: Vec<String>,
}

/// The texts must have no escape sequences.
pub fn compare(tolerance: Option<f64>, texts: &Texts) -> io::Result<Ending> {
    let expected = &mut *texts.expected.read()?;
    let actual = &mut *texts.actual.read()?;
    if Items::of(expected)?.next()?.is_none() {
        return Ok(Ending::NothingToCompare);
    }
    let Some(mistake) = mistake_for(Part::Whole, tolerance, expected, actual)? else {
        return Ok(Ending::Right);
    };
    // The answer `não primo` passes wherever `primo` would fail for the `não` before it.
    if starts_with_negation(expected)? {
        let for_the_rest = mistake_for(Part::AfterNegation, tolerance, expected, actual)?;
        if matches!(for_the_rest, Some(Mistake::Negated)) {
            return Ok(Ending::Right);
        }
    }
    let (expected, actual) = match mistake {
        // Two such lists end alike, so only their starts can show the mistake.
        Mistake::LongerList { place, .. } => (lines_from(0, expected)?, lines_from(place, actual)?),
        _ => (last_lines(expected)?, last_lines(actual)?),
    };
    Ok(Ending::Wrong(WrongEnding { mistake, tolerance, expected, actual }))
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
            first_mistake(&counting, before_answer, tolerance, part.of(expected)?, actual)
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

fn first_mistake(
    counting: &Counting,
    before_answer: u64,
    tolerance: Option<f64>,
    mut answer: Items,
    actual: &mut dyn Text,
) -> io::Result<Option<Mistake>> {
    let mut output = Items::of(actual)?;
    let mut earlier = None;
    for _ in 0..before_answer {
        earlier = counting.next(&mut output)?;
    }
    let mut first_two = Vec::new();
    while let Some(wanted) = answer.next()? {
        let Some(found) = counting.next(&mut output)? else { return Ok(Some(Mistake::TooShort)) };
        if !is_same(&wanted, &found, tolerance) {
            return Ok(Some(Mistake::Other { expected: wanted.text, found: found.text }));
        }
        if first_two.len() < 2 {
            first_two.push(found);
        }
    }
    if output.is_in_question()? && !answer.is_in_question()? {
        return Ok(Some(Mistake::InQuestion));
    }
    drop(output);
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

/// Says whether three numbers have the same text between them. A title such as `Primos até 10` is
/// followed by a line end too. So where that text has one, the earlier number must be alone in its
/// sentence, or have the same label as the others, such as `p=`.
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
