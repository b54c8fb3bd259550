//! A judgement in words. Every line is printable.

use super::difference;
use super::hints::Hint;
use crate::check::{Mistake, Wrong, WrongEnding};
use crate::grade::{Crash, Judgement, Verdict};
use crate::printable::{end_of, printable};
use crate::process::{Limit, Limits, MAX_ENTRIES, MAX_PROCESSES, describe_exit};
use std::time::Duration;

pub const MAX_MESSAGE_LINES: usize = 12;
const MAX_ITEM_LENGTH: usize = 30;

impl Verdict {
    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted { .. } => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError(_) | Verdict::Over(Limit::Processes) => "RE",
            Verdict::Over(Limit::Time | Limit::Cpu) => "TLE",
            Verdict::Over(Limit::Memory) => "MLE",
            Verdict::Over(Limit::Output | Limit::File | Limit::Folder | Limit::Entries) => "OLE",
            Verdict::CompileError(_) => "CE",
        }
    }
}

/// Gives the time that the limits are about: CPU time if that is limited, or else the wall clock.
pub fn time_shown(judgement: &Judgement) -> Duration {
    match (judgement.limits.cpu, judgement.usage.cpu) {
        (Some(_), Some(cpu)) => cpu,
        _ => judgement.usage.wall,
    }
}

/// Says why a run got its verdict, with a hint at the end. A failure has at least one line.
pub fn reasons(judgement: &Judgement) -> Vec<String> {
    let mut lines = evidence(judgement);
    if let Some(hint) = Hint::on(judgement) {
        lines.push(format!("hint: {}", hint.in_full(judgement)));
    }
    lines
}

/// Says why a run failed, in one line.
pub fn gist(judgement: &Judgement) -> String {
    match &judgement.verdict {
        Verdict::CompileError(error) => error.note(),
        _ => evidence(judgement).into_iter().next().unwrap_or_default(),
    }
}

/// Gives the gist, and what a teacher would want beside it: the exception, and a hint.
pub fn note(judgement: &Judgement) -> String {
    let mut parts = vec![gist(judgement)];
    if let Verdict::RuntimeError(crash) = &judgement.verdict {
        parts.extend(exception(crash));
    }
    parts.extend(Hint::on(judgement).map(|hint| hint.cause(judgement)));
    parts.join("; ")
}

/// Quotes the input of a failed case, if it was short enough to keep.
pub fn input(judgement: &Judgement) -> Vec<String> {
    quote("input", judgement.input.as_deref().unwrap_or_default(), usize::MAX)
}

/// Gives the first lines of a text, with a label on each.
pub fn quote(label: &str, text: &[u8], most_lines: usize) -> Vec<String> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(most_lines);
    lines.map(|line| quote_line(label, line)).collect()
}

fn quote_line(label: &str, line: &[u8]) -> String {
    format!("{label} | {}", one_line(line)).trim_end().into()
}

/// Makes a line printable, with spaces for its tabs.
pub fn one_line(line: &[u8]) -> String {
    let pieces = line.trim_ascii_end().split(|&byte| byte == b'\t');
    pieces.map(printable).collect::<Vec<_>>().join("    ")
}

fn evidence(judgement: &Judgement) -> Vec<String> {
    match &judgement.verdict {
        Verdict::Accepted { message, .. } => quote("checker", message, MAX_MESSAGE_LINES),
        Verdict::WrongAnswer(wrong) => match &**wrong {
            Wrong::Differs(difference) => difference::describe(difference),
            Wrong::Ending(ending) => describe_ending(ending),
            Wrong::Rejected { message, .. } if message.is_empty() => {
                vec!["the checker rejected it, with no message".into()]
            }
            Wrong::Rejected { message, .. } => quote("checker", message, MAX_MESSAGE_LINES),
        },
        Verdict::RuntimeError(crash) => {
            let mut lines = vec![describe_exit(crash.status)];
            lines.extend(crash.stderr.iter().map(|line| quote_line("stderr", line)));
            lines
        }
        Verdict::Over(limit) => vec![describe_limit(*limit, &judgement.limits)],
        Verdict::CompileError(error) => {
            quote("compiler", error.message.as_bytes(), MAX_MESSAGE_LINES)
        }
    }
}

fn describe_ending(ending: &WrongEnding) -> Vec<String> {
    let short = |item: &str| end_of(&printable(item.as_bytes()), MAX_ITEM_LENGTH);
    let mut lines = vec![match &ending.mistake {
        Mistake::TooShort => "the output does not end with the answer: it is too short".into(),
        Mistake::Other { expected, found } => format!(
            "the output does not end with the answer: expected {}, found {}",
            short(expected),
            short(found)
        ),
        Mistake::Negated => "the output has \"não\" or \"not\" before the answer".into(),
        Mistake::InQuestion => "the output has the answer only in a question".into(),
        Mistake::LongerList { earlier } => {
            format!("the output has a longer list, with {} before the answer", short(earlier))
        }
    }];
    lines.extend(quote("expected", &ending.expected, MAX_MESSAGE_LINES));
    lines.extend(quote("actual  ", &ending.actual, MAX_MESSAGE_LINES));
    lines
}

/// Finds the last line of the program's stderr that names an error.
fn exception(crash: &Crash) -> Option<String> {
    let names_error =
        |line: &String| ["Error", "Exception", "panicked"].iter().any(|word| line.contains(word));
    crash.stderr.iter().rev().map(|line| one_line(line)).find(names_error)
}

fn describe_limit(limit: Limit, limits: &Limits) -> String {
    match limit {
        Limit::Time => format!("over the time limit of {} s", limits.time.as_secs_f64()),
        Limit::Cpu => {
            format!("over the CPU time limit of {} s", limits.cpu.unwrap_or_default().as_secs_f64())
        }
        Limit::Memory => format!("over the memory limit of {}", limits.memory),
        Limit::Output => format!("over the output limit of {}", limits.output),
        Limit::File => format!("wrote a file of over {}", limits.file()),
        Limit::Folder => format!("wrote over {} in its folder", limits.folder()),
        Limit::Entries => format!("made over {MAX_ENTRIES} files and folders"),
        Limit::Processes => format!("had over {MAX_PROCESSES} processes and threads at a time"),
    }
}
