//! The table of `judge gradebook`: a row for each student, and a column for each exercise.

use super::notes::note;
use super::{HumanLanguage, Terminal, points_of_groups};
use crate::fault::Fault;
use crate::grade::{Gradebook, Hundredths, Record};
use crate::printable::shown;

/// These columns come first, whatever the exercises are.
pub const NAMING_COLUMNS: [&str; 2] = ["student", "id"];

pub fn columns(exercises: &[String], has_grade: bool) -> Vec<String> {
    let mut columns = NAMING_COLUMNS.map(String::from).to_vec();
    columns.extend(exercises.iter().map(shown));
    columns.push("total".into());
    if has_grade {
        columns.push("grade".into());
    }
    columns.push("notes".into());
    columns
}

/// Gives the cells of the whole table, with the header first.
pub fn lines(book: &Gradebook, out_of: Option<Hundredths>, decimal_sign: char) -> Vec<Vec<String>> {
    let names: Vec<_> = book.columns.iter().map(|column| column.name.clone()).collect();
    let mut lines = vec![columns(&names, out_of.is_some())];
    for record in &book.records {
        let mut cells = vec![shown(&record.student.name), record.student.id.clone()];
        for exercise in 0..book.exercises.len() {
            cells.push(record.mark(exercise).map(|mark| mark.to_string()).unwrap_or_default());
        }
        cells.push(record.total().to_string());
        if let Some(out_of) = out_of {
            let grade = book.share(record).map(|share| out_of.times(share).with_sign(decimal_sign));
            cells.push(grade.unwrap_or_default());
        }
        cells.push(note(record, book));
        lines.push(cells);
    }
    lines
}

pub fn print(gradebook: &Gradebook, lines: &[Vec<String>], terminal: &mut Terminal) {
    let last_column = lines[0].len() - 1;
    let width_of = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max();
    let widths: Vec<usize> = (0..last_column).filter_map(width_of).collect();
    for cells in lines {
        let mut line = format!("{:<width$}", cells[0], width = widths[0]);
        for (cell, width) in cells.iter().zip(&widths).skip(1) {
            line += &format!("  {cell:>width$}");
        }
        line += &format!("  {}", cells[last_column]);
        terminal.print(&format!("{}\n", line.trim_end()));
    }
    terminal.print("\n");
    for exercise in gradebook.exercises {
        terminal.print(&points_of_groups(exercise));
    }
    terminal.print(&summary(gradebook));
}

/// For each exercise, prints what `judge run` would for the program that counts.
pub fn print_in_full(
    record: &Record,
    gradebook: &Gradebook,
    language: HumanLanguage,
    faults: &mut Vec<Fault>,
) {
    for (exercise, column) in gradebook.columns.iter().enumerate() {
        let mut terminal = Terminal::new();
        terminal.language = language;
        let program = record.program_for(exercise).map(|(program, _)| shown(program));
        let program = program.unwrap_or("no program counts".into());
        terminal.print(&format!("== {}: {program}\n", shown(&column.name)));
        if let Some(results) = record.counted(exercise).and_then(|trial| trial.results.as_ref()) {
            terminal.align(&results.suite.cases);
            for graded in &results.graded {
                terminal.print_judgement(&graded.case.input, &graded.judgement);
            }
            let is_whole = results.merit().is_ok() && results.suite.unchecked.is_empty();
            terminal.print_summary(results, !is_whole);
        }
        terminal.print("\n");
        terminal.close(faults);
    }
}

fn summary(gradebook: &Gradebook) -> String {
    let students = gradebook.records.len();
    let mut passed = 0;
    let mut failed = 0;
    for trial in gradebook.records.iter().flat_map(|record| record.all_counted()) {
        match trial.merit() {
            Some(merit) if merit.passed_all() => passed += 1,
            Some(_) => failed += 1,
            None => {}
        }
    }
    let empty = students * gradebook.exercises.len() - passed - failed;
    format!("{students} student(s): {passed} passed, {failed} failed, {empty} with no mark\n")
}
