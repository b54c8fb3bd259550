//! The place where an output first differs from its answer, with what is needed to show it.

use super::compare::{Comparison, Unit, first_mismatch};
use super::ending::{self, Ending};
use super::mismatch::Mismatch;
use super::prompts::first_mismatch_past_prompts;
use super::{Excerpt, NumberError, Wrong};
use crate::printable::Glyph;
use crate::process::Spool;
use crate::text::{self, Text};
use std::io::{self, SeekFrom};

/// Reading words and numbers is many times slower than comparing, and a beginner's output is short.
const MAX_BYTES_FOR_ENDING_HINT: u64 = 1 << 20;

/// The two texts around the place where they first differ.
pub struct Difference {
    pub expected: Excerpt,
    pub actual: Excerpt,
    pub numbers: Option<NumberError>,
    /// The output would be right with `--ignore-prompts`.
    pub is_only_prompts: bool,
    /// The output would be right with `--compare ending`.
    pub has_right_ending: bool,
}

impl Difference {
    /// Says whether the output has the whole answer, and only something more.
    pub fn has_whole_answer(&self) -> bool {
        let is_blank = |glyph: &Glyph| matches!(glyph, Glyph::Char(' ' | '\r' | '\n'));
        self.is_only_prompts || self.expected.after.iter().all(is_blank)
    }
}

pub fn why_wrong(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Wrong>> {
    // An output in UTF-16 is right only where the answer is in UTF-16 too.
    if comparison.unit == Unit::Bytes || !text::is_utf16(expected.fill_buf()?) {
        return compare(comparison, expected, actual);
    }
    let expected = in_utf8(expected)?;
    let actual = in_utf8(actual)?;
    compare(comparison, &mut expected.read()?, &mut actual.read()?)
}

fn in_utf8(mut source: &mut dyn Text) -> io::Result<Spool> {
    let mut copy = Spool::default();
    text::copy_as_utf8(&mut source, &mut copy)?;
    Ok(copy)
}

fn compare(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Wrong>> {
    let tolerance = comparison.unit.tolerance();
    if matches!(comparison.unit, Unit::Ending { .. }) {
        match ending::compare(tolerance, expected, actual)? {
            Ending::Right => return Ok(None),
            Ending::Wrong(wrong) => {
                let is_forgiven = comparison.ignore_prompts
                    && first_mismatch_past_prompts(comparison, expected, actual)?.is_none();
                return Ok(if is_forgiven { None } else { Some(Wrong::Ending(wrong)) });
            }
            Ending::NothingToCompare => expected.rewind()?,
        }
    }
    let Some(mut difference) = first_difference(comparison, expected, actual)? else {
        return Ok(None);
    };
    if actual.seek(SeekFrom::End(0))? <= MAX_BYTES_FOR_ENDING_HINT {
        let ending = ending::compare(tolerance, expected, actual)?;
        difference.has_right_ending = matches!(ending, Ending::Right);
    }
    Ok(Some(Wrong::Differs(difference)))
}

fn first_difference(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Difference>> {
    let Some(mismatch) = first_mismatch(comparison, expected, actual)? else { return Ok(None) };
    if comparison.unit == Unit::Bytes {
        return Ok(Some(excerpts_at(mismatch, expected, actual)?));
    }
    let past_prompts = first_mismatch_past_prompts(comparison, expected, actual)?;
    if comparison.ignore_prompts {
        let Some(mismatch) = past_prompts else { return Ok(None) };
        return Ok(Some(excerpts_at(mismatch, expected, actual)?));
    }
    let mut difference = excerpts_at(mismatch, expected, actual)?;
    difference.is_only_prompts = past_prompts.is_none();
    Ok(Some(difference))
}

fn excerpts_at(
    mismatch: Mismatch,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Difference> {
    // The texts may part in the middle of a character. Both excerpts then go back to its start.
    let in_expected = Excerpt::bytes_into_character(expected, mismatch.expected)?;
    let in_actual = Excerpt::bytes_into_character(actual, mismatch.actual)?;
    let back = in_expected.max(in_actual);
    Ok(Difference {
        expected: Excerpt::at(expected, mismatch.expected.saturating_sub(back))?,
        actual: Excerpt::at(actual, mismatch.actual.saturating_sub(back))?,
        numbers: mismatch.numbers,
        is_only_prompts: false,
        has_right_ending: false,
    })
}
