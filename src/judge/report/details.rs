//! A grade in words. Every line is printable.

use super::difference;
use crate::check::Wrong;
use crate::grade::{Crash, Grade, Verdict};
use crate::printable::{ending, printable};
use crate::process::{self, Limit, Limits, Usage};

const MAX_MESSAGE_LINES: usize = 12;

impl Verdict {
    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted { .. } => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::Over(Limit::Time | Limit::Cpu) => "TLE",
            Verdict::Over(Limit::Memory) => "MLE",
            Verdict::Over(Limit::Output) => "OLE",
            Verdict::CompileError(_) => "CE",
        }
    }
}

/// Why it got its verdict. A failure has at least one line.
pub fn reasons(grade: &Grade, limits: &Limits) -> Vec<String> {
    match &grade.verdict {
        Verdict::Accepted { message } => quote("checker", message, MAX_MESSAGE_LINES),
        Verdict::WrongAnswer(wrong) => match &**wrong {
            Wrong::Differs(difference) => difference::describe(difference),
            Wrong::Rejected { message } if message.is_empty() => {
                vec!["the checker rejected it, with no message".into()]
            }
            Wrong::Rejected { message } => quote("checker", message, MAX_MESSAGE_LINES),
        },
        Verdict::RuntimeError(crash) => describe_crash(crash, limits),
        Verdict::Over(limit) => describe_limit(*limit, &grade.usage, limits),
        Verdict::CompileError(error) => quote("compiler", &error.message, MAX_MESSAGE_LINES),
    }
}

/// Why it failed, in one line.
pub fn gist(grade: &Grade, limits: &Limits) -> String {
    match &grade.verdict {
        Verdict::CompileError(error) => error.gist(),
        _ => reasons(grade, limits).into_iter().next().unwrap_or_default(),
    }
}

/// The gist, and what a teacher would want beside it: the exception, or a hint.
pub fn note(grade: &Grade, limits: &Limits) -> String {
    let reasons = reasons(grade, limits);
    let names_error =
        |line: &&str| ["Error", "Exception", "panicked"].iter().any(|it| line.contains(it));
    let hints = reasons.iter().filter_map(|line| line.strip_prefix("hint: ")?.split(';').next());
    let stderr = reasons.iter().filter_map(|line| line.strip_prefix("stderr | "));
    let more = stderr.rev().find(names_error).into_iter().chain(hints).next();
    gist(grade, limits) + &more.map(|more| format!("; {more}")).unwrap_or_default()
}

pub fn input(grade: &Grade) -> Vec<String> {
    quote("input", grade.input.as_deref().unwrap_or_default(), usize::MAX)
}

/// The start of a text, with a label on each line.
pub fn quote(label: &str, text: &[u8], most_lines: usize) -> Vec<String> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(most_lines);
    lines.map(|line| quote_line(label, line)).collect()
}

fn quote_line(label: &str, line: &[u8]) -> String {
    let pieces: Vec<_> =
        line.trim_ascii_end().split(|&byte| byte == b'\t').map(printable).collect();
    format!("{label} | {}", pieces.join("    ")).trim_end().into()
}

fn describe_crash(crash: &Crash, limits: &Limits) -> Vec<String> {
    let mut lines = vec![ending(crash.status)];
    lines.extend(crash.stderr.iter().map(|line| quote_line("stderr", line)));
    let has_exited = crash.status.code().is_some_and(|code| code >= -1);
    if crash.output_was_right && has_exited {
        let advice = "in C and C++, write `int main` and end it with `return 0`";
        let advice = if crash.stderr.is_empty() { format!("; {advice}") } else { String::new() };
        lines.push(format!("hint: the output was right, but the exit code must be 0{advice}"));
    }
    let small_stack = process::stack_limit().filter(|&stack| stack < limits.memory);
    if let Some(stack) = small_stack.filter(|_| lines[0].contains("SIGSEGV")) {
        lines.push(format!(
            "hint: this system limits the stack to {stack}, so deep recursion may be the cause"
        ));
    }
    lines
}

fn describe_limit(limit: Limit, usage: &Usage, limits: &Limits) -> Vec<String> {
    let mut lines = vec![match limit {
        Limit::Time => format!("over the time limit of {} s", limits.time.as_secs_f64()),
        Limit::Cpu => {
            format!("over the CPU time limit of {} s", limits.cpu.unwrap_or_default().as_secs_f64())
        }
        Limit::Memory => format!("over the memory limit of {}", limits.memory),
        Limit::Output => format!("over the output limit of {}", limits.output),
    }];
    if limit == Limit::Time && usage.cpu.is_some_and(|cpu| cpu < limits.time.mul_f64(0.6)) {
        let advice = limits.cpu.map_or("; --cpu-limit counts only CPU time", |_| "");
        lines.push(format!(
            "hint: it used little CPU time, so it was waiting or the machine is busy{advice}"
        ));
    }
    lines
}
