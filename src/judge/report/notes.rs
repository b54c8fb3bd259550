//! What a teacher needs to know about one student's marks: the failures, and whatever else may
//! change a mark.

use super::hints::Hint;
use super::unused::{self, Unplaced};
use super::{counted, unchecked_cases};
use crate::fault::{Cause, Fault};
use crate::grade::{Gradebook, Merit, Reason, Record, Trial, Verdict};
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
        if let (Some(trial), Some((name, reason))) =
            (record.counted(exercise), record.program_for(exercise))
        {
            remarks.extend(failure(name, trial));
            remarks.extend(how_it_was_chosen(name, reason));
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
    let mut closest = HashSet::new();
    for (exercise, column) in gradebook.columns.iter().enumerate() {
        if let Some((program, Merit { passed, cases, .. })) = unused::closest_to(record, exercise) {
            parts.push(format!(
                "{} passes {passed} of {cases} cases of {}; name it for that exercise to count it",
                short_name(program),
                shown(&column.name)
            ));
            closest.insert(program);
        }
    }
    let mut note = String::new();
    for most_files in (1..=MAX_FILES_NAMED).rev() {
        let work = possible_work(record, &closest, most_files);
        note = [parts.clone(), work].concat().join("; ");
        if note.chars().count() < LONG_NOTE {
            break;
        }
    }
    note
}

fn failure(program: &Path, trial: &Trial) -> Option<String> {
    if let Err(fault) = &trial.outcome {
        return Some(format!("{} was not graded ({fault})", short_name(program)));
    }
    let judgement = &trial.failures.first()?.judgement;
    match Hint::on(judgement) {
        Some(hint) => Some(format!("{} ({})", judgement.verdict.code(), hint.in_brief(judgement))),
        None => Some(judgement.verdict.code().into()),
    }
}

/// Says why a program counts for an exercise, where its name does not show that.
fn how_it_was_chosen(program: &Path, reason: Reason) -> Option<String> {
    let name = shown(program);
    match reason {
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

/// Names the first few files that may be the work which is missing, and counts the others. The
/// `closest` programs have been named already.
fn possible_work(record: &Record, closest: &HashSet<&Path>, most_files: usize) -> Vec<String> {
    let mut unplaced = Vec::new();
    let mut programs = unused::unplaced(record);
    programs.retain(|program| !closest.contains(program.name));
    programs.sort_by_key(|program| (program.is_for_another_list, obstacle(program).is_none()));
    for program in programs.iter().take(most_files) {
        match obstacle(program) {
            Some(obstacle) => unplaced.push(format!("{} ({obstacle})", short_name(program.name))),
            None => unplaced.push(short_name(program.name)),
        }
    }
    let files = unused::files(record);
    let named_files = files.iter().take(most_files - unplaced.len());
    let named_files: Vec<_> = named_files.map(|name| short_name(name)).collect();
    let named = closest.len() + unplaced.len() + named_files.len();
    let rest = unused::programs(record).len() + files.len() - named;

    let mut notes = Vec::new();
    if !unplaced.is_empty() {
        notes.push(format!("no exercise found for: {}", unplaced.join(", ")));
    }
    if !named_files.is_empty() {
        notes.push(format!("not used: {}", named_files.join(", ")));
    }
    if named == 0 {
        notes.extend(count_of_unused_programs(record));
    } else if rest > 0 {
        notes.push(format!("{rest} more not used"));
    }
    notes
}

/// Says what kept a program from showing which exercise it is for.
fn obstacle(program: &Unplaced) -> Option<String> {
    if program.is_for_another_list {
        Some("not on this list".into())
    } else if program.compile_error.is_some() {
        Some("CE".into())
    } else if program.fault.is_some() {
        Some("not graded".into())
    } else if let Some(module) = program.missing_module {
        Some(format!("no module {}", shown(module)))
    } else {
        Some(format!("dropped at a limit: {}", Verdict::Over(program.dropped_at?).code()))
    }
}

fn count_of_unused_programs(record: &Record) -> Option<String> {
    match unused::programs(record).len() {
        0 => None,
        count => Some(format!("{} not used", counted(count, "other program"))),
    }
}

fn short_name(file: &Path) -> String {
    end_of(&shown(file), MAX_NAME_LENGTH)
}
