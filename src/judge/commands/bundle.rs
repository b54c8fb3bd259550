//! `judge bundle`: a solver as one source file.

use super::arguments::{Arguments, usage};
use super::{Refusal, Status, print};
use crate::bundle::{Problem, problem_names};
use crate::printable::shown;
use std::fs;

pub fn run(mut arguments: Arguments) -> Result<Status, Refusal> {
    let (file, short) = (arguments.value("-o")?, arguments.switch("--short"));
    let [name] = &arguments.operands()?[..] else {
        return Err(usage(format!("bundle needs exactly one of {}", problem_names())));
    };
    let problem = Problem::named(name.as_os_str()).map_err(Refusal::SetUp)?;
    let source = if short { problem.short_bundle() } else { problem.full_bundle() };
    let Some(file) = file else { return print(&source) };
    let cannot = |error| Refusal::SetUp(format!("cannot write {}: {error}", shown(&file)));
    fs::write(&file, source).map_err(cannot).map(|()| Status::Success)
}
