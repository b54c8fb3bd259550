//! How one student did.

use super::choice::{Candidate, Choice, Chosen, Finding, Reason, Trial};
use crate::fault::Fault;
use crate::grade::{Graded, Judgement, Merit, Results, Verdict};
use crate::program::is_source_name;
use crate::students::{ExerciseName, ProgramKind, Student, StudentProgram, exercises_named_by};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Record<'a> {
    pub student: &'a Student,
    pub(super) choice: Choice,
    /// Each source that is no program, with the exercises that it is named for.
    other_sources: Vec<(&'a Path, Vec<usize>)>,
    attempts: BTreeMap<Trial, Attempt<'a>>,
    /// For each exercise, the program that counts.
    chosen: Vec<Option<Chosen>>,
}

/// The little that is kept of one program's results on one exercise.
pub struct Attempt<'a> {
    pub program: &'a StudentProgram,
    /// The merit, or the fault that kept the program from being graded.
    pub outcome: Result<Merit, Fault>,
    /// Whether it passed each case.
    pub passes: Vec<bool>,
    /// The first failure in each group that has one.
    pub failures: Vec<Graded<'a>>,
    /// The points that it earned in each group.
    pub earned: Vec<u32>,
    /// The other sources that the linker took in.
    pub(super) linked: Vec<PathBuf>,
}

/// A program whose exercise could not be told.
pub struct Unplaced<'a> {
    pub name: &'a Path,
    pub compile_error: Option<&'a Judgement>,
    /// What kept it from being tried, if anything did.
    pub fault: Option<&'a Fault>,
}

impl<'a> Attempt<'a> {
    pub(super) fn of(program: &'a StudentProgram, results: Results<'a>) -> Attempt<'a> {
        let outcome = results.merit();
        let passes = results.passes();
        let earned = results.by_group().iter().map(|group| group.earned()).collect();
        let mut failures = Vec::new();
        let mut failed_groups = HashSet::new();
        for graded in results.graded {
            if !graded.judgement.passed() && failed_groups.insert(graded.case.group) {
                failures.push(graded);
            }
        }
        Attempt { program, outcome, passes, failures, earned, linked: Vec::new() }
    }

    pub fn merit(&self) -> Option<Merit> {
        self.outcome.as_ref().ok().copied()
    }

    pub fn is_full(&self) -> bool {
        self.merit().is_some_and(|merit| merit.passed_all())
    }

    fn rank(&self) -> Option<(u64, usize)> {
        self.merit().map(|merit| (merit.mark, merit.passed))
    }

    fn compile_error(&self) -> Option<&Judgement> {
        let judgement = &self.failures.first()?.judgement;
        if matches!(judgement.verdict, Verdict::CompileError(_)) { Some(judgement) } else { None }
    }
}

impl<'a> Record<'a> {
    pub(super) fn new(student: &'a Student, names: &[ExerciseName]) -> Record<'a> {
        let mut candidates = Vec::new();
        for program in &student.programs {
            let named = exercises_named_by(&program.name, names);
            candidates.push(Candidate { named, kind: program.kind });
        }
        let choice = Choice { candidates, exercises: names.len(), findings: BTreeMap::new() };
        let mut other_sources = Vec::new();
        for name in student.other_files.iter().filter(|name| is_source_name(name)) {
            other_sources.push((name.as_path(), exercises_named_by(name, names)));
        }
        Record { student, choice, other_sources, attempts: BTreeMap::new(), chosen: Vec::new() }
    }

    /// Keeps an attempt, unless another build of the same program did at least as well.
    pub(super) fn add(&mut self, trial: Trial, attempt: Attempt<'a>, has_evidence: bool) {
        if self.attempts.get(&trial).is_some_and(|earlier| earlier.rank() >= attempt.rank()) {
            return;
        }
        self.choice.findings.insert(trial, Finding { merit: attempt.merit(), has_evidence });
        self.attempts.insert(trial, attempt);
    }

    /// Chooses the programs, once every trial has been made.
    pub(super) fn decide(&mut self) {
        let linked: HashSet<_> =
            self.attempts.values().flat_map(|attempt| &attempt.linked).collect();
        for (program, candidate) in self.student.programs.iter().zip(&mut self.choice.candidates) {
            if linked.contains(&program.name) {
                candidate.kind = ProgramKind::Helper;
            }
        }
        self.chosen = self.choice.decide();
    }

    /// Gives the attempt that counts for an exercise, if there is one.
    pub fn counted(&self, exercise: usize) -> Option<&Attempt<'a>> {
        Some(&self.attempts[&self.chosen[exercise]?.trial])
    }

