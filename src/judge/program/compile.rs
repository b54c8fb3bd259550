//! Finds a compiler and a dialect that build a source, or else decides whose fault it is.
//!
//! A source has a compile error only if no dialect builds it, and the same compiler can build a
//! right program. A compiler that cannot is a set-up fault, and never costs a student a mark.

use super::build::{Build, CompilerCall};
use super::compile_error::gist;
use super::header::PrecompiledHeader;
use super::languages::Dialect;
use super::source::{Neighbours, Source, write_with_folders};
use super::tools::{self, Tool};
use crate::fault::Fault;
use crate::process::{Scratch, Size};

pub enum Compiled {
    Ready(Box<Build>),
    /// This is what the compiler said.
    Refused(String),
}

/// Give a `header` only for a source that is fit for it.
pub fn compile(
    source: &Source,
    memory: Size,
    header: Option<&PrecompiledHeader>,
) -> Result<Compiled, Fault> {
    let language = source.language;
    let mut build = Build::new(source, memory)?;
    let mut first_breakage = None;
    for tool in tools::installed(language) {
        if let Some(flags) = header.and_then(|header| header.flags_for(&tool)) {
            match build.call(&tool, flags)? {
                CompilerCall::Succeeded => return Ok(Compiled::Ready(Box::new(build))),
                CompilerCall::TimedOut(message) => return Ok(Compiled::Refused(message)),
                CompilerCall::TooLarge(_) | CompilerCall::Refused(_) => {}
            }
        }
        let mut refusals = Vec::new();
        for dialect in tool.dialects(language) {
            match build.call(&tool, dialect)? {
                CompilerCall::Succeeded => return Ok(Compiled::Ready(Box::new(build))),
                // Another dialect would only hit the same limit.
                CompilerCall::TimedOut(message) | CompilerCall::TooLarge(message) => {
                    return Ok(Compiled::Refused(message));
                }
                CompilerCall::Refused(message) => refusals.push((dialect, message)),
            }
        }
        // The message to show is that of the first dialect which this compiler knows.
        for (dialect, message) in refusals {
            match try_sample(source, &tool, dialect, memory)? {
                CompilerCall::Succeeded => return Ok(Compiled::Refused(message)),
                CompilerCall::Refused(reason)
                | CompilerCall::TimedOut(reason)
                | CompilerCall::TooLarge(reason) => {
                    first_breakage.get_or_insert(gist(&reason));
                }
            }
        }
    }
    Err(tools::missing(language, first_breakage))
}

/// Builds the right program that the language of a source has for this purpose.
fn try_sample(
    source: &Source,
    tool: &Tool,
    dialect: Dialect,
    memory: Size,
) -> Result<CompilerCall, Fault> {
    let language = source.language;
    let folder = Scratch::new()?;
    let file = folder.path().join("sample").with_extension(language.extensions[0]);
    write_with_folders(&file, language.sample.as_bytes())?;
    let sample = Source::single(&file, language, Neighbours::Hidden);
    Build::new(&sample, memory)?.call(tool, dialect)
}
