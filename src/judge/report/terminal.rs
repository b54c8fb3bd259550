//! The report on stdout.

use super::{details, tell};
use crate::fault::{Fault, Troubles};
use crate::grade::{Grade, Results, Verdict};
use crate::printable::shown;
use crate::process::{self, Limits, Peak, Usage};
use std::collections::HashMap;
use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

/// One long path should not push every line off the screen.
const MAX_PATH_WIDTH: usize = 58;

pub struct Terminal<'a> {
    limits: &'a Limits,
    path_width: usize,
    coloured: bool,
    /// The reasons printed so far, by their digest, each with the first case that had them.
    told: HashMap<u64, String>,
    /// The first write that failed. Nothing is printed after it.
    failure: Option<io::Error>,
}

impl<'a> Terminal<'a> {
    /// It lines up the `paths` that it will be given.
    pub fn new<'p>(limits: &'a Limits, paths: impl Iterator<Item = &'p Path>) -> Terminal<'a> {
        let longest = paths.map(|path| shown(path).chars().count()).max();
        let colour_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        Terminal {
            limits,
            path_width: longest.unwrap_or(0).min(MAX_PATH_WIDTH),
            coloured: io::stdout().is_terminal()
                && !colour_refused
                && process::terminal_takes_colour(),
            told: HashMap::new(),
            failure: None,
        }
    }

    pub fn print(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = io::stdout().write_all(text.as_bytes()).err();
        }
    }

    /// Work stops once its report cannot be printed.
    pub fn may_go_on(&self) -> ControlFlow<()> {
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// A report that did not get through is a fault: some cases may be unchecked.
    pub fn close(self, troubles: &mut Troubles) {
        let Some(error) = self.failure else { return };
        if error.kind() != ErrorKind::BrokenPipe {
            tell(&format!("cannot write the report: {error}"));
        }
        troubles.faults.push(Fault::new("stdout", error));
    }

    /// A line for the verdict, and indented ones for the details.
    pub fn print_grade(&mut self, path: &Path, grade: &Grade) {
        if let Verdict::CompileError(error) = &grade.verdict {
            let line = format!("{} {}\n", self.paint("CE ", false), shown(&error.source));
            return self.print(&(line + &indented(&details::reasons(grade, self.limits))));
        }
        let (path, width) = (shown(path), self.path_width);
        let time = time_shown(&grade.usage, self.limits).as_secs_f64();
        let memory = match grade.usage.peak {
            Peak { seen: Some(size), .. } => format!("{:.1} MB", size.megabytes()),
            Peak { bound: Some(size), .. } => format!("<{:.0} MB", size.megabytes().ceil()),
            _ => "? MB".into(),
        };
        let verdict = self.paint(&format!("{:<3}", grade.verdict.code()), grade.passed());
        let line = format!("{verdict} {path:<width$} {time:>6.3} s {memory:>9}\n");
        let mut reasons = details::reasons(grade, self.limits);
        if !grade.passed() {
            let mut digest = DefaultHasher::new();
            reasons.hash(&mut digest);
            let first = self.told.entry(digest.finish()).or_insert_with(|| path.clone());
            if *first != path {
                reasons = vec![format!("the same as {first}")];
            }
        }
        self.print(&(line + &indented(&reasons) + &indented(&details::input(grade))));
    }

    pub fn paint(&self, text: &str, is_good: bool) -> String {
        let (green, red, plain) = ("\x1b[32m", "\x1b[31m", "\x1b[0m");
        if self.coloured {
            format!("{}{text}{plain}", if is_good { green } else { red })
        } else {
            text.into()
        }
    }

    pub fn print_summary(&mut self, results: &Results) {
        let mut text = String::from("\n");
        for group in
            results.by_group().iter().filter(|it| !it.graded.is_empty() || it.worth.is_some())
        {
            let counts = counts(group.passed(), group.graded.len() - group.passed());
            let points = group.worth.map(|worth| format!(", {}/{worth} points", group.earned()));
            text +=
                &format!("{}: {counts}{}\n", shown(&group.group.path), points.unwrap_or_default());
        }
        if results.troubles.spoil_the_run() {
            text += "Not everything was checked: see the errors.\n";
        }
        text.extend(results.score().map(|(earned, total)| format!("score: {earned}/{total}\n")));
        self.print(&format!("{text}{}\n", counts(results.passed(), results.failed())));
    }
}

/// The time that the limits are about.
pub fn time_shown(usage: &Usage, limits: &Limits) -> Duration {
    limits.cpu.and(usage.cpu).unwrap_or(usage.wall)
}

pub fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    {line}\n")).collect()
}

fn counts(passed: usize, failed: usize) -> String {
    format!("{passed} passed, {failed} failed")
}
