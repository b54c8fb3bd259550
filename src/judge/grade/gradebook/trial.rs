//! One program on one exercise.

use crate::fault::Fault;
use crate::grade::{Graded, Judgement, Merit, Results, Verdict};
use std::collections::HashSet;
use std::path::PathBuf;

/// One of a student's programs and one exercise, both given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub program: usize,
    pub exercise: usize,
}

/// The little that is kept of the results of a pair.
pub struct Trial<'a> {
    /// The merit, or the fault that kept the program from being graded.
    pub outcome: Result<Merit, Fault>,
    /// Whether it passed each case.
    pub passes: Vec<bool>,
    /// The failure with the smallest input in each group that has one, smallest first.
    pub failures: Vec<Graded<'a>>,
    /// The points that it earned in each group.
    pub earned: Vec<u32>,
    /// The other sources that the linker took in.
    pub linked: Vec<PathBuf>,
    pub(super) has_evidence: bool,
}

impl<'a> Trial<'a> {
    pub(super) fn of(results: Results<'a>, linked: Vec<PathBuf>, has_evidence: bool) -> Trial<'a> {
        let outcome = results.merit();
        let passes = results.passes();
        let earned = results.by_group().iter().map(|group| group.earned()).collect();
        let mut failures = results.graded;
        failures.retain(|graded| !graded.judgement.passed());
        failures.sort_by_key(|failure| failure.case.input_size());
        let mut failed_groups = HashSet::new();
        failures.retain(|failure| failed_groups.insert(failure.case.group));
        failures.shrink_to_fit();
        Trial { outcome, passes, failures, earned, linked, has_evidence }
    }

    pub fn merit(&self) -> Option<Merit> {
        self.outcome.as_ref().ok().copied()
    }

    /// A program that could not be graded has passed nothing.
    pub fn passed(&self) -> usize {
        self.merit().map_or(0, |merit| merit.passed)
    }

    pub fn is_full(&self) -> bool {
        self.merit().is_some_and(|merit| merit.passed_all())
    }

    pub(super) fn rank(&self) -> Option<(u64, usize)> {
        self.merit().map(|merit| (merit.mark, merit.passed))
    }

    pub fn compile_error(&self) -> Option<&Judgement> {
        let judgement = &self.failures.first()?.judgement;
        if matches!(judgement.verdict, Verdict::CompileError(_)) { Some(judgement) } else { None }
    }
}
