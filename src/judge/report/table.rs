//! A row for each submission, on the terminal and as CSV.

use super::details;
use super::terminal::Terminal;
use crate::grade::{Results, Verdict};
use crate::printable::shown;
use std::path::Path;

const COLUMNS: [&str; 6] = ["submission", "verdict", "passed", "cases", "score", "note"];
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Row {
    name: String,
    /// `None` for a submission that was not graded.
    mark: Option<Mark>,
    note: String,
}

struct Mark {
    verdict: &'static str,
    passed: usize,
    cases: usize,
    score: u64,
}

impl Row {
    /// Unless every case was checked there is no score, which is not the same as a zero.
    pub fn of(name: &Path, results: &Results) -> Row {
        let (name, troubles) = (shown(name), &results.troubles);
        if results.graded.len() < results.suite.cases.len() {
            let warning = || troubles.warnings.first().map(|it| it.concern.reason());
            let reason = troubles.faults.first().map(ToString::to_string).or_else(warning);
            return Row { name, mark: None, note: reason.unwrap_or_default() };
        }
        let failure = results.graded.iter().find(|(_, grade)| !grade.passed());
        let note = failure.map(|(case, grade)| match grade.verdict {
            Verdict::CompileError(_) => details::gist(grade, results.limits),
            _ => format!("{}: {}", shown(&case.input), details::note(grade, results.limits)),
        });
        let (passed, cases) = (results.passed(), results.graded.len());
        let score = results.score().map_or((100 * passed / cases) as u64, |(earned, _)| earned);
        let verdict = failure.map_or("AC", |(_, grade)| grade.verdict.code());
        Row {
            name,
            mark: Some(Mark { verdict, passed, cases, score }),
            note: note.unwrap_or_default(),
        }
    }

    /// `None` if it was not graded.
    pub fn passed(&self) -> Option<bool> {
        self.mark.as_ref().map(|mark| mark.passed == mark.cases)
    }

    fn cells(&self) -> [String; 6] {
        let number = |of: fn(&Mark) -> String| self.mark.as_ref().map(of).unwrap_or_default();
        [
            self.name.clone(),
            self.mark.as_ref().map_or("SKIP", |mark| mark.verdict).into(),
            number(|mark| mark.passed.to_string()),
            number(|mark| mark.cases.to_string()),
            number(|mark| mark.score.to_string()),
            self.note.clone(),
        ]
    }
}

fn lines(rows: &[Row]) -> Vec<[String; 6]> {
    [COLUMNS.map(String::from)].into_iter().chain(rows.iter().map(Row::cells)).collect()
}

pub fn print(rows: &[Row], terminal: &mut Terminal) {
    let lines = lines(rows);
    let width = lines.iter().map(|[name, ..]| name.chars().count()).max().unwrap_or(0);
    let outcomes = [None].into_iter().chain(rows.iter().map(Row::passed));
    for ([name, verdict, passed, cases, score, note], outcome) in lines.iter().zip(outcomes) {
        let plain = format!("{verdict:<7}");
        let verdict = outcome.map_or(plain.clone(), |passed| terminal.paint(&plain, passed));
        let line =
            format!("{name:<width$}  {verdict}  {passed:>6}  {cases:>5}  {score:>5}  {note}");
        terminal.print(&format!("{}\n", line.trim_end()));
    }
    let [passed, failed, skipped] = [Some(true), Some(false), None]
        .map(|it| rows.iter().filter(|row| row.passed() == it).count());
    terminal.print(&format!("\n{passed} passed, {failed} failed, {skipped} skipped\n"));
}

pub fn is_csv_report(start: &str) -> bool {
    start.trim_start_matches(BYTE_ORDER_MARK).starts_with(COLUMNS[0]) && start.contains(COLUMNS[1])
}

/// With a byte-order mark, or Excel would not read it as UTF-8.
pub fn csv(rows: &[Row], separator: char) -> String {
    let line = |cells: &[String; 6]| {
        cells.each_ref().map(|cell| field(cell, separator)).join(&separator.to_string()) + "\r\n"
    };
    format!("{BYTE_ORDER_MARK}{}", lines(rows).iter().map(line).collect::<String>())
}

/// The text is already printable, so it has no line end or tab.
fn field(text: &str, separator: char) -> String {
    // A spreadsheet would run it as a formula.
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let text = if is_formula { format!("'{text}") } else { text.into() };
    // Either separator, since a spreadsheet may split at the one that its locale prefers.
    if text.contains([separator, ',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_stays_one_cell_of_text() {
        for (text, expected) in [
            ("João Sá.c", "João Sá.c"),
            ("a,b", "\"a,b\""),
            ("a;=b", "\"a;=b\""),
            ("a|b", "\"a|b\""),
            ("say \"x\"", "\"say \"\"x\"\"\""),
            ("=1+1", "'=1+1"),
            ("+a", "'+a"),
            ("-a", "'-a"),
            ("@a,b", "\"'@a,b\""),
        ] {
            assert_eq!(field(text, '|'), expected);
        }
    }
}
