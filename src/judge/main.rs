//! Grades any program on folders of cases, and bundles a solver for an online judge.
//!
//! `README.md`, beside this file, is the manual. Each folder uses only those below it.
//!
//! | Folder | Its job | Its central type |
//! |---|---|---|
//! | `commands/` | The command line and `judge.options`; one file per command | |
//! | `report/` | Results in words: terminal text, JUnit, CSV and feedback | |
//! | `grade/` | Programs on cases, in parallel; points; the stress search | `Batch`, `Verdict` |
//! | `students/` | Who handed in what | `Student` |
//! | `suite/` | Which cases there are, and their groups | `Suite` |
//! | `check/` | Whether an output is right | `Check` |
//! | `program/` | A command, one of our solvers, or a source file to build | `Recipe`, `Program` |
//! | `process/` | One program on one input, under limits; the sandbox | `Limits`, `Execution` |
//! | `bundle/` | Our solvers as single files | `Problem` |
//!
//! All of them may use the files beside this one: `fault` for what is wrong with a set-up, `text`
//! and `printable` for bytes, and `walk` and `natural` for folders and the order of their files.
//!
//! Data flows one way, and every command that grades takes the same steps:
//!
//! ```text
//! find     paths                       -> Suite, and a Recipe for each program
//! build    Recipe                      -> Program, or a compile error
//! run      Program, input              -> Execution: what happened, with no opinion
//! decide   Execution, answer, Check    -> Verdict
//! report   Results                     -> words
//! ```

mod bundle;
mod check;
mod commands;
mod fault;
mod grade;
mod natural;
mod printable;
mod process;
mod program;
#[cfg(test)]
#[allow(dead_code, reason = "other tests use the rest")]
#[path = "../../tests/support/random.rs"]
mod random;
mod report;
mod students;
mod suite;
mod text;
mod walk;

use std::process::ExitCode;

fn main() -> ExitCode {
    let _clean_up = process::CleanUp;
    let status = commands::dispatch();
    ExitCode::from(status as u8)
}
