//! A run of characters that ought to be a number, kept as written so that an error can quote it.

use super::error::{Error, Position, found};
use std::ops::{Range, RangeInclusive};

const MAX_WORD_BYTES: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub position: Position,
    /// UTF-8, with room for the one character that crosses the limit.
    bytes: [u8; MAX_WORD_BYTES + 4],
    length: usize,
}

impl Word {
    pub fn new(position: Position) -> Word {
        Word { position, bytes: [0; MAX_WORD_BYTES + 4], length: 0 }
    }

    /// Adds a character, unless the word is already too long to be a number.
    pub fn push(&mut self, c: char) -> bool {
        let has_room = !self.is_too_long();
        if has_room {
            self.length += c.encode_utf8(&mut self.bytes[self.length..]).len();
        }
        has_room
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Some of the bytes as a word of their own. Those before them must be ASCII.
    pub fn part(&self, range: Range<usize>) -> Word {
        let mut part = Word { length: range.len(), ..*self };
        part.position.column += range.start as u64;
        part.bytes.copy_within(range, 0);
        part
    }

    /// The value of a word made of digits. A huge one sticks at the largest `u64`, which no
    /// range admits, where wrapping around could make it look valid.
    pub fn number(&self) -> Option<u64> {
        if self.is_too_long() {
            return None;
        }
        self.bytes().iter().try_fold(0u64, |value, &byte| {
            let digit = char::from(byte).to_digit(10)?;
            Some(value.saturating_mul(10).saturating_add(u64::from(digit)))
        })
    }

    /// The value, which the statement calls `name` and limits to `range`.
    pub fn number_in(&self, name: &str, range: RangeInclusive<u8>) -> Result<u8, Error> {
        let (low, high) = range.into_inner();
        let must_be = match self.number() {
            Some(n) if u64::from(low) <= n && n <= u64::from(high) => return Ok(n as u8),
            Some(_) => "must be",
            None => "must be a whole number",
        };
        Err(self.refuse(&format!("{} {} from {} to {}", name, must_be, low, high)))
    }

    /// The error for finding this word in place of what was `expected`.
    pub fn refuse(&self, expected: &str) -> Error {
        let mut cause = format!("{}, found {}", expected, self.quoted());
        if self.is_too_long() && !self.bytes().contains(&0) {
            cause += &format!(" (over the limit of {} bytes for a number)", MAX_WORD_BYTES);
        }
        Error::at(self.position, cause)
    }

    pub fn quoted(&self) -> String {
        found(&String::from_utf8_lossy(self.bytes()))
    }

    fn is_too_long(&self) -> bool {
        self.length > MAX_WORD_BYTES
    }
}
