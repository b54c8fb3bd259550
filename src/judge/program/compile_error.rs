//! What a compiler said about a source that it refused.

use crate::printable::printable;
use std::path::PathBuf;

pub struct CompileError {
    pub source: PathBuf,
    /// The start of what the compiler said. It is never empty.
    pub message: String,
}

impl CompileError {
    pub fn gist(&self) -> String {
        gist(&self.message)
    }
}

/// Picks the line that says most: the first error, and not a heading or the code that it quotes.
pub fn gist(message: &str) -> String {
    let is_error =
        |line: &&str| ["error:", "error[", "Error:"].iter().any(|mark| line.contains(mark));
    let line = message.lines().find(is_error).or(message.lines().next());
    printable(line.unwrap_or_default().trim().as_bytes())
}
