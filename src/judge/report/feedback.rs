//! A text for each student, with their own results and nobody else's.

use super::terminal::plain_grade;
use super::{FileKind, ReportFile, unchecked_cases};
use crate::fault::Fault;
use crate::grade::{Attempt, Gradebook, Graded, Record};
use crate::printable::shown;
use crate::students::Owner;
use std::collections::HashSet;
use std::path::Path;

/// Every text starts with this, which tells it from a teacher's own file.
const TITLE: &str = "Feedback from judge for ";

/// File systems take 255 bytes, and the id and the extension need some of them.
const MAX_NAME_BYTES: usize = 180;

pub fn is_ours(start: &str) -> bool {
    start.starts_with(TITLE)
}

/// Claims a file in `folder` for each student, in their order.
pub fn claim(folder: &Path, owners: &[Owner]) -> Result<Vec<ReportFile>, Fault> {
    let mut files = Vec::new();
    let mut taken = HashSet::new();
    for owner in owners {
        let stem = file_stem(&owner.name, &owner.id);
        let mut name = format!("{stem}.txt");
        let mut copies = 1;
        // On Windows and macOS, `Ana` and `ana` would be one file.
        while !taken.insert(name.to_lowercase()) {
            copies += 1;
            name = format!("{stem} ({copies}).txt");
        }
        files.push(ReportFile::claim(folder.join(name), FileKind::Feedback)?);
    }
    Ok(files)
}

/// Makes a name that every system takes for a file.
fn file_stem(student: &str, id: &str) -> String {
    let mut stem = String::new();
    for character in student.chars() {
        if stem.len() >= MAX_NAME_BYTES {
            break;
        }
        let is_forbidden = character.is_control() || "/\\:*?\"<>|".contains(character);
        stem.push(if is_forbidden { '_' } else { character });
    }
    if id.is_empty() { stem } else { format!("{stem}_{id}") }
}

pub fn render(record: &Record, gradebook: &Gradebook) -> String {
    let mut text = format!("{TITLE}{}", shown(&record.student.name));
    if !record.student.id.is_empty() {
        text += &format!(" ({})", record.student.id);
    }
    text += "\n";
    for (exercise, name) in gradebook.names.iter().enumerate() {
        text += &format!("\n== {}\n", shown(name));
        match record.counted(exercise) {
            Some(attempt) => text += &on_attempt(attempt),
            None if !record.unplaced().is_empty() => {
                text += "No program counts for this exercise.\n"
            }
            None => text += "No program was found for this exercise.\n",
        }
        if let Some(remark) = unchecked_cases(&gradebook.exercises[exercise].suite) {
            text += &format!("{remark}\n");
        }
    }
    text += &format!("\ntotal: {}\n", record.total());
    for program in record.unplaced() {
        text += &format!("{}: its exercise could not be told\n", shown(program.name));
    }
    text
}

fn on_attempt(attempt: &Attempt) -> String {
    let mut text = format!("file: {}\n", shown(&attempt.program.name));
    match &attempt.outcome {
        Ok(merit) => {
            text += &format!(
                "mark: {} ({} of {} cases passed)\n",
                merit.mark, merit.passed, merit.cases
            );
        }
        Err(fault) => text += &format!("not graded: {fault}\n"),
    }
    if let Some(Graded { case, grade }) = &attempt.first_failure {
        text += &plain_grade(&case.input, grade);
    }
    text
}
