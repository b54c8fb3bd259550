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

pub use typed::Overwrite;

use super::earlier::{copies_of, with_suffix};
use super::feedback::Feedback;
use super::{FileKind, ReportFile, csv, tell};
use crate::fault::Fault;
use crate::grade::{Gradebook, Hundredths};
use crate::printable::shown;
use crate::students::Roster;
use crate::text::{self, start_of_file};
use comment::Comment;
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
    overwrite: Overwrite,
    /// The highest grade of each row.
    maximums: Vec<Hundredths>,
    /// The index of each row to look at, with that of its student among the graded ones, if any.
    students_of_rows: Vec<(usize, Option<usize>)>,
}

pub fn is_a_worksheet(start: &str) -> bool {
    Table::parse(start).is_ok()
}

/// Says whether `judge` filled in this worksheet. Moodle never writes a time in the form that we
/// use.
fn is_ours(start: &str) -> bool {
    let Ok(table) = Table::parse(start) else { return false };
    table.rows.first().is_none_or(|row| row.modified.ends_with(time::ZONE))
}

impl Worksheet {
    /// Reads the teacher's file, and claims ours beside it.
    pub fn open(path: PathBuf, overwrite: Overwrite) -> Result<Worksheet, Fault> {
        let fault = |mistake| Fault::new(&path, mistake);
        let table = Table::parse(&read_utf8(&path)?).map_err(fault)?;
        if table.rows.is_empty() {
            return Err(fault("this worksheet is empty: it has only its header".into()));
        }
        let mut maximums = Vec::new();
        for row in &table.rows {
            maximums.push(row.highest_grade().map_err(fault)?);
        }
        let graded =
            ReportFile::claim(with_suffix(&path, "-graded"), FileKind::Worksheet, is_ours)?;
        let mut time = DownloadTime::of(&path)?;
        if graded.has_content() {
            time.add_earlier(graded.path(), &read_ours(graded.path())?)?;
            // A filled worksheet has only the rows that changed, and the others are in its copies.
            for copy in copies_of(graded.path()) {
                if let Ok(earlier) = read_ours(&copy) {
                    time.add_earlier(&copy, &earlier)?;
                }
            }
        }
        let precision = Precision::of(&table);
        let students_of_rows = Vec::new();
        Ok(Worksheet {
            path,
            graded,
            table,
            time,
            precision,
            overwrite,
            maximums,
            students_of_rows,
        })
    }

    /// Lists the full name of everybody in the assignment, also of those who submitted nothing.
    pub fn names(&self) -> Vec<&str> {
        self.table.rows.iter().filter_map(|row| row.name.as_deref()).collect()
    }

    /// Finds the student of each row. It fails if the worksheet is that of another download.
    pub fn match_with(&mut self, roster: &Roster) -> Result<(), Fault> {
        let found = matching::owners_of_rows(&self.table, &roster.owners);
        let owners = found.map_err(|mistake| Fault::new(&self.path, mistake))?;
        for (row, owner) in owners.into_iter().enumerate() {
            if roster.only.is_none() || owner == roster.only {
                let student = owner.map(|owner| owner - roster.to_grade().start);
                self.students_of_rows.push((row, student));
            }
        }
        Ok(())
    }

    /// Writes a row for each student whose result Moodle lacks, and says on stderr what the teacher
    /// should look at before the upload.
    pub fn fill_in(&self, book: &Gradebook, feedback: Feedback) -> Result<(), Fault> {
        let mut remarks = Remarks::default();
        let mut filled = Vec::new();
        for &(index, student) in &self.students_of_rows {
            let row = &self.table.rows[index];
            remarks.add_submission(row, student.is_some());
            let record = student.map(|student| &book.records[student]);
            let share = record.and_then(|record| book.share(record));
            let (Some(record), Some(share)) = (record, share) else {
                if row.status().stage == Stage::Reopened {
                    remarks.add(Remark::Reopened, row);
                }
                // A grade that was typed for a student who handed in nothing is no news.
                let was_graded = record.is_some() || self.precision.our_grade_in(row).is_some();
                if was_graded && !row.grade.is_empty() {
                    let stays = self.precision.grade_in_words(row);
                    remarks.add_with_grades(Remark::GradeStays, row, &stays, "none");
                }
                continue;
            };
            let maximum = self.maximums[index];
            let grade = maximum.times(share);
            if let Some(reason) = self.reason_for_no_row(row, grade) {
                let theirs = self.precision.grade_in_words(row);
                remarks.add_with_grades(reason, row, &theirs, &grade.with_sign('.'));
                continue;
            }
            let comment = Comment::of(&feedback.below_grade(grade, maximum, record, book));
            // A worksheet cannot show all that a teacher may have added, and a row would erase that.
            let has_comment = row.comment.as_deref().is_some_and(|cell| comment.is_shown_as(cell));
            let has_grade = self.precision.has_grade(row, grade);
            if has_comment && has_grade {
                continue;
            }

            let mut new_row = row.clone();
            new_row.grade = grade.with_sign('.');
            new_row.modified = self.time.for_row(row);
            if let Some(cell) = &mut new_row.comment {
                *cell = comment.html;
            }
            if !row.grade.is_empty() && !has_grade {
                remarks.add_change(row, &self.precision.grade_in_words(row), &new_row.grade);
            }
            if typed::has_typed_comment(row) {
                remarks.add(Remark::CommentReplaced, row);
            } else if has_grade && row.has_comment() {
                remarks.add(Remark::OnlyComment, row);
            }
            filled.push(new_row);
        }
        let in_worksheet = self.students_of_rows.iter().filter_map(|&(_, student)| student);
        remarks.add_students(book, &in_worksheet.collect(), &self.table);

        self.write(&filled)?;
        self.time.tell(&self.path, &filled);
        remarks.tell();
        tell(&self.next_step(filled.len()));
        Ok(())
    }

    fn next_step(&self, grades: usize) -> String {
        let ours = shown(self.graded.path());
        if grades == 0 {
            format!("there is nothing to upload: nobody gets a row, so {ours} has only its header")
        } else if self.time.is_stale() {
            format!(
                "{ours} has {grades} grade(s), but {} is older than the worksheet that was filled in \
                 before; if Moodle has that one, a regrade needs a fresh worksheet, so download it \
                 again",
                shown(&self.path)
            )
        } else {
            format!("upload {ours}, with {grades} grade(s)")
        }
    }

    fn reason_for_no_row(&self, row: &Row, grade: Hundredths) -> Option<Remark> {
        let is_lower = self.precision.our_grade_in(row).is_some_and(|earlier| grade.0 < earlier.0);
        if row.is_locked() {
            Some(Remark::Locked)
        } else if row.status().stage == Stage::Reopened {
            Some(Remark::Reopened)
        } else if self.overwrite < Overwrite::Everything && self.precision.was_typed(row) {
            Some(Remark::Typed)
        } else if self.overwrite < Overwrite::OurHigherGrades && is_lower {
            Some(Remark::Lower)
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
