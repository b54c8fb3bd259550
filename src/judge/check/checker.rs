//! A program that decides whether an output is right.

use super::difference::in_utf8;
use super::{Assessment, Wrong, cannot_check};
use crate::fault::Fault;
use crate::printable::{printable, shown};
use crate::process::{Ending, Execution, Limit, Limits, Scratch, describe_exit};
use crate::program::Program;
use crate::text::{Text, start_of};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_MESSAGE_BYTES: u64 = 1000;

pub struct Checker {
    pub program: Program,
    pub style: &'static Style,
}

/// How a checker is called, and how it replies.
pub struct Style {
    pub name: &'static str,
    /// An output that is not among the arguments goes to stdin.
    arguments: [Argument; 3],
    right: &'static [i32],
    wrong: &'static [i32],
    /// The first of these places that is not empty holds the message.
    message: &'static [Place],
}

#[derive(Clone, Copy, PartialEq)]
enum Argument {
    Input,
    Output,
    Answer,
    FeedbackFolder,
}

enum Place {
    Stderr,
    Stdout,
    FeedbackFile,
}

/// The first style is the default.
pub static STYLES: [Style; 2] = [
    Style {
        name: "testlib",
        arguments: [Argument::Input, Argument::Output, Argument::Answer],
        right: &[0],
        wrong: &[1, 2],
        message: &[Place::Stderr, Place::Stdout],
    },
    Style {
        name: "kattis",
        arguments: [Argument::Input, Argument::Answer, Argument::FeedbackFolder],
        right: &[42],
        wrong: &[43],
        message: &[Place::FeedbackFile],
    },
];

/// The files of one call of a checker.
struct Files {
    input: PathBuf,
    answer: PathBuf,
    output: PathBuf,
    feedback: PathBuf,
}

impl Checker {
    pub fn limits() -> Limits {
        Limits { time: TIME_LIMIT, ..Limits::default() }
    }

    pub(super) fn assess(
        &self,
        input: &Path,
        answer: &mut dyn Text,
        output: &mut dyn Text,
    ) -> Result<Assessment, Fault> {
        let cannot = |error| cannot_check(input, error);
        let scratch = Scratch::new()?;
        let files = Files::write(&scratch, input, answer, output).map_err(cannot)?;
        let run = self.call(&files)?;
        let message = self.message(&run, &files).map_err(cannot)?;
        match self.accepts(&run) {
            Ok(true) => Ok(Assessment::Right { message }),
            Ok(false) => Ok(Assessment::Wrong(Box::new(Wrong::Rejected { message }))),
            Err(failure) => {
                let name = shown(&self.program.name);
                let mut reason = format!("the checker {name} failed ({failure})");
                let stderr = message_in(&run.stderr.start[..]).map_err(cannot)?;
                let said = if message.is_empty() { stderr } else { message };
                if !said.is_empty() {
                    reason += &format!(": {}", printable(&said));
                }
                Err(Fault::new(input, reason))
            }
        }
    }

    fn call(&self, files: &Files) -> Result<Execution, Fault> {
        let arguments = self.style.arguments.map(|argument| files.path_of(argument));
        let mut stdin = None;
        if !self.style.arguments.contains(&Argument::Output) {
            stdin = Some(files.output.as_path());
        }
        self.program.run(&arguments, stdin, &Checker::limits())
    }

    fn message(&self, run: &Execution, files: &Files) -> io::Result<Vec<u8>> {
        for place in self.style.message {
            let message = match place {
                Place::Stderr => message_in(&run.stderr.start[..])?,
                Place::Stdout => message_in(run.stdout.read()?)?,
                Place::FeedbackFile => match File::open(files.feedback.join("judgemessage.txt")) {
                    Ok(file) => message_in(file)?,
                    Err(_) => continue,
                },
            };
            if !message.is_empty() {
                return Ok(message);
            }
        }
        Ok(Vec::new())
    }

    /// Reads the checker's reply. If there is none, the error says what the checker did instead.
    fn accepts(&self, run: &Execution) -> Result<bool, String> {
        match run.ending() {
            Ending::Over(Limit::Time) => {
                return Err(format!("it took over {} s", TIME_LIMIT.as_secs()));
            }
            Ending::Over(_) => return Err("it used too much memory or output".into()),
            Ending::Success | Ending::Failure(_) => {}
        }
        let ending = describe_exit(run.status);
        match run.status.code() {
            Some(code) if self.style.right.contains(&code) => Ok(true),
            Some(code) if self.style.wrong.contains(&code) => Ok(false),
            Some(42 | 43) => Err(format!("{ending}; does it need --checker-style kattis?")),
            _ => Err(ending),
        }
    }
}

impl Files {
    fn write(
        scratch: &Scratch,
        input: &Path,
        answer: &mut dyn Text,
        output: &mut dyn Text,
    ) -> io::Result<Files> {
        let files = Files {
            input: path::absolute(input)?,
            answer: scratch.path().join("answer"),
            output: scratch.path().join("output"),
            // Kattis promises a checker the separator at the end.
            feedback: scratch.path().join("feedback").join(""),
        };
        io::copy(&mut in_utf8(answer)?.read()?, &mut File::create(&files.answer)?)?;
        io::copy(output, &mut File::create(&files.output)?)?;
        fs::create_dir(&files.feedback)?;
        Ok(files)
    }

    fn path_of(&self, argument: Argument) -> OsString {
        let path = match argument {
            Argument::Input => &self.input,
            Argument::Output => &self.output,
            Argument::Answer => &self.answer,
            Argument::FeedbackFolder => &self.feedback,
        };
        path.into()
    }
}

fn message_in(source: impl Read) -> io::Result<Vec<u8>> {
    Ok(start_of(source, MAX_MESSAGE_BYTES)?.trim_ascii().to_vec())
}
