//! What a teacher should know before the upload. None of it is a warning.

use super::matching::why_unmatched;
use super::status::Stage;
use super::table::{Row, Table};
use crate::fault::Cause;
use crate::grade::Gradebook;
use crate::report::phrases::Phrase;
use crate::report::tell;
use crate::students::name_with_id;
use std::collections::{BTreeMap, HashSet};

const DEFAULT_GROUP: Phrase = Phrase("Default group", "Grupo padrão");

/// Each kind gets one line, with all the people that it is about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    NotInDownload,
    Resubmitted,
    Draft,
    Late,
    DefaultGroup,
    Locked,
    Reopened,
    Typed,
    Lower,
    GradeStays,
    CommentReplaced,
    OnlyComment,
}

#[derive(Default)]
pub struct Remarks {
    people: BTreeMap<Remark, Vec<String>>,
    lines: Vec<String>,
}

impl Remark {
    fn heading(self) -> &'static str {
        match self {
            Remark::NotInDownload => "submitted, but not in the download",
            Remark::Resubmitted => {
                "submitted again after the grading, which only a fresh download of the submissions has"
            }
            Remark::Draft => "the work is only a draft",
            Remark::Late => "the work is late",
            Remark::DefaultGroup => "in the default group, and so with one grade for all",
            Remark::Locked => "no row, because the grade cannot be changed",
            Remark::Reopened => "no row, because the attempt was reopened",
            Remark::Typed => {
                "no row without --replace-grades, because a grade or a comment was typed in Moodle"
            }
            Remark::Lower => "no row without --lower-grades, because the grade would go down",
            Remark::GradeStays => "judge gave no grade this time, so the one in Moodle stays",
            Remark::CommentReplaced => "the upload will replace a typed comment",
            Remark::OnlyComment => {
                "only a new comment, which erases any picture or link that was added to the old one"
            }
        }
    }
}

impl Remarks {
    pub fn add(&mut self, remark: Remark, row: &Row) {
        self.people.entry(remark).or_default().push(row.person());
    }

    /// Adds a row that is held back, with the grade in Moodle and that of `judge`.
    pub fn add_with_grades(&mut self, remark: Remark, row: &Row, theirs: &str, ours: &str) {
        let person = format!("{} [Moodle: {theirs}, judge: {ours}]", row.person());
        self.people.entry(remark).or_default().push(person);
    }

    pub fn add_submission(&mut self, row: &Row, is_in_download: bool) {
        let status = row.status();
        if status.stage == Stage::Submitted && !is_in_download {
            self.add(Remark::NotInDownload, row);
        }
        if status.is_resubmitted {
            self.add(Remark::Resubmitted, row);
        }
        if status.stage == Stage::Draft {
            self.add(Remark::Draft, row);
        }
        if status.is_late {
            self.add(Remark::Late, row);
        }
        let group = row.group.as_deref().unwrap_or_default();
        if is_in_download && DEFAULT_GROUP.is_spelled_by(group) {
            self.add(Remark::DefaultGroup, row);
        }
    }

    pub fn add_change(&mut self, row: &Row, old_grade: &str, new_grade: &str) {
        let change = format!("from {old_grade} to {new_grade}");
        self.lines.push(format!("the upload will change the grade of {} {change}", row.person()));
    }

    /// Adds the students of the download who are not among `in_worksheet`, or got no grade.
    pub fn add_students(&mut self, book: &Gradebook, in_worksheet: &HashSet<usize>, table: &Table) {
        for (index, record) in book.records.iter().enumerate() {
            let student = record.student;
            if student.faults.iter().any(|fault| fault.cause == Cause::EmptyFolder) {
                continue;
            }
            let name = name_with_id(&student.name, &student.id);
            if !in_worksheet.contains(&index) {
                self.lines.push(format!("no row for {name}, {}", why_unmatched(student, table)));
            } else if book.share(record).is_none() {
                self.lines.push(format!("no row for {name}, to whom judge gave no grade"));
            }
        }
    }

    pub fn tell(&self) {
        for line in &self.lines {
            tell(line);
        }
        for (remark, people) in &self.people {
            tell(&format!("{}: {}", remark.heading(), people.join(", ")));
        }
    }
}
