//! One input with its answer.

use super::AnswerNeed;
use super::layout::Found;
use crate::fault::Fault;
use crate::printable::shown;
use crate::walk::or_here;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Case {
    pub input: PathBuf,
    pub answer: Answer,
    /// An index into the suite's groups.
    pub group: usize,
    input_stamp: Stamp,
    answer_stamp: Stamp,
}

#[derive(Clone)]
pub enum Answer {
    File(PathBuf),
    /// There is none. `wanted` is the path to give a new answer, and `others` would do too.
    Missing {
        wanted: PathBuf,
        others: Vec<PathBuf>,
    },
}

/// The size of a file and the time of its last change, which together show that it has changed.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
}

impl Case {
    pub(super) fn new(found: Found, group: usize, answers: AnswerNeed) -> Result<Case, Fault> {
        let Found { input, answer, .. } = found;
        if let (Answer::Missing { wanted, others }, AnswerNeed::Required) = (&answer, answers) {
            let folder = input.parent().unwrap_or(&input);
            let paths = others.iter().chain([wanted]);
            let names: Vec<_> =
                paths.map(|path| shown(path.strip_prefix(folder).unwrap_or(path))).collect();
            return Err(Fault::new(&input, format!("no answer: expected {}", names.join(" or "))));
        }
        let input_stamp = Stamp::of(&input)?;
        let answer_stamp = match answer.file() {
            Some(file) => Stamp::of(file)?,
            None => Stamp::default(),
        };
        Ok(Case { input, answer, group, input_stamp, answer_stamp })
    }

    pub fn folder(&self) -> &Path {
        or_here(self.input.parent().unwrap_or(&self.input))
    }

    pub fn input_size(&self) -> u64 {
        self.input_stamp.size
    }

    /// Fails if a file has changed since it was found, because a verdict on it means nothing.
    pub fn check_unchanged(&self) -> Result<(), Fault> {
        self.input_stamp.check(&self.input)?;
        if let Some(answer) = self.answer.file() {
            self.answer_stamp.check(answer)?;
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn without_files(group: usize) -> Case {
        let answer = Answer::File(PathBuf::new());
        let stamp = Stamp::default();
        Case { input: PathBuf::new(), answer, group, input_stamp: stamp, answer_stamp: stamp }
    }
}

impl Answer {
    /// Says where the answer is, or where it belongs.
    pub fn path(&self) -> &Path {
        match self {
            Answer::File(path) | Answer::Missing { wanted: path, .. } => path,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Answer::File(file) => Some(file),
            Answer::Missing { .. } => None,
        }
    }
}

impl Stamp {
    fn of(file: &Path) -> Result<Stamp, Fault> {
        let metadata = fs::metadata(file).map_err(|error| Fault::new(file, error))?;
        // Opening a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err(Fault::new(file, "not a regular file"));
        }
        Ok(Stamp { size: metadata.len(), modified: metadata.modified().ok() })
    }

    fn check(self, file: &Path) -> Result<(), Fault> {
        if Stamp::of(file) != Ok(self) {
            return Err(Fault::new(file, "changed during the run; did the program write to it?"));
        }
        Ok(())
    }
}
