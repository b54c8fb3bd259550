//! The place where an output first differs from its answer, with what is needed to show it.

use super::compare::{Comparison, Unit, first_mismatch};
use super::ending::{self, Ending};
use super::leniency::{self, Leniency};
use super::mismatch::Mismatch;
use super::texts::Texts;
use super::{Excerpt, NumberError, Wrong};
use crate::printable::Glyph;
use crate::process::Spool;
use crate::text::{self, Text};
use std::io;

/// The two texts around the place where they first differ.
pub struct Difference {
    pub expected: Excerpt,
    pub actual: Excerpt,
    pub numbers: Option<NumberError>,
    pub tolerance: Option<f64>,
    /// The output would be right with all of these options. It is empty if none would help.
    pub passes_with: Vec<Leniency>,
}

impl Difference {
    /// Says whether the output has the whole answer, and only something more.
    pub fn has_whole_answer(&self) -> bool {
        let is_blank = |glyph: &Glyph| matches!(glyph, Glyph::Char(' ' | '\r' | '\n'));
        self.passes_with == [Leniency::Prompts] || self.expected.after.iter().all(is_blank)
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
    // Most right outputs need nothing more than this, which copies neither text.
    let Some(in_bytes) = first_mismatch(comparison.unit, expected, actual)? else {
        return Ok(None);
    };
    let mut texts = Texts::decoded(expected, actual)?;
    if let Unit::Ending { tolerance } = comparison.unit {
        texts = texts.without_escapes()?;
        match ending::compare(tolerance, &texts)? {
            Ending::Right => return Ok(None),
            Ending::Wrong(wrong) => {
                let is_forgiven =
                    comparison.ignore_prompts && texts.first_mismatch(comparison)?.is_none();
                return Ok(if is_forgiven { None } else { Some(Wrong::Ending(wrong)) });
            }
            Ending::NothingToCompare => {}
        }
    }
    let mut difference = if comparison.unit == Unit::Bytes {
        excerpts_at(in_bytes, expected, actual)?
    } else {
        let Some(mismatch) = texts.first_mismatch(comparison)? else { return Ok(None) };
        excerpts_at(mismatch, &mut texts.expected.read()?, &mut texts.actual.read()?)?
    };
    difference.tolerance = comparison.unit.tolerance();
    difference.passes_with = leniency::needed_by(&texts, comparison)?;
    Ok(Some(Wrong::Differs(difference)))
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
        tolerance: None,
        passes_with: Vec::new(),
    })
}
