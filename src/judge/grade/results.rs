//! One program's grades on a suite. Every report reads these.

use super::Grade;
use crate::fault::{Fault, Troubles};
use crate::process::Limits;
use crate::suite::{Case, Group, Suite};

pub struct Results<'a> {
    pub suite: &'a Suite,
    pub limits: &'a Limits,
    /// What each group is worth.
    pub points: Option<&'a [u32]>,
    pub graded: Vec<(&'a Case, Grade)>,
    pub troubles: Troubles,
}

pub struct GroupResult<'a> {
    pub group: &'a Group,
    pub graded: Vec<&'a (&'a Case, Grade)>,
    pub worth: Option<u32>,
}

impl<'a> Results<'a> {
    pub fn new(suite: &'a Suite, limits: &'a Limits, points: Option<&'a [u32]>) -> Results<'a> {
        Results { suite, limits, points, graded: Vec::new(), troubles: Troubles::default() }
    }

    pub fn record(&mut self, case: &'a Case, result: Result<Grade, Fault>) {
        match result {
            Ok(grade) => {
                grade.doubts(self.limits).for_each(|doubt| self.troubles.warn(&case.input, doubt));
                self.graded.push((case, grade));
            }
            Err(fault) => self.troubles.faults.push(fault),
        }
    }

    pub fn passed(&self) -> usize {
        self.graded.iter().filter(|(_, grade)| grade.passed()).count()
    }

    pub fn failed(&self) -> usize {
        self.graded.len() - self.passed()
    }

    pub fn by_group(&self) -> Vec<GroupResult<'_>> {
        let empty = |(index, group)| GroupResult {
            group,
            graded: Vec::new(),
            worth: self.points.map(|points| points[index]),
        };
        let mut groups: Vec<_> = self.suite.groups.iter().enumerate().map(empty).collect();
        for graded @ (case, _) in &self.graded {
            groups[case.group].graded.push(graded);
        }
        groups
    }

    /// The points earned, and the points that there are.
    pub fn score(&self) -> Option<(u64, u64)> {
        let total = self.points?.iter().copied().map(u64::from).sum();
        Some((self.by_group().iter().map(|group| u64::from(group.earned())).sum(), total))
    }
}

impl GroupResult<'_> {
    pub fn passed(&self) -> usize {
        self.graded.iter().filter(|(_, grade)| grade.passed()).count()
    }

    /// All of its points if every case in it was checked and passed, or else none.
    pub fn earned(&self) -> u32 {
        self.worth.filter(|_| self.passed() == self.group.size).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Verdict;
    use crate::process::{Limit, Usage};

    /// A letter for each case: it `p`assed, it `f`ailed, or it was not checked.
    fn score(groups: &[&str], points: &[u32]) -> (u64, u64) {
        let suite = Suite::of_sizes(groups.iter().map(|group| group.len()));
        let limits = Limits::default();
        let mut results = Results::new(&suite, &limits, Some(points));
        for (case, letter) in suite.cases.iter().zip(groups.concat().chars()) {
            let verdict = match letter {
                'p' => Ok(Verdict::Accepted { message: Vec::new() }),
                'f' => Ok(Verdict::Over(Limit::Time)),
                _ => Err(Fault::new("", "")),
            };
            results.record(case, verdict.map(|it| Grade::new(it, Usage::default(), None)));
        }
        let count = |letter| groups.concat().matches(letter).count();
        assert_eq!((results.passed(), results.failed()), (count('p'), count('f')));
        results.score().unwrap()
    }

    #[test]
    fn a_group_earns_its_points_only_if_all_of_it_was_checked_and_passed() {
        assert_eq!(score(&["p", "pp", "ppp"], &[0, 30, 70]), (100, 100));
        assert_eq!(score(&["f", "pp", "pfp"], &[0, 30, 70]), (30, 100));
        assert_eq!(score(&["p?", "?", "p"], &[10, 20, 40]), (40, 70));
        assert_eq!(score(&["p", "p"], &[u32::MAX; 2]).0, 2 * u64::from(u32::MAX));
    }
}
