//! One program on some cases of one exercise.

use super::{Exercise, Judgement, Verdict};
use crate::fault::Fault;
use crate::suite::Case;

pub struct Job<'a> {
    /// An index into the batch's programs.
    pub program: usize,
    pub exercise: &'a Exercise,
    /// A job has at least one case.
    pub cases: &'a [Case],
    pub standing: Standing,
}

/// Whether a program is known to be for the exercise.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Counts,
    /// It is another build of a program that counts. A checker that breaks on its output has
    /// rejected it, so that the try cannot cost the program its mark.
    Alternative,
    /// Its cases run one at a time, with the smallest input first, and it is dropped if it crosses a
    /// limit before it has passed any. A checker that breaks on its output has rejected it.
    MayBeStray,
}

impl<'a> Job<'a> {
    /// Gives the same job for another build of its program.
    pub(super) fn with_alternative(&self, program: usize) -> Job<'a> {
        let standing = match self.standing {
            Standing::Counts | Standing::Alternative => Standing::Alternative,
            Standing::MayBeStray => Standing::MayBeStray,
        };
        Job { program, standing, ..*self }
    }

    /// Turns a fault into a failed case, if a program that is only our guess may have caused it.
    pub(super) fn blame_guess(&self, fault: Fault) -> Result<Judgement, Fault> {
        match self.exercise.grader.check.checker() {
            Some(checker) if self.standing != Standing::Counts => {
                let wrong = checker.as_rejection(fault)?;
                Ok(Judgement::without_run(Verdict::WrongAnswer(Box::new(wrong))))
            }
            _ => Err(fault),
        }
    }
}
