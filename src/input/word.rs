//! A run of characters that ought to be a number, kept as written so that an error can quote it.

use super::characters::{are_quote_pair, is_blank};
use super::error::{Error, Position, found};
use std::fmt::Display;
use std::ops::RangeInclusive;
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

    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or("")
    }

    /// The digits of a whole number with no sign.
    pub fn digits(&self) -> Option<&str> {
        digits(self.text()).filter(|_| !self.is_too_long())
    }

    /// Each of its `digits` as a word of its own.
    pub fn split_digits(&self) -> Vec<Word> {
        let columns = self.text().chars().zip(self.position.column..);
        let single = |(digit, column)| {
            let mut word = Word::new(Position { column, ..self.position });
            word.push(digit);
            word
        };
        let count = self.digits().map_or(0, str::len);
        columns.filter(|(c, _)| c.is_ascii_digit()).take(count).map(single).collect()
    }

    /// The value of its `digits`. A huge one sticks at the largest `u64`, which no range admits,
    /// where wrapping around could make it look valid.
    pub fn number(&self) -> Option<u64> {
        let add = |value: u64, digit: u8| value.saturating_mul(10).saturating_add(digit.into());
        Some(self.digits()?.bytes().map(|byte| byte - b'0').fold(0, add))
    }

    /// The value, which the statement calls `name` and limits to `range`.
    pub fn number_in<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        let may_be_negative = "0".parse().ok().map_or(false, |zero: T| *range.start() < zero);
        let text = bare(self.text());
        let sign = usize::from(may_be_negative && text.starts_with('-'));
        let is_whole = !self.is_too_long() && is_digits(&text[sign..]);
        let value = text.parse().ok();
        value.filter(|value| is_whole && range.contains(value)).ok_or_else(|| {
            let must_be = if is_whole { "must be" } else { "must be a whole number" };
            self.refuse(&format!("{} {} from {} to {}", name, must_be, range.start(), range.end()))
        })
    }

    /// The error for finding this word in place of what was `expected`.
    pub fn refuse(&self, expected: &str) -> Error {
        let mut cause = format!("{}, found {}", expected, self.quoted());
        if self.is_too_long() && !self.text().contains('\0') {
            cause += &format!(" (over the limit of {} bytes for a number)", MAX_WORD_BYTES);
        } else if self.text().contains(',') {
            cause += " (one number may not have a comma)";
        }
        Error::at(self.position, cause)
    }

    pub fn quoted(&self) -> String {
        found(self.text())
    }

    fn is_too_long(&self) -> bool {
        self.length > MAX_WORD_BYTES
    }
}

/// The digits of a whole number with no sign, however it is dressed.
pub(crate) fn digits(word: &str) -> Option<&str> {
    Some(bare(word)).filter(|text| is_digits(text))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word less the quotes of a CSV, and the `.` or `.0` of numpy and pandas. More zeros stay, to
/// be refused: in Brazil `1.000` is a thousand.
fn bare(word: &str) -> &str {
    if is_digits(word) {
        return word;
    }
    let mut inside = word.chars();
    let text = match (inside.next(), inside.next_back()) {
        (Some(open), Some(close)) if are_quote_pair(open, close) => inside.as_str(),
        _ => word,
    };
    let text = text.trim_matches(is_blank);
    let point = [".", ".0"].iter().find(|point| text.ends_with(*point));
    &text[..text.len() - point.map_or(0, |point| point.len())]
}
