//! What is wrong with a set-up. A fault is about the surroundings of a program, so it is never the
//! program's verdict.
//!
//! A function that cannot go on returns `Err(Fault)`. One that can go on adds the fault to a list.

use crate::printable::shown;
use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    /// The file, folder or program that is at fault. It is empty if there is none.
    pub path: PathBuf,
    pub cause: Cause,
}

/// The first three causes keep a run from passing. The others are warnings: they look wrong, but
/// need not be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The command line is wrong.
    Usage(String),
    /// Something could not be done or checked.
    Error(String),
    /// A checker said neither yes nor no to one output.
    Undecided(String),
    AnswerAlone,
    InputAlone {
        wanted: PathBuf,
    },
    Unnumbered,
    OtherAnswer {
        unused: PathBuf,
    },
    DanglingLink,
    Archive,
    NotASource {
        languages: String,
    },
    EmptyFolder,
    /// A student has no program, and this part of their work has a name that starts with a dot.
    Hidden,
    /// A part of a student's work is broken or too large, for this reason.
    WorkLeftOut(String),
    /// The folders may be meant in another way. The text says what to type in that case.
    Layout(String),
    OtherRules {
        used: PathBuf,
    },
    NotAnExercise,
    EmptyAnswer,
    SameInput,
    RejectsOwnAnswer,
    MemoryUnchecked,
    CpuUnchecked,
    Platform(&'static str),
}

impl Fault {
    /// Makes an error about a file, a folder or a program.
    pub fn new(path: impl Into<PathBuf>, reason: impl ToString) -> Fault {
        Fault { path: path.into(), cause: Cause::Error(reason.to_string()) }
    }

    /// Makes an error whose reason needs no path before it.
    pub fn general(reason: impl ToString) -> Fault {
        Fault::new(PathBuf::new(), reason)
    }

    pub fn usage(mistake: impl Into<String>) -> Fault {
        Fault { path: PathBuf::new(), cause: Cause::Usage(mistake.into()) }
    }

    pub fn warning(path: impl Into<PathBuf>, cause: Cause) -> Fault {
        Fault { path: path.into(), cause }
    }

    pub fn is_error(&self) -> bool {
        matches!(self.cause, Cause::Usage(_) | Cause::Error(_) | Cause::Undecided(_))
    }
}

/// Says whether these faults keep a run from passing. With `strict`, a warning does too.
pub fn fail_the_run(faults: &[Fault], strict: bool) -> bool {
    faults.iter().any(|fault| strict || fault.is_error())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.as_os_str().is_empty() {
            write!(f, "{}: ", shown(&self.path))?;
        }
        write!(f, "{}", self.cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Cause::Usage(reason)
            | Cause::Error(reason)
            | Cause::Undecided(reason)
            | Cause::WorkLeftOut(reason)
            | Cause::Layout(reason) => reason,
            Cause::OtherRules { used } => {
                &format!("ignored, because the rules are in {}; keep only one of them", shown(used))
            }
            Cause::NotAnExercise => "skipped, because an exercise must be a folder of cases",
            Cause::AnswerAlone => "an answer with no input",
            Cause::InputAlone { wanted } => {
                &format!("not graded, because it has no answer such as {}", shown(wanted))
            }
            Cause::Unnumbered => "not taken as a case, because its name has no number",
            Cause::OtherAnswer { unused } => {
                &format!("used as the answer, but {} is different", shown(unused))
            }
            Cause::DanglingLink => "a link that leads nowhere",
            Cause::Archive => "an archive: unpack it to grade what is inside",
            Cause::NotASource { languages } => &format!("not a source file in {languages}"),
            Cause::EmptyFolder => "an empty folder, so there is nothing to grade",
            Cause::Hidden => {
                "passed over, because its name starts with a dot; rename it to grade it"
            }
            Cause::EmptyAnswer => "the answer is empty; does the program print to stdout?",
            Cause::SameInput => {
                "the generator gave the same input every time; does it use its seed?"
            }
            Cause::RejectsOwnAnswer => {
                "this checker rejected every output, and a case's own answer too; is it broken?"
            }
            Cause::MemoryUnchecked => {
                "the memory limit was not checked, because the program's peak could not be measured"
            }
            Cause::CpuUnchecked => {
                "the CPU time limit was not checked, because this system does not tell CPU time"
            }
            Cause::Platform(shortfall) => shortfall,
        };
        f.write_str(reason)
    }
}
