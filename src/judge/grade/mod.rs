//! From a case and a program to a verdict.

pub mod parallel;

use crate::check::compare::Comparison;
use crate::check::{Difference, first_difference};
use crate::fault::Fault;
use crate::process::Limits;
use crate::process::{self, Execution, Limit};
use crate::process::{Failure, Peak};
use crate::program::Program;
use crate::suite::Case;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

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
    let execution = process::execute(command, limits).map_err(|failure| match failure {
        Failure::CannotStart(error) => {
            Ungraded::CannotStart(Fault::new(&program.path, format!("cannot be started: {error}")))
        }
        Failure::CannotFollow(error) => cannot_check(&case.input, error),
    })?;
    assess(execution, answer, comparison).map_err(|error| cannot_check(&case.input, error))
}

fn assess(execution: Execution, answer: File, comparison: Comparison) -> io::Result<Grade> {
    let Execution { status, crossed, usage, stdout, stderr, .. } = execution;
    let verdict = if let Some(limit) = crossed {
        Verdict::Over(limit)
    } else if !status.success() {
        Verdict::RuntimeError {
            status,
            stderr: stderr.end[stderr.end.len().saturating_sub(1000)..].to_vec(),
        }
    } else {
        let (mut expected, mut actual) = (BufReader::new(answer), stdout.into_text()?);
        let difference = first_difference(comparison, &mut expected, &mut actual)?;
        difference.map_or(Verdict::Accepted, |at| Verdict::WrongAnswer(Box::new(at)))
    };
    Ok(Grade { verdict, time: usage.wall, peak: usage.peak })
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
