//! A count that updates in place, for a person at a terminal.

use crate::grade::Count;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(100);

/// One line on stderr that is written over and over. Dropping it erases it.
pub struct Progress {
    is_watched: bool,
    last_shown: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { is_watched: io::stderr().is_terminal(), last_shown: None, width: 0 }
    }

    pub fn show_batch(&mut self, count: Count) {
        let Count { programs_built, programs, cases_run, cases } = count;
        self.show(&format!(
            "Built: {programs_built} of {programs}. Graded: {cases_run} of {cases}"
        ));
    }

    pub fn show(&mut self, text: &str) {
        if self.is_watched && self.last_shown.is_none_or(|last| last.elapsed() > INTERVAL) {
            self.write(text);
            self.last_shown = Some(Instant::now());
        }
    }

    fn write(&mut self, text: &str) {
        self.width = self.width.max(text.len());
        let _ = io::stderr().write_all(format!("{text:<0$}\r", self.width).as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.write("");
        }
    }
}
