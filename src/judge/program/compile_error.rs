//! Why a source could not be built.

use crate::printable::printable;
use crate::process::{Size, describe_exit};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

/// A line with one of these is an error, and not a heading or the code that it quotes.
const ERROR_WORDS: [&str; 3] = ["error:", "error[", "Error:"];

/// A linker names the symbol after one of these. Its `error:` line only says that it failed.
const LINK_WORDS: [&str; 3] =
    ["undefined reference to", "undefined symbol", "multiple definition of"];

pub struct CompileError {
    pub source: PathBuf,
    pub complaint: Complaint,
}

/// What is wrong with a source. `report/` puts it into words for its student.
#[derive(Clone)]
pub enum Complaint {
    /// This is the start of what the compiler said. It is never empty.
    Said(String),
    /// The compiler failed, and said nothing.
    Silent(ExitStatus),
    NoMain,
    OverTime(Duration),
    OverMemoryOrOutput,
    OverFileSize(Size),
}

impl Complaint {
    /// Gives what the compiler said, which may be nothing.
    pub fn message(&self) -> &str {
        if let Complaint::Said(message) = self { message } else { "" }
    }

    /// Gives a few words for a set-up fault, such as a checker that does not compile.
    pub fn for_fault(&self) -> String {
        match self {
            Complaint::Said(message) => gist(message),
            Complaint::Silent(status) => describe_exit(*status),
            Complaint::NoMain => "no main".into(),
            Complaint::OverTime(_) | Complaint::OverMemoryOrOutput | Complaint::OverFileSize(_) => {
                "over a limit of time, memory or size".into()
            }
        }
    }
}

/// Picks the line of a message that says most.
pub fn gist(message: &str) -> String {
    let is_error = |line: &&str| ERROR_WORDS.iter().any(|words| line.contains(words));
    let first_error = message.lines().find(is_error).or(message.lines().next()).unwrap_or_default();
    let line = message.lines().find_map(link_error).unwrap_or_else(|| first_error.trim().into());
    printable(line.as_bytes())
}

fn link_error(line: &str) -> Option<String> {
    // This is how the linker of macOS says it.
    if let Some(symbol) = line.strip_suffix(", referenced from:") {
        return Some(format!("undefined symbol {}", symbol.trim()));
    }
    let start = LINK_WORDS.iter().find_map(|words| line.find(words))?;
    line[start..].split(';').next().map(String::from)
}
