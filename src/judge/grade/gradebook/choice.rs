//! Which program of a student counts for which exercise. `students/README.md` states the rule.

use super::assignment::{Worth, best_assignment};
use super::record::Record;
use super::trial::Pair;
use crate::grade::Hundredths;

/// What is tried in the second phase depends only on the first, and so not on the order of runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Each program runs where it is named.
    Named,
    /// Each one that has not solved its own exercise runs where a full mark is still lacking.
    Unsolved,
}

impl Record<'_> {
    /// Lists the pairs to try in a phase, once the phase before it is over.
    pub(super) fn pairs_in(&self, phase: Phase) -> Vec<Pair> {
        let solved = self.solved_by_name();
        let mut pairs = Vec::new();
        for program in 0..self.student.programs.len() {
            let is_free = !self.solves_own_exercise(program);
            for (exercise, solver) in solved.iter().enumerate() {
                let pair = Pair { program, exercise };
                let is_wanted = match phase {
                    Phase::Named => self.is_named(pair),
                    Phase::Unsolved => is_free && solver.is_none() && !self.is_named(pair),
                };
                if is_wanted {
                    pairs.push(pair);
                }
            }
        }
        pairs
    }

    /// Chooses the programs that give the highest grade, once every trial has been made.
    pub(super) fn decide(&mut self, weights: &[Hundredths]) {
        let mut chosen = self.solved_by_name();
        let mut allowed = Vec::new();
        for &pair in self.trials.keys() {
            let is_open =
                chosen[pair.exercise].is_none() && !self.solves_own_exercise(pair.program);
            if is_open && self.reason_for(pair).is_some() {
                allowed.push((pair, self.worth(pair, weights[pair.exercise])));
            }
        }
        for pair in best_assignment(&allowed, chosen.len()) {
            chosen[pair.exercise] = Some(pair);
        }
        self.chosen = chosen;
    }

    /// Finds, for each exercise, a program that is named for it and passes every case.
    fn solved_by_name(&self) -> Vec<Option<Pair>> {
        let mut solved: Vec<Option<Pair>> = vec![None; self.chosen.len()];
        for (&pair, trial) in &self.trials {
            let best = &mut solved[pair.exercise];
            let is_better =
                best.is_none_or(|best| self.kind(pair.program) > self.kind(best.program));
            if self.is_named(pair) && trial.is_full() && is_better {
                *best = Some(pair);
            }
        }
        solved
    }

    fn solves_own_exercise(&self, program: usize) -> bool {
        self.trials_of(program).any(|(pair, trial)| self.is_named(pair) && trial.is_full())
    }

    fn worth(&self, pair: Pair, weight: Hundredths) -> Worth {
        let trial = &self.trials[&pair];
        let mark = trial.merit().map_or(0, |merit| merit.mark);
        Worth {
            weighted_marks: i128::from(weight.0) * i128::from(mark),
            named: self.is_named_as_answer(pair).into(),
            full: trial.is_full().into(),
            graded: trial.outcome.is_ok().into(),
            exercises: 1,
            cases_passed: trial.passed() as i128,
            kinds: self.kind(pair.program) as i128,
        }
    }
}

#[cfg(test)]
mod tests;
