//! What a compiler said about a source that it refused.

use crate::printable::{printable, shown};
use std::path::PathBuf;

/// A line with one of these is an error, and not a heading or the code that it quotes.
const ERROR_WORDS: [&str; 3] = ["error:", "error[", "Error:"];

/// A linker names the symbol after one of these. Its `error:` line only says that it failed.
const LINK_WORDS: [&str; 3] =
    ["undefined reference to", "undefined symbol", "multiple definition of"];

pub struct CompileError {
    pub source: PathBuf,
    /// The start of what the compiler said. It is never empty.
    pub message: String,
}

impl CompileError {
    /// Gives the line that says most, with the name of the student's file.
    pub fn note(&self) -> String {
        let gist = gist(&self.message);
        let name = shown(self.source.file_name().unwrap_or_default());
        if gist.contains(&name) { gist } else { format!("{name}: {gist}") }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_names_the_file_once_and_the_symbol_of_a_link_error() {
        for (message, note) in [
            ("ana.c: In function 'main':\nana.c:3:1: error: no", "ana.c:3:1: error: no"),
            ("  File \"ana.c\", line 1\nSyntaxError: no", "ana.c: SyntaxError: no"),
            (
                "ld: x.o: in function `main':\nana.c:(.text+0x5): undefined reference to `soma'\n\
                 collect2: error: ld returned 1 exit status",
                "ana.c: undefined reference to `soma'",
            ),
            (
                "Undefined symbols for architecture arm64:\n  \"_soma\", referenced from:\n\
                 clang: error: linker command failed",
                "ana.c: undefined symbol \"_soma\"",
            ),
        ] {
            let error = CompileError { source: "turma/ana.c".into(), message: message.into() };
            assert_eq!(error.note(), note);
        }
    }
}
