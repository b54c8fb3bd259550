//! Cases, with the rules by which a program is graded on them.

use super::Grader;
use crate::check::{Checker, Example};
use crate::fault::Fault;
use crate::suite::{Case, Suite};

pub struct Exercise {
    pub suite: Suite,
    pub grader: Grader,
    /// What each group of the suite is worth, if there are points.
    pub points: Option<Vec<u32>>,
}

impl Exercise {
    /// Gives the mark of a right program: all the points, or else 100 percent.
    pub fn full_mark(&self) -> u64 {
        match &self.points {
            Some(points) => points.iter().copied().map(u64::from).sum(),
            None => 100,
        }
    }

    /// Before the grading, this makes sure that a checker can say no.
    pub fn try_checker(&self) -> Result<(), Fault> {
        let Some(checker) = self.grader.check.checker() else { return Ok(()) };
        let cases = self.suite.cases.iter().take(Checker::MAX_EXAMPLES);
        let examples: Vec<_> = cases.map(|case| self.example(case)).collect();
        checker.prove_it_can_say_no(&examples)
    }

    /// After the grading, this warns of a checker that cannot say yes.
    pub fn doubt_checker(&self) -> Option<Fault> {
        let checker = self.grader.check.checker()?;
        let case = self.suite.cases.iter().find(|case| case.answer.file().is_some())?;
        checker.doubt_if_it_never_says_yes(self.example(case))
    }

    fn example<'a>(&self, case: &'a Case) -> Example<'a> {
        Example { input: self.grader.input(&case.input), answer: case.answer.file() }
    }
}
