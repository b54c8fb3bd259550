//! Grades any program on folders of cases, and bundles a solver for an online judge.
//!
//! `README.md`, beside this file, is the manual. Each folder uses only those below it.
//!
//! | Folder | Its job | Its central type |
//! |---|---|---|
//! | `commands/` | The command line, and one file per command | |
//! | `report/` | Results in words: terminal text, JUnit and CSV | |
//! | `grade/` | A program on a suite, in parallel; points; the stress search | `Verdict`, `Results` |
//! | `suite/` | Which cases there are, their groups, and what looked wrong | `Suite` |
//! | `check/` | Whether an output is right | `Check` |
//! | `program/` | A command, one of our solvers, or a source file to build | `Program` |
//! | `process/` | One program on one input, under limits | `Limits`, `Execution` |
//! | `bundle/` | Our solvers as single files | `Problem` |
//!
//! All of them may use `fault`, for what is wrong with a set-up, and `printable`.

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
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    let _clean_up = process::CleanUp;
    let status = commands::dispatch();
    ExitCode::from(status as u8)
}
