//! What the numbers in a grid stand for.

use super::error::Error;
use super::word::Word;
use std::convert::TryFrom;

/// The codes that a grid may hold, all below 100.
pub(crate) struct Legend<T> {
    pub cell: fn(u8) -> Option<T>,
    /// The codes in words, for errors.
    pub expected: &'static str,
    /// Codes that only another version of the problem has.
    pub foreign: &'static [u8],
}

impl<T> Legend<T> {
    pub fn knows(&self, code: u64) -> bool {
        let is_known = |code| (self.cell)(code).is_some() || self.foreign.contains(&code);
        u8::try_from(code).ok().map_or(false, is_known)
    }

    /// `advice` goes in the error for a foreign code.
    pub fn decode(&self, word: &Word, advice: &str) -> Result<T, Error> {
        let code = word.number().and_then(|code| u8::try_from(code).ok());
        code.and_then(self.cell).ok_or_else(|| {
            let is_foreign = code.map_or(false, |code| self.foreign.contains(&code));
            let advice = if is_foreign { advice } else { "" };
            word.refuse(&format!("a cell must be {}{}", self.expected, advice))
        })
    }
}
