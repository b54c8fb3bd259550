//! A mistake in the input, and where it is.

use std::error;
use std::fmt;

/// A message quotes this many characters of the input at most.
const EXCERPT_LENGTH: usize = 30;

/// A place in the input, counted from 1 as an editor shows it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub line: u64,
    pub column: u64,
}

/// Why an input was refused. It displays as one line: the position, then the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) line: u64,
    column: Option<u64>,
    cause: String,
}

impl Error {
    pub(crate) fn at(position: Position, cause: String) -> Error {
        Error { line: position.line, column: Some(position.column), cause }
    }

    /// What is missing has no column to point at.
    pub(crate) fn on_line(line: u64, cause: String) -> Error {
        Error { line, column: None, cause }
    }

    pub(crate) fn with_remark(self, remark: &str) -> Error {
        Error { cause: format!("{}; {}", self.cause, remark), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(column) = self.column {
            write!(f, ", column {}", column)?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl error::Error for Error {}

/// Quotes input for a message: cut short, and with nothing invisible or unsafe to print.
pub(crate) fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars().take(EXCERPT_LENGTH) {
        match character {
            // These are ASCII, accented Latin letters, dashes and quotes.
            ' '..='~' | 'À'..='ž' | '‐'..='…' => shown.push(character),
            _ => shown.extend(character.escape_default()),
        }
    }
    if text.chars().count() > EXCERPT_LENGTH {
        shown.push_str("...");
    }
    shown
}

/// Quotes what stood where something else was expected.
pub(crate) fn found(text: &str) -> String {
    if text.contains('\0') {
        "binary data (or UTF-16 with no byte-order mark)".to_string()
    } else {
        excerpt(text)
    }
}
