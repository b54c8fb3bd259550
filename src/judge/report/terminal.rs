//! The report on stdout.

use super::details::details;
use crate::grade::{Grade, Graded, Results};
use crate::printable::shown;
use crate::process::Limits;
use crate::process::Peak;
use crate::suite::Case;
use std::collections::HashMap;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// One long path should not push every line off the screen.
const MAX_PATH_WIDTH: usize = 58;

pub struct Report {
    path_width: usize,
    coloured: bool,
}

impl Report {
    pub fn new<'a>(cases: impl Iterator<Item = &'a Case>) -> Report {
        let longest = cases.map(|case| shown(&case.input).chars().count()).max();
        let colour_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        Report {
            path_width: longest.unwrap_or(0).min(MAX_PATH_WIDTH),
            coloured: io::stdout().is_terminal() && !colour_refused,
        }
    }

    pub fn print_case(&self, case: &Case, grade: &Grade, limits: &Limits) -> io::Result<()> {
        let mut verdict = format!("{:<3}", grade.verdict.code());
        if self.coloured {
            let (green, red, plain) = ("\x1b[32m", "\x1b[31m", "\x1b[0m");
            verdict = format!("{}{verdict}{plain}", if grade.passed() { green } else { red });
        }
        let memory = match grade.peak {
            Peak { seen: Some(size), .. } => format!("{:.1} MB", size.megabytes()),
            Peak { bound: Some(size), .. } => format!("<{:.0} MB", size.megabytes().ceil()),
            _ => "? MB".into(),
        };
        let (path, width, time) = (shown(&case.input), self.path_width, grade.time.as_secs_f64());
        let mut text = format!("{verdict} {path:<width$} {time:>6.3} s {memory:>9}\n");
        text.extend(details(&grade.verdict, limits).iter().map(|line| format!("    {line}\n")));
        io::stdout().write_all(text.as_bytes())
    }
}

pub fn print_summary(Results { graded, faults, .. }: &Results) -> io::Result<()> {
    let mut text = String::from("\n");
    for (folder, graded) in by_folder(graded) {
        text += &format!("{}: {}\n", shown(folder), score(graded.into_iter()));
    }
    if !faults.is_empty() {
        text += "Not everything was checked: see the errors.\n";
    }
    text += &format!("{}\n", score(graded.iter()));
    io::stdout().write_all(text.as_bytes())
}

fn score<'a>(graded: impl ExactSizeIterator<Item = &'a Graded<'a>>) -> String {
    let total = graded.len();
    let passed = graded.filter(|(_, grade)| grade.passed()).count();
    format!("{passed} passed, {} failed", total - passed)
}

/// The folders in the order of their first case.
pub fn by_folder<'a>(graded: &'a [Graded]) -> Vec<(&'a Path, Vec<&'a Graded<'a>>)> {
    let mut places = HashMap::new();
    let mut folders = Vec::new();
    for entry @ (case, _) in graded {
        let place = *places.entry(case.folder()).or_insert_with(|| {
            folders.push((case.folder(), Vec::new()));
            folders.len() - 1
        });
        folders[place].1.push(entry);
    }
    folders
}
