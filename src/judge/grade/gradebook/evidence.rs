//! Whether a program has shown by its results that it is for an exercise.

use crate::grade::{Digest, Results, Verdict};
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

/// A constant is right on one answer, and a program for a sister exercise may be right on two.
pub const DIFFERENT_ANSWERS: usize = 3;

/// The digests of the answer files that were needed so far. Most classes need none.
#[derive(Default)]
pub struct AnswerDigests(HashMap<PathBuf, Option<Digest>>);

impl AnswerDigests {
    /// Counts the different answers on which a program was right. Where a case has no answer, the
    /// output that the checker accepted stands for it.
    pub fn count_right(&mut self, results: &Results) -> usize {
        let mut different = HashSet::new();
        for graded in &results.graded {
            if let Verdict::Accepted { output, .. } = graded.judgement.verdict {
                let answer = graded.case.answer.file().and_then(|file| self.of(file));
                different.insert(answer.or(output));
            }
        }
        different.len()
    }

    /// An answer that cannot be read gives a fault when its case is graded.
    fn of(&mut self, answer: &Path) -> Option<Digest> {
        let read = || Digest::of(&mut BufReader::new(File::open(answer).ok()?)).ok()?;
        *self.0.entry(answer.into()).or_insert_with(read)
    }
}
