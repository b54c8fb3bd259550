//! Signs that the teacher meant another layout. Each gets a warning that says what to type.

use crate::fault::{Cause, Fault};
use crate::grade::{Column, Gradebook, Pair, Record, Trial};
use crate::printable::shown;
use crate::students::{ExerciseName, ProgramKind, Student, exercises_named_by, moodle_label};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Takes the submissions as the teacher typed them.
pub fn doubts_about_layout(book: &Gradebook, submissions: &Path) -> Vec<Fault> {
    let mut doubts = Vec::new();
    for record in &book.records {
        doubts.extend(student_may_be_a_download(record.student));
    }
    if book.records.len() == 1 && doubts.is_empty() {
        doubts.extend(student_may_be_a_class(&book.records[0], book.columns));
    }
    doubts.extend(class_may_be_a_student(book, submissions));
    if let [only] = book.columns {
        doubts.extend(exercise_may_be_a_list(book, &only.folder, submissions));
    }
    doubts
}

fn doubt(path: &Path, text: String) -> Option<Fault> {
    Some(Fault::warning(path, Cause::Layout(text)))
}

/// Moodle's download lies among other things.
fn student_may_be_a_download(student: &Student) -> Option<Fault> {
    let mut parts = student.programs.iter().flat_map(|program| program.name.iter());
    let has_label = parts.any(|part| moodle_label(&part.to_string_lossy()).is_some());
    if !student.id.is_empty() || !has_label {
        return None;
    }
    let text = "graded as one student, but it holds Moodle's download of a class; give that zip or \
                folder alone as the submissions";
    doubt(&student.home, text.into())
}

fn student_may_be_a_class(record: &Record, columns: &[Column]) -> Option<Fault> {
    if !record.student.id.is_empty() {
        return None;
    }
    for (exercise, column) in columns.iter().enumerate() {
        let folders = folders_with_a_program_for(record, exercise);
        if folders.len() < 2 {
            continue;
        }
        let class: PathBuf = record.student.home.join(common_folder(&folders)).iter().collect();
        let remedy = if class.is_dir() {
            format!("give \"{}\" as the submissions", shown(&class))
        } else {
            let folder = shown(class.file_name().unwrap_or_default());
            format!("unpack the zip, and give its folder \"{folder}\" as the submissions")
        };
        let text = format!(
            "graded as one student, but {} of its folders have a program for {}; if it is a \
             class, {remedy}",
            folders.len(),
            shown(&column.name)
        );
        return doubt(&record.student.home, text);
    }
    None
}

fn folders_with_a_program_for<'a>(record: &Record<'a>, exercise: usize) -> BTreeSet<&'a Path> {
    let mut folders = BTreeSet::new();
    for (index, program) in record.student.programs.iter().enumerate() {
        let pair = Pair { program: index, exercise };
        let is_full = record.trials.get(&pair).is_some_and(Trial::is_full);
        let is_meant_for_it = is_full || record.is_named(pair) || record.chosen.len() == 1;
        if is_meant_for_it && record.kind(index) == ProgramKind::Own {
            folders.extend(program.name.parent());
        }
    }
    folders.remove(Path::new(""));
    folders
}

fn common_folder<'a>(folders: &BTreeSet<&'a Path>) -> &'a Path {
    let mut around_first = folders.first().into_iter().flat_map(|first| first.ancestors());
    let common = around_first.find(|outer| folders.iter().all(|folder| folder.starts_with(outer)));
    common.unwrap_or(Path::new(""))
}

fn class_may_be_a_student(book: &Gradebook, submissions: &Path) -> Option<Fault> {
    let exercises = Column::names_of(book.columns);
    let mut all_named = BTreeSet::new();
    for Record { student, .. } in &book.records {
        // The name is read as that of a file, whose last dot starts its extension.
        let named = exercises_named_by(format!("{}.c", student.name).as_ref(), &exercises);
        if named.is_empty() || !student.id.is_empty() {
            return None;
        }
        all_named.extend(named);
    }
    // `soma_ana.py` and `soma_bia.py` are two students.
    if book.records.len() > 1 && all_named.len() == 1 {
        return None;
    }
    let text = "every student in it is named like an exercise; if it is one student, move it into \
                a new folder, and give that folder as the submissions";
    doubt(submissions, text.into())
}

fn exercise_may_be_a_list(book: &Gradebook, folder: &Path, submissions: &Path) -> Option<Fault> {
    let mut subfolders = BTreeSet::new();
    for case in &book.exercises[0].suite.cases {
        let inside = case.input.parent()?.strip_prefix(folder).ok()?;
        subfolders.extend(inside.iter().next());
    }
    let subfolders: Vec<_> =
        subfolders.iter().map(|name| ExerciseName::new(&name.to_string_lossy())).collect();

    for Record { student, .. } in &book.records {
        let mut all_named = BTreeSet::new();
        for program in &student.programs {
            all_named.extend(exercises_named_by(&program.name, &subfolders).into_iter().next());
        }
        if all_named.len() >= 2 {
            let text = format!(
                "graded as one exercise, but {} has programs named for {} of its folders; if it \
                 is a list, type: judge gradebook {} {}",
                shown(&student.name),
                all_named.len(),
                shown(folder.join("*")),
                shown(submissions)
            );
            return doubt(folder, text);
        }
    }
    None
}
