//! What is run: a command, one of our solvers, or a source file to build.
//!
//! A [`Recipe`] says what to run. Building it gives a [`Program`], or a compile error.
//!
//! | Files | Their job |
//! |---|---|
//! | `languages`, `placeholders`, `tools` | The commands of each language, and what is installed |
//! | `toolbox`, `installation` | The same tools in a sandbox |
//! | `source`, `encoding`, `build`, `compile`, `header` | From one source to a program |
//! | `project`, `objects`, `link`, `classes` | From a student's many files to a program |
//! | `keyboard` | A second build, for a program that clears the keyboard's buffer |
//! | `outline`, `java`, `scanners`, `imports`, `tokens` | The little that we read of a source ourselves |

mod build;
mod classes;
mod compile;
mod compile_error;
mod encoding;
mod header;
mod imports;
mod installation;
mod java;
mod keyboard;
mod languages;
mod link;
mod lookup;
mod objects;
mod outline;
mod placeholders;
mod project;
mod recipe;
mod scanners;
pub mod solvers;
mod source;
mod tokens;
mod toolbox;
mod tools;

pub use compile_error::{CompileError, Complaint, gist};
pub use keyboard::Reading;
pub use languages::Language;
pub use lookup::{find_from, installed, looks_like_a_program};
pub use outline::{Start, is_header};
pub use project::{Copies, Project};
pub use recipe::{Built, Recipe};
pub use toolbox::Toolbox;

use crate::fault::{Cause, Fault};
use crate::printable::shown;
use crate::process::{
    self, Execution, Input, Limits, Role, Scratch, Termination, Turns, without_scratch_names,
};
use crate::text;
use build::Build;
use keyboard::Keyboard;
use outline::Outline;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

/// A program that is ready to run. Dropping it removes its build.
pub struct Program {
    /// The name is as the user wrote it.
    pub name: PathBuf,
    runnable: Runnable,
    arguments: Vec<OsString>,
    pub reading: Reading,
    /// The same source with the next choice of helpers, which is worth a try if this fails.
    pub with_other_helpers: Option<Arc<Program>>,
    keyboard: Option<Box<Keyboard>>,
    pub turns: Turns,
}

enum Runnable {
    /// A plain command keeps the folder and the environment of `judge`.
    Command(PathBuf),
    Built(Box<Build>),
}

pub fn is_source_name(file: &Path) -> bool {
    Language::of(file).is_some()
}

impl Program {
    fn new(name: PathBuf, runnable: Runnable, arguments: Vec<OsString>) -> Program {
        Program {
            name,
            runnable,
            arguments,
            reading: Reading::Usual,
            with_other_helpers: None,
            keyboard: None,
            turns: Turns::default(),
        }
    }

    fn build(&self) -> Option<&Build> {
        match &self.runnable {
            Runnable::Command(_) => None,
            Runnable::Built(build) => Some(build),
        }
    }

