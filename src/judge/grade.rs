//! From a case and a program to a verdict.

use crate::arguments::Options;
use crate::compare::first_mismatch;
use crate::difference;
use crate::execution::{self, Execution, Limit};
use crate::fault::Fault;
use crate::find::Case;
use crate::limits::Limits;
use crate::printable::printable;
use crate::system::{Peak, Process};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const STDERR_LINES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    Over(Limit),
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::Over(Limit::Time) => "TLE",
            Verdict::Over(Limit::Memory) => "MLE",
            Verdict::Over(Limit::Output) => "OLE",
        }
    }
}

pub struct Grade {
    pub verdict: Verdict,
    pub time: Duration,
    pub peak: Peak,
    /// Printable lines that explain a failure. The first is its gist.
    pub details: Vec<String>,
}

impl Grade {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// Why a case has no verdict. Neither is the program's failure.
pub enum Ungraded {
    CannotStart(Fault),
    CannotCheck(Fault),
}

pub fn grade(case: &Case, program: &Path, options: &Options) -> Result<Grade, Ungraded> {
    let (input, answer) = (open(&case.input)?, open(&case.answer)?);
    let mut command = Command::new(program);
    // The file itself, not a pipe: nothing can block on a program that does not read it.
    command.args(&options.program_arguments).stdin(input);
    let started = Instant::now();
    let process = Process::start(command).map_err(|error| {
        Ungraded::CannotStart(Fault::new(program, format!("cannot be started: {error}")))
    })?;
    execution::watch(process, started, &options.limits)
        .and_then(|execution| assess(execution, answer, options))
        .map_err(|error| cannot_check(&case.input, error))
}

fn assess(execution: Execution, answer: File, options: &Options) -> io::Result<Grade> {
    let Execution { status, crossed, time, peak, output } = execution;
    let (verdict, details) = if let Some(limit) = crossed {
        (Verdict::Over(limit), vec![describe_limit(limit, &options.limits)])
    } else if !status.success() {
        let ending =
            status.code().map_or(format!("ended by {status}"), |code| format!("exit code {code}"));
        (Verdict::RuntimeError, [vec![ending], quote_stderr(&output.end_of_stderr)].concat())
    } else {
        let (mut expected, mut actual) = (BufReader::new(answer), output.stdout.into_text()?);
        match first_mismatch(options.comparison, &mut expected, &mut actual)? {
            None => (Verdict::Accepted, Vec::new()),
            Some(at) => {
                (Verdict::WrongAnswer, difference::describe(&at, &mut expected, &mut actual)?)
            }
        }
    };
    Ok(Grade { verdict, time, peak, details })
}

fn describe_limit(limit: Limit, limits: &Limits) -> String {
    match limit {
        Limit::Time => format!("over the time limit of {} s", limits.time.as_secs_f64()),
        Limit::Memory => format!("over the memory limit of {}", limits.memory),
        Limit::Output => format!("over the output limit of {}", limits.output),
    }
}

fn quote_stderr(stderr: &[u8]) -> Vec<String> {
    let lines: Vec<_> = stderr.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter().map(|line| format!("stderr | {}", printable(line.trim_ascii_end()))).collect()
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
