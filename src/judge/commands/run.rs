//! `judge run`: find the cases, grade each, report.

use super::arguments::Arguments;
use super::options::{Checking, Points, Running};
use super::{Refusal, Status, answerers};
use crate::fault::Fault;
use crate::grade::{Grade, Grader, Results, parallel};
use crate::program::Unready;
use crate::report::terminal::Terminal;
use crate::report::{ReportFile, junit, troubles};
use crate::suite::Suite;
use std::ffi::OsString;

struct Options {
    running: Running,
    checking: Checking,
    quiet: bool,
    command: Option<Vec<OsString>>,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Refusal> {
    let (points, junit) = (Points::take(&mut arguments)?, arguments.value("--junit")?);
    let options = Options {
        running: Running::take(&mut arguments)?,
        checking: Checking::take(&mut arguments)?,
        quiet: arguments.switch("--quiet"),
        command: answerers::take_command(&mut arguments)?,
    };
    let mut paths = arguments.operands()?;
    if paths.is_empty() {
        paths.push("cases".into());
    }
    let junit = junit.map(|file| ReportFile::claim(file.into(), junit::is_report)).transpose()?;

    let limits = &options.running.limits;
    let mut troubles = options.running.set_up()?;
    let suite = Suite::find(&paths, options.checking.answers(), &mut troubles);
    let points = points.share_out(&suite);
    let worth = points.as_ref().ok().and_then(Option::as_deref);
    let mut results = Results { troubles, ..Results::new(&suite, limits, worth) };
    let mut terminal = Terminal::new(limits, suite.cases.iter().map(|case| case.input.as_path()));
    let graded = points.clone().and_then(|_| grade_all(&options, &mut results, &mut terminal));
    results.troubles.faults.extend(graded.err());

    troubles::print(&results.troubles);
    if !results.graded.is_empty() {
        terminal.print_summary(&results);
    }
    terminal.close(&mut results.troubles);
    junit.map(|file| file.write(&junit::render(&results))).transpose()?;
    Ok(Status::of(&results.troubles, results.failed()))
}

/// Prints each grade as it comes. Stops early if printing fails.
fn grade_all(
    options: &Options,
    results: &mut Results,
    terminal: &mut Terminal,
) -> Result<(), Fault> {
    let grader = Grader { check: options.checking.prepare()?, limits: options.running.limits };
    let cases: Vec<_> = results.suite.cases.iter().collect();
    let jobs = match answerers::assign(
        &cases,
        options.command.as_deref(),
        &grader.limits,
        &mut results.troubles,
    ) {
        Ok(jobs) => jobs,
        Err(Unready::Fault(fault)) => return Err(fault),
        Err(Unready::DoesNotCompile(error)) => {
            terminal.print_grade(&error.source, &Grade::not_compiled(&error));
            cases.iter().for_each(|case| results.record(case, Ok(Grade::not_compiled(&error))));
            return Ok(());
        }
    };
    let work = |index: usize| grader.grade_case(&jobs[index].1, jobs[index].0);
    parallel::in_order(jobs.len(), options.running.threads, work, |index, result| {
        let (case, _) = jobs[index];
        if let Some(grade) = result.as_ref().ok().filter(|it| !(options.quiet && it.passed())) {
            terminal.print_grade(&case.input, grade);
        }
        results.record(case, result);
        terminal.may_go_on()
    });
    Ok(())
}
