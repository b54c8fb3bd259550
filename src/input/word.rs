//! A run of characters that ought to be a number, kept as written so that an error can quote it.

use super::characters::{are_quote_pair, is_blank, is_bracket, is_quote, is_separator};
use super::characters::{is_zero_width, starts_number};
use super::cursor::Cursor;
use super::error::{Error, Position, found};
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::{self, FromStr};

const MAX_WORD_BYTES: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub position: Position,
    /// The text is in UTF-8, with room for the one character that crosses the limit.
    bytes: [u8; MAX_WORD_BYTES + 4],
    length: usize,
}

impl Word {
    fn new(position: Position) -> Word {
        Word { position, bytes: [0; MAX_WORD_BYTES + 4], length: 0 }
    }

    /// Reads up to a gap, a bracket or the end of the line. A bracket that comes first is a word
    /// of its own, so that whoever did not expect it can quote it.
    pub fn read<R: Read>(cursor: &mut Cursor<R>) -> Result<Word, Error> {
        let mut word = Word::new(cursor.position());
        let mut is_in_quotes = false;
        while let Some(character) = cursor.peek()? {
            let is_first = word.length == 0;
            if is_bracket(character) && is_first {
                word.push(character);
            }
            if is_bracket(character) || character == '\n' || word.is_too_long() {
                break;
            }
            // Nobody can see such a blank, so it must not cut a number in two.
            let is_hidden = is_zero_width(character) && word.ends_as_a_number();
            let is_gap = is_blank(character) || is_separator(character);
            if is_gap && !is_hidden && !is_in_quotes {
                break;
            }
            if is_quote(character) {
                is_in_quotes = is_first;
            }
            word.push(character);
            cursor.advance()?;
        }
        Ok(word)
    }

    fn push(&mut self, character: char) {
        self.length += character.encode_utf8(&mut self.bytes[self.length..]).len();
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or("")
    }

    /// Says whether the last character that can be seen may be a part of a number.
    pub fn ends_as_a_number(&self) -> bool {
        match self.bytes[..self.length].last() {
            Some(&byte) if byte.is_ascii() => starts_number(char::from(byte)),
            _ => self.text().trim_end_matches(is_zero_width).ends_with(starts_number),
        }
    }

    /// Gives the digits of a whole number with no sign.
    pub fn digits(&self) -> Option<&str> {
        if self.is_too_long() { None } else { digits(self.text()) }
    }

    /// Makes each of its `digits` a word of its own.
    pub fn split_digits(&self) -> Vec<Word> {
        let mut words = Vec::new();
        for (character, column) in self.text().chars().zip(self.position.column..) {
            if character.is_ascii_digit() {
                let mut word = Word::new(Position { column, ..self.position });
                word.push(character);
                words.push(word);
            }
        }
        // This drops the zero of a closing `.0`.
        words.truncate(self.digits().map_or(0, str::len));
        words
    }

    /// Gives the value of its `digits`. A huge one sticks at the largest `u64`, which no range
    /// admits, where wrapping around could make it look valid.
    pub fn number(&self) -> Option<u64> {
        let mut value: u64 = 0;
        for digit in self.digits()?.bytes() {
            value = value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
        }
        Some(value)
    }

    /// Gives the value, which the statement calls `name` and limits to `range`.
    pub fn number_in<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        let text = bare(self.text());
        let may_be_negative = "0".parse().ok().map_or(false, |zero: T| *range.start() < zero);
        let unsigned = if may_be_negative && text.starts_with('-') { &text[1..] } else { text };
        let is_whole = !self.is_too_long() && is_digits(unsigned);
        if let Ok(value) = text.parse() {
            if is_whole && range.contains(&value) {
                return Ok(value);
            }
        }
        let must_be = if is_whole { "must be" } else { "must be a whole number" };
        Err(self.refuse(&format!("{} {} from {} to {}", name, must_be, range.start(), range.end())))
    }

    /// Makes the error for finding this word in place of what was `expected`.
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

/// Gives the digits of a whole number with no sign, however it is written.
pub(crate) fn digits(word: &str) -> Option<&str> {
    let text = bare(word);
    if is_digits(text) { Some(text) } else { None }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Drops the quotes of a CSV, and the `.` or `.0` of numpy and pandas. More zeros stay, to be
/// refused: in Brazil `1.000` is a thousand.
fn bare(word: &str) -> &str {
    if is_digits(word) {
        return word;
    }
    let text = without_quotes(word).trim_matches(is_blank);
    for ending in &[".", ".0"] {
        if text.ends_with(ending) {
            return &text[..text.len() - ending.len()];
        }
    }
    text
}

fn without_quotes(word: &str) -> &str {
    let mut inside = word.chars();
    let first = inside.next();
    let last = inside.next_back();
    match (first, last) {
        (Some(open), Some(close)) if are_quote_pair(open, close) => inside.as_str(),
        _ => word,
    }
}
