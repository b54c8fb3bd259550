//! Which cases there are, and their groups.
//!
//! | File | Its job |
//! |---|---|
//! | `search` | The inputs under one path |
//! | `layout` | The inputs of one folder, with their answers there or in a folder beside it |
//! | `pairing` | Applies the `rules` to the names in a folder, which `naming` reads |
//! | `case` | One input with its answer |

mod case;
mod layout;
mod naming;
mod pairing;
mod rules;
mod search;

pub use case::{Answer, Case};
pub use layout::is_named_like_a_case;
pub use naming::{RULES_FILE, is_rules_file};

use crate::fault::{Cause, Fault};
use search::Search;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

/// Whether an input must have an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerNeed {
    Required,
    /// A checker needs none, and `judge answer` is there to write them.
    Optional,
}

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The groups are in the order of their first case.
    pub groups: Vec<Group>,
    /// The inputs and folders that should have given cases, and did not.
    pub unchecked: Vec<PathBuf>,
}

/// A folder that directly holds cases, or the parent of a pair of folders.
pub struct Group {
    pub path: PathBuf,
    /// This also counts the inputs that could not be made cases.
    pub size: usize,
}

impl Suite {
    /// Searches each path in turn. A case that two of them reach is listed once.
    pub fn find(paths: &[PathBuf], answers: AnswerNeed, faults: &mut Vec<Fault>) -> Suite {
        let mut suite = Suite::default();
        let earlier_faults = faults.len();
        let mut search = Search::new(answers);
        let mut seen = HashSet::new();
        let mut group_by_identity = HashMap::new();
        for path in paths {
            for found in search.under(path, faults) {
                if paths.len() > 1 && !seen.insert(found.identity()) {
                    continue;
                }
                let next_group = suite.groups.len();
                let group =
                    *group_by_identity.entry(found.group.identity.clone()).or_insert(next_group);
                if group == next_group {
                    suite.groups.push(Group { path: found.group.path.clone(), size: 0 });
                }
                suite.groups[group].size += 1;
                faults.extend(found.doubt_about_answer());
                match Case::new(found, group, answers) {
                    Ok(case) => suite.cases.push(case),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        for fault in &faults[earlier_faults..] {
            if fault.is_error() || matches!(fault.cause, Cause::InputAlone { .. }) {
                suite.unchecked.push(fault.path.clone());
            }
        }
        suite
    }
}

#[cfg(test)]
impl Suite {
    /// Makes groups of these sizes, with no files behind them.
    pub fn of_sizes(sizes: impl Iterator<Item = usize>) -> Suite {
        let mut suite = Suite::default();
        for (group, size) in sizes.enumerate() {
            suite.groups.push(Group { path: PathBuf::new(), size });
            suite.cases.extend((0..size).map(|_| Case::without_files(group)));
        }
        suite
    }
}
