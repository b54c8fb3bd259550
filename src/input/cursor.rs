//! Characters with their line and column.
//!
//! From here up, every line ends in `\n`, and a closing Ctrl-Z is just the end of the input.

use super::decoder::{CTRL_Z, Decoded, Decoder};
use super::error::{Error, Position};
use std::io::Read;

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

    /// The text from the character that `peek` has just returned, which stays unread. It goes
    /// on for as long as `belongs` holds, to the end of the line, or until it is over `limit` bytes.
    pub fn look_ahead(
        &mut self,
        limit: usize,
        mut belongs: impl FnMut(char) -> bool,
    ) -> Result<String, Error> {
        let mut text = String::new();
        self.scan_ahead(|c| {
            let is_taken = text.len() <= limit && belongs(c);
            text.extend(Some(c).filter(|_| is_taken));
            is_taken
        })?;
        Ok(text)
    }

    /// Like `look_ahead`, but keeps nothing. `goes_on` must stop it within a few thousand.
    pub fn scan_ahead(&mut self, mut goes_on: impl FnMut(char) -> bool) -> Result<(), Error> {
        let mut offset = 0;
        while let Some((c, width)) = self.char_at(offset)? {
            if c == '\n' || c == '\r' || c == CTRL_Z || !goes_on(c) {
                break;
            }
            offset += width;
        }
        Ok(())
    }

    /// The next three characters, as far as the line goes.
    pub fn next_three(&mut self) -> Result<[Option<char>; 3], Error> {
        let (mut next, mut count) = ([None; 3], 0);
        self.scan_ahead(|c| {
            next[count] = Some(c);
            count += 1;
            count < next.len()
        })?;
        Ok(next)
    }

    /// Steps over text that `look_ahead` has just returned.
    pub fn advance_over(&mut self, text: &str) -> Result<(), Error> {
        text.chars().try_for_each(|_| self.advance())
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

    /// Nearly all input is plain ASCII that is already at hand.
    #[inline(always)]
    fn upcoming(&mut self) -> Result<Option<Decoded>, Error> {
        match self.decoder.buffered().first() {
            Some(&byte) if !self.after_cr && byte.is_ascii() && char::from(byte) != CTRL_Z => {
                Ok(Some((char::from(byte), 1)))
            }
            _ => self.decode_upcoming(),
        }
    }

    #[inline(never)]
    fn decode_upcoming(&mut self) -> Result<Option<Decoded>, Error> {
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
