//! `<bits/stdc++.h>`, compiled once for a whole class.
//!
//! Most of the time of a C++ build goes to that header. The precompiled one is only a shortcut: it
//! is used where it cannot change the program, and a build that fails with it is made again
//! without.

use super::build::{Build, BuildError};
use super::languages::{CPP, CPP_HEADER};
use super::link::possible_helpers;
use super::source::{Neighbours, Source, write_with_folders};
use super::tokens::tokens;
use super::toolbox::Toolbox;
use super::tools::Tool;
use crate::process::{Scratch, Size};
use crate::text;
use std::ffi::OsString;
use std::path::PathBuf;

const INCLUDE: &str = "#include <bits/stdc++.h>\n";

/// The line must come within this many bytes of comments.
const MAX_BYTES_READ: u64 = 16 * 1024;

/// Precompiling takes about as long as this many plain builds.
const COST_IN_BUILDS: usize = 3;

pub struct PrecompiledHeader {
    tool: PathBuf,
    /// These flags choose the dialect of the header, and have the compiler read it first.
    flags: Vec<OsString>,
    build: Build,
}

impl PrecompiledHeader {
    /// Says whether precompiling is quicker. The other threads go on building meanwhile.
    pub fn pays_off(users: usize, threads: usize) -> bool {
        users > COST_IN_BUILDS.saturating_mul(threads).saturating_add(1)
    }

    /// Precompiles the header with the best compiler, in its newest dialect, if that works.
    pub fn new(toolbox: &Toolbox) -> Option<PrecompiledHeader> {
        let tool = toolbox.tools(&CPP).ok()?.into_iter().next()?;
        let dialect = tool.dialects(&CPP)[0];
        let folder = Scratch::new().ok()?;
        let file = folder.path().join("all.h");
        write_with_folders(&file, INCLUDE.as_bytes()).ok()?;
        let source = Source::single(&file, &CPP_HEADER, Neighbours::Hidden);
        let mut build = Build::new(&source, Size::default()).ok()?;
        build.compile(&tool, dialect).ok()?;

        // GCC and clang both take `all.h.gch` in place of `all.h`, if it fits their options.
        let mut flags: Vec<OsString> = dialect.iter().map(OsString::from).collect();
        flags.extend(["-include".into(), build.main_source().into()]);
        Some(PrecompiledHeader { tool: tool.path, flags, build })
    }

    pub(super) fn is_made_by(&self, tool: &Tool) -> bool {
        tool.path == self.tool
    }

    /// Compiles a source with the header, by the compiler that made it.
    pub(super) fn compile(&self, build: &mut Build, tool: &Tool) -> Result<(), BuildError> {
        build.let_read(self.build.folder());
        build.compile(tool, &self.flags)
    }
}

/// Says whether reading the header first leaves a program as it is.
pub(super) fn is_fit_for(source: &Source) -> bool {
    if source.language.name != CPP.name || !possible_helpers(source).is_empty() {
        return false;
    }
    text::read_plain(&source.path, MAX_BYTES_READ).is_ok_and(|text| starts_with_include(&text))
}

/// A `#define` or a `#pragma` before the line could change what the header means.
fn starts_with_include(text: &str) -> bool {
    let Some((before, _)) = text.split_once("bits/stdc++.h") else { return false };
    // A backslash can make a comment go on over the next line.
    !before.contains('\\') && tokens(text).starts_with(&tokens(INCLUDE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_come_before_the_header() {
        for before in ["", "\n  ", "// Ana\n/* #define X */\n"] {
            assert!(starts_with_include(&format!("{before}#include<bits/stdc++.h>\nint x;")));
        }
        for before in ["#define NDEBUG\n", "#pragma GCC optimize(3)\n", "int x;\n", "// \\\n", "//"]
        {
            assert!(!starts_with_include(&format!("{before}{INCLUDE}")), "{before}");
        }
    }
}
