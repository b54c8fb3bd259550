//! What the solvers' binaries share: flags, help, stdin and stdout, exit codes.

mod flags;
#[clippy::msrv = "1.38"]
pub(crate) mod respond;

pub use flags::{Flag, Flags};

use crate::input::{Error, Reader};
use flags::Request;
use respond::{Status, respond, tell};
use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Stdin, Write};
use std::process::ExitCode;

/// One solver's binary.
pub struct Program {
    /// The name that starts its messages.
    pub name: &'static str,
    /// What `--help` prints.
    pub help: &'static str,
    /// What it takes besides `--help` and `--version`.
    pub flags: &'static [Flag],
}

/// An answer, and the picture that goes with it under `--explain`.
pub type Explained<A> = (A, Option<String>);

impl Program {
    /// Deals with help, version and wrong flags, and leaves the rest to `body`.
    pub fn run(&self, body: impl FnOnce(Flags) -> ExitCode) -> ExitCode {
        let arguments = env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned());
        match flags::parse(arguments, self.flags) {
            Ok(Request::Run(flags)) => body(flags),
            Ok(Request::Help) => self.print(self.help),
            Ok(Request::Version) => {
                self.print(&format!("{} {}\n", self.name, env!("CARGO_PKG_VERSION")))
            }
            Err(mistake) => {
                tell(self.name, format!("{mistake}; see `{} --help`", self.name));
                Status::WrongUsage.into()
            }
        }
    }

    /// Gives stdin to `solve`, and prints what comes of it.
    pub fn answer<A: Display>(
        &self,
        solve: impl FnOnce(&mut Reader<Stdin>) -> Result<Explained<A>, Error>,
    ) -> ExitCode {
        let stdin = io::stdin();
        let mut reader =
            if stdin.is_terminal() { Reader::typed(stdin) } else { Reader::new(stdin) };
        let result = solve(&mut reader);
        self.conclude(reader.notes(), result)
    }

    /// Prints any picture and the notes on stderr, then the answer or the error.
    pub fn conclude<A: Display>(
        &self,
        notes: &[String],
        result: Result<Explained<A>, Error>,
    ) -> ExitCode {
        if let Ok((_, Some(picture))) = &result {
            show(picture);
        }
        respond(self.name, notes, result.map(|(answer, _)| answer)).into()
    }

    fn print(&self, text: &str) -> ExitCode {
        self.conclude(&[], Ok((text, None)))
    }
}

/// Puts a picture on stderr. The answer matters more, so a failure here does not stop it.
pub(crate) fn show(picture: &str) {
    let _ = writeln!(io::stderr(), "{picture}");
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}
