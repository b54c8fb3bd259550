//! The little that is kept of a failure, to show.

use crate::printable::end_of;
use crate::process::{Input, Spool, start_without_scratch_names};
use crate::text::{self, start_of_file};
use std::io::Cursor;

const MAX_INPUT_BYTES: usize = 500;
const MAX_INPUT_LINES: usize = 12;
const MAX_OUTPUT_BYTES: usize = 1000;
const MAX_STDERR_LINES: usize = 8;
const MAX_LINE_BYTES: usize = 250;

/// Python and Node.js name a module that they cannot find after one of these.
const MISSING_MODULE_WORDS: [&str; 3] =
    ["Error: No module named '", "Cannot find module '", "Cannot find package '"];
const MAX_MODULE_LENGTH: usize = 40;

pub fn missing_module(stderr: &[u8]) -> Option<String> {
    let stderr = text::from_output(stderr);
    let (_, rest) = MISSING_MODULE_WORDS.iter().find_map(|words| stderr.rsplit_once(words))?;
    Some(end_of(rest.split_once('\'')?.0, MAX_MODULE_LENGTH))
}

/// Says whether a program failed in the very call that found the end of its input. Python and Java
/// raise the same errors for other causes too, such as an empty list.
pub fn ran_out_of_input(stderr: &[u8]) -> bool {
    let stderr = text::from_output(stderr);
    let lines: Vec<_> = stderr.lines().collect();
    let scanner_found_nothing = lines.windows(2).any(|pair| {
        pair[0].contains("NoSuchElementException") && pair[1].contains("java.util.Scanner.")
    });
    let readline_gave_nothing = stderr.contains("readline())") && stderr.contains("base 10: ''");
    stderr.contains("EOFError: EOF when reading") || scanner_found_nothing || readline_gave_nothing
}

/// Reads an input, if it is short enough to show.
pub fn short_input(source: Input) -> Option<Vec<u8>> {
    // One byte of plain text may take four bytes in its file, as a line end does in UTF-16 with
    // CRLF.
    let saved = start_of_file(source.file, 4 * MAX_INPUT_BYTES as u64 + 8).ok()?;
    let mut input = Vec::new();
    text::copy_in_form(source.form, &mut Cursor::new(saved), &mut input).ok()?;
    let lines = input.split_inclusive(|&byte| byte == b'\n').count();
    if input.len() <= MAX_INPUT_BYTES && lines <= MAX_INPUT_LINES { Some(input) } else { None }
}

/// Picks the first lines of an output, each cut short.
pub fn first_lines(output: &Spool) -> Vec<u8> {
    let start = output.read().and_then(|text| start_without_scratch_names(text, MAX_OUTPUT_BYTES));
    let mut kept = Vec::new();
    for line in start.unwrap_or_default().split(|&byte| byte == b'\n') {
        kept.extend(line.iter().take(MAX_LINE_BYTES));
        kept.push(b'\n');
    }
    kept
}

/// Picks the last lines of stderr. Java and JavaScript name the exception and then list frames,
/// so of each list only the first frame in the program's own code is kept.
pub fn last_lines(stderr: &[u8]) -> Vec<Vec<u8>> {
    let mut kept: Vec<&[u8]> = Vec::new();
    for line in stderr.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end) {
        let follows_frame = kept.last().is_some_and(|last| is_frame(last));
        let is_noise = is_frame(line) && (follows_frame || is_library_frame(line));
        if !line.is_empty() && !is_noise {
            kept.push(line);
        }
    }
    let last = &kept[kept.len().saturating_sub(MAX_STDERR_LINES)..];
    last.iter().map(|line| without_thread_id(&line[..line.len().min(MAX_LINE_BYTES)])).collect()
}

/// Rust writes `thread 'main' (4021) panicked`. With that number, no two reports would be the same.
fn without_thread_id(line: &[u8]) -> Vec<u8> {
    let text = text::from_output(line);
    let Some((thread, rest)) = text.split_once("' (") else { return line.into() };
    match rest.split_once(')') {
        Some((id, message)) if thread.starts_with("thread '") && id.parse::<u64>().is_ok() => {
            format!("{thread}'{message}").into()
        }
        _ => line.into(),
    }
}

fn is_frame(line: &[u8]) -> bool {
    line.starts_with(b"\tat ") || line.starts_with(b"    at ")
}

fn is_library_frame(line: &[u8]) -> bool {
    let line = text::from_bytes(line);
    ["at java.", "at jdk.", "at sun.", "node:", "runner.cjs", "obi.cjs"]
        .iter()
        .any(|library| line.contains(library))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_crash_keeps_its_exception_and_its_own_frame() {
        let exception = "Exception in thread \"main\" java.util.InputMismatchException";
        let frames = "\tat java.base/java.util.Scanner.next(Scanner.java:1594)\r\n".repeat(4)
            + &"\tat Main.solve(Main.java:7)\r\n".repeat(1000);
        let lines = last_lines(format!("{exception}\r\n{frames}").as_bytes());
        assert_eq!(lines, [exception.as_bytes(), b"\tat Main.solve(Main.java:7)"]);
    }
}
