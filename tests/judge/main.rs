//! The `judge` command. `../README.md` says what each file checks.

#[path = "../support/mod.rs"]
mod support;

mod builds;
mod bundle;
mod comparing;
mod finding;
mod processes;
mod reports;
mod usage;
