//! A count that updates in place, for a person at a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(100);

/// Dropping it erases it.
pub struct Progress {
    is_watched: bool,
    last_shown: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { is_watched: io::stderr().is_terminal(), last_shown: None, width: 0 }
    }

    pub fn show(&mut self, what: &str, done: usize, total: usize) {
        if self.is_watched && self.last_shown.is_none_or(|last| last.elapsed() > INTERVAL) {
            self.write(&format!("{what}: {done} of {total}"));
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
