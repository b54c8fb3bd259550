//! Which cases there are, their groups, and what looked wrong.

mod layout;
mod naming;
mod natural;
mod pairing;
mod rules;
mod search;
mod submissions;
mod walk;

pub use layout::is_named_like_a_case;
pub use natural::sort_key;
pub use submissions::{Obstacle, Submission};

use crate::fault::{Concern, Fault, Troubles};
use crate::printable::shown;
use layout::{Found, have_same_bytes};
use search::Search;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Required,
    /// A checker needs none, and `judge answer` is there to write them.
    Optional,
}

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// In the order of their first case.
    pub groups: Vec<Group>,
}

/// A folder that directly holds cases, or the parent of a pair of folders.
pub struct Group {
    pub path: PathBuf,
    /// It counts the inputs that could not be made cases too.
    pub size: usize,
}

pub struct Case {
    pub input: PathBuf,
    pub answer: Answer,
    /// An index into the suite's groups.
    pub group: usize,
    /// Of the input and the answer, as they were when they were found.
    stamps: [Stamp; 2],
}

pub enum Answer {
    File(PathBuf),
    Missing { wanted: PathBuf },
}

/// A digest of a file's size and time of change.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stamp(u64);

impl Suite {
    /// Searches each path in turn. A case that two of them reach is listed once.
    pub fn find(paths: &[PathBuf], answers: Answers, troubles: &mut Troubles) -> Suite {
        let (mut suite, mut search) = (Suite::default(), Search::new(answers));
        let (mut seen, mut groups) = (HashSet::new(), HashMap::new());
        for path in paths {
            let (found, more) = search.under(path);
            troubles.append(more);
            for found in found {
                let identity =
                    found.folder.identity.join(found.input.file_name().unwrap_or_default());
                if paths.len() > 1 && !seen.insert(identity) {
                    continue;
                }
                let group = *groups.entry(found.group.identity.clone()).or_insert_with(|| {
                    suite.groups.push(Group { path: found.group.path.clone(), size: 0 });
                    suite.groups.len() - 1
                });
                suite.groups[group].size += 1;
                warn_of_other_answer(&found, troubles);
                match Case::new(found, group, answers) {
                    Ok(case) => suite.cases.push(case),
                    Err(fault) => troubles.faults.push(fault),
                }
            }
        }
        suite
    }
}

fn warn_of_other_answer(found: &Found, troubles: &mut Troubles) {
    let (Ok(answer), Some(other)) = (&found.answer, &found.other_answer) else { return };
    if !have_same_bytes(answer, other).unwrap_or(false) {
        troubles.warn(answer, Concern::OtherAnswer { unused: other.clone() });
    }
}

impl Case {
    fn new(
        Found { input, answer, .. }: Found,
        group: usize,
        answers: Answers,
    ) -> Result<Case, Fault> {
        let answer = match answer {
            Ok(file) => Answer::File(file),
            Err(mut wanted) if answers == Answers::Optional => {
                Answer::Missing { wanted: wanted.pop().unwrap_or_default() }
            }
            Err(wanted) => {
                let folder = input.parent().unwrap_or(&input);
                let name = |path: &PathBuf| shown(path.strip_prefix(folder).unwrap_or(path));
                let names: Vec<_> = wanted.iter().map(name).collect();
                return Err(Fault::new(
                    &input,
                    format!("no answer: expected {}", names.join(" or ")),
                ));
            }
        };
        let stamps = [Stamp::of(&input)?, answer.file().map_or(Ok(Stamp::default()), Stamp::of)?];
        Ok(Case { input, answer, group, stamps })
    }

    pub fn folder(&self) -> &Path {
        walk::or_here(self.input.parent().unwrap_or(&self.input))
    }

    /// A verdict on files that have changed since they were found means nothing.
    pub fn check_unchanged(&self) -> Result<(), Fault> {
        let files = [Some(self.input.as_path()), self.answer.file()].into_iter().flatten();
        match files.zip(self.stamps).find(|(file, stamp)| Stamp::of(file) != Ok(*stamp)) {
            Some((file, _)) => {
                Err(Fault::new(file, "changed during the run; did the program write to it?"))
            }
            None => Ok(()),
        }
    }
}

impl Answer {
    /// Where it is, or where it belongs.
    pub fn path(&self) -> &Path {
        let (Answer::File(path) | Answer::Missing { wanted: path }) = self;
        path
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
        let mut hasher = DefaultHasher::new();
        (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
        Ok(Stamp(hasher.finish()))
    }
}

#[cfg(test)]
impl Suite {
    /// Groups of these sizes, with no files behind them.
    pub fn of_sizes(sizes: impl Iterator<Item = usize>) -> Suite {
        let groups: Vec<_> = sizes.map(|size| Group { path: PathBuf::new(), size }).collect();
        let case = |group| {
            let answer = Answer::File(PathBuf::new());
            Case { input: PathBuf::new(), answer, group, stamps: Default::default() }
        };
        let indexes = groups.iter().enumerate().flat_map(|(index, group)| vec![index; group.size]);
        Suite { cases: indexes.map(case).collect(), groups }
    }
}
