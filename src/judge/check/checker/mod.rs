//! A program that decides whether an output is right.

mod files;
mod style;
mod trials;

pub use style::{STYLES, Style};
pub use trials::Example;

use super::{Assessment, Wrong, cannot_check};
use crate::fault::{Cause, Fault};
use crate::printable::{printable, shown};
use crate::process::{
    Execution, Input, Limit, Limits, Scratch, Termination, describe_exit,
    start_without_scratch_names,
};
use crate::program::Program;
use crate::text::{self, Form, Text};
use files::Files;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use style::{Argument, Place, Signal};

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_MESSAGE_BYTES: usize = 1000;
/// This much of a rejected output is kept, to show.
const OUTPUT_BYTES_KEPT: usize = 1000;

pub struct Checker {
    program: Arc<Program>,
    style: &'static Style,
    /// The user named no style, so the checker may be of another one.
    style_is_a_guess: bool,
    has_accepted: AtomicBool,
    has_rejected: AtomicBool,
}

/// What a checker said about one output.
struct Reply {
    decision: Decision,
    message: Vec<u8>,
    /// The number on the first line of stdout, if that is all that the line has.
    score: Option<f64>,
}

#[derive(PartialEq)]
enum Decision {
    Right,
    Wrong,
    /// It did not decide. The text says what it did instead.
    Failed(String),
}

impl Checker {
    pub fn new(program: Arc<Program>, named_style: Option<&'static Style>) -> Checker {
        Checker {
            program,
            style: named_style.unwrap_or(&STYLES[0]),
            style_is_a_guess: named_style.is_none(),
            has_accepted: AtomicBool::new(false),
            has_rejected: AtomicBool::new(false),
        }
    }

    pub fn limits() -> Limits {
        Limits { time: TIME_LIMIT, ..Limits::default() }
    }

    pub(super) fn assess(
        &self,
        input: Input,
        answer: &mut dyn Text,
        output: &mut dyn Text,
    ) -> Result<Assessment, Fault> {
        let Reply { decision, message, .. } = self.ask(input, answer, output)?;
        match decision {
            Decision::Right => {
                self.has_accepted.store(true, Relaxed);
                Ok(Assessment::Right { message })
            }
            Decision::Wrong => {
                self.has_rejected.store(true, Relaxed);
                let output =
                    start_of_output(output).map_err(|error| cannot_check(input.file, error))?;
                Ok(Assessment::Wrong(Box::new(Wrong::Rejected { message, output })))
            }
            Decision::Failed(failure) => {
                let name = shown(&self.program.name);
                let mut reason = format!("the checker {name} failed ({failure})");
                if !message.is_empty() {
                    reason += &format!(": {}", printable(&message));
                }
                Err(Fault { path: input.file.into(), cause: Cause::Undecided(reason) })
            }
        }
    }

    /// If the fault is that this checker could not decide, gives a wrong answer in its place. Any
    /// other fault is given back.
    pub fn as_rejection(&self, fault: Fault) -> Result<Wrong, Fault> {
        let Cause::Undecided(reason) = fault.cause else { return Err(fault) };
        self.has_rejected.store(true, Relaxed);
        Ok(Wrong::Rejected { message: reason.into(), output: Vec::new() })
    }

    fn ask(
        &self,
        input: Input,
        answer: &mut dyn Text,
        output: &mut dyn Text,
    ) -> Result<Reply, Fault> {
        let cannot = |error| cannot_check(input.file, error);
        let scratch = Scratch::new()?;
        let files = Files::write(&scratch, input, answer, output).map_err(cannot)?;
        let arguments =
            self.style.arguments.map(|argument| OsString::from(files.path_of(argument)));
        let mut stdin = None;
        if !self.style.arguments.contains(&Argument::Output) {
            stdin = Some(Input { file: &files.output, form: Form::Raw });
        }
        let run = self.program.run_in_turn(&arguments, stdin, &Checker::limits())?;
        self.read_reply(&run, &files).map_err(cannot)
    }

    fn read_reply(&self, run: &Execution, files: &Files) -> io::Result<Reply> {
        let stdout = message_in(run.stdout.read()?)?;
        let stderr = message_in(&run.stderr.start[..])?;
        let score = score_in(&text::from_bytes(&stdout));
        let decision = self.decision(run, score);
        let mut message = Vec::new();
        for place in self.style.message {
            if !message.is_empty() {
                break;
            }
            message = match place {
                Place::Stderr => stderr.clone(),
                Place::Stdout => stdout.clone(),
                Place::FeedbackFile => match File::open(files.feedback.join("judgemessage.txt")) {
                    Ok(file) => message_in(file)?,
                    Err(_) => Vec::new(),
                },
            };
        }
        if message.is_empty() && matches!(decision, Decision::Failed(_)) {
            message = stderr;
        }
        Ok(Reply { decision, message, score })
    }

    fn decision(&self, run: &Execution, score: Option<f64>) -> Decision {
        match run.termination() {
            Termination::Over(Limit::Time) => {
                return Decision::Failed(format!("it took over {} s", TIME_LIMIT.as_secs()));
            }
            Termination::Over(_) => {
                return Decision::Failed("it used too much memory, output or processes".into());
            }
            Termination::Success | Termination::Failure(_) => {}
        }
        let exit = describe_exit(run.status);
        match (&self.style.signal, run.status.code()) {
            (Signal::ExitCode { right, .. }, Some(code)) if code == *right => Decision::Right,
            (Signal::ExitCode { wrong, .. }, Some(code)) if wrong.contains(&code) => {
                Decision::Wrong
            }
            (Signal::Score, Some(0)) => decision_by_score(score),
            (_, Some(42 | 43)) => {
                Decision::Failed(format!("{exit}; does it need --checker-style kattis?"))
            }
            _ => Decision::Failed(exit),
        }
    }
}

fn decision_by_score(score: Option<f64>) -> Decision {
    match score {
        Some(1.0) => Decision::Right,
        Some(..1.0) => Decision::Wrong,
        Some(score) => Decision::Failed(format!("it printed the score {score}, which is above 1")),
        None => Decision::Failed("it printed no score".into()),
    }
}

fn score_in(stdout: &str) -> Option<f64> {
    let score: f64 = stdout.lines().next()?.trim().parse().ok()?;
    if score.is_finite() { Some(score) } else { None }
}

fn message_in(source: impl Read) -> io::Result<Vec<u8>> {
    Ok(start_without_scratch_names(source, MAX_MESSAGE_BYTES)?.trim_ascii().to_vec())
}

fn start_of_output(output: &mut dyn Text) -> io::Result<Vec<u8>> {
    output.rewind()?;
    start_without_scratch_names(output, OUTPUT_BYTES_KEPT)
}
