//! A program that decides whether an output is right.

use super::{Assessment, Wrong, decode_if_utf16};
use crate::fault::Fault;
use crate::printable::{ending, printable, shown};
use crate::process::{Ending, Limit, Limits, Scratch};
use crate::program::Program;
use crate::text::{Text, start_of};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};
use std::time::Duration;

const MAX_MESSAGE_BYTES: u64 = 1000;

pub struct Checker {
    pub program: Program,
    pub style: Style,
}

/// How a checker is called, and how it replies.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Testlib,
    Kattis,
}

impl Checker {
    pub fn limits() -> Limits {
        Limits { time: Duration::from_secs(10), ..Limits::default() }
    }

    pub(super) fn assess(
        &self,
        input: &Path,
        mut answer: Box<dyn Text + '_>,
        mut output: Box<dyn Text + '_>,
    ) -> Result<Assessment, Fault> {
        let cannot = |error: io::Error| Fault::new(input, format!("cannot be checked: {error}"));
        let scratch = Scratch::new()?;
        let [answer_file, output_file, feedback] =
            ["answer", "output", "feedback"].map(|name| scratch.path().join(name));
        match decode_if_utf16(&mut answer).map_err(cannot)? {
            Some(decoded) => decoded.save(&answer_file)?,
            None => copy_to(&mut answer, &answer_file).map_err(cannot)?,
        }
        copy_to(&mut output, &output_file).map_err(cannot)?;
        let input_file = path::absolute(input).map_err(cannot)?;
        let (arguments, stdin) = match self.style {
            Style::Testlib => ([input_file, output_file, answer_file], None),
            Style::Kattis => {
                std::fs::create_dir(&feedback).map_err(cannot)?;
                ([input_file, answer_file, feedback.join("")], Some(output_file))
            }
        };
        let arguments = arguments.map(OsString::from);
        let run = self.program.run(&arguments, stdin.as_deref(), &Checker::limits())?;

        let stderr = message_in(&run.stderr.start[..]).map_err(cannot)?;
        let message = match self.style {
            Style::Testlib if !stderr.is_empty() => Ok(stderr.clone()),
            Style::Testlib => run.stdout.read().and_then(message_in),
            Style::Kattis => {
                File::open(feedback.join("judgemessage.txt")).map_or(Ok(Vec::new()), message_in)
            }
        };
        let message = message.map_err(cannot)?;
        let crossed = match run.ending() {
            Ending::Over(limit) => Some(limit),
            _ => None,
        };
        let failure = match (crossed, self.style, run.status.code()) {
            (None, Style::Testlib, Some(0)) | (None, Style::Kattis, Some(42)) => {
                return Ok(Assessment::Right { message });
            }
            (None, Style::Testlib, Some(1 | 2)) | (None, Style::Kattis, Some(43)) => {
                return Ok(Assessment::Wrong(Box::new(Wrong::Rejected { message })));
            }
            (None, Style::Testlib, Some(42 | 43)) => {
                format!("{}; does it need --checker-style kattis?", ending(run.status))
            }
            (None, ..) => ending(run.status),
            (Some(Limit::Time), ..) => {
                format!("it took over {} s", Checker::limits().time.as_secs())
            }
            (Some(_), ..) => "it used too much memory or output".into(),
        };
        let said = if message.is_empty() { stderr } else { message };
        let said = if said.is_empty() { String::new() } else { format!(": {}", printable(&said)) };
        let checker = shown(&self.program.name);
        Err(Fault::new(input, format!("the checker {checker} failed ({failure}){said}")))
    }
}

fn copy_to(text: &mut dyn Text, file: &Path) -> io::Result<()> {
    io::copy(text, &mut File::create(file)?)?;
    Ok(())
}

fn message_in(source: impl Read) -> io::Result<Vec<u8>> {
    Ok(start_of(source, MAX_MESSAGE_BYTES)?.trim_ascii().to_vec())
}
