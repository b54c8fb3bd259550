//! The command line, and one file for each command.

mod answer;
mod answerers;
mod arguments;
mod bundle;
mod class;
mod options;
mod run;
mod stress;
mod wildcards;

use crate::fault::{Fault, Troubles};
use crate::printable::shown;
use crate::report::tell;
use arguments::{Arguments, usage};
use std::env;
use std::io::{self, ErrorKind, Write};

struct Command {
    name: &'static str,
    help: &'static str,
    run: fn(Arguments) -> Result<Status, Refusal>,
}

const COMMANDS: &[Command] = &[
    Command { name: "run", help: include_str!("help/run.txt"), run: run::run },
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

impl Status {
    fn of(troubles: &Troubles, failures: usize) -> Status {
        match (troubles.spoil_the_run(), failures) {
            (true, _) => Status::WrongSetUp,
            (false, 0) => Status::Success,
            (false, _) => Status::ProgramFailed,
        }
    }
}

/// Why a command stopped short.
enum Refusal {
    Usage(String),
    SetUp(String),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::SetUp(fault.to_string())
    }
}

pub fn dispatch() -> Status {
    let mut arguments = Arguments::new(env::args_os().skip(1));
    let wants_help = arguments.switch("--help") | arguments.switch("-h");
    let wants_version = arguments.switch("--version") | arguments.switch("-V");
    let name = arguments.first_word();
    let command = COMMANDS.iter().find(|it| name.as_ref().is_some_and(|name| name == it.name));
    let ending = match command {
        _ if wants_help => print(command.map_or(include_str!("help/judge.txt"), |it| it.help)),
        _ if wants_version => print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n")),
        Some(command) => (command.run)(arguments),
        None => {
            let known: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
            let found = name.map(|name| format!(", found {}", shown(name))).unwrap_or_default();
            Err(usage(format!("expected a command ({}){found}", known.join(", "))))
        }
    };
    ending.unwrap_or_else(|refusal| {
        let name = command.map(|command| format!("{} ", command.name)).unwrap_or_default();
        tell(&match refusal {
            Refusal::Usage(mistake) => format!("{mistake}; see `judge {name}--help`"),
            Refusal::SetUp(reason) => reason,
        });
        Status::WrongSetUp
    })
}

/// For output that grades nothing, so a closed pipe is no failure.
fn print(text: &str) -> Result<Status, Refusal> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Refusal::SetUp(format!("cannot write the output: {error}")))
        }
        _ => Ok(Status::Success),
    }
}
