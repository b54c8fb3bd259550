//! Whether a program has shown by its results that it is for an exercise.

use crate::check::is_spacing;
use crate::grade::Exercise;
use crate::suite::Case;
use crate::text::{self, Form};
use std::collections::HashSet;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufReader, Write};

/// A constant is right on one answer, and a program for a sister exercise may be right on two.
pub const DIFFERENT_ANSWERS: usize = 3;

/// The answers of an exercise, as a digest for each case. Where a checker decides and a case has no
/// answer, there is no digest, and the case differs from all others.
pub struct AnswerDigests(Vec<Option<u64>>);

impl AnswerDigests {
    pub fn of(exercise: &Exercise) -> AnswerDigests {
        let has_checker = exercise.grader.check.checker().is_some();
        let mut digests = Vec::new();
        for case in &exercise.suite.cases {
            let words = words_of_answer(case);
            let is_own_answer = has_checker && !words.has_any;
            digests.push(if is_own_answer { None } else { Some(words.hasher.finish()) });
        }
        AnswerDigests(digests)
    }

    /// Takes whether a program passed each case.
    pub fn give_evidence(&self, passes: &[bool]) -> bool {
        let mut seen = HashSet::new();
        let mut different = 0;
        for (digest, &has_passed) in self.0.iter().zip(passes) {
            if has_passed && (digest.is_none() || seen.insert(digest)) {
                different += 1;
            }
        }
        different >= DIFFERENT_ANSWERS
    }
}

/// An answer that cannot be read gives a fault when its case is graded.
fn words_of_answer(case: &Case) -> Words {
    let mut words = Words::default();
    if let Some(Ok(file)) = case.answer.file().map(File::open) {
        let _ = text::copy_in_form(Form::Plain, &mut BufReader::new(file), &mut words);
    }
    words
}

/// Hashes a text, whatever its spacing and its letter case.
#[derive(Default)]
struct Words {
    hasher: DefaultHasher,
    has_any: bool,
    is_in_word: bool,
}

impl Write for Words {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            if is_spacing(byte) {
                self.is_in_word = false;
                continue;
            }
            if !self.is_in_word {
                self.hasher.write_u8(b' ');
            }
            self.hasher.write_u8(byte.to_ascii_lowercase());
            self.is_in_word = true;
            self.has_any = true;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
