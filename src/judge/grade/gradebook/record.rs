//! How one student did.

use super::choice::Reason;
use super::trial::{Pair, Trial};
use crate::fault::Fault;
use crate::grade::{Judgement, Merit};
use crate::program::is_source_name;
use crate::students::{ExerciseName, ProgramKind, Student, exercises_named_by};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Record<'a> {
    pub student: &'a Student,
    /// For each program, the exercises that it is named for.
    named: Vec<Vec<usize>>,
    /// Each source that is no program, with the exercises that it is named for.
    other_sources: Vec<(&'a Path, Vec<usize>)>,
    /// The sources that the linker took into some other program.
    linked: HashSet<PathBuf>,
    pub(super) trials: BTreeMap<Pair, Trial<'a>>,
    /// For each exercise, the pair that counts.
    pub(super) chosen: Vec<Option<Pair>>,
}

/// A program that was tried, and may count for no exercise.
pub struct Unplaced<'a> {
    pub name: &'a Path,
    pub compile_error: Option<&'a Judgement>,
    /// What kept it from being tried, if anything did.
    pub fault: Option<&'a Fault>,
}

impl<'a> Record<'a> {
    pub(super) fn new(student: &'a Student, names: &[ExerciseName]) -> Record<'a> {
        let programs = student.programs.iter();
        let named = programs.map(|program| exercises_named_by(&program.name, names)).collect();
        let mut other_sources = Vec::new();
        for name in student.other_files.iter().filter(|name| is_source_name(name)) {
            other_sources.push((name.as_path(), exercises_named_by(name, names)));
        }
        let chosen = vec![None; names.len()];
        Record {
            student,
            named,
            other_sources,
            linked: HashSet::new(),
            trials: BTreeMap::new(),
            chosen,
        }
    }

    /// Keeps a trial, unless another build of the same program did at least as well.
    pub(super) fn add(&mut self, pair: Pair, trial: Trial<'a>) {
        if self.trials.get(&pair).is_none_or(|earlier| earlier.rank() < trial.rank()) {
            self.linked.extend(trial.linked.iter().cloned());
            self.trials.insert(pair, trial);
        }
    }

    pub(super) fn trials_of(&self, program: usize) -> impl Iterator<Item = (Pair, &Trial<'a>)> {
        let first = Pair { program, exercise: 0 };
        let end = Pair { program: program + 1, exercise: 0 };
        self.trials.range(first..end).map(|(&pair, trial)| (pair, trial))
    }

    pub(super) fn is_named(&self, pair: Pair) -> bool {
        self.named[pair.program].contains(&pair.exercise)
    }

    pub(super) fn is_named_elsewhere(&self, pair: Pair) -> bool {
        !self.named[pair.program].is_empty() && !self.is_named(pair)
    }

    /// Only the linker knows that a source is a helper.
    pub(super) fn kind(&self, program: usize) -> ProgramKind {
        let program = &self.student.programs[program];
        if self.linked.contains(&program.name) { ProgramKind::Helper } else { program.kind }
    }

    /// Gives the trial that counts for an exercise, if there is one.
    pub fn counted(&self, exercise: usize) -> Option<&Trial<'a>> {
        Some(&self.trials[&self.chosen[exercise]?])
    }

    /// Names the program that counts for an exercise, and says why it does.
    pub fn program_for(&self, exercise: usize) -> Option<(&'a Path, Reason)> {
        let pair = self.chosen[exercise]?;
        Some((&self.student.programs[pair.program].name, self.reason_for(pair)?))
    }

