//! What a teacher needs to know about one student's marks.

use super::hints::advice_on;
use super::unchecked_cases;
use crate::fault::{Cause, Fault};
use crate::grade::{Attempt, Gradebook, Record};
use crate::printable::shown;
use crate::students::choice::Reason;
use std::collections::HashSet;
use std::path::Path;

pub fn notes(record: &Record, gradebook: &Gradebook) -> Vec<String> {
    let mut notes = Vec::new();
    for (exercise, name) in gradebook.names.iter().enumerate() {
        let mut remarks = Vec::new();
        if let Some(attempt) = record.counted(exercise) {
            remarks.extend(failure(attempt));
            remarks.extend(how_it_was_chosen(attempt, record.version_count(exercise)));
        }
        remarks.extend(unchecked_cases(&gradebook.exercises[exercise].suite));
        if !remarks.is_empty() {
            notes.push(format!("{}: {}", shown(name), remarks.join(", ")));
        }
    }
    notes.extend(on_files(record));
    notes
}

/// Says what could not be read, and names each file that no mark rests on.
pub fn on_files(record: &Record) -> Vec<String> {
    let student = record.student;
    let mut notes: Vec<_> = student.faults.iter().map(about_own_file).collect();

    let mut named = HashSet::new();
    for attempt in record.all_counted() {
        named.insert(&attempt.program.name);
        named.extend(&attempt.program.helpers);
    }
    let mut unused = Vec::new();
    for program in &student.programs {
        if named.insert(&program.name) {
            unused.push(format!("{}{}", shown(&program.name), why_unused(&program.name, record)));
        }
    }
    for helper in student.programs.iter().flat_map(|program| &program.helpers) {
        if named.insert(helper) {
            unused.push(shown(helper));
        }
    }
    unused.extend(student.other_files.iter().map(shown));
    if student.more_files > 0 {
        unused.push(format!("and {} more", student.more_files));
    }
    if !unused.is_empty() {
        notes.push(format!("not used: {}", unused.join(", ")));
    }
    notes
}

/// Says why a program counts for an exercise, where its name alone does not show that.
pub fn how_it_was_chosen(attempt: &Attempt, versions: usize) -> Option<String> {
    let name = shown(&attempt.program.name);
    match attempt.trial.reason {
        Reason::Guess if versions > 1 => Some(format!(
            "{name} counts by the cases that it passes, as the best of {versions} versions"
        )),
        Reason::Guess => Some(format!("{name} counts by the cases that it passes")),
        _ if versions > 1 => Some(format!("{name} counts as the best of {versions} versions")),
        Reason::OnlyExercise => Some(format!("{name} counts as the only program")),
        Reason::Named => None,
    }
}

fn failure(attempt: &Attempt) -> Option<String> {
    if let Err(fault) = &attempt.outcome {
        return Some(format!("{} was not graded ({fault})", shown(&attempt.program.name)));
    }
    let grade = &attempt.first_failure.as_ref()?.grade;
    match advice_on(grade) {
        Some(advice) => Some(format!("{} ({})", grade.verdict.code(), advice.cause)),
        None => Some(grade.verdict.code().into()),
    }
}

/// Gives the verdict of a program that was tried and counts nowhere, in parentheses.
fn why_unused(program: &Path, record: &Record) -> String {
    let mut attempts = record.attempts.iter().filter(|attempt| attempt.program.name == program);
    match attempts.next() {
        Some(Attempt { outcome: Err(fault), .. }) => format!(" ({fault})"),
        Some(Attempt { first_failure: Some(failure), .. }) => {
            format!(" ({})", failure.grade.verdict.code())
        }
        _ => String::new(),
    }
}

/// The row already says whose file it is, so the path of a fault is cut to its last part.
fn about_own_file(fault: &Fault) -> String {
    match fault.cause {
        Cause::EmptyFolder => "nothing was handed in".into(),
        _ => format!("{}: {}", shown(fault.path.file_name().unwrap_or_default()), fault.cause),
    }
}
