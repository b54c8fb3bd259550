//! What the numbers in a grid stand for.

use super::error::Error;
use super::word::Word;
use std::convert::TryFrom;

/// The codes that a grid may hold, all below 100.
pub(crate) struct Legend<T> {
    pub cell: fn(u8) -> Option<T>,
    /// The codes in words, for errors.
    pub expected: &'static str,
    /// Only another version of the problem has these codes.
    pub foreign: &'static [u8],
}

impl<T> Legend<T> {
    pub fn knows(&self, number: u64) -> bool {
        match u8::try_from(number) {
            Ok(code) => (self.cell)(code).is_some() || self.foreign.contains(&code),
            Err(_) => false,
        }
    }

    /// Gives the cell that a word stands for. The `advice` goes in the error for a foreign code.
    pub fn decode(&self, word: &Word, advice: &str) -> Result<T, Error> {
        let code = match word.number().map(u8::try_from) {
            Some(Ok(code)) => code,
            _ => return Err(self.refuse(word, "")),
        };
        match (self.cell)(code) {
            Some(cell) => Ok(cell),
            None if self.foreign.contains(&code) => Err(self.refuse(word, advice)),
            None => Err(self.refuse(word, "")),
        }
    }

    pub fn refuse(&self, word: &Word, advice: &str) -> Error {
        word.refuse(&format!("a cell must be {}{}", self.expected, advice))
    }
}
