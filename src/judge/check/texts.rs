//! An answer and an output that differ in their bytes, copied without what may be forgiven.

use super::compare::{Comparison, first_mismatch};
use super::escapes::Escapes;
use super::mismatch::Mismatch;
use super::prompts::first_mismatch_past_prompts;
use crate::natural::without_accent;
use crate::process::Spool;
use crate::text::{Text, for_each_piece};
use std::io::{self, Write};

/// Both are in UTF-8.
pub struct Texts {
    pub expected: Spool,
    pub actual: Spool,
}

impl Texts {
    pub fn decoded(expected: &mut dyn Text, actual: &mut dyn Text) -> io::Result<Texts> {
        let expected = rewritten(expected, str::to_string)?;
        let actual = rewritten(actual, str::to_string)?;
        Ok(Texts { expected, actual })
    }

    pub fn without_escapes(&self) -> io::Result<Texts> {
        let without_escapes = |text: &Spool| {
            let mut escapes = Escapes::default();
            rewritten(&mut text.read()?, |piece| escapes.remove_from(piece))
        };
        let expected = without_escapes(&self.expected)?;
        let actual = without_escapes(&self.actual)?;
        Ok(Texts { expected, actual })
    }

    /// Finds where they first differ, in a way that the comparison does not forgive.
    pub fn first_mismatch(&self, comparison: Comparison) -> io::Result<Option<Mismatch>> {
        if !comparison.ignore_case && !comparison.ignore_accents {
            return self.first_mismatch_of_letters_as_they_are(comparison);
        }
        let fold = |piece: &str| folded(piece, comparison);
        let expected = rewritten(&mut self.expected.read()?, fold)?;
        let actual = rewritten(&mut self.actual.read()?, fold)?;
        let found = Texts { expected, actual }.first_mismatch_of_letters_as_they_are(comparison)?;
        let Some(mut mismatch) = found else { return Ok(None) };
        mismatch.expected = offset_before_folding(mismatch.expected, &self.expected, comparison)?;
        mismatch.actual = offset_before_folding(mismatch.actual, &self.actual, comparison)?;
        Ok(Some(mismatch))
    }

    fn first_mismatch_of_letters_as_they_are(
        &self,
        comparison: Comparison,
    ) -> io::Result<Option<Mismatch>> {
        let mut expected = self.expected.read()?;
        let mut actual = self.actual.read()?;
        match first_mismatch(comparison.unit, &mut expected, &mut actual)? {
            Some(_) if comparison.ignore_prompts => {
                first_mismatch_past_prompts(comparison.unit, &mut expected, &mut actual)
            }
            plain => Ok(plain),
        }
    }
}

fn rewritten(
    mut source: &mut dyn Text,
    mut rewrite: impl FnMut(&str) -> String,
) -> io::Result<Spool> {
    let mut copy = Spool::default();
    source.rewind()?;
    for_each_piece(&mut source, |piece| copy.write_all(rewrite(piece).as_bytes()))?;
    Ok(copy)
}

/// Takes away the letter case, the accents or both, as the comparison says.
fn folded(piece: &str, comparison: Comparison) -> String {
    if piece.is_ascii() {
        return if comparison.ignore_case { piece.to_ascii_lowercase() } else { piece.into() };
    }
    let mut text = piece.to_string();
    if comparison.ignore_case {
        text = text.chars().flat_map(char::to_lowercase).collect();
    }
    if comparison.ignore_accents {
        text = text.chars().filter_map(without_accent).collect();
    }
    text
}

/// A folded letter may take fewer bytes, and a report must point into the text as it was printed.
fn offset_before_folding(offset: u64, text: &Spool, comparison: Comparison) -> io::Result<u64> {
    let mut before = 0;
    let mut after = 0;
    for_each_piece(&mut text.read()?, |piece| {
        let length = folded(piece, comparison).len() as u64;
        if after + length <= offset {
            before += piece.len() as u64;
            after += length;
            return Ok(());
        }
        for letter in piece.split_inclusive(|_| true) {
            after += folded(letter, comparison).len() as u64;
            if after > offset {
                break;
            }
            before += letter.len() as u64;
        }
        Ok(())
    })?;
    Ok(before)
}
