//! Characters with their line and column.
//!
//! From here up, every line ends in `\n`, and a closing Ctrl-Z is just the end of the input.

use super::decoder::{CTRL_Z, Decoded, Decoder};
use super::error::{Error, Position};
use std::io::Read;

/// Space within a line, in the kinds that web pages and PDFs leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    match c {
        ' ' | '\t' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => true,
        _ => false,
    }
}

pub(crate) struct Cursor<R> {
    decoder: Decoder<R>,
    position: Position,
    /// A line has just ended in CR, so an LF that follows is part of the same line end.
    after_cr: bool,
}

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Self {
        let position = Position { line: 1, column: 1 };
        Cursor { decoder: Decoder::new(source), position, after_cr: false }
    }

    /// Where the next character is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The next character, which stays unread.
    pub fn peek(&mut self) -> Result<Option<char>, Error> {
        Ok(self.upcoming()?.map(|(c, _)| if c == '\r' { '\n' } else { c }))
    }

    /// The character `distance` places after the one that `peek` has just returned.
    pub fn peek_ahead(&mut self, distance: usize) -> Result<Option<char>, Error> {
        let mut offset = 0;
        for _ in 0..distance {
            offset += self.char_at(offset)?.map_or(0, |(_, width)| width);
        }
        Ok(self.char_at(offset)?.map(|(c, _)| c))
    }

    /// Steps over one character.
    pub fn advance(&mut self) -> Result<(), Error> {
        if let Some((c, width)) = self.upcoming()? {
            self.decoder.consume(width);
            self.after_cr = c == '\r';
            if c == '\r' || c == '\n' {
                self.position.line += 1;
                self.position.column = 1;
            } else {
                self.position.column += 1;
            }
        }
        Ok(())
    }

    /// For use after `peek`: shows `scan` the bytes at hand, and steps
    /// over as many as it returns. It may only take ASCII, and no line end.
    pub fn advance_in_bulk(&mut self, scan: impl FnOnce(&[u8]) -> usize) {
        let taken = scan(self.decoder.buffered());
        self.decoder.consume(taken);
        self.position.column += taken as u64;
    }

    fn upcoming(&mut self) -> Result<Option<Decoded>, Error> {
        if self.after_cr {
            self.after_cr = false;
            if let Some(('\n', width)) = self.char_at(0)? {
                self.decoder.consume(width);
            }
        }
        match self.char_at(0)? {
            Some((CTRL_Z, _)) => self.skip_closing_ctrl_z().map(|()| None),
            other => Ok(other),
        }
    }

    #[cold]
    fn skip_closing_ctrl_z(&mut self) -> Result<(), Error> {
        while let Some((c, width)) = self.char_at(0)? {
            if c != CTRL_Z && !c.is_whitespace() {
                let cause = "expected the input to end at this Ctrl-Z, found more data after it";
                return Err(Error::at(self.position, cause.to_string()));
            }
            self.decoder.consume(width);
        }
        Ok(())
    }

    fn char_at(&mut self, offset: usize) -> Result<Option<Decoded>, Error> {
        let line = self.position.line;
        let unreadable = |cause| Error::on_line(line, format!("cannot read the input: {}", cause));
        self.decoder.char_at(offset).map_err(unreadable)
    }
}
