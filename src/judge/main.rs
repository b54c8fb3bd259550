//! Grades any program on folders of cases, and bundles a solver for an online judge.
//!
//! | Files | Their job |
//! |---|---|
//! | `arguments`, `limits` | What was asked for |
//! | `run`, `parallel`, `fault` | `judge run`, from start to end |
//! | `find`, `naming`, `natural` | Which cases there are, and in what order |
//! | `solvers` | Who answers a case when no command is given |
//! | `grade`, `execution`, `spool`, `system` | One program on one case, under the limits |
//! | `compare`, `excerpt`, `difference` | Whether two texts differ, and how to show where |
//! | `report`, `junit`, `printable` | The results, for people and for CI |
//! | `bundle`, `sources` | `judge bundle` |

mod arguments;
mod bundle;
mod compare;
mod difference;
mod excerpt;
mod execution;
mod fault;
mod find;
mod grade;
mod junit;
mod limits;
mod naming;
mod natural;
mod parallel;
mod printable;
mod report;
mod run;
mod solvers;
mod spool;
mod system;

use arguments::Request;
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
    ExitCode::from(status as u8)
}

fn obey() -> Result<Status, String> {
    let request = arguments::parse(env::args_os().skip(1));
    match request.map_err(|mistake| format!("{mistake}; see `judge --help`"))? {
        Request::Run(options) => return run::run(&options),
        Request::Help => print(include_str!("help.txt"))?,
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
