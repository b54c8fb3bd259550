//! The usual reasons why a beginner's right answer is not accepted.

use super::compare::{Comparison, first_mismatch};
use crate::text::{Text, start_of};
use std::io::{self, SeekFrom};

/// Prompts are looked for only this far into an output.
const MAX_PROMPT_BYTES: u64 = 1024;

/// A text with one of these words asks for something, even with no `:` at its end.
const ASKING_WORDS: [&str; 8] =
    ["digite", "informe", "insira", "entre", "escreva", "enter", "type", "input"];

/// The likely cause of a difference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// The output is the answer with a question before it.
    Prompt,
    /// The first difference is in bytes that are not UTF-8.
    Encoding,
}

/// Says whether the output would be right without the prompts at its start.
pub fn is_answer_after_prompt(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<bool> {
    actual.rewind()?;
    let start = start_of(&mut *actual, MAX_PROMPT_BYTES)?;
    for length in 1..=start.len() {
        if !is_prompt(&start[..length], start.get(length)) {
            continue;
        }
        expected.rewind()?;
        actual.seek(SeekFrom::Start(length as u64))?;
        if first_mismatch(comparison, expected, actual)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `Digite: ` is a prompt. The `-` of `-1`, the `im` of `impossivel` and an extra line are not.
fn is_prompt(text: &[u8], next: Option<&u8>) -> bool {
    if text.ends_with(b"> ") {
        return true;
    }
    let has_mark = matches!(text.trim_ascii_end(), [.., b':' | b'?']) || text.ends_with(b"= ");
    if has_mark && text.iter().any(u8::is_ascii_alphabetic) {
        return true;
    }
    let ends_in_space = text.last().is_some_and(u8::is_ascii_whitespace);
    let ends_in_letter = text.last().is_some_and(u8::is_ascii_alphabetic);
    let ends_word = ends_in_letter && !next.is_some_and(u8::is_ascii_alphabetic);
    (ends_in_space || ends_word) && last_line_asks(text)
}

fn last_line_asks(text: &[u8]) -> bool {
    let last_line = text.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or(text);
    for word in last_line.split(|byte| !byte.is_ascii_alphabetic()) {
        if ASKING_WORDS.iter().any(|asking| word.eq_ignore_ascii_case(asking.as_bytes())) {
            return true;
        }
    }
    false
}
