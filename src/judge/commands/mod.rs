//! The command line, and one file for each command.

mod answer;
mod arguments;
mod bundle;
mod class;
mod exclusions;
mod gradebook;
mod options;
mod programs;
mod run;
mod set_up;
mod stress;
mod wildcards;

use crate::bundle::problem_names;
use crate::fault::{Cause, Fault};
use crate::printable::shown;
use crate::program::Language;
use crate::report::tell;
use arguments::Arguments;
use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};

struct Command {
    name: &'static str,
    /// In it, `{problems}` and `{languages}` stand for their lists.
    help: &'static str,
    /// An `Err` is a fault that stopped the command, and that it has not printed.
    run: fn(Arguments) -> Result<Status, Fault>,
}

const COMMANDS: &[Command] = &[
    Command { name: "run", help: include_str!("help/run.txt"), run: run::run },
    Command { name: "gradebook", help: include_str!("help/gradebook.txt"), run: gradebook::run },
    Command { name: "class", help: include_str!("help/class.txt"), run: class::run },
    Command { name: "answer", help: include_str!("help/answer.txt"), run: answer::run },
    Command { name: "stress", help: include_str!("help/stress.txt"), run: stress::run },
    Command { name: "bundle", help: include_str!("help/bundle.txt"), run: bundle::run },
];

/// How `judge` ends. Its number is the exit code.
pub enum Status {
    Success = 0,
    ProgramFailed = 1,
    WrongSetUp = 2,
}

pub fn dispatch() -> Status {
    let mut arguments = Arguments::new(env::args_os().skip(1));
    let wants_help = arguments.switch_named(&["--help", "-h"]);
    let wants_version = arguments.switch_named(&["--version", "-V"]);
    let name = arguments.first_word();
    let command = COMMANDS.iter().find(|command| name == Some(command.name.into()));
    let outcome = match command {
        Some(command) if wants_help => print(&with_lists(command.help)),
        None if wants_help => print(include_str!("help/judge.txt")),
        _ if wants_version => print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n")),
        Some(command) => (command.run)(arguments),
        None => Err(unknown_command(name)),
    };
    match outcome {
        Ok(status) => status,
        Err(fault) => {
            tell(&with_pointer_to_help(&fault, command));
            Status::WrongSetUp
        }
    }
}

fn with_lists(help: &str) -> String {
    let help = help.replace("{problems}", &problem_names());
    help.replace("{languages}", &Language::names())
}

fn unknown_command(name: Option<OsString>) -> Fault {
    let known: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
    let mut mistake = format!("expected a command ({})", known.join(", "));
    if let Some(name) = name {
        mistake += &format!(", found {}", shown(name));
    }
    Fault::usage(mistake)
}

fn with_pointer_to_help(fault: &Fault, command: Option<&Command>) -> String {
    match (&fault.cause, command) {
        (Cause::Usage(_), Some(command)) => format!("{fault}; see `judge {} --help`", command.name),
        (Cause::Usage(_), None) => format!("{fault}; see `judge --help`"),
        _ => fault.to_string(),
    }
}

/// Prints a text that grades nothing, so that a closed pipe is no failure.
fn print(text: &str) -> Result<Status, Fault> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Fault::general(format!("cannot write the output: {error}")))
        }
        _ => Ok(Status::Success),
    }
}
