//! Moodle's grading worksheet, filled in and ready to upload.
//!
//! Moodle's importer skips a mistake in silence, so these facts about it matter:
//!
//! - It finds its columns by their headers, in the teacher's language. They are kept as they are.
//! - It leaves alone a student who has no row. A row replaces both the grade and the comment.
//! - In English it reads `72,5` as 72. A decimal point is right in every language.
//! - It skips a row if the student was changed after the row's time, which PHP must be able to read.
//! - It takes the comment of a locked grade. A grade for a reopened attempt may use that attempt up.
//! - A comment is HTML. A backslash before a quote, in any cell, can void the whole file.

mod comment;
mod download_time;
mod matching;
mod remarks;
mod status;
mod table;
mod time;
mod typed;

pub use typed::TypedGrades;

use super::earlier::with_suffix;
use super::feedback::Feedback;
use super::{FileKind, ReportFile, csv, tell};
use crate::fault::Fault;
use crate::grade::{Gradebook, Hundredths};
use crate::printable::shown;
use crate::students::Owner;
use crate::text::{self, start_of_file};
use download_time::DownloadTime;
use remarks::{Remark, Remarks};
use status::Stage;
use std::path::{Path, PathBuf};
use table::{Row, Table};
use typed::Precision;

const MAX_MEGABYTES: u64 = 50;

pub struct Worksheet {
    /// The teacher's file, which is only read.
    pub path: PathBuf,
    pub graded: ReportFile,
    table: Table,
    time: DownloadTime,
    precision: Precision,
    typed_grades: TypedGrades,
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
    let Ok(table) = Table::parse(start) else { return false };
    table.rows.first().is_none_or(|row| row.modified.ends_with(time::ZONE))
}

impl Worksheet {
    /// Reads the teacher's file, and claims ours beside it.
    pub fn open(path: PathBuf, typed_grades: TypedGrades) -> Result<Worksheet, Fault> {
        let fault = |mistake| Fault::new(&path, mistake);
        let table = Table::parse(&read_utf8(&path)?).map_err(fault)?;
        let mut maximums = Vec::new();
        for row in &table.rows {
            maximums.push(row.highest_grade().map_err(fault)?);
        }
        let graded =
            ReportFile::claim(with_suffix(&path, "-graded"), FileKind::Worksheet, is_ours)?;
        let mut time = DownloadTime::of(&path)?;
        if graded.has_content() {
            time.add_earlier(graded.path(), &read_ours(graded.path())?)?;
        }
        let precision = Precision::of(&table);
        let owners = Vec::new();
        Ok(Worksheet { path, graded, table, time, precision, typed_grades, maximums, owners })
    }

    /// Finds the student of each row. It fails if the worksheet is that of another download.
    pub fn match_with(&mut self, owners: &[Owner]) -> Result<(), Fault> {
        let found = matching::owners_of_rows(&self.table, owners);
        self.owners = found.map_err(|mistake| Fault::new(&self.path, mistake))?;
        Ok(())
    }

    /// Writes a row for each student who may get a grade, and says on stderr what the teacher
    /// should look at before the upload.
    pub fn fill_in(&self, book: &Gradebook, feedback: Feedback) -> Result<(), Fault> {
        let mut remarks = Remarks::default();
        let mut filled = Vec::new();
        for (index, row) in self.table.rows.iter().enumerate() {
            remarks.add_submission(row, self.owners[index].is_some());
            let Some(student) = self.owners[index] else { continue };
            let record = &book.records[student];
            let Some(share) = book.share(record) else { continue };
            if let Some(reason) = self.reason_for_no_row(row) {
                remarks.add(reason, row);
                continue;
            }

            let maximum = self.maximums[index];
            let grade = maximum.times(share);
            let mut new_row = row.clone();
            new_row.grade = grade.with_sign('.');
            new_row.modified = self.time.for_row(row);
            if let Some(comment) = &mut new_row.comment {
                *comment = comment::as_html(&feedback.below_grade(grade, maximum, record, book));
            }
            if !row.grade.is_empty() && !self.precision.shows(&row.grade, grade) {
                remarks.add_change(row, &new_row.grade);
            }
            if typed::has_typed_comment(row) {
                remarks.add(Remark::CommentReplaced, row);
            }
            filled.push(new_row);
        }
        remarks.add_students(book, &self.owners.iter().flatten().copied().collect());

        self.write(&filled)?;
        self.time.tell(&self.path, &filled);
        remarks.tell();
        let name = shown(self.graded.path());
        match filled.len() {
            0 => tell(&format!("nobody gets a row, so {name} has only its header")),
            count => tell(&format!("upload {name}, with {count} grade(s)")),
        }
        Ok(())
    }

    fn reason_for_no_row(&self, row: &Row) -> Option<Remark> {
        if row.is_locked() {
            Some(Remark::Locked)
        } else if row.status().stage == Stage::Reopened {
            Some(Remark::Reopened)
        } else if self.typed_grades == TypedGrades::Keep && self.precision.was_typed(row) {
            Some(Remark::Typed)
        } else {
            None
        }
    }

    fn write(&self, rows: &[Row]) -> Result<(), Fault> {
        let mut lines = vec![self.table.header.cells_to_upload()];
        lines.extend(rows.iter().map(Row::cells_to_upload));
        self.graded.write(&csv::render(&lines, ','))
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

fn read_ours(file: &Path) -> Result<Table, Fault> {
    let text =
        text::read_plain(file, MAX_MEGABYTES << 20).map_err(|error| Fault::new(file, error))?;
    Table::parse(&text).map_err(|mistake| Fault::new(file, mistake))
}
