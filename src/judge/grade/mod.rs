//! From a case and a program to a verdict.

pub mod parallel;

use crate::check::compare::Comparison;
use crate::check::{Difference, first_difference};
use crate::fault::Fault;
use crate::process::limits::Limits;
use crate::process::system::{Peak, Process};
use crate::process::{self, Execution, Limit};
use crate::program::Program;
use crate::suite::Case;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

pub enum Verdict {
    Accepted,
    WrongAnswer(Box<Difference>),
    RuntimeError { status: ExitStatus, stderr: Vec<u8> },
    Over(Limit),
}

pub struct Grade {
    pub verdict: Verdict,
    pub time: Duration,
    pub peak: Peak,
}

impl Grade {
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted)
    }
}

pub type Graded<'a> = (&'a Case, Grade);

/// What every report reads.
pub struct Results<'a> {
    pub graded: Vec<Graded<'a>>,
    pub faults: Vec<Fault>,
    pub limits: &'a Limits,
}

/// Why a case has no verdict. Neither is the program's failure.
pub enum Ungraded {
    CannotStart(Fault),
    CannotCheck(Fault),
}

pub fn grade(
    case: &Case,
    program: &Program,
    comparison: Comparison,
    limits: &Limits,
) -> Result<Grade, Ungraded> {
    let (input, answer) = (open(&case.input)?, open(&case.answer)?);
    let mut command = Command::new(&program.path);
    // The file itself, not a pipe: nothing can block on a program that does not read it.
    command.args(&program.arguments).stdin(input);
    let started = Instant::now();
    let process = Process::start(command).map_err(|error| {
        Ungraded::CannotStart(Fault::new(&program.path, format!("cannot be started: {error}")))
    })?;
    process::watch(process, started, limits)
        .and_then(|execution| assess(execution, answer, comparison))
        .map_err(|error| cannot_check(&case.input, error))
}

fn assess(execution: Execution, answer: File, comparison: Comparison) -> io::Result<Grade> {
    let Execution { status, crossed, time, peak, output } = execution;
    let verdict = if let Some(limit) = crossed {
        Verdict::Over(limit)
    } else if !status.success() {
        Verdict::RuntimeError { status, stderr: output.end_of_stderr }
    } else {
        let (mut expected, mut actual) = (BufReader::new(answer), output.stdout.into_text()?);
        let difference = first_difference(comparison, &mut expected, &mut actual)?;
        difference.map_or(Verdict::Accepted, |at| Verdict::WrongAnswer(Box::new(at)))
    };
    Ok(Grade { verdict, time, peak })
}

fn open(path: &Path) -> Result<File, Ungraded> {
    // Opening a named pipe would wait for ever.
    let opened = fs::metadata(path).and_then(|metadata| {
        if metadata.is_file() {
            File::open(path)
        } else {
            Err(io::Error::other("not a regular file"))
        }
    });
    opened.map_err(|error| cannot_check(path, error))
}

fn cannot_check(path: &Path, error: io::Error) -> Ungraded {
    Ungraded::CannotCheck(Fault::new(path, error))
}