    /// Gives the language of a source file, also of one that runs by its `#!` line.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(&self.name)
    }

    /// Gives what the main source says at a glance. A plain command has none.
    pub fn outline(&self) -> Option<&Outline> {
        Some(&self.build()?.outline)
    }

    /// Names the function, such as `fflush`, with which it tries to clear the keyboard's buffer.
    pub fn clearing_call(&self) -> Option<&'static str> {
        Some(self.keyboard.as_ref()?.call)
    }

    /// Gives the same program as it would read at a keyboard, if that may differ. The first call
    /// builds it, so the caller must not be in a turn.
    pub fn at_keyboard(&self) -> Result<Option<Arc<Program>>, Fault> {
        match &self.keyboard {
            Some(keyboard) => keyboard.program(self),
            None => Ok(None),
        }
    }

    /// Names the student's other sources that the linker took in.
    pub fn linked(&self) -> &[PathBuf] {
        self.build().map_or(&[], |build| &build.linked)
    }

    /// Writes a line for a shell that runs the program with these arguments.
    pub fn by_hand(&self, arguments: &[OsString]) -> String {
        let mut line = quoted_for_shell(&self.name);
        if let Some(build) = self.build() {
            line = build.language.by_hand.replace("{source}", &line);
        }
        for argument in arguments {
            line += &format!(" {}", shown(argument));
        }
        line
    }

    /// Runs it with more `arguments`, and with a file or nothing on stdin.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: Option<Input>,
        limits: &Limits,
    ) -> Result<Execution, Fault> {
        self.turns.take(|| self.run_in_turn(arguments, input, limits))
    }

    /// Does the same for a caller that has taken a turn, because it also checks the output.
    pub fn run_in_turn(
        &self,
        arguments: &[OsString],
        input: Option<Input>,
        limits: &Limits,
    ) -> Result<Execution, Fault> {
        // `judge` holds the copy to the end, so that the time to free it is not the program's.
        let copy = match input {
            Some(input) => Some(input.private_copy()?),
            None => None,
        };
        let mut execution = self.run_on_copy(arguments, copy.as_ref(), limits)?;
        // Stderr is only ever shown. Stdout stays as it was printed, since it decides the verdict.
        execution.stderr.start = without_scratch_names(&execution.stderr.start);
        execution.stderr.end = without_scratch_names(&execution.stderr.end);
        execution.left_input_unread = copy.as_ref().is_some_and(is_unread);
        Ok(execution)
    }

    fn run_on_copy(
        &self,
        arguments: &[OsString],
        input: Option<&File>,
        limits: &Limits,
    ) -> Result<Execution, Fault> {
        let stdin = stdin_from(input).map_err(|error| Fault::new(&self.name, error))?;
        let execute = |mut command: Command, limits: &Limits| {
            command.args(&self.arguments).args(arguments).stdin(stdin);
            process::execute(&self.name, command, limits)
        };
        let build = match &self.runnable {
            Runnable::Command(path) => {
                let execution = execute(Command::new(path), limits);
                return execution.map_err(|fault| self.with_likely_cause(fault));
            }
            Runnable::Built(build) => build,
        };

        let empty_folder = Scratch::new()?;
        let command = build.command(limits.memory, empty_folder.path(), input)?;
        let mut execution = execute(command, &Limits { role: Role::Source, ..*limits })?;
        let stderr = text::from_output(&execution.stderr.end);
        let may_lack_space = match execution.termination() {
            Termination::Success => execution.usage.files.entries > 0,
            Termination::Failure(_) => true,
            Termination::Over(_) => false,
        };
        if may_lack_space {
            process::require_disk_space(&stderr)?;
        }
        if !execution.status.success() {
            let full_heap = build.language.out_of_memory;
            execution.usage.filled_heap = full_heap.is_some_and(|words| stderr.contains(words));
            execution.stderr.end = build.with_own_names(&stderr).into();
        }
        Ok(execution)
    }

    /// Explains why a file that exists cannot be started. The system would only say that it was not
    /// found.
    fn with_likely_cause(&self, fault: Fault) -> Fault {
        let name = &self.name;
        if !name.is_file() {
            return fault;
        }
        if !lookup::starts_like_a_command(name) {
            let cause = Cause::NotASource { languages: Language::names() };
            return Fault::new(name, format!("{cause}, and not a command"));
        }
        if name.components().count() == 1 && installed(name).is_none() {
            let reason = format!("not a command in PATH; write ./{} for this file", shown(name));
            return Fault::new(name, reason);
        }
        fault
    }
}

/// The program shares our position in the file, so that shows how far it has read.
fn is_unread(mut input: &File) -> bool {
    let is_at_start = input.stream_position().is_ok_and(|position| position == 0);
    is_at_start && input.metadata().is_ok_and(|metadata| metadata.len() > 0)
}

fn stdin_from(input: Option<&File>) -> io::Result<Stdio> {
    match input {
        Some(file) => Ok(file.try_clone()?.into()),
        None => Ok(Stdio::null()),
    }
}

fn quoted_for_shell(file: &Path) -> String {
    let name = shown(file);
    let is_plain = |character: char| {
        character.is_alphanumeric() || "_-./:+".contains(character) || character == MAIN_SEPARATOR
    };
    if name.chars().all(is_plain) {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
