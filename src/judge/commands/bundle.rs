//! `judge bundle`: a solver as one source file.

use super::arguments::Arguments;
use super::{Status, print};
use crate::bundle::{Problem, problem_names};
use crate::fault::Fault;
use crate::printable::shown;
use std::fs;

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let file = arguments.path("-o")?;
    let is_short = arguments.switch("--short");
    let [name] = &arguments.operands()?[..] else {
        return Err(Fault::usage(format!("bundle needs exactly one of {}", problem_names())));
    };
    let problem = Problem::named(name.as_os_str()).map_err(Fault::general)?;
    let source = if is_short { problem.short_bundle() } else { problem.full_bundle() };
    let Some(file) = file else { return print(&source) };
    match fs::write(&file, source) {
        Ok(()) => Ok(Status::Success),
        Err(error) => Err(Fault::general(format!("cannot write {}: {error}", shown(&file)))),
    }
}
