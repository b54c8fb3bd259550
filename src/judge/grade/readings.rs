//! The results of a program that has two readings: that of a real judge, and that of a keyboard.
//!
//! One reading counts for all the cases. With a choice for each case, a program that is wrong in
//! both could get a full mark.

use super::{Exercise, Graded, Results};
use crate::fault::Fault;

pub type CaseResults<'a> = Vec<Result<Graded<'a>, Fault>>;

#[derive(Default)]
pub struct Readings<'a> {
    pub usual: CaseResults<'a>,
    /// This is empty for a program with one reading.
    pub at_keyboard: CaseResults<'a>,
}

/// From the worst to the best. A fault ranks high, since it may have hidden the better mark.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Partial { mark: u64, passed: usize },
    Unknown,
    Full,
}

impl<'a> Readings<'a> {
    /// On a tie the keyboard wins, since its failure is the one that the student can see for
    /// themselves.
    pub fn better(self, exercise: &'a Exercise) -> CaseResults<'a> {
        if self.at_keyboard.is_empty()
            || rank(&self.usual, exercise) > rank(&self.at_keyboard, exercise)
        {
            self.usual
        } else {
            self.at_keyboard
        }
    }
}

fn rank<'a>(of_cases: &CaseResults<'a>, exercise: &'a Exercise) -> Rank {
    let mut results = Results::of(exercise);
    for result in of_cases {
        results.record(result.clone());
    }
    match results.merit() {
        Ok(merit) if merit.passed_all() => Rank::Full,
        Ok(merit) => Rank::Partial { mark: merit.mark, passed: merit.passed },
        Err(_) => Rank::Unknown,
    }
}
