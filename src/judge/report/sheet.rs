//! A table of marks, as a CSV file.

use super::{FileKind, ReportFile, csv, tell};
use crate::fault::Fault;
use crate::printable::shown;
use std::collections::HashSet;
use std::path::PathBuf;

/// A CSV file that has been claimed.
pub struct Sheet {
    pub file: ReportFile,
    separator: char,
}

impl Sheet {
    /// An earlier table has exactly one of these headers. With a column more, it is the teacher's.
    pub fn claim(path: PathBuf, separator: char, headers: &[Vec<String>]) -> Result<Sheet, Fault> {
        let is_ours = |start: &str| headers.iter().any(|header| csv::has_header(start, header));
        let file = ReportFile::claim(path, FileKind::Csv, is_ours)?;
        Ok(Sheet { file, separator })
    }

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
