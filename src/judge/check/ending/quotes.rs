//! The parts of a text that show a wrong ending.

use super::decimal::MINUS_SIGNS;
use super::items::Item;
use crate::text::{self, Text, start_of};
use std::io::{self, SeekFrom};
use std::ops::Range;

/// This much of the end of a text is kept, to show. It fits in a line of the feedback.
const BYTES_SHOWN: u64 = 180;
const LINES_SHOWN: usize = 4;

/// Gives an item with its own letter case, accents and decimals. Of a long one, it gives the end.
pub fn as_written(item: &Item, text: &mut dyn Text) -> io::Result<String> {
    let start = item.place.start.max(item.place.end.saturating_sub(BYTES_SHOWN));
    let written = words_between(start..item.place.end, text)?;
    // The minus of `-R$ 5` stands apart from its number.
    let lacks_minus = item.text.starts_with('-') && !written.starts_with(MINUS_SIGNS);
    Ok(if lacks_minus { format!("-{written}") } else { written })
}

/// Gives the start of the text between two offsets, on one line.
pub fn words_between(offsets: Range<u64>, text: &mut dyn Text) -> io::Result<String> {
    text.seek(SeekFrom::Start(offsets.start))?;
    let bytes = start_of(text, BYTES_SHOWN.min(offsets.end - offsets.start))?;
    Ok(Vec::from_iter(text::from_output(&bytes).split_whitespace()).join(" "))
}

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
