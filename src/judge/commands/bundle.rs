//! `judge bundle`: a solver as one source file.

use super::arguments::Arguments;
use super::set_up::set_up;
use super::{Status, print};
use crate::bundle::{Problem, is_bundle, problem_names};
use crate::fault::Fault;
use crate::process::Limits;
use crate::report::{FileKind, ReportFile};

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let file = arguments.path("-o")?;
    let is_short = arguments.switch("--short");
    let [name] = &arguments.operands()?[..] else {
        return Err(Fault::usage(format!("bundle needs exactly one problem: {}", problem_names())));
    };
    let problem = Problem::named(name.as_os_str()).map_err(Fault::general)?;
    let source = if is_short { problem.short_bundle() } else { problem.full_bundle() };
    let Some(file) = file else { return print(&source) };
    // Ctrl-C must not leave half of a file behind.
    set_up(Limits::default().memory)?;
    ReportFile::claim(file, FileKind::Bundle, is_bundle)?.write(&source)?;
    Ok(Status::Success)
}
