//! One program on one exercise.

use super::evidence::DIFFERENT_ANSWERS;
use crate::fault::Fault;
use crate::grade::{Graded, Judgement, Merit, Results, Verdict, Vote};
use crate::process::Limit;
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
    pub votes: Vec<Vote>,
    /// The failure with the smallest input in each group that has one, smallest first.
    pub failures: Vec<Graded<'a>>,
    /// The points that it earned in each group.
    pub earned: Vec<u32>,
    /// The other sources that the linker took in.
    pub linked: Vec<PathBuf>,
    /// On how many different answers it was right. This is counted only where it needs evidence.
    pub right_answers: usize,
    /// A limit that it crossed while it passed no case. That drops a program which needs evidence.
    pub early_limit: Option<Limit>,
    /// All of its results, which are kept only where one student is graded.
    pub results: Option<Results<'a>>,
}

impl<'a> Trial<'a> {
    pub(super) fn of(results: &Results<'a>, right_answers: usize) -> Trial<'a> {
        let outcome = results.merit();
        let linked = results.graded.first().map(|first| first.judgement.linked.clone());
        let votes = results.votes();
        let earned = results.by_group().iter().map(|group| group.earned()).collect();
        let limit_of = |graded: &Graded| match graded.judgement.verdict {
            Verdict::Over(limit) => Some(limit),
            _ => None,
        };
        let early_limit =
            if results.passed() == 0 { results.graded.iter().find_map(limit_of) } else { None };
        let mut failures = results.graded.clone();
        failures.retain(|graded| !graded.judgement.passed());
        failures.sort_by_key(|failure| failure.case.input_size());
        let mut failed_groups = HashSet::new();
        failures.retain(|failure| failed_groups.insert(failure.case.group));
        failures.shrink_to_fit();
        Trial {
            outcome,
            votes,
            failures,
            earned,
            linked: linked.unwrap_or_default(),
            right_answers,
            early_limit,
            results: None,
        }
    }

    pub(super) fn has_evidence(&self) -> bool {
        self.right_answers >= DIFFERENT_ANSWERS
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

    pub fn compile_error(&self) -> Option<&Judgement> {
        let judgement = &self.failures.first()?.judgement;
        if matches!(judgement.verdict, Verdict::CompileError(_)) { Some(judgement) } else { None }
    }
}
