//! `judge gradebook`: a class on several exercises, with a row for each student.

mod exercises;
mod reports;

use super::Status;
use super::arguments::Arguments;
use super::options::{Rules, Running, Secret, Trust, toolbox_for_students};
use crate::fault::Fault;
use crate::grade::{Gradebook, parallel};
use crate::process::Confinement;
use crate::program::Toolbox;
use crate::report::{self, Progress};
use crate::students::{Roster, Student};
use exercises::{Exercises, exercise_folders, exercise_names};
use reports::{ReportOptions, Reports};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

struct Options {
    rules: Rules,
    running: Running,
    trust: Trust,
    exercises: Vec<PathBuf>,
    submissions: PathBuf,
}

struct Prepared {
    found: Exercises,
    students: Vec<Student>,
    toolbox: Toolbox,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let report_options = ReportOptions::take(&mut arguments)?;
    let mut options = Options::take(arguments)?;
    let mut faults = Vec::new();
    options.exercises = exercise_folders(&options.exercises, &mut faults)?;
    let running = &options.running;
    let confinement = options.trust.confinement()?;
    let mut reports = report_options.claim(&exercise_names(&options.exercises)?)?;

    let Prepared { found, students, toolbox } =
        match prepare(&options, confinement, &mut reports, &mut faults) {
            Ok(prepared) => prepared,
            Err(fault) => {
                report::faults::print(&faults, running.strict);
                return Err(fault);
            }
        };

    let Exercises { columns, exercises, language, .. } = &found;
    let mut progress = Progress::new();
    let on_progress = move |count| progress.show_batch(count);
    let book = Gradebook::grade(&students, columns, exercises, &toolbox, on_progress, &mut faults);
    for exercise in exercises {
        faults.extend(exercise.doubt_checker());
    }
    if reports.student.is_none() {
        faults.extend(report::doubts_about_layout(&book, &options.submissions));
    }

    report::faults::print(&faults, running.strict);
    for (index, exercise) in exercises.iter().enumerate() {
        report::tell_suspect_cases(&exercise.suite, &book.votes(index));
    }
    reports.write(&book, *language, &mut faults)?;
    Ok(running.status(&faults, book.records.iter().any(|record| record.has_failure())))
}

impl Options {
    fn take(mut arguments: Arguments) -> Result<Options, Fault> {
        let mut rules = Rules::take(&mut arguments)?;
        rules.secrets = Secret::take_all(&mut arguments)?;
        rules.late = arguments.path("--late")?;
        rules.take_language(&mut arguments)?;
        let running = Running::take(&mut arguments)?;
        let trust = Trust::take(&mut arguments);
        if arguments.value("--weight")?.is_some() {
            return Err(Fault::usage("--weight goes in the judge.options of one exercise"));
        }
        let mut exercises = arguments.operands()?;
        match exercises.pop() {
            Some(submissions) if !exercises.is_empty() => {
                Ok(Options { rules, running, trust, exercises, submissions })
            }
            _ => Err(Fault::usage(
                "gradebook needs the folder of each exercise, and then the submissions",
            )),
        }
    }
}

/// Does all that comes before the grading.
fn prepare(
    options: &Options,
    confinement: Confinement,
    reports: &mut Reports,
    faults: &mut Vec<Fault>,
) -> Result<Prepared, Fault> {
    let exercises = Exercises::find(&options.exercises, &options.rules, faults)?;

    let mut exclusions = reports.files();
    for folder in options.exercises.iter().chain(&exercises.late) {
        exclusions.add(folder);
    }
    let only = reports.student.as_deref();
    let is_left_out = |path: &Path| exclusions.has(path);
    let enrolled = reports.enrolled();
    let late = exercises.late.as_deref();
    let roster = Roster::open(&options.submissions, late, only, &enrolled, &is_left_out, faults)?;
    reports.claim_for(&roster)?;

    let mut private = reports.paths();
    private.push(&options.submissions);
    private.extend(late);
    for owner in &roster.owners {
        private.extend(owner.entries.iter().map(|entry| entry.path.as_path()));
    }
    let threads = options.running.threads;
    let toolbox = toolbox_for_students(confinement, &exercises.exercises, &private, threads)?;

    let students = read_students(&roster, threads)?;
    for student in &students {
        faults.extend_from_slice(&student.faults);
    }
    Ok(Prepared { found: exercises, students, toolbox })
}

fn read_students(roster: &Roster, threads: usize) -> Result<Vec<Student>, Fault> {
    let owners = &roster.owners[roster.to_grade()];
    let mut progress = Progress::new();
    let mut students = Vec::new();
    let read = |index: usize| Student::read(&owners[index]);
    parallel::in_order(owners.len(), threads, read, |student| {
        students.push(student);
        progress.show(&format!("Students read: {} of {}", students.len(), owners.len()));
        ControlFlow::Continue(())
    });
    students.into_iter().collect()
}
