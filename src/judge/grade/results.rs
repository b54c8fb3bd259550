//! One program's judgements on a suite. Every report reads these.

use super::{Exercise, Judgement, Verdict, Vote};
use crate::fault::Fault;
use crate::suite::{Case, Group, Suite};
use std::sync::Arc;

pub struct Results<'a> {
    pub suite: &'a Suite,
    /// What each group is worth, if there are points.
    points: Option<&'a [u32]>,
    pub graded: Vec<Graded<'a>>,
    /// What went wrong while the cases were graded.
    pub faults: Vec<Fault>,
}

#[derive(Clone)]
pub struct Graded<'a> {
    pub case: &'a Case,
    pub judgement: Arc<Judgement>,
}

/// The part of the results that is about one group.
pub struct GroupResult<'a> {
    pub group: &'a Group,
    pub graded: Vec<&'a Graded<'a>>,
    pub worth: Option<u32>,
}

/// How a program did on an exercise, if it could be graded.
#[derive(Clone, Copy)]
pub struct Merit {
    pub mark: u64,
    pub passed: usize,
    pub cases: usize,
}

impl Merit {
    pub fn passed_all(&self) -> bool {
        self.passed == self.cases
    }
}

pub struct Score {
    pub earned: u64,
    pub possible: u64,
}

/// How many of the programs in a class got how far.
#[derive(Default)]
pub struct Tally {
    graded: usize,
    /// These are among the graded ones, and had at least one output checked.
    checked: usize,
    /// A fault kept these from being graded.
    ungraded: usize,
}

impl Tally {
    pub fn add(&mut self, results: &Results) {
        if results.merit().is_err() {
            self.ungraded += 1;
            return;
        }
        self.graded += 1;
        let was_checked = |graded: &Graded| {
            matches!(graded.judgement.verdict, Verdict::Accepted { .. } | Verdict::WrongAnswer(_))
        };
        if results.graded.iter().any(was_checked) {
            self.checked += 1;
        }
    }

    /// Says whether the marks are worth keeping. With a broken checker or a missing compiler, the
    /// only marks are the zeros of programs that failed before any check, and those are not.
    pub fn has_real_marks(&self) -> bool {
        if self.ungraded > 0 { self.checked > 0 } else { self.graded > 0 }
    }
}

impl<'a> Results<'a> {
    pub fn new(suite: &'a Suite, points: Option<&'a [u32]>) -> Results<'a> {
        Results { suite, points, graded: Vec::new(), faults: Vec::new() }
    }

    pub fn of(exercise: &'a Exercise) -> Results<'a> {
        Results::new(&exercise.suite, exercise.points.as_deref())
    }

    pub fn with(
        exercise: &'a Exercise,
        of_cases: impl Iterator<Item = Result<Graded<'a>, Fault>>,
    ) -> Results<'a> {
        let mut results = Results::of(exercise);
        for result in of_cases {
            results.record(result);
        }
        results
    }

    pub fn record(&mut self, result: Result<Graded<'a>, Fault>) {
        match result {
            Ok(graded) => {
                self.faults.extend(graded.judgement.unchecked_limits(&graded.case.input));
                self.graded.push(graded);
            }
            // A program that cannot start gives the same fault for every case.
            Err(fault) if self.faults.last() == Some(&fault) => {}
            Err(fault) => self.faults.push(fault),
        }
    }

    pub fn passed(&self) -> usize {
        self.graded.iter().filter(|graded| graded.judgement.passed()).count()
    }

    pub fn failed(&self) -> usize {
        self.graded.len() - self.passed()
    }

    /// Gives the program's vote on each case that was graded.
    pub fn votes(&self) -> Vec<Vote> {
        self.graded.iter().map(|graded| Vote::of(&graded.judgement.verdict)).collect()
    }

    pub fn first_failure(&self) -> Option<&Graded<'a>> {
        self.graded.iter().find(|graded| !graded.judgement.passed())
    }

    pub fn by_group(&self) -> Vec<GroupResult<'_>> {
        let mut groups = Vec::new();
        for (index, group) in self.suite.groups.iter().enumerate() {
            let worth = self.points.map(|points| points[index]);
            groups.push(GroupResult { group, graded: Vec::new(), worth });
        }
        for graded in &self.graded {
            groups[graded.case.group].graded.push(graded);
        }
        groups
    }

    /// Adds up the points, if there are any.
    pub fn score(&self) -> Option<Score> {
        let possible = self.points?.iter().copied().map(u64::from).sum();
        let earned = self.by_group().iter().map(|group| u64::from(group.earned())).sum();
        Some(Score { earned, possible })
    }

    /// Gives the mark: the points earned, or else the percentage of cases passed. If a fault kept
    /// a case of the suite from being graded, there is no mark, which is not the same as a zero.
    pub fn merit(&self) -> Result<Merit, Fault> {
        if let Some(error) = self.faults.iter().find(|fault| fault.is_error()) {
            return Err(error.clone());
        }
        let passed = self.passed();
        let cases = self.graded.len();
        let mark = match self.score() {
            Some(score) => score.earned,
            None => (100 * passed / cases.max(1)) as u64,
        };
        Ok(Merit { mark, passed, cases })
    }
}

impl GroupResult<'_> {
    pub fn passed(&self) -> usize {
        self.graded.iter().filter(|graded| graded.judgement.passed()).count()
    }

    /// A group earns all of its points if every case in it was checked and passed, or else none.
    pub fn earned(&self) -> u32 {
        if self.passed() == self.group.size { self.worth.unwrap_or(0) } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Limit;

    /// Each case is a letter, which says that it `p`assed, it `f`ailed, or it was not checked.
    fn score(groups: &[&str], points: &[u32]) -> (u64, u64) {
        let suite = Suite::of_sizes(groups.iter().map(|group| group.len()));
        let mut results = Results::new(&suite, Some(points));
        for (case, letter) in suite.cases.iter().zip(groups.concat().chars()) {
            let verdict = match letter {
                'p' => Ok(Verdict::Accepted { message: Vec::new(), output: None }),
                'f' => Ok(Verdict::Over(Limit::Time)),
                _ => Err(Fault::new("", "")),
            };
            let graded =
                |verdict| Graded { case, judgement: Judgement::without_run(verdict).into() };
            results.record(verdict.map(graded));
        }
        let count = |letter| groups.concat().matches(letter).count();
        assert_eq!((results.passed(), results.failed()), (count('p'), count('f')));
        let score = results.score().unwrap();
        (score.earned, score.possible)
    }

    #[test]
    fn a_group_earns_its_points_only_if_all_of_it_was_checked_and_passed() {
        assert_eq!(score(&["p", "pp", "ppp"], &[0, 30, 70]), (100, 100));
        assert_eq!(score(&["f", "pp", "pfp"], &[0, 30, 70]), (30, 100));
        assert_eq!(score(&["p?", "?", "p"], &[10, 20, 40]), (40, 70));
        assert_eq!(score(&["p", "p"], &[u32::MAX; 2]).0, 2 * u64::from(u32::MAX));
    }
}
