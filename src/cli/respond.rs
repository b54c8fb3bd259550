//! How a solver hands over its result: the answer on stdout, anything else on stderr.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// How a solver ends. Its number is the exit code.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Success = 0,
    Failure = 1,
    WrongUsage = 2,
}

/// Writes one line on stderr. If that fails, there is nowhere left to say so.
pub(crate) fn tell(program: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{}: {}\n", program, message).as_bytes());
}

/// Prints the reader's notes, and then the whole answer or the error.
pub(crate) fn respond(
    program: &str,
    notes: &[String],
    result: Result<impl Display, impl Display>,
) -> Status {
    for note in notes {
        tell(program, note);
    }
    match result {
        Ok(answer) => {
            let written = print(&answer.to_string());
            after_writing(program, written)
        }
        Err(error) => {
            tell(program, error);
            Status::Failure
        }
    }
}

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Reports a failure to write. A closed pipe is not one: its reader has all that it wants.
pub(crate) fn after_writing(program: &str, written: io::Result<()>) -> Status {
    match written {
        Err(ref error) if error.kind() != ErrorKind::BrokenPipe => {
            tell(program, format!("cannot write the output: {}", error));
            Status::Failure
        }
        _ => Status::Success,
    }
}
