//! `judge run`: find the cases, grade each, report.

use crate::bundle::problem_names;
use crate::commands::arguments::Options;
use crate::fault::Fault;
use crate::grade::{Graded, Results, Ungraded, grade, parallel};
use crate::printable::shown;
use crate::process;
use crate::program::{Program, solvers};
use crate::report::junit;
use crate::report::terminal::{Report, print_summary};
use crate::suite::{Case, Suite, find};
use crate::{Status, save, tell};
use std::io::{self, ErrorKind};
use std::ops::ControlFlow;
use std::{env, thread};

/// A case, and the program that must answer it.
type Job<'a> = (&'a Case, Program);

pub fn run(options: &Options) -> Result<Status, String> {
    // Emptied first: a bad path shows at once, and a run that is cut short leaves no old report.
    if let Some(file) = &options.junit {
        save(file, "")?;
    }
    process::set_up(&options.limits).map_err(|error| format!("cannot handle signals: {error}"))?;
    if let Some(shortfall) = process::SHORTFALL {
        tell(&format!("warning: {shortfall}"));
    }
    let Suite { cases, mut faults, answers_alone } = find(&options.paths);
    for answer in answers_alone {
        tell(&format!("warning: {}: an answer with no input", shown(answer)));
    }
    let jobs = match &options.program {
        Some(program) => cases
            .iter()
            .map(|case| {
                (
                    case,
                    Program { path: program.clone(), arguments: options.program_arguments.clone() },
                )
            })
            .collect(),
        None => assign_solvers(&cases, &mut faults),
    };
    let (graded, mut written) = grade_all(&jobs, options, &mut faults);

    for fault in &faults {
        tell(&format!("{}: {}", shown(&fault.path), fault.reason));
    }
    let mut results = Results { graded, faults, limits: &options.limits };
    if !results.graded.is_empty() {
        written = written.and_then(|()| print_summary(&results));
    }
    if let Err(error) = written {
        if error.kind() != ErrorKind::BrokenPipe {
            tell(&format!("cannot write the report: {error}"));
        }
        results.faults.push(Fault::new("stdout", error));
    }
    if let Some(file) = &options.junit {
        save(file, &junit::render(&results))?;
    }
    Ok(if !results.faults.is_empty() {
        Status::WrongSetUp
    } else if results.graded.iter().all(|(_, grade)| grade.passed()) {
        Status::Success
    } else {
        Status::CaseFailed
    })
}

fn assign_solvers<'a>(cases: &'a [Case], faults: &mut Vec<Fault>) -> Vec<Job<'a>> {
    let mut assigned = Vec::new();
    for neighbours in cases.chunk_by(|a, b| a.folder() == b.folder()) {
        let folder = neighbours[0].folder();
        match solvers::named_by(folder) {
            Some(solver) => assigned.extend(neighbours.iter().map(|case| (case, solver))),
            None => {
                let known = problem_names();
                let reason = format!(
                    "not in a folder named for a solver ({known}); give a command after --"
                );
                faults.push(Fault::new(folder, reason));
            }
        }
    }
    match solvers::home(&assigned.iter().map(|&(_, solver)| solver).collect()) {
        Ok(home) => {
            let program = |solver| home.join(solver).with_extension(env::consts::EXE_EXTENSION);
            assigned
                .into_iter()
                .map(|(case, solver)| {
                    (case, Program { path: program(solver), arguments: Vec::new() })
                })
                .collect()
        }
        Err(fault) => {
            faults.push(fault);
            Vec::new()
        }
    }
}

/// Prints each grade as it comes. Stops early if a program cannot start or printing fails.
fn grade_all<'a>(
    jobs: &[Job<'a>],
    options: &Options,
    faults: &mut Vec<Fault>,
) -> (Vec<Graded<'a>>, io::Result<()>) {
    let report = Report::new(jobs.iter().map(|&(case, _)| case));
    let threads = options.jobs.or_else(|| thread::available_parallelism().ok());
    let (mut graded, mut written) = (Vec::new(), Ok(()));
    let work = |(case, program): &Job| grade(case, program, options.comparison, &options.limits);
    parallel::in_order(jobs, threads.map_or(1, usize::from), work, |&(case, _), result| {
        match result {
            Ok(grade) => {
                if !(options.quiet && grade.passed()) {
                    written = report.print_case(case, &grade, &options.limits);
                }
                graded.push((case, grade));
            }
            Err(Ungraded::CannotCheck(fault)) => faults.push(fault),
            Err(Ungraded::CannotStart(fault)) => {
                faults.push(fault);
                return ControlFlow::Break(());
            }
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (graded, written)
}
