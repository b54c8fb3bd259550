//! The cases whose input or answer may be wrong.

use super::Verdict;

/// Fewer programs than this could well share one mistake.
const MIN_PROGRAMS: usize = 3;

/// What one program's result says about a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Vote {
    Passes,
    /// It gave another answer, or crashed, as a right program does on an input with a typo.
    Fails,
    /// It crossed a limit, as many do on a case that is only hard.
    FindsItHard,
}

/// The votes of a class on each case of an exercise.
#[derive(Default)]
pub struct Votes {
    /// Only a program that passes some case has a vote.
    pub programs: usize,
    by_case: Vec<Vec<Vote>>,
}

/// A case, by its index, and how many programs fail it.
pub struct Suspect {
    pub case: usize,
    pub failures: usize,
}

impl Vote {
    pub fn of(verdict: &Verdict) -> Vote {
        match verdict {
            Verdict::Accepted { .. } => Vote::Passes,
            Verdict::Over(_) => Vote::FindsItHard,
            _ => Vote::Fails,
        }
    }
}

impl Votes {
    /// Adds a program, by its vote on each case.
    pub fn add(&mut self, votes: &[Vote]) {
        if !votes.contains(&Vote::Passes) {
            return;
        }
        self.programs += 1;
        self.by_case.resize(votes.len(), Vec::new());
        for (of_case, &vote) in self.by_case.iter_mut().zip(votes) {
            of_case.push(vote);
        }
    }

    /// Lists the cases that four fifths of the programs fail, most of them within the limits. It
    /// does not ask for all of them, since a few students may share the teacher's mistake.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        for (case, votes) in self.by_case.iter().enumerate() {
            let count = |wanted| votes.iter().filter(|&&vote| vote == wanted).count();
            let failures = self.programs - count(Vote::Passes);
            let is_failed_by_most =
                self.programs >= MIN_PROGRAMS && 5 * failures >= 4 * self.programs;
            if is_failed_by_most && count(Vote::Fails) > count(Vote::FindsItHard) {
                suspects.push(Suspect { case, failures });
            }
        }
        suspects
    }
}
