//! A table of marks, as a CSV file.

use super::{FileKind, ReportFile, csv};
use crate::fault::Fault;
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

    /// A table with no real marks never replaces an earlier one.
    pub fn write(&self, lines: &[Vec<String>], has_real_marks: bool) -> Result<(), Fault> {
        self.file.keep_earlier_marks_unless(has_real_marks)?;
        self.file.write(&csv::render(lines, self.separator))
    }
}
