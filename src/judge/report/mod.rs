//! Results in words, for people and for CI.

mod details;
mod difference;
mod file;
pub mod junit;
mod progress;
pub mod stress;
pub mod table;
pub mod terminal;
pub mod troubles;

pub use file::ReportFile;
pub use progress::Progress;

use std::io::{self, Write};

/// Writes one line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("judge: {message}\n").as_bytes());
}
