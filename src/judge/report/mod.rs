//! Results in words, for people and for CI.

pub mod class;
mod csv;
mod details;
mod difference;
pub mod faults;
mod file;
mod hints;
pub mod junit;
mod progress;
pub mod stress;
mod terminal;

pub use file::ReportFile;
pub use progress::Progress;
pub use terminal::Terminal;

use std::io::{self, Write};

/// Writes one line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("judge: {message}\n").as_bytes());
}
