//! Why something could not be checked. One fault is enough to keep a run from passing.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    /// The file, folder or program that is at fault.
    pub path: PathBuf,
    pub reason: String,
}

impl Fault {
    pub fn new(path: impl Into<PathBuf>, reason: impl ToString) -> Fault {
        Fault { path: path.into(), reason: reason.to_string() }
    }
}
