//! A program on a suite: from what it does to its verdicts.

pub mod class;
mod evidence;
pub mod parallel;
mod results;
pub mod stress;

pub use results::Results;

use crate::check::{Assessment, Check, Wrong};
use crate::fault::{Concern, Fault};
use crate::process::{Ending, Execution, Limit, Limits, Spool, Usage};
use crate::program::{CompileError, Program};
use crate::suite::Case;
use crate::text::Text;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::Arc;

pub enum Verdict {
    /// Only a checker has a message.
    Accepted {
        message: Vec<u8>,
    },
    WrongAnswer(Box<Wrong>),
    RuntimeError(Box<Crash>),
    Over(Limit),
    CompileError(Arc<CompileError>),
}

pub struct Crash {
    pub status: ExitStatus,
    /// The lines that tell most.
    pub stderr: Vec<Vec<u8>>,
    pub output_was_right: bool,
}

pub struct Grade {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Of a failure, if it is short enough to show.
    pub input: Option<Vec<u8>>,
}

impl Grade {
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted { .. })
    }

    /// The limits that a program which passed may have crossed unseen.
    pub fn doubts(&self, limits: &Limits) -> impl Iterator<Item = Concern> + use<> {
        let doubts = [
            (Concern::MemoryUnchecked, limits.memory_was_checked(&self.usage)),
            (Concern::CpuUnchecked, limits.cpu_was_checked(&self.usage)),
        ];
        let passed = self.passed();
        doubts.into_iter().filter(move |(_, checked)| passed && !checked).map(|(doubt, _)| doubt)
    }

    pub fn not_compiled(error: &Arc<CompileError>) -> Grade {
        Grade::new(Verdict::CompileError(Arc::clone(error)), Usage::default(), None)
    }

    fn new(verdict: Verdict, usage: Usage, input: Option<&Path>) -> Grade {
        let grade = Grade { verdict, usage, input: None };
        Grade { input: input.filter(|_| !grade.passed()).and_then(evidence::short_input), ..grade }
    }
}

/// Runs a program and checks nothing but how it ends: it passes if it exits with 0 within the
/// limits. Also returns its output.
pub fn attempt(
    program: &Program,
    arguments: &[OsString],
    input: Option<&Path>,
    limits: &Limits,
) -> Result<(Grade, Spool), Fault> {
    let execution = program.run(arguments, input, limits)?;
    let verdict = match execution.ending() {
        Ending::Over(limit) => Verdict::Over(limit),
        Ending::Failure(status) => {
            let stderr = evidence::telling_lines(&execution.stderr.end);
            Verdict::RuntimeError(Box::new(Crash { status, stderr, output_was_right: false }))
        }
        Ending::Success => Verdict::Accepted { message: Vec::new() },
    };
    let Execution { usage, stdout, .. } = execution;
    Ok((Grade::new(verdict, usage, input), stdout))
}

/// What a program must do to pass.
pub struct Grader {
    pub check: Check,
    pub limits: Limits,
}

impl Grader {
    pub fn grade_case(&self, program: &Program, case: &Case) -> Result<Grade, Fault> {
        let grade = self.grade(program, &case.input, case.answer.file());
        case.check_unchanged().and(grade)
    }

    /// No `answer` is an empty one.
    pub fn grade(
        &self,
        program: &Program,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Grade, Fault> {
        let answer: Box<dyn Text> = match answer {
            Some(file) => Box::new(open(file).map_err(|error| Fault::new(file, error))?),
            None => Box::new(io::empty()),
        };
        let (mut grade, output) = attempt(program, &[], Some(input), &self.limits)?;
        let assess = || {
            let output = output.read().map_err(|error| Fault::new(input, error))?;
            self.check.assess(input, answer, output)
        };
        match (&mut grade.verdict, &self.check) {
            (Verdict::Accepted { .. }, _) => {
                let verdict = match assess()? {
                    Assessment::Right { message } => Verdict::Accepted { message },
                    Assessment::Wrong(wrong) => Verdict::WrongAnswer(wrong),
                };
                return Ok(Grade::new(verdict, grade.usage, Some(input)));
            }
            // A checker is written for programs that end well, so it is not asked.
            (Verdict::RuntimeError(crash), Check::Compare(_)) => {
                crash.output_was_right = matches!(assess()?, Assessment::Right { .. });
            }
            _ => {}
        }
        Ok(grade)
    }
}

/// Its start is read at once. A file's time of change is too coarse to show a very quick rewrite.
fn open(answer: &Path) -> io::Result<BufReader<File>> {
    let mut answer = BufReader::new(File::open(answer)?);
    answer.fill_buf()?;
    Ok(answer)
}
