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

    /// Gives the place of the next character.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Gives the next character, which stays unread.
    pub fn peek(&mut self) -> Result<Option<char>, Error> {
        match self.upcoming()? {
            Some(('\r', _)) => Ok(Some('\n')),
            Some((character, _)) => Ok(Some(character)),
            None => Ok(None),
        }
    }

    /// Gives the text that starts with the character that `peek` has just returned, and leaves it
    /// unread. It stops where `belongs` fails, at the end of the line, or once it is over `limit`
    /// bytes.
    pub fn look_ahead(&mut self, limit: usize, belongs: fn(char) -> bool) -> Result<String, Error> {
        let mut text = String::new();
        let mut offset = 0;
        while let Some((character, width)) = self.in_line_at(offset)? {
            if text.len() > limit || !belongs(character) {
                break;
            }
            text.push(character);
            offset += width;
        }
        Ok(text)
    }

    /// Does what `look_ahead` does, but into a fixed array, so it may be called for each cell.
    pub fn peek_into(
        &mut self,
        characters: &mut [Option<char>],
        belongs: fn(char) -> bool,
    ) -> Result<(), Error> {
        let mut offset = 0;
        for place in characters {
            match self.in_line_at(offset)? {
                Some((character, width)) if belongs(character) => {
                    *place = Some(character);
                    offset += width;
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Steps over text that `look_ahead` has just returned.
    pub fn advance_over(&mut self, text: &str) -> Result<(), Error> {
        for _ in text.chars() {
            self.advance()?;
        }
        Ok(())
    }

    /// Steps over one character.
    pub fn advance(&mut self) -> Result<(), Error> {
        if let Some((character, width)) = self.upcoming()? {
            self.decoder.consume(width);
            self.after_cr = character == '\r';
            if character == '\r' || character == '\n' {
                self.position.line += 1;
                self.position.column = 1;
            } else {
                self.position.column += 1;
            }
        }
        Ok(())
    }

    /// Gives the unread bytes that are already in memory, for the loops that must be fast.
    pub fn bytes_at_hand(&self) -> &[u8] {
        self.decoder.buffered()
    }

    /// Steps over some of the bytes at hand. They must be ASCII, with no line end among them.
    pub fn advance_bytes(&mut self, count: usize) {
        self.decoder.consume(count);
        self.position.column += count as u64;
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
        let upcoming = self.char_at(0)?;
        if let Some((CTRL_Z, _)) = upcoming {
            self.skip_closing_ctrl_z()?;
            return Ok(None);
        }
        Ok(upcoming)
    }

    #[cold]
    fn skip_closing_ctrl_z(&mut self) -> Result<(), Error> {
        while let Some((character, width)) = self.char_at(0)? {
            if character != CTRL_Z && !character.is_whitespace() {
                let cause = "expected the input to end at this Ctrl-Z, found more data after it";
                return Err(Error::at(self.position, cause.to_string()));
            }
            self.decoder.consume(width);
        }
        Ok(())
    }

    /// Gives the character that starts `offset` bytes ahead, unless the line ends there.
    fn in_line_at(&mut self, offset: usize) -> Result<Option<Decoded>, Error> {
        match self.char_at(offset)? {
            Some(('\n', _)) | Some(('\r', _)) | Some((CTRL_Z, _)) => Ok(None),
            other => Ok(other),
        }
    }

    fn char_at(&mut self, offset: usize) -> Result<Option<Decoded>, Error> {
        let line = self.position.line;
        let unreadable = |cause| Error::on_line(line, format!("cannot read the input: {}", cause));
        self.decoder.char_at(offset).map_err(unreadable)
    }
}
