//! The three solvers and their library. `../README.md` says what each file checks.

#[path = "../support/mod.rs"]
mod support;

mod chess_options;
mod dialogue;
mod errors;
mod forms;
mod generators;
mod harness;
mod misreads;
mod pictures;
mod random_cases;
mod random_inputs;
mod released_api;
mod statement_format;
mod streams;
mod terminal;
mod usage;
mod walls;
mod whole_numbers;
mod wrong_solutions;
