//! A text for each student, with their own results and nobody else's.

mod failure;
mod files;

pub use files::FeedbackFiles;

use super::phrases::{self, HumanLanguage, Phrase};
use super::unused::{self, Unplaced};
use crate::fault::Cause;
use crate::grade::{Column, Exercise, Gradebook, Hundredths, Record, Trial};
use crate::printable::{beginning_of, end_of, shown};
use crate::students::name_with_id;
use std::path::{Path, PathBuf};

const MAX_LINE_LENGTH: usize = 200;
/// This leaves room for the words around a name.
const MAX_NAME_LENGTH: usize = 120;

/// What the teacher chose about the feedback.
#[derive(Clone, Copy)]
pub struct Feedback {
    pub language: HumanLanguage,
    pub out_of: Option<Hundredths>,
}

/// A text while it is being written.
struct Page {
    language: HumanLanguage,
    text: String,
}

/// Every text starts with a title, which tells it from a teacher's own file.
pub fn is_ours(start: &str) -> bool {
    let Phrase(english, portuguese) = phrases::TITLE;
    start.starts_with(english) || start.starts_with(portuguese)
}

impl Feedback {
    pub fn render(self, record: &Record, book: &Gradebook) -> String {
        let mut page = Page { language: self.language, text: String::new() };
        let name = name_with_id(&record.student.name, &record.student.id);
        page.line(&format!("{}{name}", self.language.of(&phrases::TITLE)));

        for (index, (column, exercise)) in book.columns.iter().zip(book.exercises).enumerate() {
            page.line("");
            page.line(&format!("== {}", shown(&column.name)));
            if book.columns.iter().any(|other| other.weight != column.weight) {
                let sign = self.language.decimal_sign();
                let weight = column.weight.with_sign(sign);
                page.say(&phrases::WEIGHT, &[&weight.trim_end_matches('0').trim_end_matches(sign)]);
            }
            if let Some((program, _)) = record.program_for(index) {
                page.say(&phrases::FILE, &[&short_name(program)]);
            }
            match record.counted(index) {
                Some(trial) => page.trial(trial, column, exercise),
                None => page.no_program(record, index),
            }
            page.unchecked_cases(column, exercise);
        }
        if !record.has_full_marks() {
            page.work_with_no_mark(record);
        }

        page.line("");
        page.say(&phrases::TOTAL, &[&record.total()]);
        if let (Some(out_of), Some(share)) = (self.out_of, book.share(record)) {
            page.line(&self.line_of_grade(out_of.times(share), out_of));
        }
        page.text
    }

    /// Writes the feedback with its grade on the first line, and not on the last.
    pub fn below_grade(
        self,
        grade: Hundredths,
        out_of: Hundredths,
        record: &Record,
        book: &Gradebook,
    ) -> String {
        let text = Feedback { out_of: None, ..self }.render(record, book);
        format!("{}\n\n{text}", self.line_of_grade(grade, out_of))
    }

    fn line_of_grade(self, grade: Hundredths, out_of: Hundredths) -> String {
        let sign = self.language.decimal_sign();
        self.language.fill(&phrases::GRADE, &[&grade.with_sign(sign), &out_of.with_sign(sign)])
    }
}

impl Page {
    fn line(&mut self, line: &str) {
        self.text += beginning_of(line, MAX_LINE_LENGTH).trim_end();
        self.text += "\n";
    }

    fn say(&mut self, phrase: &Phrase, values: &[&dyn ToString]) {
        self.line(&self.language.fill(phrase, values));
    }

    fn trial(&mut self, trial: &Trial, column: &Column, exercise: &Exercise) {
        // The words of a fault are for the teacher, and may quote a secret case.
        let Ok(merit) = trial.outcome else { return self.say(&phrases::NOT_GRADED, &[]) };
        self.say(&phrases::MARK, &[&merit.mark, &merit.passed, &merit.cases]);
        for (index, worth) in exercise.points.iter().flatten().enumerate() {
            let group = name_within(&exercise.suite.groups[index].path, column);
            self.say(&phrases::GROUP, &[&group, &trial.earned[index], worth]);
        }
        self.failure(&trial.failures, column);
    }

    fn unchecked_cases(&mut self, column: &Column, exercise: &Exercise) {
        for (case, &is_secret) in exercise.suite.unchecked.iter().zip(&column.is_unchecked_secret) {
            if !is_secret {
                self.say(&phrases::NOT_CHECKED, &[&name_within(case, column)]);
            }
        }
        if column.is_unchecked_secret.contains(&true) {
            self.say(&phrases::SECRET_NOT_CHECKED, &[]);
        }
    }

    fn no_program(&mut self, record: &Record, exercise: usize) {
        let helpers = unused::named_helpers(record, exercise);
        if helpers.is_empty() && unused::unplaced(record).is_empty() {
            self.say(&phrases::NONE_FOUND, &[]);
        } else {
            self.say(&phrases::NONE_COUNTS, &[]);
        }
        for helper in helpers {
            self.say(&phrases::ONLY_A_HELPER, &[&short_name(helper)]);
        }
    }

    /// Names the programs that count for no exercise, and the files that were not read. Their
    /// failures are not shown, since they may have been tried on the wrong exercises.
    fn work_with_no_mark(&mut self, record: &Record) {
        let unplaced = unused::unplaced(record).into_iter();
        let (of_other_lists, unnamed): (Vec<_>, Vec<_>) =
            unplaced.partition(|program| program.is_for_another_list);
        self.programs_under(&phrases::NO_PLACE, &unnamed);
        self.programs_under(&phrases::NOT_ON_THE_LIST, &of_other_lists);

        let mut unread = Vec::new();
        for fault in &record.student.faults {
            let phrase = match fault.cause {
                Cause::EmptyFolder => continue,
                Cause::Hidden => phrases::HIDDEN,
                _ => phrases::NOT_READ,
            };
            let name = short_name(fault.path.file_name().unwrap_or_default().as_ref());
            unread.push(self.language.fill(&phrase, &[&name]));
        }
        unread.dedup();
        for line in unread {
            self.line("");
            self.line(&line);
        }
    }

    fn programs_under(&mut self, heading: &Phrase, programs: &[Unplaced]) {
        if !programs.is_empty() {
            self.line("");
            self.say(heading, &[]);
        }
        for program in programs {
            self.say(&phrases::FILE, &[&short_name(program.name)]);
            if let Some(judgement) = program.compile_error {
                self.compile_error(judgement);
            } else if program.fault.is_some() {
                self.say(&phrases::NOT_GRADED, &[]);
            }
        }
    }
}

fn short_name(file: &Path) -> String {
    end_of(&shown(file), MAX_NAME_LENGTH)
}

/// Names a case or a group without the teacher's folders above the exercise.
fn name_within(path: &Path, column: &Column) -> String {
    let inside = path.strip_prefix(&column.folder).unwrap_or(path);
    let name: PathBuf = Path::new(&column.name).iter().chain(inside).collect();
    short_name(&name)
}
