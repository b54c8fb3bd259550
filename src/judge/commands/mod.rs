//! The command line, and one file for each command.

pub mod arguments;
pub mod run;
