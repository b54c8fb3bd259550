//! The options that ask for a table of marks as CSV.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::printable::shown;
use crate::report::{FileKind, ReportFile, csv, tell};
use std::collections::HashSet;
use std::path::PathBuf;

pub struct SheetOptions {
    path: Option<PathBuf>,
    separator: char,
}

/// A CSV file that has been claimed.
pub struct Sheet {
    pub file: ReportFile,
    separator: char,
}

impl SheetOptions {
    pub fn take(arguments: &mut Arguments) -> Result<SheetOptions, Fault> {
        let path = arguments.path("--csv")?;
        let separator = arguments.read("--separator", "one character, such as ';'", separator)?;
        if separator.is_some() && path.is_none() {
            return Err(Fault::usage("--separator needs --csv"));
        }
        Ok(SheetOptions { path, separator: separator.unwrap_or(',') })
    }

    /// Claims the file, if one was asked for.
    pub fn claim(self, headers: Vec<Vec<String>>) -> Result<Option<Sheet>, Fault> {
        let Some(path) = self.path else { return Ok(None) };
        let file = ReportFile::claim(path, FileKind::Csv { headers })?;
        Ok(Some(Sheet { file, separator: self.separator }))
    }
}

impl Sheet {
    pub fn decimal_sign(&self) -> char {
        csv::decimal_sign(self.separator)
    }

    /// Writes the lines of the table, whose rows are told apart by their `naming_columns`. A table
    /// with no real marks never replaces an earlier one.
    pub fn write(
        &self,
        lines: &[Vec<String>],
        naming_columns: &[&str],
        has_real_marks: bool,
    ) -> Result<(), Fault> {
        self.file.keep_earlier_marks_unless(has_real_marks)?;
        let text = csv::render(lines, self.separator);
        let earlier_names = names_of_rows(&self.file.earlier_text()?, naming_columns);
        let lost = earlier_names.difference(&names_of_rows(&text, naming_columns)).count();
        if lost > 0 {
            let copy = self.file.keep_earlier()?;
            tell(&format!(
                "the new table lacks {lost} student(s) of the earlier one, which is kept as {}",
                shown(copy)
            ));
        }
        self.file.write(&text)
    }
}

fn names_of_rows(table: &str, naming_columns: &[&str]) -> HashSet<Vec<String>> {
    let mut names = HashSet::new();
    for mut cells in csv::parse_ours(table).into_iter().skip(1) {
        cells.resize(naming_columns.len(), String::new());
        names.insert(cells);
    }
    names
}

fn separator(text: &str) -> Option<char> {
    let character = text.parse().ok()?;
    if csv::can_separate(character) { Some(character) } else { None }
}
