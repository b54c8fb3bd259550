//! A run of characters that ought to be a number, kept as written so that an error can quote it.

use super::error::{Error, Position, found};
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::{self, FromStr};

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
    pub fn number_in<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        let may_be_negative = "0".parse().ok().map_or(false, |zero: T| *range.start() < zero);
        let sign = usize::from(may_be_negative && self.length > 1 && self.bytes[0] == b'-');
        let is_whole = !self.is_too_long() && self.bytes()[sign..].iter().all(u8::is_ascii_digit);
        let value = str::from_utf8(self.bytes()).ok().and_then(|text| text.parse().ok());
        value.filter(|value| is_whole && range.contains(value)).ok_or_else(|| {
            let must_be = if is_whole { "must be" } else { "must be a whole number" };
            self.refuse(&format!("{} {} from {} to {}", name, must_be, range.start(), range.end()))
        })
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
