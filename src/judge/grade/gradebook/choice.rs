//! Which program of a student counts for which exercise. It looks only at names and results.
//!
//! A program has a claim on an exercise by proof, by name or by evidence. [`Choice::trials`] says
//! what must be run to know the claims, and [`Choice::decide`] says which of them are granted.

use super::assignment::{Claim, Worth, best_assignment};
use crate::grade::Merit;
use crate::students::ProgramKind;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// What is known of a program before it runs.
pub struct Candidate {
    /// The exercises that it is named for.
    pub named: Vec<usize>,
    pub kind: ProgramKind,
}

/// One program on one exercise, both given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trial {
    pub program: usize,
    pub exercise: usize,
}

/// The trials are made in rounds, because those of one round make many of the next needless.
#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    /// Each program runs where it is named.
    Named,
    /// A program with no such name runs where a full mark is still lacking.
    Nameless,
    /// So does a named one that earned no full mark. It may stop at its first failure.
    Proof,
    /// A nameless one that earned no full mark runs on the solved exercises, where it may belong.
    Solved,
}

pub const ROUNDS: [Round; 4] = [Round::Named, Round::Nameless, Round::Proof, Round::Solved];

/// What a trial showed.
#[derive(Clone, Copy)]
pub struct Finding {
    /// There is no merit if a fault kept the program from being graded.
    pub merit: Option<Merit>,
    /// It passed a case that chance cannot explain.
    pub has_evidence: bool,
}

/// Why a program counts for an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It is named for the exercise, or there is no other.
    Name,
    Proof,
    Evidence,
}

pub struct Choice {
    pub candidates: Vec<Candidate>,
    pub exercises: usize,
    pub findings: BTreeMap<Trial, Finding>,
}

/// The program that counts for an exercise.
#[derive(Clone, Copy)]
pub struct Chosen {
    pub trial: Trial,
    pub reason: Reason,
}

impl Choice {
    /// Lists the trials of a round, once the findings of the earlier rounds are in.
    pub fn trials(&self, round: Round) -> Vec<Trial> {
        let solved = self.solved_by_name();
        if round != Round::Named && solved.iter().all(Option::is_some) {
            return Vec::new();
        }
        let mut trials = Vec::new();
        for (program, Candidate { named, .. }) in self.candidates.iter().enumerate() {
            let has_full_mark = self.trials_of(program).any(|trial| self.is_full(trial));
            for (exercise, solver) in solved.iter().enumerate() {
                let is_lacking = solver.is_none() && !named.contains(&exercise);
                let is_wanted = match round {
                    Round::Named => named.contains(&exercise),
                    Round::Nameless => named.is_empty() && is_lacking,
                    Round::Proof => !named.is_empty() && !has_full_mark && is_lacking,
                    Round::Solved => named.is_empty() && !has_full_mark && !is_lacking,
                };
                if is_wanted {
                    trials.push(Trial { program, exercise });
                }
            }
        }
        trials
    }

    /// Gives the program that counts for each exercise, if any does.
    pub fn decide(&self) -> Vec<Option<Chosen>> {
        let mut chosen = self.solved_by_name();
        let mut claims = Vec::new();
        for program in 0..self.candidates.len() {
            for trial in self.claims_of(program) {
                if chosen[trial.exercise].is_none() && !self.solves_own_exercise(program) {
                    claims.push(Claim {
                        program,
                        exercise: trial.exercise,
                        worth: self.worth(trial),
                    });
                }
            }
        }
        for Claim { program, exercise, .. } in best_assignment(&claims, self.exercises) {
            chosen[exercise] = Some(Trial { program, exercise });
        }
        let with_reason = |trial: Trial| Chosen { trial, reason: self.reason(trial) };
        chosen.into_iter().map(|trial| trial.map(with_reason)).collect()
    }

    /// Says whether a program was tried, and its exercise still cannot be told.
    pub fn has_no_place(&self, program: usize) -> bool {
        self.trials_of(program).next().is_some() && self.claims_of(program).is_empty()
    }

    /// Finds, for each exercise, a program that is named for it and passes every case.
    fn solved_by_name(&self) -> Vec<Option<Trial>> {
        let mut solved: Vec<Option<Trial>> = vec![None; self.exercises];
        for &trial in self.findings.keys() {
            let best = &mut solved[trial.exercise];
            let is_better = best.is_none_or(|best| self.worth(trial) > self.worth(best));
            if self.is_named(trial) && self.is_full(trial) && is_better {
                *best = Some(trial);
            }
        }
        solved
    }

    fn solves_own_exercise(&self, program: usize) -> bool {
        self.trials_of(program).any(|trial| self.is_named(trial) && self.is_full(trial))
    }

    /// Lists the exercises for which a program may count. It will get one of them at most.
    fn claims_of(&self, program: usize) -> Vec<Trial> {
        let Candidate { named, kind } = &self.candidates[program];
        let is_own_place = |trial: &Trial| named.is_empty() || self.is_named(*trial);
        let own_places: Vec<_> = self.trials_of(program).filter(is_own_place).collect();

        let mut claims = Vec::new();
        for trial in self.trials_of(program) {
            let does_best = own_places.contains(&trial)
                && own_places.iter().all(|&other| self.compare_shares(trial, other).is_ge());
            let has_reason = if self.is_named(trial) || self.exercises == 1 {
                kind.is_program() || self.merit(trial).passed > 0
            } else {
                self.findings[&trial].has_evidence
            };
            if self.is_full(trial) || (does_best && has_reason) {
                claims.push(trial);
            }
        }
        claims
    }

    /// Compares the parts of their cases that two trials passed.
    fn compare_shares(&self, left: Trial, right: Trial) -> Ordering {
        let left = self.merit(left);
        let right = self.merit(right);
        (left.passed * right.cases).cmp(&(right.passed * left.cases))
    }

    fn worth(&self, trial: Trial) -> Worth {
        let merit = self.merit(trial);
        Worth([
            i64::from(self.is_full(trial)),
            merit.mark as i64,
            i64::from(self.findings[&trial].merit.is_some()),
            // The program fills a gap, even if it could not be graded.
            1,
            merit.passed as i64,
            self.candidates[trial.program].kind as i64,
            i64::from(self.is_named(trial)),
        ])
    }

    fn reason(&self, trial: Trial) -> Reason {
        if self.is_named(trial) || self.exercises == 1 {
            Reason::Name
        } else if self.is_full(trial) {
            Reason::Proof
        } else {
            Reason::Evidence
        }
    }

    fn trials_of(&self, program: usize) -> impl Iterator<Item = Trial> {
        let first = Trial { program, exercise: 0 };
        let end = Trial { program, exercise: self.exercises };
        self.findings.range(first..end).map(|(&trial, _)| trial)
    }

    /// A trial that could not be graded has passed nothing.
    fn merit(&self, trial: Trial) -> Merit {
        self.findings[&trial].merit.unwrap_or(Merit { mark: 0, passed: 0, cases: 1 })
    }

    fn is_full(&self, trial: Trial) -> bool {
        self.merit(trial).passed_all()
    }

    fn is_named(&self, trial: Trial) -> bool {
        self.candidates[trial.program].named.contains(&trial.exercise)
    }
}

#[cfg(test)]
mod tests;