    pub fn all_counted(&self) -> impl Iterator<Item = &Trial<'a>> {
        (0..self.chosen.len()).filter_map(|exercise| self.counted(exercise))
    }

    pub fn mark(&self, exercise: usize) -> Option<u64> {
        Some(self.counted(exercise)?.merit()?.mark)
    }

    pub fn total(&self) -> u64 {
        (0..self.chosen.len()).filter_map(|exercise| self.mark(exercise)).sum()
    }

    pub fn has_failure(&self) -> bool {
        self.all_counted().any(|trial| !trial.failures.is_empty())
    }

    pub fn has_full_marks(&self) -> bool {
        (0..self.chosen.len()).all(|exercise| self.has_full_mark(exercise))
    }

    fn has_full_mark(&self, exercise: usize) -> bool {
        self.counted(exercise).is_some_and(Trial::is_full)
    }

    /// Says whether a mark is missing or short where a fault kept some work from being tried.
    pub(super) fn may_have_lost_to_a_fault(&self, exercise: usize) -> bool {
        let mut trials = self.trials.iter().filter(|(pair, _)| pair.exercise == exercise);
        let has_failed_trial = trials.any(|(_, trial)| trial.outcome.is_err());
        let has_unread_work = self.student.faults.iter().any(Fault::is_error);
        (has_failed_trial || has_unread_work) && !self.has_full_mark(exercise)
    }

    /// Names the files that the marks rest on.
    pub fn used_files(&self) -> HashSet<&PathBuf> {
        let mut used = HashSet::new();
        for pair in self.chosen.iter().flatten() {
            let program = &self.student.programs[pair.program];
            used.insert(&program.name);
            used.extend(&program.needs);
            used.extend(&self.trials[pair].linked);
        }
        used
    }

    /// Lists the programs that no mark rests on, by their index, with the most likely answer first.
    pub fn unused_programs(&self) -> Vec<usize> {
        let used = self.used_files();
        let mut unused = Vec::new();
        for (index, program) in self.student.programs.iter().enumerate() {
            if self.kind(index).is_program() && !used.contains(&program.name) {
                unused.push(index);
            }
        }
        unused.sort_by_key(|&program| Reverse(self.kind(program)));
        unused
    }

    /// Finds the unused program that passed most cases of an exercise for which none counts.
    pub fn closest_to(&self, exercise: usize) -> Option<(&'a Path, Merit)> {
        let mut closest = None;
        let mut most_passed = 0;
        for program in self.unused_programs() {
            let Some(trial) = self.trials.get(&Pair { program, exercise }) else { continue };
            if self.chosen[exercise].is_none() && trial.passed() > most_passed {
                most_passed = trial.passed();
                closest = Some((self.student.programs[program].name.as_path(), trial.merit()?));
            }
        }
        closest
    }

    pub fn unplaced(&self) -> Vec<Unplaced<'_>> {
        let mut unplaced = Vec::new();
        for program in self.unused_programs() {
            let trials: Vec<_> = self.trials_of(program).collect();
            if trials.is_empty() || trials.iter().any(|&(pair, _)| self.reason_for(pair).is_some())
            {
                continue;
            }
            unplaced.push(Unplaced {
                name: &self.student.programs[program].name,
                compile_error: trials.iter().find_map(|(_, trial)| trial.compile_error()),
                fault: trials.iter().find_map(|(_, trial)| trial.outcome.as_ref().err()),
            });
        }
        unplaced
    }

    /// Lists the sources that are named for an exercise with no mark, and that only serve another
    /// program. The student may still have meant them as its answer.
    pub fn named_helpers(&self, exercise: usize) -> Vec<&'a Path> {
        let mut helpers = Vec::new();
        if self.chosen[exercise].is_some() {
            return helpers;
        }
        for (program, named) in self.named.iter().enumerate() {
            if self.kind(program) == ProgramKind::Helper && named.contains(&exercise) {
                helpers.push(&self.student.programs[program].name);
            }
        }
        for (name, named) in &self.other_sources {
            if named.contains(&exercise) {
                helpers.push(name);
            }
        }
        helpers
    }

    /// Says whether a program is the student's own, and its name or its results fit an exercise.
    pub fn is_meant_for(&self, program: usize, exercise: usize) -> bool {
        let pair = Pair { program, exercise };
        let is_full = self.trials.get(&pair).is_some_and(Trial::is_full);
        (is_full || self.needs_no_evidence(pair)) && self.kind(program) == ProgramKind::Own
    }
}
