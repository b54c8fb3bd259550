//! The lines with which a program takes its leave, such as `Pressione Enter` and `Fim do programa`.

use crate::check::prompts::{MAX_LINE_BYTES, Prompts, is_goodbye};
use crate::natural::letters_and_digits;
use crate::process::Spool;
use crate::text::{self, Text};
use std::io::{self, BufRead, Read};

/// What an answer says about the lines that may close its output.
#[derive(Default)]
struct Answer {
    has_arrow: bool,
    /// The last line that has a letter or a digit.
    last_line: Vec<u8>,
}

/// Copies an output without its closing lines, if it has any.
pub fn without_closing_lines(
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Spool>> {
    let answer = Answer::read(expected)?;
    let last_words = letters_and_digits(&text::from_output(&answer.last_line));
    let is_closing = |line: &[u8]| {
        // `Fim de semana` starts as a goodbye does, and may be the answer all the same.
        let text = text::from_output(line);
        Prompts::in_line(line, answer.has_arrow).fill_line(true)
            || (is_goodbye(&text) && letters_and_digits(&text) != last_words)
    };

    let mut offset = 0;
    let mut start_of_closing = None;
    for_each_line(actual, |line| {
        if is_closing(line) {
            start_of_closing.get_or_insert(offset);
        } else if has_word_or_number(line) {
            start_of_closing = None;
        }
        offset += line.len() as u64;
    })?;

    let Some(length) = start_of_closing else { return Ok(None) };
    let mut copy = Spool::default();
    actual.rewind()?;
    io::copy(&mut actual.take(length), &mut copy)?;
    Ok(Some(copy))
}

impl Answer {
    fn read(expected: &mut dyn Text) -> io::Result<Answer> {
        let mut answer = Answer::default();
        for_each_line(expected, |line| {
            answer.has_arrow |= line.windows(2).any(|pair| pair == b"->");
            if has_word_or_number(line) {
                line.clone_into(&mut answer.last_line);
            }
        })?;
        Ok(answer)
    }
}

fn has_word_or_number(line: &[u8]) -> bool {
    text::from_output(line).contains(char::is_alphanumeric)
}

/// Calls `on_line` with each line of a text. A very long line comes in pieces, to limit the memory.
fn for_each_line(text: &mut dyn Text, mut on_line: impl FnMut(&[u8])) -> io::Result<()> {
    text.rewind()?;
    let mut line = Vec::new();
    while text.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        on_line(&line);
        line.clear();
    }
    Ok(())
}
