//! How one student did.

use super::trial::{Pair, Trial};
use crate::fault::Fault;
use crate::program::is_source_name;
use crate::students::{
    ExerciseName, ProgramKind, Student, exercises_named_by, is_for_another_list,
};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Record<'a> {
    pub student: &'a Student,
    /// For each program, the exercises that it is named for.
    named: Vec<Vec<usize>>,
    /// For each program, whether it is named for a question that the list lacks.
    pub is_for_another_list: Vec<bool>,
    /// Each source that is no program, with the exercises that it is named for.
    pub other_sources: Vec<(&'a Path, Vec<usize>)>,
    /// The sources that the linker took into some other program.
    linked: HashSet<PathBuf>,
    pub trials: BTreeMap<Pair, Trial<'a>>,
    /// For each exercise, the pair that counts.
    pub chosen: Vec<Option<Pair>>,
}

/// Why a program may count for an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It is named for the exercise. Or there is no other exercise, and no program is named for it.
    Name,
    Proof,
    Evidence,
}

impl<'a> Record<'a> {
    pub(super) fn new(student: &'a Student, names: &[ExerciseName]) -> Record<'a> {
        let paths = student.programs.iter().map(|program| &program.name);
        let named = paths.clone().map(|path| exercises_named_by(path, names)).collect();
        let is_for_another_list = paths.map(|path| is_for_another_list(path, names)).collect();
        let mut other_sources = Vec::new();
        for name in student.other_files.iter().filter(|name| is_source_name(name)) {
            other_sources.push((name.as_path(), exercises_named_by(name, names)));
        }
        let chosen = vec![None; names.len()];
        Record {
            student,
            named,
            is_for_another_list,
            other_sources,
            linked: HashSet::new(),
            trials: BTreeMap::new(),
            chosen,
        }
    }

    pub(super) fn add(&mut self, pair: Pair, trial: Trial<'a>) {
        self.linked.extend(trial.linked.iter().cloned());
        self.trials.insert(pair, trial);
    }

    pub fn trials_of(&self, program: usize) -> impl Iterator<Item = (Pair, &Trial<'a>)> {
        let first = Pair { program, exercise: 0 };
        let end = Pair { program: program + 1, exercise: 0 };
        self.trials.range(first..end).map(|(&pair, trial)| (pair, trial))
    }

    pub fn is_named(&self, pair: Pair) -> bool {
        self.named[pair.program].contains(&pair.exercise)
    }

    pub fn needs_no_evidence(&self, pair: Pair) -> bool {
        let is_only_exercise = self.chosen.len() == 1;
        let is_answer = |program: usize| self.is_named_as_answer(Pair { program, ..pair });
        self.is_named(pair) || (is_only_exercise && !(0..self.named.len()).any(is_answer))
    }

    /// A test, a template or a helper may have the name of an exercise without being the answer to it.
    pub(super) fn is_named_as_answer(&self, pair: Pair) -> bool {
        self.is_named(pair) && self.kind(pair.program) > ProgramKind::Template
    }

    /// Says why a pair that was tried may count, if it may.
    pub fn reason_for(&self, pair: Pair) -> Option<Reason> {
        let trial = &self.trials[&pair];
        if self.needs_no_evidence(pair) {
            // A file that only helps another program gets no zero.
            let may_count = self.kind(pair.program).is_program() || trial.passed() > 0;
            if may_count { Some(Reason::Name) } else { None }
        } else if trial.is_full() {
            Some(Reason::Proof)
        } else if trial.has_evidence() {
            Some(Reason::Evidence)
        } else {
            None
        }
    }

    /// Only the linker knows that a source is a helper.
    pub fn kind(&self, program: usize) -> ProgramKind {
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

    /// Says whether all of the work could be read, and there was nothing in it to try.
    pub fn has_no_program(&self) -> bool {
        self.trials.is_empty() && !self.student.faults.iter().any(Fault::is_error)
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
}
