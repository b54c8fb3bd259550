//! What went wrong around a program, and so is never its verdict.

use crate::printable::shown;
use std::path::PathBuf;

/// Why something could not be checked. One fault is enough to keep a run from passing.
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

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", shown(&self.path), self.reason)
    }
}

/// Something that looks wrong, but need not be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    pub path: PathBuf,
    pub concern: Concern,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Concern {
    AnswerAlone,
    InputAlone { wanted: PathBuf },
    Unnumbered,
    OtherAnswer { unused: PathBuf },
    DanglingLink,
    Archive,
    NotASource,
    SameInput,
    MemoryUnchecked,
    CpuUnchecked,
    Platform(&'static str),
}

#[derive(Clone, Default)]
pub struct Troubles {
    pub faults: Vec<Fault>,
    pub warnings: Vec<Warning>,
    /// Warnings count as faults.
    pub strict: bool,
}

impl Troubles {
    pub fn warn(&mut self, path: impl Into<PathBuf>, concern: Concern) {
        self.warnings.push(Warning { path: path.into(), concern });
    }

    pub fn append(&mut self, mut other: Troubles) {
        self.faults.append(&mut other.faults);
        self.warnings.append(&mut other.warnings);
    }

    pub fn spoil_the_run(&self) -> bool {
        !self.faults.is_empty() || (self.strict && !self.warnings.is_empty())
    }
}
