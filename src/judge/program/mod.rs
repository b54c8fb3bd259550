//! What is graded: a command, or one of our solvers.

pub mod solvers;

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
}
