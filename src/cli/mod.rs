//! What the solvers' binaries share: flags, help, stdin and stdout, exit codes.
//!
//! Each solver's own options, help and pictures are in the folder with its name.

pub mod battle;
pub mod chess;
mod flags;
mod random;
#[clippy::msrv = "1.38"]
mod respond;
pub mod zombies;

use crate::input::{Error, Reader};
use flags::{Flag, Flags, Request};
use respond::{Status, respond, tell};
use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Stdin, Write};
use std::process::ExitCode;

/// Says whether anything follows the program's name on the command line.
pub fn has_arguments() -> bool {
    env::args_os().len() > 1
}

/// Makes a reader of stdin, which does not wait for Ctrl-D at a terminal.
pub fn stdin() -> Reader<Stdin> {
    let stdin = io::stdin();
    if stdin.is_terminal() { Reader::typed(stdin) } else { Reader::new(stdin) }
}

/// Prints the notes on stderr, and then the answer on stdout or the error on stderr.
pub fn print(solver: &str, notes: &[String], answer: Result<impl Display, Error>) -> ExitCode {
    respond(solver, notes, answer).into()
}

/// What one solver's command line offers.
struct Solver {
    name: &'static str,
    help: &'static str,
    /// What it takes besides `--help` and `--version`.
    flags: &'static [Flag],
}

impl Solver {
    /// Answers `--help` and `--version` by itself. It gives any other flags to `run`, which may
    /// find that they do not go together.
    fn dispatch(&self, run: fn(&Flags) -> Result<ExitCode, String>) -> ExitCode {
        let name = self.name;
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        let arguments = env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned());
        let ending = match flags::parse(arguments, self.flags) {
            Ok(Request::Run(flags)) => run(&flags),
            Ok(Request::Help) => Ok(print(name, &[], Ok(self.help))),
            Ok(Request::Version) => Ok(print(name, &[], Ok(version))),
            Err(mistake) => Err(mistake),
        };
        match ending {
            Ok(code) => code,
            Err(mistake) => {
                tell(name, format!("{mistake}; see `{name} --help`"));
                Status::WrongUsage.into()
            }
        }
    }
}

/// Puts a picture on stderr. The answer matters more, so a failure here does not stop it.
fn show(picture: &str) {
    let _ = writeln!(io::stderr(), "{picture}");
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}
