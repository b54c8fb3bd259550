//! Results in words, for people and for CI.

mod basis;
pub mod class;
pub mod csv;
mod details;
mod difference;
pub mod faults;
pub mod feedback;
mod file;
pub mod gradebook;
mod hints;
pub mod junit;
mod notes;
mod phrases;
mod progress;
pub mod stress;
mod terminal;
mod worksheet;

pub use basis::{points_of_groups, tell_suspect_cases, unchecked_cases};
pub use file::{FileKind, ReportFile, is_report};
pub use phrases::Tongue;
pub use progress::Progress;
pub use terminal::Terminal;
pub use worksheet::Worksheet;

use std::io::{self, Write};

/// Writes one line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("judge: {message}\n").as_bytes());
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
