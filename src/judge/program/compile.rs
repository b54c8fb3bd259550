//! Finds a compiler and a dialect that build a source, or else decides whose fault it is.
//!
//! A source has a compile error only if no dialect builds it, and the same compiler can build a
//! right program. A compiler that cannot is a set-up fault, and never costs a student a mark.

use super::build::{Build, BuildError};
use super::classes;
use super::compile_error::Complaint;
use super::languages::{Dialect, Helpers};
use super::link::Linker;
use super::objects::Objects;
use super::source::{Neighbours, Source};
use super::toolbox::Toolbox;
use super::tools::{self, Tool};
use crate::process::Size;

/// Builds a source. Where its helpers can be chosen in several ways, there is a build for each,
/// with the most likely one first.
pub fn compile(
    source: &Source,
    objects: &Objects,
    toolbox: &Toolbox,
    memory: Size,
) -> Result<Vec<Build>, BuildError> {
    let language = source.language;
    let mut first_breakage = None;
    for tool in toolbox.tools(language)? {
        if let Some(header) = toolbox.header.get(source, &tool, toolbox.threads) {
            let mut build = Build::new(source, &tool, memory)?;
            match header.compile(&mut build) {
                Ok(()) => return Ok(vec![build]),
                Err(error @ BuildError::Hopeless(Complaint::OverTime(_))) => return Err(error),
                Err(_) => {}
            }
        }
        let mut refusals = Vec::new();
        for dialect in tool.dialects(language) {
            match compile_in(dialect, source, objects, &tool, memory) {
                Err(BuildError::Refused(complaint)) => refusals.push((dialect, complaint)),
                decided => return decided,
            }
        }
        // The complaint to show is that of the first dialect which this compiler knows.
        for (dialect, complaint) in refusals {
            match Build::of_sample(language, &tool, dialect) {
                Ok(_) => return Err(BuildError::Refused(complaint)),
                Err(error) => {
                    first_breakage.get_or_insert(error.complaint()?.for_fault());
                }
            }
        }
    }
    Err(tools::missing(language, first_breakage).into())
}

pub(super) fn compile_in(
    dialect: Dialect,
    source: &Source,
    objects: &Objects,
    tool: &Tool,
    memory: Size,
) -> Result<Vec<Build>, BuildError> {
    if let Some(linker) = Linker::new(source, objects, tool, dialect, memory) {
        return linker.link();
    }
    let mut build = Build::new(source, tool, memory)?;
    let compiled = build.compile(dialect);
    match (compiled, &source.neighbours) {
        (Ok(()), _) => Ok(vec![build]),
        (Err(BuildError::Refused(complaint)), Neighbours::Project(project, main))
            if source.language.helpers == Helpers::Classes =>
        {
            let search = classes::Search { project, main: *main, source, tool, memory };
            Ok(vec![search.look_further(complaint)?])
        }
        (Err(error), _) => Err(error),
    }
}
