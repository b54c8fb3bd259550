//! What a teacher needs to know about one student's marks: the failures, and whatever else may
//! change a mark.

use super::hints::Hint;
use super::{counted, unchecked_cases};
use crate::fault::{Cause, Fault};
use crate::grade::{Attempt, Gradebook, Reason, Record};
use crate::printable::{end_of, shown};
use std::collections::HashSet;
use std::path::Path;

/// A note names this many files that may be the missing work, and counts the rest.
const MAX_FILES_NAMED: usize = 3;
const MAX_NAME_LENGTH: usize = 28;
/// It names fewer files where it would get this long.
const LONG_NOTE: usize = 200;

pub fn note(record: &Record, gradebook: &Gradebook) -> String {
    let mut parts = Vec::new();
    for (exercise, column) in gradebook.columns.iter().enumerate() {
        let mut remarks = Vec::new();
        if let Some(attempt) = record.counted(exercise) {
            remarks.extend(failure(attempt));
            remarks.extend(how_it_was_chosen(attempt, record.reason(exercise)));
        }
        remarks.extend(unchecked_cases(&gradebook.exercises[exercise].suite));
        if !remarks.is_empty() {
            parts.push(format!("{}: {}", shown(&column.name), remarks.join(", ")));
        }
    }
    parts.extend(record.student.faults.iter().map(about_own_file));

    if record.has_full_marks() {
        parts.extend(count_of_unused_programs(record));
        return parts.join("; ");
    }
    let mut note = String::new();
    for most_files in (1..=MAX_FILES_NAMED).rev() {
        let work = possible_work(record, gradebook.columns.len(), most_files);
        note = [parts.clone(), work].concat().join("; ");
        if note.chars().count() < LONG_NOTE {
            break;
        }
    }
    note
}

fn failure(attempt: &Attempt) -> Option<String> {
    if let Err(fault) = &attempt.outcome {
        return Some(format!("{} was not graded ({fault})", short_name(&attempt.program.name)));
    }
    let judgement = &attempt.failures.first()?.judgement;
    match Hint::on(judgement) {
        Some(hint) => Some(format!("{} ({})", judgement.verdict.code(), hint.brief)),
        None => Some(judgement.verdict.code().into()),
    }
}

/// Says why a program counts for an exercise, where its name does not show that.
fn how_it_was_chosen(attempt: &Attempt, reason: Option<Reason>) -> Option<String> {
    let name = shown(&attempt.program.name);
    match reason? {
        Reason::Name => None,
        Reason::Proof => Some(format!("used {name}, which passes every case")),
        Reason::Evidence => Some(format!("used {name}, which seems to be for it")),
    }
}

/// The row already says whose file it is, so the path of a fault is cut to its last part.
fn about_own_file(fault: &Fault) -> String {
    match fault.cause {
        Cause::EmptyFolder => "nothing was handed in".into(),
        _ => format!("{}: {}", shown(fault.path.file_name().unwrap_or_default()), fault.cause),
    }
}

/// Names the first few files that may be the work which is missing, and counts the others.
fn possible_work(record: &Record, exercises: usize, most_files: usize) -> Vec<String> {
    let mut unplaced = Vec::new();
    for program in record.unplaced().iter().take(most_files) {
        let state = match (program.compile_error, program.fault) {
            (Some(_), _) => " (CE)",
            (None, Some(_)) => " (not graded)",
            (None, None) => "",
        };
        unplaced.push(format!("{}{state}", short_name(program.name)));
    }
    let files = unused_files(record, exercises);
    let named_files = files.iter().take(most_files - unplaced.len());
    let named_files: Vec<_> = named_files.map(|name| short_name(name)).collect();
    let rest = record.unused_programs().len() + files.len() - unplaced.len() - named_files.len();

    let mut notes = Vec::new();
    if !unplaced.is_empty() {
        notes.push(format!("exercise could not be told: {}", unplaced.join(", ")));
    }
    if !named_files.is_empty() {
        notes.push(format!("not used: {}", named_files.join(", ")));
    }
    if notes.is_empty() {
        notes.extend(count_of_unused_programs(record));
    } else if rest > 0 {
        notes.push(format!("{rest} more not used"));
    }
    notes
}

/// Lists the files that are no program and no part of one. A helper that is named for an exercise
/// with no mark comes first.
fn unused_files<'a>(record: &Record<'a>, exercises: usize) -> Vec<&'a Path> {
    let mut files = Vec::new();
    for exercise in 0..exercises {
        files.extend(record.named_helpers(exercise));
    }
    let mut parts = record.used_files();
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

fn count_of_unused_programs(record: &Record) -> Option<String> {
    match record.unused_programs().len() {
        0 => None,
        count => Some(format!("{} not used", counted(count, "other program"))),
    }
}

fn short_name(file: &Path) -> String {
    end_of(&shown(file), MAX_NAME_LENGTH)
}
