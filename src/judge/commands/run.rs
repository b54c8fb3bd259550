//! `judge run`: one program on one suite.

use super::arguments::{Arguments, CommandLine};
use super::options::{Rules, Running, rules_for};
use super::set_up::set_up;
use super::{Status, programs};
use crate::fault::{self, Cause, Fault};
use crate::grade::{Event, Exercise, Results, alternatives};
use crate::process::Confinement;
use crate::program::Toolbox;
use crate::report::{self, FileKind, HumanLanguage, ReportFile, Terminal, junit};
use crate::suite::Suite;
use std::path::PathBuf;

struct Options {
    running: Running,
    toolbox: Toolbox,
    quiet: bool,
    command: Option<CommandLine>,
    junit: Option<ReportFile>,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let junit = arguments.path("--junit")?;
    let mut rules = Rules::take(&mut arguments)?;
    rules.take_language(&mut arguments)?;
    let running = Running::take(&mut arguments)?;
    let quiet = arguments.switch("--quiet");
    let command = programs::take_command(&mut arguments)?;
    let mut paths = arguments.operands()?;
    if paths.is_empty() {
        paths.push("cases".into());
    }
    let junit = match junit {
        Some(path) => Some(ReportFile::claim(path, FileKind::JUnit, junit::is_ours)?),
        None => None,
    };
    let toolbox = Toolbox::new(Confinement::Trusted, running.threads);
    let options = Options { running, toolbox, quiet, command, junit };

    let mut faults = Vec::new();
    let mut terminal = Terminal::new();
    match prepare(&paths, &rules, &mut faults) {
        Ok((exercise, language)) => {
            terminal.language = language;
            let mut results = Results::of(&exercise);
            results.faults = faults;
            if let Err(fault) = grade(&exercise, &options, &mut results, &mut terminal) {
                results.faults.push(fault);
            }
            finish(results, &options, terminal)
        }
        Err(fault) if matches!(fault.cause, Cause::Usage(_)) => Err(fault),
        // The fault goes in the JUnit report too, so that an old report cannot pass for a new one.
        Err(fault) => {
            faults.push(fault);
            let no_cases = Suite::default();
            let mut results = Results::new(&no_cases, None);
            results.faults = faults;
            finish(results, &options, terminal)
        }
    }
}

fn prepare(
    paths: &[PathBuf],
    given: &Rules,
    faults: &mut Vec<Fault>,
) -> Result<(Exercise, HumanLanguage), Fault> {
    let rules = rules_for(paths, given, faults)?;
    faults.extend(set_up(rules.limits.largest_memory())?);
    Ok((rules.exercise(paths, faults)?, rules.language.unwrap_or_default()))
}

/// Prints each judgement as it comes. It stops early if printing fails.
fn grade<'a>(
    exercise: &'a Exercise,
    options: &'a Options,
    results: &mut Results<'a>,
    terminal: &mut Terminal,
) -> Result<(), Fault> {
    let Options { command, toolbox, .. } = options;
    let batch = programs::batch(exercise, command.as_ref(), toolbox, &mut results.faults)?;
    terminal.align(&exercise.suite.cases);
    let _ = alternatives::grade_cases(batch, |event| {
        let Event::Part(part) = event else { return terminal.may_go_on() };
        for result in part.results {
            match &result {
                Ok(graded) if options.quiet && graded.judgement.passed() => {}
                Ok(graded) => terminal.print_judgement(&graded.case.input, &graded.judgement),
                Err(_) => {}
            }
            results.record(result);
        }
        terminal.may_go_on()
    });
    results.faults.extend(exercise.doubt_checker());
    Ok(())
}

fn finish(
    mut results: Results,
    options: &Options,
    mut terminal: Terminal,
) -> Result<Status, Fault> {
    let strict = options.running.strict;
    report::faults::print(&results.faults, strict);
    if !results.graded.is_empty() {
        terminal.print_summary(&results, fault::fail_the_run(&results.faults, strict));
    }
    terminal.close(&mut results.faults);
    if let Some(file) = &options.junit {
        let errors = report::faults::failing(&results.faults, strict);
        file.replace(&junit::render(&results, &errors))?;
    }
    Ok(options.running.status(&results.faults, results.failed() > 0))
}
