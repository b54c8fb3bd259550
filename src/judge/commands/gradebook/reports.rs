//! All that `judge gradebook` writes. Each file is claimed before the grading.

use crate::commands::arguments::Arguments;
use crate::commands::exclusions::Exclusions;
use crate::commands::options::SheetOptions;
use crate::fault::Fault;
use crate::grade::{Gradebook, Hundredths};
use crate::report::feedback::{Feedback, FeedbackFiles};
use crate::report::{HumanLanguage, Overwrite, Sheet, Terminal, Worksheet, gradebook};
use crate::students::Roster;
use crate::walk::file_identity;
use std::path::{Path, PathBuf};

pub struct ReportOptions {
    /// The one student to grade and to show in full, as the teacher typed it.
    student: Option<String>,
    sheet: SheetOptions,
    worksheet: Option<PathBuf>,
    overwrite: Overwrite,
    out_of: Option<Hundredths>,
    feedback_folder: Option<PathBuf>,
}

pub struct Reports {
    pub student: Option<String>,
    sheet: Option<Sheet>,
    worksheet: Option<Worksheet>,
    out_of: Option<Hundredths>,
    feedback_folder: Option<PathBuf>,
    feedback_files: Option<FeedbackFiles>,
}

impl ReportOptions {
    pub fn take(arguments: &mut Arguments) -> Result<ReportOptions, Fault> {
        let sheet = SheetOptions::take(arguments)?;
        let student = arguments.value("--student")?.map(|name| name.to_string_lossy().into_owned());
        if student.is_some() && sheet.path.is_some() {
            return Err(Fault::usage(
                "--csv cannot go with --student, since a table of one would replace that of the class",
            ));
        }
        let worksheet = arguments.path("--worksheet")?;
        let mut overwrite = Overwrite::NothingElse;
        for (option, allowed) in [
            ("--lower-grades", Overwrite::OurHigherGrades),
            ("--replace-grades", Overwrite::Everything),
        ] {
            if arguments.switch(option) {
                if worksheet.is_none() {
                    return Err(Fault::usage(format!("{option} needs --worksheet")));
                }
                overwrite = allowed;
            }
        }
        let feedback_folder = arguments.path("--feedback")?;
        let must_be = "a number above 0 with at most two decimals, such as 10, 2.5 or 1000";
        let out_of = arguments.read("--out-of", must_be, Hundredths::parse_typed)?;
        Ok(ReportOptions { student, sheet, worksheet, overwrite, out_of, feedback_folder })
    }

    /// Claims the files that do not depend on who the students are.
    pub fn claim(self, exercises: &[String]) -> Result<Reports, Fault> {
        let ReportOptions { student, out_of, feedback_folder, .. } = self;
        let headers = [false, true].map(|has_grade| gradebook::columns(exercises, has_grade));
        let sheet = self.sheet.claim(headers.to_vec())?;
        let worksheet = match self.worksheet {
            Some(path) => Some(Worksheet::open(path, self.overwrite)?),
            None => None,
        };
        if let (Some(sheet), Some(worksheet)) = (&sheet, &worksheet) {
            if file_identity(sheet.file.path()) == file_identity(worksheet.graded.path()) {
                return Err(Fault::usage("--csv names the file that --worksheet writes"));
            }
        }
        Ok(Reports { student, sheet, worksheet, out_of, feedback_folder, feedback_files: None })
    }
}

impl Reports {
    pub fn files(&self) -> Exclusions {
        let mut exclusions = Exclusions::default();
        if let Some(sheet) = &self.sheet {
            exclusions.add(sheet.file.path());
        }
        if let Some(worksheet) = &self.worksheet {
            exclusions.add(&worksheet.path);
        }
        if let Some(folder) = &self.feedback_folder {
            exclusions.add_feedback_folder(folder);
        }
        exclusions
    }

    /// Lists the files and folders that hold marks.
    pub fn paths(&self) -> Vec<&Path> {
        let mut paths = Vec::from_iter(self.feedback_folder.as_deref());
        paths.extend(self.sheet.iter().map(|sheet| sheet.file.path()));
        paths.extend(self.worksheet.iter().map(|worksheet| worksheet.path.as_path()));
        paths
    }

    /// Lists the names in the worksheet, if there is one.
    pub fn enrolled(&self) -> Vec<&str> {
        self.worksheet.as_ref().map(Worksheet::names).unwrap_or_default()
    }

    pub fn claim_for(&mut self, roster: &Roster) -> Result<(), Fault> {
        if let Some(worksheet) = &mut self.worksheet {
            worksheet.match_with(roster)?;
        }
        if let Some(folder) = &self.feedback_folder {
            self.feedback_files = Some(FeedbackFiles::claim(folder, roster)?);
        }
        Ok(())
    }

    pub fn write(
        &self,
        book: &Gradebook,
        language: HumanLanguage,
        faults: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let out_of = self.out_of;
        let feedback = Feedback { language, out_of };
        if self.student.is_some() {
            gradebook::print_in_full(&book.records[0], book, language, faults);
        }
        let mut terminal = Terminal::new();
        gradebook::print(book, &gradebook::lines(book, out_of, '.'), &mut terminal);
        terminal.close(faults);

        // One student with no program is a true result. A whole class with none is a wrong set-up.
        let has_nothing_to_grade = self.student.is_some() && book.records[0].has_no_program();
        let has_real_marks = book.tally.has_real_marks() || has_nothing_to_grade;
        if let Some(sheet) = &self.sheet {
            let lines = gradebook::lines(book, out_of, sheet.decimal_sign());
            sheet.write(&lines, has_real_marks)?;
        }
        if let Some(files) = &self.feedback_files {
            let texts = book.records.iter().map(|record| feedback.render(record, book));
            files.write(&Vec::from_iter(texts), has_real_marks)?;
            if self.student.is_none() {
                files.tell_old_texts();
            }
        }
        if let Some(worksheet) = &self.worksheet {
            worksheet.graded.keep_earlier_marks_unless(has_real_marks)?;
            worksheet.fill_in(book, feedback)?;
        }
        Ok(())
    }
}
