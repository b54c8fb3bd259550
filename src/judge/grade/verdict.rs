//! A verdict, with its evidence as data. `report/` puts it into words.

use super::{Digest, failure};
use crate::check::Wrong;
use crate::fault::{Cause, Fault};
use crate::process::{Execution, Input, Limit, Limits, Termination, Usage, WorkResult};
use crate::program::{CompileError, Language, Reading};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::Arc;

pub enum Verdict {
    /// The message and the digest of the output come only from a checker, which may accept many
    /// outputs.
    Accepted {
        message: Vec<u8>,
        output: Option<Digest>,
    },
    WrongAnswer(Box<Wrong>),
    RuntimeError(Box<Crash>),
    Over(Limit),
    CompileError(Arc<CompileError>),
}

/// The evidence of a runtime error.
pub struct Crash {
    pub status: ExitStatus,
    /// The lines of stderr that tell most.
    pub stderr: Vec<Vec<u8>>,
    pub missing_module: Option<String>,
    pub ran_out_of_input: bool,
    pub printed: Printed,
}

/// How far a program got before it failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Printed {
    /// Only the exit code kept it from passing.
    Answer,
    /// It printed the whole answer, with prompts or with more after it.
    AnswerAndMore,
    /// Its output is wrong, or was not checked.
    Other,
}

/// The verdict on one run, with what the program used and what it was allowed.
pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    pub limits: Limits,
    /// The input of a failed case, if it is short enough to show.
    pub input: Option<Vec<u8>>,
    /// The first lines of an output that crossed its limit.
    pub start_of_output: Vec<u8>,
    /// A plain command has no language.
    pub language: Option<&'static Language>,
    /// The source opens a file, and the program never read its stdin.
    pub wanted_a_file: bool,
    pub makes_several_scanners: bool,
    /// The source calls this function on stdin, and is read only as a real judge would read it.
    pub clearing_call: Option<&'static str>,
    pub reading: Reading,
    /// The student's other sources that the linker took in.
    pub linked: Vec<PathBuf>,
    /// It was built or run in a sandbox.
    pub was_confined: bool,
}

impl Verdict {
    pub(super) fn runtime_error(execution: &Execution, printed: Printed) -> Verdict {
        let stderr = failure::last_lines(&execution.stderr.end);
        let missing_module = failure::missing_module(&execution.stderr.end);
        let ran_out_of_input = failure::ran_out_of_input(&execution.stderr.end);
        let status = execution.status;
        let crash = Crash { status, stderr, missing_module, ran_out_of_input, printed };
        Verdict::RuntimeError(Box::new(crash))
    }
}

impl Judgement {
    pub(super) fn new(verdict: Verdict, execution: &Execution, input: Option<Input>) -> Judgement {
        let mut judgement = Judgement {
            usage: execution.usage,
            limits: execution.limits,
            ..Judgement::without_run(verdict)
        };
        if !judgement.passed() {
            judgement.input = input.and_then(failure::short_input);
        }
        if matches!(judgement.verdict, Verdict::Over(Limit::Output)) {
            judgement.start_of_output = failure::first_lines(&execution.stdout);
        }
        judgement
    }

    /// Grades a run whose output nobody checks, so that it passes if it ended well.
    pub fn of_unchecked(execution: &Execution, input: Option<Input>) -> Judgement {
        let verdict = match execution.termination() {
            Termination::Success => Verdict::Accepted { message: Vec::new(), output: None },
            Termination::Failure(_) => Verdict::runtime_error(execution, Printed::Other),
            Termination::Over(limit) => Verdict::Over(limit),
        };
        Judgement::new(verdict, execution, input)
    }

    pub fn not_compiled(error: &Arc<CompileError>) -> Judgement {
        Judgement::without_run(Verdict::CompileError(Arc::clone(error)))
    }

    pub(super) fn without_run(verdict: Verdict) -> Judgement {
        Judgement {
            verdict,
            usage: Usage::default(),
            limits: Limits::default(),
            input: None,
            start_of_output: Vec::new(),
            language: None,
            wanted_a_file: false,
            makes_several_scanners: false,
            clearing_call: None,
            reading: Reading::Usual,
            linked: Vec::new(),
            was_confined: false,
        }
    }

    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted { .. })
    }

    /// Warns of the limits that a program which passed may have crossed unseen.
    pub fn unchecked_limits(&self, path: &Path) -> Vec<Fault> {
        let mut warnings = Vec::new();
        if self.passed() && !self.limits.memory_was_checked(&self.usage) {
            warnings.push(Fault::warning(path, Cause::MemoryUnchecked));
        }
        if self.passed() && !self.limits.cpu_was_checked(&self.usage) {
            warnings.push(Fault::warning(path, Cause::CpuUnchecked));
        }
        warnings
    }
}

/// A wrong answer is a failure too: a program may go on after a thread or a write that failed.
impl WorkResult for Judgement {
    fn failure(&self) -> Option<(&Usage, &Limits)> {
        if self.passed() { None } else { Some((&self.usage, &self.limits)) }
    }
}
