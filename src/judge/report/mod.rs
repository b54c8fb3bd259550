//! Results in words, for people and for CI.

mod cases;
pub mod class;
pub mod csv;
mod details;
mod difference;
mod draft;
mod earlier;
mod explanation;
pub mod faults;
pub mod feedback;
mod file;
pub mod gradebook;
mod hints;
pub mod junit;
mod layout;
mod notes;
mod phrases;
mod progress;
mod sheet;
pub mod stress;
mod terminal;
mod unused;
mod worksheet;

pub use cases::{points_of_groups, tell_suspect_cases, unchecked_cases};
pub use file::{FileKind, ReportFile};
pub use layout::doubts_about_layout;
pub use phrases::HumanLanguage;
pub use progress::Progress;
pub use sheet::Sheet;
pub use terminal::Terminal;
pub use worksheet::{Overwrite, Worksheet};

use crate::bundle::is_bundle;
use crate::program::is_source_name;
use crate::text;
use std::io::{self, Write};
use std::path::Path;

/// Writes one line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("judge: {message}\n").as_bytes());
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// Says whether a file holds marks or feedback, from any run, or is a bundle that was kept.
pub fn is_report(file: &Path) -> bool {
    let Ok(start) = text::read_plain(file, file::BYTES_READ) else { return false };
    if is_source_name(file) {
        return earlier::is_named_as_kept(file) && is_bundle(&start);
    }
    let is_table = csv::starts_with_columns(&start, &gradebook::NAMING_COLUMNS)
        || csv::starts_with_columns(&start, &class::COLUMNS);
    is_table || feedback::is_ours(&start) || worksheet::is_a_worksheet(&start)
}
