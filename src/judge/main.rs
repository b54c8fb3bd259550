//! Grades any program on folders of cases, and bundles a solver for an online judge.

mod bundle;
mod check;
mod commands;
mod fault;
mod grade;
mod printable;
mod process;
mod program;
mod report;
mod suite;

use commands::arguments::{self, Request};
use commands::run;
use printable::shown;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

/// How `judge` ends. Its number is the exit code.
enum Status {
    Success = 0,
    CaseFailed = 1,
    WrongSetUp = 2,
}

fn main() -> ExitCode {
    let status = obey().unwrap_or_else(|reason| {
        tell(&reason);
        Status::WrongSetUp
    });
    process::clean_up();
    ExitCode::from(status as u8)
}

fn obey() -> Result<Status, String> {
    let request = arguments::parse(env::args_os().skip(1));
    match request.map_err(|mistake| format!("{mistake}; see `judge --help`"))? {
        Request::Run(options) => return run::run(&options),
        Request::Help => print(include_str!("commands/help.txt"))?,
        Request::Version => print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"))?,
        Request::Bundle { problem, short, file } => {
            let problem = bundle::Problem::named(&problem)?;
            let source = if short { problem.short_bundle() } else { problem.full_bundle() };
            file.map_or_else(|| print(&source), |file| save(&file, &source))?;
        }
    }
    Ok(Status::Success)
}

fn print(text: &str) -> Result<(), String> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

fn save(file: &Path, text: &str) -> Result<(), String> {
    fs::write(file, text).map_err(|error| format!("cannot write {}: {error}", shown(file)))
}

/// Writes one line on stderr. If that fails, there is nowhere left to say so.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "judge: {message}");
}
