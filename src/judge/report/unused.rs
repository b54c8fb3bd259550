//! The part of a student's work that no mark rests on. The notes and the feedback name it.

use super::hints::missing_module;
use crate::fault::Fault;
use crate::grade::{Judgement, Merit, Pair, Record};
use crate::process::Limit;
use crate::students::ProgramKind;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A program for another exercise is often right on one answer by luck.
const ANSWERS_TO_BE_CLOSE: usize = 2;

/// A program that was tried, and may count for no exercise.
pub struct Unplaced<'a> {
    pub name: &'a Path,
    pub is_for_another_list: bool,
    pub compile_error: Option<&'a Judgement>,
    /// What kept it from being tried, if anything did.
    pub fault: Option<&'a Fault>,
    pub missing_module: Option<&'a str>,
    pub dropped_at: Option<Limit>,
}

/// Lists the unused programs by their index, with the most likely answer first.
pub fn programs(record: &Record) -> Vec<usize> {
    let used = used_files(record);
    let mut unused = Vec::new();
    for (index, program) in record.student.programs.iter().enumerate() {
        if record.kind(index).is_program() && !used.contains(&program.name) {
            unused.push(index);
        }
    }
    unused.sort_by_key(|&program| Reverse(record.kind(program)));
    unused
}

/// Finds the unused program that passed most cases of an exercise for which none counts.
pub fn closest_to<'a>(record: &Record<'a>, exercise: usize) -> Option<(&'a Path, Merit)> {
    let mut closest = None;
    let mut most_passed = 0;
    for program in programs(record) {
        let Some(trial) = record.trials.get(&Pair { program, exercise }) else { continue };
        let is_close = trial.right_answers >= ANSWERS_TO_BE_CLOSE;
        if record.chosen[exercise].is_none() && is_close && trial.passed() > most_passed {
            most_passed = trial.passed();
            closest = Some((record.student.programs[program].name.as_path(), trial.merit()?));
        }
    }
    closest
}

pub fn unplaced<'a>(record: &'a Record) -> Vec<Unplaced<'a>> {
    let mut unplaced = Vec::new();
    for program in programs(record) {
        let trials: Vec<_> = record.trials_of(program).collect();
        if trials.is_empty() || trials.iter().any(|&(pair, _)| record.reason_for(pair).is_some()) {
            continue;
        }
        let mut failures = trials.iter().flat_map(|(_, trial)| &trial.failures);
        unplaced.push(Unplaced {
            name: &record.student.programs[program].name,
            is_for_another_list: record.is_for_another_list[program],
            compile_error: trials.iter().find_map(|(_, trial)| trial.compile_error()),
            fault: trials.iter().find_map(|(_, trial)| trial.outcome.as_ref().err()),
            missing_module: failures.find_map(|failure| missing_module(&failure.judgement)),
            dropped_at: trials.iter().find_map(|(_, trial)| trial.early_limit),
        });
    }
    unplaced
}

/// Lists the sources that are named for an exercise with no mark, and that only serve another
/// program. The student may still have meant them as its answer.
pub fn named_helpers<'a>(record: &Record<'a>, exercise: usize) -> Vec<&'a Path> {
    let mut helpers = Vec::new();
    if record.chosen[exercise].is_some() {
        return helpers;
    }
    for (index, program) in record.student.programs.iter().enumerate() {
        let is_named = record.is_named(Pair { program: index, exercise });
        if is_named && record.kind(index) == ProgramKind::Helper {
            helpers.push(&program.name);
        }
    }
    for (name, named) in &record.other_sources {
        if named.contains(&exercise) {
            helpers.push(name);
        }
    }
    helpers
}

/// Lists the files that are no program and no part of one. A helper that is named for an exercise
/// with no mark comes first.
pub fn files<'a>(record: &Record<'a>) -> Vec<&'a Path> {
    let mut files = Vec::new();
    for exercise in 0..record.chosen.len() {
        files.extend(named_helpers(record, exercise));
    }
    let mut parts = used_files(record);
    parts.extend(record.student.programs.iter().flat_map(|program| &program.needs));
    for name in &record.student.other_files {
        if !parts.contains(name) {
            files.push(name);
        }
    }
    let mut seen = HashSet::new();
    files.retain(|&name| seen.insert(name));
    files
}

fn used_files<'a>(record: &'a Record) -> HashSet<&'a PathBuf> {
    let mut used = HashSet::new();
    for pair in record.chosen.iter().flatten() {
        let program = &record.student.programs[pair.program];
        used.insert(&program.name);
        used.extend(&program.needs);
        used.extend(&record.trials[pair].linked);
    }
    used
}
