//! Whether an output is right.

mod checker;
mod compare;
mod difference;
mod ending;
mod escapes;
mod excerpt;
mod leniency;
mod mismatch;
mod numbers;
mod prompts;
mod side;
#[cfg(test)]
mod tests;
mod texts;

pub use checker::{Checker, Example, STYLES, Style};
pub use compare::{Comparison, Unit};
pub use difference::Difference;
pub use ending::{Mistake, WrongEnding};
pub use escapes::ESCAPE;
pub use excerpt::Excerpt;
pub use leniency::Leniency;
pub use mismatch::NumberError;
pub use prompts::first_question;
pub use side::is_spacing;

use crate::fault::Fault;
use crate::process::{Input, copy_without_scratch_names};
use crate::text::Text;
use difference::why_wrong;
use std::io;
use std::path::Path;

/// The way to decide whether an output is right.
pub enum Check {
    Compare(Comparison),
    Checker(Checker),
}

/// What a check says about one output. Only a checker has messages.
pub enum Assessment {
    Right { message: Vec<u8> },
    Wrong(Box<Wrong>),
}

/// Why an output is wrong.
pub enum Wrong {
    Differs(Difference),
    Ending(WrongEnding),
    /// A checker said no to an output that starts in this way.
    Rejected {
        message: Vec<u8>,
        output: Vec<u8>,
    },
}

impl Check {
    pub fn checker(&self) -> Option<&Checker> {
        match self {
            Check::Checker(checker) => Some(checker),
            Check::Compare(_) => None,
        }
    }

    pub fn forgives_prompts(&self) -> bool {
        let Check::Compare(comparison) = self else { return false };
        comparison.ignore_prompts || matches!(comparison.unit, Unit::Ending { .. })
    }

    pub fn assess(
        &self,
        input: Input,
        answer: &mut dyn Text,
        output: &mut dyn Text,
    ) -> Result<Assessment, Fault> {
        match self {
            Check::Checker(checker) => checker.assess(input, answer, output),
            Check::Compare(comparison) => compare(*comparison, answer, output)
                .map_err(|error| cannot_check(input.file, error)),
        }
    }
}

/// The verdict comes from what was printed. Only the evidence comes from a copy that lacks the names
/// of our temporary folders, which change in every run.
fn compare(
    comparison: Comparison,
    answer: &mut dyn Text,
    output: &mut dyn Text,
) -> io::Result<Assessment> {
    let Some(mut wrong) = why_wrong(comparison, answer, output)? else {
        return Ok(Assessment::Right { message: Vec::new() });
    };
    output.rewind()?;
    if let Some(to_show) = copy_without_scratch_names(output)? {
        answer.rewind()?;
        wrong = why_wrong(comparison, answer, &mut to_show.read()?)?.unwrap_or(wrong);
    }
    Ok(Assessment::Wrong(Box::new(wrong)))
}

fn cannot_check(input: &Path, error: io::Error) -> Fault {
    Fault::new(input, format!("cannot be checked: {error}"))
}
