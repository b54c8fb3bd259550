//! The cases that a program for another exercise would hardly pass by chance.

use crate::check::is_spacing;
use crate::grade::Exercise;
use crate::suite::Case;
use crate::text::{self, Form};
use std::collections::HashMap;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufReader, Write};

/// Says for each case whether it has an answer that no other case has. An empty answer tells
/// nothing, unless a checker decides: then there is nothing to compare, and every case tells.
pub fn telling_cases(exercise: &Exercise) -> Vec<bool> {
    let digests: Vec<_> = exercise.suite.cases.iter().map(digest_of_answer).collect();
    let mut counts: HashMap<u64, usize> = HashMap::new();
    for &digest in digests.iter().flatten() {
        *counts.entry(digest).or_default() += 1;
    }
    let has_checker = exercise.grader.check.checker().is_some();
    let tells = |digest: &Option<u64>| match digest {
        Some(digest) => counts[digest] == 1,
        None => has_checker,
    };
    digests.iter().map(tells).collect()
}

/// Gives a number that is the same for answers with the same words, if the case has any.
fn digest_of_answer(case: &Case) -> Option<u64> {
    let mut answer = BufReader::new(File::open(case.answer.file()?).ok()?);
    let mut words = Words::default();
    text::copy_in_form(Form::Plain, &mut answer, &mut words).ok()?;
    if words.has_any { Some(words.hasher.finish()) } else { None }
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
