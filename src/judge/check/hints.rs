//! The usual reasons why a beginner's right answer is not accepted.

use super::compare::{Comparison, first_mismatch};
use super::encoding::Encoding;
use crate::process::{Text, start_of};
use std::io::{self, SeekFrom};

/// How far into an output the prompts may go.
const MAX_PROMPT_BYTES: u64 = 1024;

/// Decoding a longer text in every way would hold up the run.
const MAX_DECODED_BYTES: u64 = 4_000_000;

/// A text with one of these asks for something, even with no `:` at its end.
const ASKING_WORDS: [&str; 8] =
    ["digite", "informe", "insira", "entre", "escreva", "enter", "type", "input"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// The output is the answer with a question before it.
    Prompt,
    /// The two are the same text.
    Encoding,
}

/// `is_plain` tells that the first difference is between two ordinary ASCII characters.
pub fn find(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
    is_plain: bool,
) -> io::Result<Option<Hint>> {
    actual.rewind()?;
    let start = start_of(&mut *actual, MAX_PROMPT_BYTES)?;
    for end in (1..=start.len()).filter(|&end| is_prompt(&start[..end], start.get(end))) {
        if match_from(comparison, expected, actual, end as u64)? {
            return Ok(Some(Hint::Prompt));
        }
    }
    let longest = expected.seek(SeekFrom::End(0))?.max(actual.seek(SeekFrom::End(0))?);
    for encoding in Encoding::ALL.into_iter().filter(|_| !is_plain && longest <= MAX_DECODED_BYTES)
    {
        if match_from(comparison, expected, &mut encoding.decode(actual)?, 0)?
            || match_from(comparison, &mut encoding.decode(expected)?, actual, 0)?
        {
            return Ok(Some(Hint::Encoding));
        }
    }
    Ok(None)
}

fn match_from(
    comparison: Comparison,
    mut expected: &mut dyn Text,
    mut actual: &mut dyn Text,
    offset: u64,
) -> io::Result<bool> {
    expected.rewind()?;
    actual.seek(SeekFrom::Start(offset))?;
    Ok(first_mismatch(comparison, &mut expected, &mut actual)?.is_none())
}

/// `Digite: ` is one. The `-` of `-1`, the `im` of `impossivel` and an extra line are not.
fn is_prompt(text: &[u8], next: Option<&u8>) -> bool {
    let ends_word = text.last().is_some_and(u8::is_ascii_whitespace)
        || (text.last().is_some_and(u8::is_ascii_alphabetic)
            && !next.is_some_and(u8::is_ascii_alphabetic));
    let has_mark = matches!(text.trim_ascii_end(), [.., b':' | b'?']) || text.ends_with(b"= ");
    let asks = || {
        let last_line = text.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or(text);
        let mut words = last_line.split(|byte| !byte.is_ascii_alphabetic());
        words.any(|word| ASKING_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it.as_bytes())))
    };
    text.ends_with(b"> ")
        || (has_mark && text.iter().any(u8::is_ascii_alphabetic))
        || (ends_word && asks())
}
