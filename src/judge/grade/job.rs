//! One program on some cases of one exercise.

use super::Exercise;
use crate::suite::Case;

pub struct Job<'a> {
    /// An index into the batch's programs.
    pub program: usize,
    pub exercise: &'a Exercise,
    /// A job has at least one case.
    pub cases: &'a [Case],
    pub give_up: GiveUp,
}

/// When the other cases of a job are left out.
#[derive(Clone, Copy, PartialEq)]
pub enum GiveUp {
    Never,
    /// The cases run one at a time, with the smallest input first. The job ends if the program
    /// crosses a limit before it has passed any.
    AtEarlyLimit,
}
