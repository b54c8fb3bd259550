//! The parts of a text that show a wrong ending.

use crate::text::{Text, start_of};
use std::io::{self, SeekFrom};

/// This much of the end of a text is kept, to show. It fits in a line of the feedback.
const BYTES_SHOWN: u64 = 180;
const LINES_SHOWN: usize = 4;

pub fn lines_from(offset: u64, text: &mut dyn Text) -> io::Result<Vec<u8>> {
    text.seek(SeekFrom::Start(offset))?;
    let start = start_of(&mut *text, BYTES_SHOWN)?;
    let lines = start.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    let mut shown = lines.take(LINES_SHOWN).collect::<Vec<_>>().concat();
    if shown.len() < start.trim_ascii_end().len() || !text.fill_buf()?.is_empty() {
        shown.extend(b"...");
    }
    Ok(shown)
}

pub fn last_lines(text: &mut dyn Text) -> io::Result<Vec<u8>> {
    let length = text.seek(SeekFrom::End(0))?;
    let start = text.seek(SeekFrom::Start(length.saturating_sub(BYTES_SHOWN)))?;
    let end = start_of(text, BYTES_SHOWN)?;
    let mut lines: Vec<_> = end.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').collect();
    let is_cut = start > 0 || lines.len() > LINES_SHOWN;
    lines.drain(..lines.len().saturating_sub(LINES_SHOWN));
    if is_cut {
        lines.insert(0, b"...\n");
    }
    Ok(lines.concat())
}
