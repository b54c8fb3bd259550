//! What is run: a command, one of our solvers, or a source file to build.

mod build;
mod java;
mod languages;
mod lookup;
mod sizes;
pub mod solvers;
mod tools;

pub use build::{CompileError, Unready};
pub use lookup::looks_like_a_program;

use crate::fault::Fault;
use crate::printable::shown;
use crate::process::{self, Ending, Execution, Limit, Limits, Scratch};
use build::{Neighbours, build};
use languages::Language;
use std::ffi::OsString;
use std::fs::File;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};

/// How many times a run is tried while `judge` keeps being stopped in the middle of it.
const MAX_TRIES: usize = 3;

pub struct Program {
    /// As the user wrote it.
    pub name: PathBuf,
    path: PathBuf,
    arguments: Vec<OsString>,
    /// For a source file: its language, and the folder of its build.
    built: Option<(&'static Language, Scratch)>,
}

pub fn is_source_name(file: &Path) -> bool {
    Language::of(file).is_some()
}

impl Program {
    /// It runs in the folder and the environment of `judge`.
    pub fn command(name: &Path, arguments: &[OsString]) -> Program {
        let (path, arguments) = (lookup::command(name), arguments.into());
        Program { name: name.into(), path, arguments, built: None }
    }

    /// A source file, built for these limits, or else a command.
    pub fn prepare(
        name: &Path,
        arguments: &[OsString],
        limits: &Limits,
    ) -> Result<Program, Unready> {
        match Language::of(name).filter(|_| name.is_file()) {
            None => Ok(Program::command(name, arguments)),
            Some(_) if lookup::is_script(name) => {
                Ok(Program::command(&lookup::here(name), arguments))
            }
            Some(language) => {
                let mut program = build(name, language, Neighbours::Visible, limits)?;
                program.arguments.extend_from_slice(arguments);
                Ok(program)
            }
        }
    }

    /// A program that the grading depends on, so that a failure to build it is a fault.
    pub fn prepare_helper(name: &Path, role: &str, limits: &Limits) -> Result<Program, Fault> {
        // A checker named `test` must not be the system's, which would pass or fail anything.
        let is_here = name.is_file() && !is_source_name(name);
        let path = if is_here { lookup::here(name) } else { name.into() };
        Program::prepare(&path, &[], limits).map_err(|unready| match unready {
            Unready::Fault(fault) => fault,
            Unready::DoesNotCompile(error) => {
                Fault::new(name, format!("the {role} does not compile: {}", error.gist()))
            }
        })
    }

    /// A source file that stands alone. `None` if it is in no language.
    pub fn submission(file: &Path, limits: &Limits) -> Option<Result<Program, Unready>> {
        Some(build(file, Language::of(file)?, Neighbours::Hidden, limits))
    }

    /// A line for a shell that runs it with these arguments.
    pub fn by_hand(&self, arguments: &[OsString]) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "_-./:+".contains(c) || c == MAIN_SEPARATOR;
        let name = shown(&self.name);
        let name = match name.chars().all(is_plain) {
            true => name,
            false if cfg!(windows) => format!("\"{name}\""),
            false => format!("'{}'", name.replace('\'', r"'\''")),
        };
        let start = self.built.as_ref().map_or("{source}", |(language, _)| language.by_hand);
        let words =
            [start.replace("{source}", &name)].into_iter().chain(arguments.iter().map(shown));
        words.collect::<Vec<_>>().join(" ")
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
            if !(execution.was_frozen && execution.ending() == Ending::Over(Limit::Time)) {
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
        let folder = self.built.as_ref().map(|_| Scratch::new()).transpose()?;
        let (Some((language, _)), Some(folder)) = (&self.built, &folder) else {
            return process::execute(&self.name, command, limits);
        };
        command.current_dir(folder.path()).envs(language.environment.iter().copied());
        let mut execution = process::execute(&self.name, command, limits)?;
        let says = |text| String::from_utf8_lossy(&execution.stderr.end).contains(text);
        if !execution.status.success() && language.out_of_memory.is_some_and(says) {
            execution.usage.filled_heap = true;
        }
        Ok(execution)
    }
}
