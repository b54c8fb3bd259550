//! Whether an output is right.

mod checker;
mod compare;
mod encoding;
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
use crate::process::Text;
use encoding::decode_if_utf16;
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
        answer: Box<dyn Text>,
        output: Box<dyn Text>,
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
    mut expected: Box<dyn Text>,
    mut actual: Box<dyn Text>,
) -> io::Result<Option<Difference>> {
    // An output in UTF-16 is right only where the answer is in UTF-16 too.
    if comparison.unit != Unit::Bytes && decode_if_utf16(&mut expected)? {
        decode_if_utf16(&mut actual)?;
    }
    let Some(at) = compare::first_mismatch(comparison, &mut expected, &mut actual)? else {
        return Ok(None);
    };
    let excerpts = [Excerpt::at(&mut expected, at.expected)?, Excerpt::at(&mut actual, at.actual)?];
    let is_plain = excerpts.iter().all(Excerpt::is_at_plain_text);
    let hint = hints::find(comparison, &mut expected, &mut actual, is_plain)?;
    let [expected, actual] = excerpts;
    Ok(Some(Difference { expected, actual, numbers: at.numbers, hint }))
}
