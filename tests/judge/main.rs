//! The `judge` command. `../README.md` says what each file checks.

#[path = "../support/mod.rs"]
mod support;

mod builds;
mod bundle;
mod checkers;
mod comparing;
mod finding;
mod points;
mod processes;
mod reports;
#[cfg(unix)]
mod signals;
mod usage;