    pub fn reason(&self, exercise: usize) -> Option<Reason> {
        Some(self.chosen[exercise]?.reason)
    }

    pub fn all_counted(&self) -> impl Iterator<Item = &Attempt<'a>> {
        (0..self.chosen.len()).filter_map(|exercise| self.counted(exercise))
    }

    pub fn mark(&self, exercise: usize) -> Option<u64> {
        Some(self.counted(exercise)?.merit()?.mark)
    }

    pub fn total(&self) -> u64 {
        (0..self.chosen.len()).filter_map(|exercise| self.mark(exercise)).sum()
    }

    pub fn has_failure(&self) -> bool {
        self.all_counted().any(|attempt| !attempt.failures.is_empty())
    }

    pub fn has_full_mark(&self, exercise: usize) -> bool {
        self.counted(exercise).is_some_and(Attempt::is_full)
    }

    pub fn has_full_marks(&self) -> bool {
        (0..self.chosen.len()).all(|exercise| self.has_full_mark(exercise))
    }

    /// Says whether a mark is missing or short where a fault kept some work from being tried.
    pub(super) fn may_have_lost_to_a_fault(&self, exercise: usize) -> bool {
        let mut attempts = self.attempts.iter().filter(|(trial, _)| trial.exercise == exercise);
        let has_failed_trial = attempts.any(|(_, attempt)| attempt.outcome.is_err());
        let has_unread_work = self.student.faults.iter().any(Fault::is_error);
        (has_failed_trial || has_unread_work) && !self.has_full_mark(exercise)
    }

    /// Names the files that the marks rest on.
    pub fn used_files(&self) -> HashSet<&PathBuf> {
        let mut used = HashSet::new();
        for attempt in self.all_counted() {
            used.insert(&attempt.program.name);
            used.extend(&attempt.program.needs);
            used.extend(&attempt.linked);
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

    pub fn unplaced(&self) -> Vec<Unplaced<'_>> {
        let mut unplaced = Vec::new();
        for program in self.unused_programs() {
            if !self.choice.has_no_place(program) {
                continue;
            }
            let name = &self.student.programs[program].name;
            let mut found = Unplaced { name, compile_error: None, fault: None };
            for exercise in 0..self.chosen.len() {
                let Some(attempt) = self.attempts.get(&Trial { program, exercise }) else {
                    continue;
                };
                found.compile_error = found.compile_error.or(attempt.compile_error());
                found.fault = found.fault.or(attempt.outcome.as_ref().err());
            }
            unplaced.push(found);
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
        for (program, candidate) in self.student.programs.iter().zip(&self.choice.candidates) {
            if candidate.kind == ProgramKind::Helper && candidate.named.contains(&exercise) {
                helpers.push(&program.name);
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
        let is_full = self.attempts.get(&Trial { program, exercise }).is_some_and(Attempt::is_full);
        let is_named = self.choice.candidates[program].named.contains(&exercise);
        let fits = is_full || is_named || self.choice.exercises == 1;
        fits && self.kind(program) == ProgramKind::Own
    }

    fn kind(&self, program: usize) -> ProgramKind {
        self.choice.candidates[program].kind
    }
}
