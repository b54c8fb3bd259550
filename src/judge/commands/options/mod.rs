//! The options that several commands share.

mod checks;
mod file;
mod file_search;
mod limits;
mod rules;
mod sandbox;
mod secrets;
mod sheet;

pub use checks::Checks;
pub use file::{UsedFiles, add_up_rules, rules_for};
pub use limits::take_limits;
pub use rules::Rules;
pub use sandbox::{Trust, toolbox_for_students};
pub use secrets::{Secret, is_secret_by_name};
pub use sheet::SheetOptions;

use super::Status;
use super::arguments::Arguments;
use crate::fault::{self, Fault};
use crate::process::room_for_programs;
use crate::report::tell;
use std::num::NonZeroUsize;
use std::thread;

/// The options that are about the run as a whole, and not about an exercise.
pub struct Running {
    pub threads: usize,
    /// Warnings count as errors.
    pub strict: bool,
}

impl Running {
    pub fn take(arguments: &mut Arguments) -> Result<Running, Fault> {
        let given: Option<NonZeroUsize> = arguments.parsed("-j", "a whole number above 0")?;
        let wanted = match given {
            Some(threads) => threads.get(),
            None => thread::available_parallelism().map_or(1, NonZeroUsize::get),
        };
        let threads = room_for_programs().unwrap_or(wanted).min(wanted);
        if threads < wanted {
            tell(&format!(
                "running {threads} program(s) at a time and not {wanted}, because your limit on \
                 processes (ulimit -u) has no room for more"
            ));
        }
        Ok(Running { threads, strict: arguments.switch("--strict") })
    }

    pub fn status(&self, faults: &[Fault], has_failures: bool) -> Status {
        if fault::fail_the_run(faults, self.strict) {
            Status::WrongSetUp
        } else if has_failures {
            Status::ProgramFailed
        } else {
            Status::Success
        }
    }
}
