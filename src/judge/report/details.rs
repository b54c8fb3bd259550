//! A verdict in words.

use super::difference;
use crate::grade::Verdict;
use crate::printable::printable;
use crate::process::Limit;
use crate::process::Limits;

const STDERR_LINES: usize = 8;

impl Verdict {
    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError { .. } => "RE",
            Verdict::Over(Limit::Time | Limit::Cpu) => "TLE",
            Verdict::Over(Limit::Memory) => "MLE",
            Verdict::Over(Limit::Output) => "OLE",
        }
    }
}

/// Printable lines that explain a failure. The first is its gist.
pub fn details(verdict: &Verdict, limits: &Limits) -> Vec<String> {
    match verdict {
        Verdict::Accepted => Vec::new(),
        Verdict::WrongAnswer(at) => difference::describe(at),
        Verdict::RuntimeError { status, stderr } => {
            let ending = status
                .code()
                .map_or(format!("ended by {status}"), |code| format!("exit code {code}"));
            [vec![ending], quote_stderr(stderr)].concat()
        }
        Verdict::Over(limit) => vec![describe_limit(*limit, limits)],
    }
}

fn describe_limit(limit: Limit, limits: &Limits) -> String {
    match limit {
        Limit::Time => format!("over the time limit of {} s", limits.time.as_secs_f64()),
        Limit::Cpu => {
            format!("over the CPU time limit of {} s", limits.cpu.unwrap_or_default().as_secs_f64())
        }
        Limit::Memory => format!("over the memory limit of {}", limits.memory),
        Limit::Output => format!("over the output limit of {}", limits.output),
    }
}

fn quote_stderr(stderr: &[u8]) -> Vec<String> {
    let lines: Vec<_> = stderr.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter().map(|line| format!("stderr | {}", printable(line.trim_ascii_end()))).collect()
}
