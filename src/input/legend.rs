//! What the numbers in a grid stand for.

use super::error::Error;
use super::word::Word;

/// The codes that a grid may hold, all below 100.
pub(crate) struct Legend<T: 'static> {
    pub cells: &'static [(u8, T)],
    /// The codes in words, for errors.
    pub expected: &'static str,
    /// Codes that only another version of the problem has, each with advice for the error.
    pub foreign: &'static [(u8, &'static str)],
}

impl<T: Copy> Legend<T> {
    pub fn cell(&self, code: u64) -> Option<T> {
        look_up(self.cells, code)
    }

    pub fn knows(&self, code: u64) -> bool {
        self.cell(code).is_some() || look_up(self.foreign, code).is_some()
    }

    pub fn decode(&self, word: &Word) -> Result<T, Error> {
        let code = word.number();
        code.and_then(|code| self.cell(code)).ok_or_else(|| {
            let advice = code.and_then(|code| look_up(self.foreign, code)).unwrap_or("");
            word.refuse(&format!("a cell must be {}{}", self.expected, advice))
        })
    }
}

fn look_up<T: Copy>(table: &[(u8, T)], code: u64) -> Option<T> {
    table.iter().find(|entry| u64::from(entry.0) == code).map(|entry| entry.1)
}
