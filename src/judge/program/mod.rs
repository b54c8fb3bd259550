//! What is run: a command, or one of our solvers.

mod lookup;
pub mod solvers;

pub use lookup::looks_like_a_program;

use crate::fault::Fault;
use crate::process::{self, Execution, Failure, Limit, Limits};
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How many times a run is tried while `judge` keeps being stopped in the middle of it.
const MAX_TRIES: usize = 3;

pub struct Program {
    /// As the user wrote it.
    pub name: PathBuf,
    path: PathBuf,
    arguments: Vec<OsString>,
}

pub fn is_source_name(file: &Path) -> bool {
    let extensions = ["c", "cpp", "cc", "cxx", "java", "py", "js", "rs"];
    file.extension().is_some_and(|it| extensions.iter().any(|known| it.eq_ignore_ascii_case(known)))
}

impl Program {
    /// It runs in the folder and the environment of `judge`.
    pub fn command(name: &Path, arguments: &[OsString]) -> Program {
        Program { name: name.into(), path: lookup::command(name), arguments: arguments.into() }
    }

    /// Runs it with more `arguments`, and with a file or nothing on stdin.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: Option<&Path>,
        limits: &Limits,
    ) -> Result<Execution, Fault> {
        for _ in 1..MAX_TRIES {
            let execution = self.run_once(arguments, input, limits)?;
            if !(execution.was_frozen && execution.crossed == Some(Limit::Time)) {
                return Ok(execution);
            }
        }
        self.run_once(arguments, input, limits)
    }

    fn run_once(
        &self,
        arguments: &[OsString],
        input: Option<&Path>,
        limits: &Limits,
    ) -> Result<Execution, Fault> {
        // The file itself, not a pipe: nothing can block on a program that does not read it.
        let open =
            |file| File::open(file).map(Stdio::from).map_err(|error| Fault::new(file, error));
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).args(arguments).stdin(input.map_or(Ok(Stdio::null()), open)?);
        process::execute(command, limits).map_err(|failure| match failure {
            Failure::CannotStart(error) => {
                Fault::new(&self.name, format!("cannot be started: {error}"))
            }
            Failure::CannotFollow(error) => Fault::new(&self.name, error),
        })
    }
}
