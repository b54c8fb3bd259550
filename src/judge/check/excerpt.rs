//! The few lines around one place in a text.

use super::compare::BYTE_ORDER_MARK;
use crate::printable::{Glyph, glyphs};
use crate::process::{Text, start_of};
use std::io::{self, BufRead, Read, SeekFrom};

/// How many bytes are read on each side of the place.
const REACH: u64 = 1024;

/// More characters than a report shows of one line.
const LINE_KEPT: usize = 64;

pub struct Excerpt {
    /// Counted from 1, as an editor shows them.
    pub line: u64,
    pub column: u64,
    /// What comes before the place, and what starts at it, within reach.
    pub before: Vec<Glyph>,
    pub after: Vec<Glyph>,
}

impl Excerpt {
    /// The excerpt at the character that holds the byte at `offset`.
    pub fn at(text: &mut dyn Text, offset: u64) -> io::Result<Excerpt> {
        let start = offset.saturating_sub(REACH);
        text.seek(SeekFrom::Start(start))?;
        let window = start_of(&mut *text, offset - start + REACH)?;

        let mut place = start;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for glyph in glyphs(&window) {
            if !after.is_empty() || place + glyph.width() > offset {
                after.push(glyph);
                continue;
            }
            // An editor does not show a byte-order mark.
            if (place, glyph) != (0, Glyph::Char('\u{feff}')) {
                before.push(glyph);
            }
            place += glyph.width();
        }
        let (line, column) = line_and_column(text, place)?;
        let before = nearest_lines(before.into_iter().rev()).into_iter().rev().collect();
        Ok(Excerpt { line, column, before, after: nearest_lines(after.into_iter()) })
    }

    /// Whether no other encoding could explain what is at the place.
    pub(super) fn is_at_plain_text(&self) -> bool {
        self.after.first().is_none_or(|glyph| matches!(glyph, Glyph::Char('\x01'..='\x7f')))
    }
}

/// The rest of this line and the next one, each cut short. Every failure keeps two excerpts.
fn nearest_lines(mut glyphs: impl Iterator<Item = Glyph>) -> Vec<Glyph> {
    let mut kept = Vec::new();
    for _ in 0..2 {
        let start = kept.len();
        for glyph in glyphs.by_ref() {
            let ends_line = glyph == Glyph::Char('\n');
            if ends_line || kept.len() - start < LINE_KEPT {
                kept.push(glyph);
            }
            if ends_line {
                break;
            }
        }
    }
    kept
}

fn line_and_column(text: &mut dyn Text, offset: u64) -> io::Result<(u64, u64)> {
    text.rewind()?;
    let has_mark = text.fill_buf()?.starts_with(BYTE_ORDER_MARK) && offset > 0;
    let (mut line, mut column) = (1, u64::from(!has_mark));
    // How many more bytes the current character may have.
    let mut unfinished = 0;
    let mut head = text.take(offset);
    while let chunk @ [_, ..] = head.fill_buf()? {
        for &byte in chunk {
            match byte {
                b'\n' => (line, column, unfinished) = (line + 1, 1, 0),
                0x80..=0xbf if unfinished > 0 => unfinished -= 1,
                _ => (column, unfinished) = (column + 1, byte.leading_ones().saturating_sub(1)),
            }
        }
        let length = chunk.len();
        head.consume(length);
    }
    Ok((line, column))
}
