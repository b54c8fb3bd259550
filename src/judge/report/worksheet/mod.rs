//! Moodle's grading worksheet, filled in and ready to upload.
//!
//! Moodle's importer skips a mistake in silence, so these facts about it matter:
//!
//! - It finds its columns by their headers, in the teacher's language. They are kept as they are.
//! - It leaves alone a student who has no row. Sending back an earlier comment would damage it.
//! - In English it reads `72,5` as 72. A decimal point is right in every language.
//! - It takes a second grade only with a later time, in a form that PHP can read.
//! - A comment is HTML.

mod matching;
mod table;
mod time;

use super::feedback::Feedback;
use super::file::with_ending;
use super::{FileKind, ReportFile, csv, tell};
use crate::fault::{Cause, Fault};
use crate::grade::{Gradebook, Hundredths};
use crate::printable::shown;
use crate::students::Owner;
use crate::text::start_of_file;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use table::Table;

const MAX_MEGABYTES: u64 = 50;

pub struct Worksheet {
    /// The teacher's file, which is only read.
    pub path: PathBuf,
    pub graded: ReportFile,
    table: Table,
    /// The highest grade of each row.
    maximums: Vec<Hundredths>,
    /// The index of the student in each row, if the download has them.
    owners: Vec<Option<usize>>,
}

pub fn is_a_worksheet(start: &str) -> bool {
    Table::parse(start).is_ok()
}

/// Moodle never writes a time as we do.
fn is_ours(start: &str) -> bool {
    let Ok(Table { columns, rows, .. }) = Table::parse(start) else { return false };
    rows.first().is_none_or(|row| row[columns.modified].ends_with(time::ZONE))
}

impl Worksheet {
    /// Reads the teacher's file, and claims ours beside it.
    pub fn open(path: PathBuf) -> Result<Worksheet, Fault> {
        let fault = |mistake| Fault::new(&path, mistake);
        let table = Table::parse(&read_utf8(&path)?).map_err(fault)?;
        let mut maximums = Vec::new();
        for row in &table.rows {
            maximums.push(table.columns.maximum_in(row).map_err(fault)?);
        }
        let graded =
            ReportFile::claim(with_ending(&path, "-graded"), FileKind::Worksheet, is_ours)?;
        Ok(Worksheet { path, graded, table, maximums, owners: Vec::new() })
    }

    /// Finds the student of each row. It fails if the worksheet is that of another download.
    pub fn match_with(&mut self, owners: &[Owner]) -> Result<(), Fault> {
        self.owners = matching::owners_of_rows(&self.table, owners);
        if self.owners.iter().any(Option::is_some) {
            return Ok(());
        }
        let columns = &self.table.columns;
        let remedy = if columns.name.is_none() && columns.group.is_none() {
            "it has no names, so it needs the download of its own anonymous assignment"
        } else {
            "its names and numbers must be those of the download, from the same assignment"
        };
        Err(Fault::new(
            &self.path,
            format!("this worksheet fits nobody in the submissions; {remedy}"),
        ))
    }

    /// Writes a row for each student who has a grade, and says on stderr what the teacher should
    /// look at before the upload.
    pub fn fill_in(&self, book: &Gradebook, feedback: Feedback) -> Result<(), Fault> {
        let columns = &self.table.columns;
        let now = time::in_utc(SystemTime::now());
        let mut lines = vec![self.table.header.clone()];
        let mut remarks = Vec::new();
        for (index, row) in self.table.rows.iter().enumerate() {
            let Some(student) = self.owners[index] else { continue };
            let record = &book.records[student];
            let Some(share) = book.share(record) else { continue };
            let grade = self.maximums[index].times(share);

            let mut cells = row.clone();
            cells[columns.grade] = grade.with_sign('.');
            cells[columns.modified] = now.clone();
            if let Some(comments) = columns.comments {
                cells[comments] = as_html(&feedback.render(record, book));
            }
            let earlier = row[columns.grade].trim();
            if !earlier.is_empty() && Hundredths::parse(earlier) != Some(grade) {
                let person = columns.person_in(row);
                let change = format!("from {} to {}", shown(earlier), cells[columns.grade]);
                remarks.push(format!("the upload will change the grade of {person} {change}"));
            }
            lines.push(cells);
        }
        remarks.extend(self.students_with_no_row(book));

        self.graded.write(&csv::render(&lines, ','))?;
        for remark in remarks {
            tell(&remark);
        }
        tell(&format!("upload {}, with {} grade(s)", shown(self.graded.path()), lines.len() - 1));
        Ok(())
    }

    fn students_with_no_row(&self, book: &Gradebook) -> Vec<String> {
        let in_worksheet: HashSet<_> = self.owners.iter().flatten().collect();
        let mut remarks = Vec::new();
        for (index, record) in book.records.iter().enumerate() {
            let student = record.student;
            if student.faults.iter().any(|fault| fault.cause == Cause::EmptyFolder) {
                continue;
            }
            let mut name = shown(&student.name);
            if !student.id.is_empty() {
                name += &format!(" ({})", student.id);
            }
            if !in_worksheet.contains(&index) {
                remarks.push(format!("no row for {name}, who is not in the worksheet"));
            } else if book.share(record).is_none() {
                remarks.push(format!("no row for {name}, who has no grade"));
            }
        }
        remarks
    }
}

fn read_utf8(file: &Path) -> Result<String, Fault> {
    let cannot = |error| Fault::new(file, error);
    let most_bytes = MAX_MEGABYTES << 20;
    let metadata = file.metadata().map_err(cannot)?;
    if !metadata.is_file() || metadata.len() > most_bytes {
        return Err(Fault::new(file, format!("not a CSV file of at most {MAX_MEGABYTES} MB")));
    }
    let bytes = start_of_file(file, most_bytes).map_err(cannot)?;
    String::from_utf8(bytes).map_err(|_| {
        Fault::new(file, "it is not in UTF-8; download it again, or save it as \"CSV UTF-8\"")
    })
}

fn as_html(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<pre>{}</pre>", text.replace('"', "&quot;"))
}
