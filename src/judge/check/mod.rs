//! Whether an output is right.

mod checker;
mod compare;
mod excerpt;
mod hints;
mod numbers;
mod side;
#[cfg(test)]
mod tests;

pub use checker::{Checker, Style};
pub use compare::{Comparison, Unit};
pub use excerpt::Excerpt;
pub use hints::Hint;
pub use numbers::NumberError;

use crate::fault::Fault;
use crate::process::Spool;
use crate::text::{self, Text};
use std::io;
use std::path::Path;

pub enum Check {
    Compare(Comparison),
    Checker(Checker),
}

pub enum Assessment {
    /// Only a checker has a message.
    Right {
        message: Vec<u8>,
    },
    Wrong(Box<Wrong>),
}

pub enum Wrong {
    Differs(Difference),
    Rejected { message: Vec<u8> },
}

/// The two texts around the place where they first differ.
pub struct Difference {
    pub expected: Excerpt,
    pub actual: Excerpt,
    pub numbers: Option<NumberError>,
    pub hint: Option<Hint>,
}

impl Check {
    pub fn assess(
        &self,
        input: &Path,
        answer: Box<dyn Text + '_>,
        output: Box<dyn Text + '_>,
    ) -> Result<Assessment, Fault> {
        match self {
            Check::Checker(checker) => checker.assess(input, answer, output),
            Check::Compare(comparison) => match first_difference(*comparison, answer, output) {
                Ok(None) => Ok(Assessment::Right { message: Vec::new() }),
                Ok(Some(difference)) => Ok(Assessment::Wrong(Box::new(Wrong::Differs(difference)))),
                Err(error) => Err(Fault::new(input, format!("cannot be checked: {error}"))),
            },
        }
    }
}

fn first_difference(
    comparison: Comparison,
    mut expected: Box<dyn Text + '_>,
    mut actual: Box<dyn Text + '_>,
) -> io::Result<Option<Difference>> {
    // An output in UTF-16 is right only where the answer is in UTF-16 too.
    if comparison.unit != Unit::Bytes {
        if let Some(decoded) = decode_if_utf16(&mut expected)? {
            let output = decode_if_utf16(&mut actual)?;
            return match &output {
                Some(output) => describe_mismatch(comparison, decoded.read()?, output.read()?),
                None => describe_mismatch(comparison, decoded.read()?, actual),
            };
        }
    }
    describe_mismatch(comparison, expected, actual)
}

fn describe_mismatch(
    comparison: Comparison,
    mut expected: Box<dyn Text + '_>,
    mut actual: Box<dyn Text + '_>,
) -> io::Result<Option<Difference>> {
    let Some(at) = compare::first_mismatch(comparison, &mut expected, &mut actual)? else {
        return Ok(None);
    };
    let mut in_expected = Excerpt::at(&mut expected, at.expected)?;
    // The texts may part in the middle of a character. Both excerpts then go back to its start.
    let steps_back = at.expected - in_expected.offset;
    let in_actual = Excerpt::at(&mut actual, at.actual.saturating_sub(steps_back))?;
    let more_steps = (at.actual - in_actual.offset).saturating_sub(steps_back);
    if more_steps > 0 {
        in_expected = Excerpt::at(&mut expected, at.expected.saturating_sub(more_steps))?;
    }

    let hint = if hints::is_answer_after_prompt(comparison, &mut expected, &mut actual)? {
        Some(Hint::Prompt)
    } else if in_expected.is_at_other_encoding() || in_actual.is_at_other_encoding() {
        Some(Hint::Encoding)
    } else {
        None
    };
    Ok(Some(Difference { expected: in_expected, actual: in_actual, numbers: at.numbers, hint }))
}

/// Gives a text in UTF-8, if it is in UTF-16.
fn decode_if_utf16(source: &mut dyn Text) -> io::Result<Option<Spool>> {
    if !text::is_utf16(source.fill_buf()?) {
        return Ok(None);
    }
    let mut decoded = Spool::default();
    text::copy_utf16(source, &mut decoded)?;
    Ok(Some(decoded))
}
