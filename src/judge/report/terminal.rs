//! The report on stdout.

use super::phrases::{self, HumanLanguage};
use super::{details, tell};
use crate::fault::Fault;
use crate::grade::{Judgement, Results, Verdict};
use crate::printable::shown;
use crate::process::{self, Peak};
use crate::suite::Case;
use std::collections::HashMap;
use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;

/// One long path should not push every line off the screen.
const MAX_PATH_WIDTH: usize = 58;

/// One slip may fail hundreds of cases, and the first few say it all.
const FAILURES_IN_DETAIL: usize = 3;

const GREEN: &str = "\x1b[32m";
const RED: &str = "\x1b[31m";
const PLAIN: &str = "\x1b[0m";

pub struct Terminal {
    /// The language of the details. The lines that scripts rely on are always in English.
    pub language: HumanLanguage,
    path_width: usize,
    is_coloured: bool,
    /// The reasons printed so far, by their digest, each with the first case that had them.
    first_with_reasons: HashMap<u64, String>,
    failures_printed: usize,
    /// The first write that failed. Nothing is printed after it.
    failure: Option<io::Error>,
}

impl Terminal {
    pub fn new() -> Terminal {
        let refuses_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        let is_coloured =
            io::stdout().is_terminal() && !refuses_colour && process::terminal_takes_colour();
        Terminal {
            language: HumanLanguage::default(),
            path_width: 0,
            is_coloured,
            first_with_reasons: HashMap::new(),
            failures_printed: 0,
            failure: None,
        }
    }

    /// Makes room for the paths of these cases, so that their lines are aligned.
    pub fn align(&mut self, cases: &[Case]) {
        let longest = cases.iter().map(|case| shown(&case.input).chars().count()).max();
        self.path_width = longest.unwrap_or(0).min(MAX_PATH_WIDTH);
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

    /// A report that did not get through is a fault, because some cases may be unchecked.
    pub fn close(self, faults: &mut Vec<Fault>) {
        let Some(error) = self.failure else { return };
        if error.kind() != ErrorKind::BrokenPipe {
            tell(&format!("cannot write the report: {error}"));
        }
        faults.push(Fault::new("stdout", error));
    }

    /// Prints a line for the verdict, and indented ones for the details. The same details are
    /// printed only once, and only the first failures have any.
    pub fn print_judgement(&mut self, path: &Path, judgement: &Judgement) {
        let mut details = details::reasons(judgement, self.language);
        if !judgement.passed() {
            match self.earlier_case_with(&details, path) {
                // A compile error is about the program, so it needs no line for each case.
                Some(_) if matches!(judgement.verdict, Verdict::CompileError(_)) => return,
                Some(earlier) => details = vec![self.language.fill(&phrases::SAME_AS, &[&earlier])],
                None => {}
            }
            self.failures_printed += 1;
        }
        details.extend(details::input(judgement, self.language));
        if !judgement.passed() && self.failures_printed > FAILURES_IN_DETAIL {
            details.clear();
        }
        let code = self.paint(&format!("{:<3}", judgement.verdict.code()), judgement.passed());
        let rest_of_line = after_code(path, judgement, self.path_width);
        self.print(&format!("{code} {rest_of_line}\n{}", indented(&details)));
    }

    fn earlier_case_with(&mut self, reasons: &[String], path: &Path) -> Option<String> {
        let mut hasher = DefaultHasher::new();
        reasons.hash(&mut hasher);
        let digest = hasher.finish();
        let earlier = self.first_with_reasons.get(&digest).cloned();
        if earlier.is_none() {
            self.first_with_reasons.insert(digest, shown(path));
        }
        earlier
    }

    pub fn paint(&self, text: &str, is_good: bool) -> String {
        if !self.is_coloured {
            return text.into();
        }
        let colour = if is_good { GREEN } else { RED };
        format!("{colour}{text}{PLAIN}")
    }

    pub fn print_summary(&mut self, results: &Results, is_incomplete: bool) {
        let mut text = String::from("\n");
        if self.failures_printed > FAILURES_IN_DETAIL {
            text += &self.language.fill(&phrases::ONLY_THE_FIRST, &[&FAILURES_IN_DETAIL]);
            text += "\n";
        }
        for group in results.by_group() {
            if group.graded.is_empty() && group.worth.is_none() {
                continue;
            }
            let failed = group.graded.len() - group.passed();
            text += &format!("{}: {}", shown(&group.group.path), counts(group.passed(), failed));
            if let Some(worth) = group.worth {
                text += &format!(", {}/{worth} points", group.earned());
            }
            text += "\n";
        }
        if is_incomplete {
            text += "Not everything was checked: see the errors.\n";
        }
        if let Some(score) = results.score() {
            text += &format!("score: {}/{}\n", score.earned, score.possible);
        }
        self.print(&format!("{text}{}\n", counts(results.passed(), results.failed())));
    }
}

/// Writes what follows the code of a verdict on its line.
fn after_code(path: &Path, judgement: &Judgement, path_width: usize) -> String {
    if let Verdict::CompileError(error) = &judgement.verdict {
        return shown(&error.source);
    }
    let seconds = details::time_shown(judgement).as_secs_f64();
    let memory = match judgement.usage.peak {
        Peak { seen: Some(size), .. } => format!("{:.1} MB", size.megabytes()),
        Peak { bound: Some(size), .. } => format!("<{:.0} MB", size.megabytes().ceil()),
        _ => "? MB".into(),
    };
    format!("{:<path_width$} {seconds:>6.3} s {memory:>9}", shown(path))
}

pub fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    {line}\n")).collect()
}

fn counts(passed: usize, failed: usize) -> String {
    format!("{passed} passed, {failed} failed")
}
