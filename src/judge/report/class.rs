//! The table of `judge class`: a row for each submission, on the terminal and as CSV.

use super::{Terminal, details, points_of_groups};
use crate::fault::Fault;
use crate::grade::{Exercise, Graded, Merit, Results, Verdict};
use crate::printable::shown;
use std::path::Path;

pub const COLUMNS: [&str; 6] = ["submission", "verdict", "passed", "cases", "score", "note"];

pub struct Row {
    name: String,
    /// A submission that was not graded has no mark.
    mark: Option<Mark>,
    note: String,
}

struct Mark {
    verdict: &'static str,
    merit: Merit,
}

impl Row {
    /// Makes the row of a submission that could not be graded.
    pub fn skipped(name: &Path, fault: &Fault) -> Row {
        let note = if fault.is_error() { fault.to_string() } else { fault.cause.to_string() };
        Row { name: shown(name), mark: None, note }
    }

    /// Makes the row of a submission that was run. It is skipped if one of its runs met a fault.
    pub fn of(name: &Path, results: &Results) -> Row {
        let mut mark = match results.merit() {
            Ok(merit) => Mark { verdict: "AC", merit },
            Err(fault) => return Row::skipped(name, &fault),
        };
        let mut note = String::new();
        if let Some(Graded { case, judgement }) = results.first_failure() {
            mark.verdict = judgement.verdict.code();
            note = match judgement.verdict {
                Verdict::CompileError(_) => details::gist(judgement),
                _ => format!("{}: {}", shown(&case.input), details::note(judgement)),
            };
        }
        Row { name: shown(name), mark: Some(mark), note }
    }

    pub fn add_to_note(&mut self, remark: &str) {
        if !self.note.is_empty() {
            self.note += "; ";
        }
        self.note += remark;
    }

    pub fn has_passed(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.merit.passed_all())
    }

    pub fn has_failed(&self) -> bool {
        self.mark.is_some() && !self.has_passed()
    }

    fn cells(&self) -> [String; 6] {
        let name = self.name.clone();
        let note = self.note.clone();
        match self.mark {
            Some(Mark { verdict, merit: Merit { mark: score, passed, cases } }) => [
                name,
                verdict.into(),
                passed.to_string(),
                cases.to_string(),
                score.to_string(),
                note,
            ],
            None => [name, "SKIP".into(), String::new(), String::new(), String::new(), note],
        }
    }
}

pub fn print(rows: &[Row], exercise: &Exercise, terminal: &mut Terminal) {
    let names = rows.iter().map(|row| row.name.as_str()).chain([COLUMNS[0]]);
    let name_width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    terminal.print(&line(COLUMNS.map(String::from), name_width));
    for row in rows {
        let mut cells = row.cells();
        if let Some(mark) = &row.mark {
            cells[1] = terminal.paint(&format!("{:<7}", mark.verdict), row.has_passed());
        }
        terminal.print(&line(cells, name_width));
    }
    let passed = rows.iter().filter(|row| row.has_passed()).count();
    let failed = rows.iter().filter(|row| row.has_failed()).count();
    let skipped = rows.len() - passed - failed;
    terminal.print(&format!("\n{}", points_of_groups(exercise)));
    terminal.print(&format!("{passed} passed, {failed} failed, {skipped} skipped\n"));
}

fn line(cells: [String; 6], name_width: usize) -> String {
    let [name, verdict, passed, cases, score, note] = cells;
    let line =
        format!("{name:<name_width$}  {verdict:<7}  {passed:>6}  {cases:>5}  {score:>5}  {note}");
    format!("{}\n", line.trim_end())
}

pub fn columns() -> Vec<String> {
    COLUMNS.map(String::from).to_vec()
}

/// Gives the cells of the whole table, with the header first.
pub fn lines(rows: &[Row]) -> Vec<Vec<String>> {
    let mut lines = vec![columns()];
    lines.extend(rows.iter().map(|row| row.cells().to_vec()));
    lines
}
