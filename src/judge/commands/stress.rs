//! `judge stress`: look for a small input on which a program is wrong.

use super::arguments::{Arguments, usage};
use super::options::{Checking, Running};
use super::{Refusal, Status};
use crate::bundle::Problem;
use crate::fault::Fault;
use crate::grade::stress::{Find, Generator, Phase, Stress, helper_limits};
use crate::grade::{Grade, Grader};
use crate::printable::shown;
use crate::process::Spool;
use crate::program::{Program, Unready, solvers};
use crate::report::terminal::Terminal;
use crate::report::{Progress, stress as words, troubles};
use crate::suite::Answers;
use std::ffi::OsString;
use std::fs::File;
use std::iter;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const USUAL_ROUNDS: usize = 1000;
const USUAL_SEED: u64 = 1;

pub fn run(mut arguments: Arguments) -> Result<Status, Refusal> {
    let (running, checking) = (Running::take(&mut arguments)?, Checking::take(&mut arguments)?);
    let rounds: Option<NonZeroUsize> = arguments.parsed("--rounds", "a whole number above 0")?;
    let seed = arguments.parsed("--seed", "a whole number from 0 up")?;
    let (generator, reference) = (arguments.value("--generator")?, arguments.value("--reference")?);
    let saved = arguments.value("--save")?.map(case_files);
    let command = arguments.command()?.ok_or_else(|| usage("stress needs a program after --"))?;
    let problem = match &arguments.operands()?[..] {
        [] => None,
        [name] => Some(Problem::named(name.as_os_str()).map_err(usage)?),
        _ => return Err(usage("stress takes one problem at most")),
    };
    if let Some(file) = saved.iter().flatten().find(|file| file.symlink_metadata().is_ok()) {
        return Err(Fault::new(file, "exists, and --save replaces nothing").into());
    }

    let mut troubles = running.set_up()?;
    let limits = running.limits;
    let ours = problem.map(|problem| solvers::prepare_one(problem.name)).transpose()?;
    let helper = |name: &Option<OsString>, role| match name {
        Some(name) => Program::prepare_helper(name.as_ref(), role, &helper_limits(&limits))
            .map(|it| Some(Arc::new(it))),
        None => Ok(ours.clone()),
    };
    let incomplete = || usage("stress needs a problem, or else --generator and --reference");
    let maker = helper(&generator, "generator")?.ok_or_else(incomplete)?;
    let reference = helper(&reference, "reference")?;
    if reference.is_none() && checking.answers() == Answers::Required {
        return Err(incomplete());
    }
    let grader = Grader { check: checking.prepare()?, limits };
    let mut terminal = Terminal::new(&limits, iter::empty());
    let program = match Program::prepare(command[0].as_ref(), &command[1..], &limits) {
        Ok(program) => program,
        Err(Unready::Fault(fault)) => return Err(fault.into()),
        Err(Unready::DoesNotCompile(error)) => {
            terminal.print_grade(&error.source, &Grade::not_compiled(&error));
            return Ok(Status::ProgramFailed);
        }
    };
    let stress = Stress {
        generator: Generator { program: &maker, is_ours: generator.is_none() },
        reference: reference.as_deref(),
        program: &program,
        grader: &grader,
        seed: seed.unwrap_or(USUAL_SEED),
        rounds: rounds.map_or(USUAL_ROUNDS, usize::from),
        threads: running.threads,
    };
    let mut progress = Progress::new();
    let outcome = stress.run(move |phase, done, total| match phase {
        Phase::Searching => progress.show("Rounds", done, total),
        Phase::Shrinking => progress.show("Found one. Looking for a shorter one", done, total),
    });

    let failures = usize::from(outcome.find.is_some());
    match outcome.find {
        Some(mut find) => {
            find.grade.input = None;
            terminal.print_grade(Path::new(&words::title(find.input.round)), &find.grade);
            terminal.print(&words::input_and_command(&find, &stress));
            let saving = saved.map(|files| save(&find, &files, &mut terminal));
            troubles.faults.extend(saving.and_then(Result::err));
        }
        None if outcome.breakdown.is_none() => {
            terminal.print(&words::nothing_found(outcome.rounds_run))
        }
        None => {}
    }
    troubles.warnings.extend(outcome.warnings);
    troubles.faults.extend(outcome.breakdown.map(|it| words::as_fault(it, &stress)));
    troubles::print(&troubles);
    terminal.close(&mut troubles);
    Ok(Status::of(&troubles, failures))
}

fn case_files(name: OsString) -> [PathBuf; 2] {
    [".in", ".out"].map(|extension| OsString::from_iter([&*name, extension.as_ref()]).into())
}

fn save(find: &Find, files: &[PathBuf; 2], terminal: &mut Terminal) -> Result<(), Fault> {
    for (from, to) in find.files().iter().zip(files) {
        Spool::File(File::open(from).map_err(|error| Fault::new(from, error))?).save(to)?;
    }
    terminal.print(&format!("Saved as {} and {}.\n", shown(&files[0]), shown(&files[1])));
    Ok(())
}
