//! `judge gradebook`: a class on several exercises, with a row for each student.

use super::Status;
use super::arguments::Arguments;
use super::options::{Rules, Running, SheetOptions, rules_for};
use super::ours::Ours;
use super::set_up::set_up;
use crate::fault::Fault;
use crate::grade::{Exercise, Gradebook, doubts_about_layout, parallel};
use crate::printable::shown;
use crate::report::{self, Progress, ReportFile, Terminal, feedback, gradebook};
use crate::students::{Roster, Student};
use crate::walk::enclosing_folders;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::slice;

struct Options {
    rules: Rules,
    running: Running,
    feedback: Option<PathBuf>,
    exercises: Vec<PathBuf>,
    submissions: PathBuf,
}

/// All that is found before the grading.
struct Class {
    exercises: Vec<Exercise>,
    students: Vec<Student>,
    /// There is a file for each student, or none at all.
    feedback: Vec<ReportFile>,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let sheet = SheetOptions::take(&mut arguments)?;
    let options = Options::take(arguments)?;
    let running = &options.running;
    let names = exercise_names(&options.exercises)?;
    let sheet = sheet.claim(gradebook::columns(&names))?;

    let mut faults = Vec::new();
    let sheet_path = sheet.as_ref().map(|sheet| sheet.file.path());
    let class = match Class::find(&options, sheet_path, &mut faults) {
        Ok(class) => class,
        Err(fault) => {
            report::faults::print(&faults, running.strict);
            return Err(fault);
        }
    };

    let mut progress = Progress::new();
    let on_progress = move |count| progress.show_batch(count);
    let Class { exercises, students, feedback } = &class;
    let book =
        Gradebook::grade(students, &names, exercises, running.threads, on_progress, &mut faults);
    faults.extend(exercises.iter().filter_map(Exercise::doubt_checker));
    faults.extend(doubts_about_layout(&book, &options.exercises, &options.submissions));

    report::faults::print(&faults, running.strict);
    for (index, exercise) in exercises.iter().enumerate() {
        report::tell_suspect_cases(&exercise.suite, &book.votes(index));
    }
    let lines = gradebook::lines(&book);
    let mut terminal = Terminal::new();
    gradebook::print(&book, &lines, &mut terminal);
    terminal.close(&mut faults);
    if let Some(sheet) = sheet {
        sheet.write(&lines, &gradebook::NAMING_COLUMNS, book.tally.has_real_marks())?;
    }
    write_feedback(feedback, &book)?;
    Ok(running.status(&faults, book.records.iter().any(|record| record.has_failure())))
}

impl Options {
    fn take(mut arguments: Arguments) -> Result<Options, Fault> {
        let rules = Rules::take(&mut arguments)?;
        let running = Running::take(&mut arguments)?;
        let feedback = arguments.path("--feedback")?;
        let mut exercises = arguments.operands()?;
        match exercises.pop() {
            Some(submissions) if !exercises.is_empty() => {
                Ok(Options { rules, running, feedback, exercises, submissions })
            }
            _ => Err(Fault::usage(
                "gradebook needs the folder of each exercise, and then the submissions",
            )),
        }
    }
}

/// An exercise goes by the name of its folder, so no two may have the same.
fn exercise_names(folders: &[PathBuf]) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    for folder in folders {
        if !folder.metadata().map_err(|error| Fault::new(folder, error))?.is_dir() {
            return Err(Fault::new(folder, "an exercise must be a folder of cases"));
        }
        let absolute = enclosing_folders(folder).into_iter().next().unwrap_or_default();
        let name = absolute.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if names.contains(&name) {
            let reason = format!("two exercises are named {}; rename one folder", shown(&name));
            return Err(Fault::new(folder, reason));
        }
        names.push(name);
    }
    Ok(names)
}

impl Class {
    fn find(
        options: &Options,
        sheet: Option<&Path>,
        faults: &mut Vec<Fault>,
    ) -> Result<Class, Fault> {
        let exercises = find_exercises(options, faults)?;

        let mut ours = Ours::default();
        for path in options.exercises.iter().map(PathBuf::as_path).chain(sheet) {
            ours.add(path);
        }
        if let Some(folder) = &options.feedback {
            ours.add_feedback_folder(folder);
        }
        let roster = Roster::open(&options.submissions, &|path| ours.has(path), faults)?;
        let feedback = match &options.feedback {
            Some(folder) => feedback::claim(folder, &roster.owners)?,
            None => Vec::new(),
        };

        let students = read_students(&roster, options)?;
        faults.extend(students.iter().flat_map(|student| student.faults.clone()));
        Ok(Class { exercises, students, feedback })
    }
}

fn find_exercises(options: &Options, faults: &mut Vec<Fault>) -> Result<Vec<Exercise>, Fault> {
    let mut all_rules = Vec::new();
    for folder in &options.exercises {
        all_rules.push(rules_for(slice::from_ref(folder), &options.rules, faults)?);
    }
    let memory = all_rules.iter().map(|rules| rules.limits.largest_memory()).max();
    faults.extend(set_up(memory.unwrap_or_default())?);

    let mut exercises = Vec::new();
    for (folder, rules) in options.exercises.iter().zip(all_rules) {
        let exercise = rules.exercise(slice::from_ref(folder), faults)?;
        if exercise.suite.cases.is_empty() {
            return Err(Fault::new(folder, "this exercise has no cases, so nothing was graded"));
        }
        exercises.push(exercise);
    }
    Ok(exercises)
}

fn read_students(roster: &Roster, options: &Options) -> Result<Vec<Student>, Fault> {
    let owners = &roster.owners;
    let mut progress = Progress::new();
    let mut students = Vec::new();
    let read = |index: usize| Student::read(&owners[index]);
    parallel::in_order(owners.len(), options.running.threads, read, |student| {
        students.push(student);
        progress.show(&format!("Students read: {} of {}", students.len(), owners.len()));
        ControlFlow::Continue(())
    });
    students.into_iter().collect()
}

fn write_feedback(files: &[ReportFile], book: &Gradebook) -> Result<(), Fault> {
    for file in files {
        file.keep_earlier_marks_unless(book.tally.has_real_marks())?;
    }
    for (file, record) in files.iter().zip(&book.records) {
        file.write(&feedback::render(record, book))?;
    }
    Ok(())
}
