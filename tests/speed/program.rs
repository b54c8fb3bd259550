//! A command that can be run again and again, and must end in the same way each time.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

#[derive(Clone)]
pub struct Program {
    words: Vec<OsString>,
    input: Option<PathBuf>,
    exit_code: i32,
}

impl Program {
    pub fn new(path: impl AsRef<OsStr>) -> Program {
        Program { words: Vec::new(), input: None, exit_code: 0 }.with([path])
    }

    pub fn with<const N: usize>(mut self, arguments: [impl AsRef<OsStr>; N]) -> Program {
        self.words.extend(arguments.map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Gives the same command for another build of the program.
    pub fn at(mut self, path: OsString) -> Program {
        self.words[0] = path;
        self
    }

    pub fn reading(self, input: &Path) -> Program {
        Program { input: Some(input.to_owned()), ..self }
    }

    pub fn ending_with(self, exit_code: i32) -> Program {
        Program { exit_code, ..self }
    }

    pub fn output(&self) -> String {
        let mut command = Command::new(&self.words[0]);
        // Cargo's variables would slow the loading of libraries, and make `judge` rebuild.
        command.args(&self.words[1..]).env_remove("LD_LIBRARY_PATH").env_remove("CARGO");
        if let Some(input) = &self.input {
            command.stdin(File::open(input).expect("the input"));
        }
        let output = command.output();
        let output =
            output.unwrap_or_else(|error| panic!("cannot start {:?}: {error}", self.words[0]));
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(self.exit_code), "{:?}\n{stderr}", self.words);
        String::from_utf8(output.stdout).expect("text")
    }

    /// The wall-clock time of one run, from start to exit.
    pub fn milliseconds(&self) -> f64 {
        let start = Instant::now();
        self.output();
        start.elapsed().as_secs_f64() * 1000.0
    }
}
