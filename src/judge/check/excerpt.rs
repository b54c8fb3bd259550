//! The few lines around one place in a text.

use crate::printable::{Glyph, glyphs};
use crate::text::{BYTE_ORDER_MARK, Text, start_of};
use std::io::{self, BufRead, Read, SeekFrom};

/// This many bytes are read on each side of the place.
const REACH: u64 = 1024;

/// This many characters are kept of each end of a line, which is more than a report shows.
const LINE_KEPT: usize = 64;

/// A place in a text, with what stands around it.
pub struct Excerpt {
    /// The line and the column are counted from 1, as an editor shows them.
    pub line: u64,
    pub column: u64,
    /// The text that comes before the place.
    pub before: Vec<Glyph>,
    /// The text that starts at the place.
    pub after: Vec<Glyph>,
    /// The text ends soon enough for `after` to have the end of its last line.
    pub reaches_end: bool,
}

impl Excerpt {
    /// Reads the excerpt at the character that holds the byte at `offset`.
    pub fn at(text: &mut dyn Text, offset: u64) -> io::Result<Excerpt> {
        let start = offset.saturating_sub(REACH);
        text.seek(SeekFrom::Start(start))?;
        let window = start_of(&mut *text, offset - start + REACH)?;
        let reaches_end = text.fill_buf()?.is_empty();

        let mut place = start;
        let mut before = Vec::new();
        let mut after = Vec::new();
        for glyph in glyphs(&window) {
            if !after.is_empty() || place + glyph.width() > offset {
                after.push(glyph);
                continue;
            }
            // An editor does not show a byte-order mark.
            let is_byte_order_mark = place == 0 && glyph == Glyph::Char('\u{feff}');
            if !is_byte_order_mark {
                before.push(glyph);
            }
            place += glyph.width();
        }
        before.reverse();
        let mut before = first_two_lines(&before);
        before.reverse();
        let (line, column) = line_and_column(text, place)?;
        Ok(Excerpt { line, column, before, after: first_two_lines(&after), reaches_end })
    }

    /// Counts the bytes between the start of a character and the byte of it that is at `offset`.
    pub(super) fn bytes_into_character(text: &mut dyn Text, offset: u64) -> io::Result<u64> {
        const LONGEST_CHARACTER: u64 = 4;
        let mut place = offset.saturating_sub(LONGEST_CHARACTER);
        text.seek(SeekFrom::Start(place))?;
        for glyph in glyphs(&start_of(text, 2 * LONGEST_CHARACTER)?) {
            if place + glyph.width() > offset {
                return Ok(offset - place);
            }
            place += glyph.width();
        }
        Ok(0)
    }
}

/// A long line loses its middle, because every failure keeps two excerpts in memory.
fn first_two_lines(glyphs: &[Glyph]) -> Vec<Glyph> {
    const LINE_END: Glyph = Glyph::Char('\n');
    let mut kept = Vec::new();
    for line in glyphs.split_inclusive(|&glyph| glyph == LINE_END).take(2) {
        let (start, rest) = line.split_at(line.len().min(LINE_KEPT));
        kept.extend(start);
        kept.extend(&rest[rest.len().saturating_sub(LINE_KEPT)..]);
    }
    kept
}

fn line_and_column(text: &mut dyn Text, offset: u64) -> io::Result<(u64, u64)> {
    text.rewind()?;
    let has_byte_order_mark =
        offset > 0 && text.fill_buf()?.starts_with(BYTE_ORDER_MARK.as_bytes());
    let mut line = 1;
    let mut column = if has_byte_order_mark { 0 } else { 1 };
    // In UTF-8, the first byte of a character says how many more it has.
    let mut bytes_to_come = 0;
    let mut head = text.take(offset);
    loop {
        let chunk = head.fill_buf()?;
        if chunk.is_empty() {
            return Ok((line, column));
        }
        for &byte in chunk {
            if matches!(byte, 0x80..=0xbf) && bytes_to_come > 0 {
                bytes_to_come -= 1;
                continue;
            }
            bytes_to_come = byte.leading_ones().saturating_sub(1);
            if byte == b'\n' {
                line += 1;
                column = 1;
            } else {
                column += 1;
            }
        }
        let length = chunk.len();
        head.consume(length);
    }
}
