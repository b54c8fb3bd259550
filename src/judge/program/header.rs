//! `<bits/stdc++.h>`, compiled once for a whole class.
//!
//! Most of the time of a C++ build goes to that header. The precompiled one is only a shortcut: it
//! is used where it cannot change the program, and a build that fails with it is made again
//! without. So a source gets a plain build if it has helper files, or anything but comments before
//! its `#include`. On two cores, the header pays off from eight sources on.

use super::build::{Build, BuildError};
use super::languages::{CPP, CPP_HEADER};
use super::link::possible_helpers;
use super::source::Source;
use super::tokens::tokens;
use super::tools::Tool;
use crate::text;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const INCLUDE: &str = "#include <bits/stdc++.h>\n";

/// The line must come within this many bytes of comments.
const MAX_BYTES_READ: u64 = 16 * 1024;

/// Precompiling takes about as long as this many plain builds.
const COST_IN_BUILDS: usize = 3;

/// The header of a class. The first build that wants it makes it, and the others do not wait.
#[derive(Default)]
pub struct SharedHeader {
    users: AtomicUsize,
    was_started: AtomicBool,
    made: OnceLock<Option<PrecompiledHeader>>,
}

pub struct PrecompiledHeader {
    tool: PathBuf,
    /// These flags choose the dialect of the header, and have the compiler read it first.
    flags: Vec<OsString>,
    build: Build,
}

impl SharedHeader {
    /// Counts a source that is going to be built.
    pub fn expect(&self, source: &Source) {
        if is_fit_for(source) {
            self.users.fetch_add(1, Relaxed);
        }
    }

    /// Gives the header, if it pays off while this many `threads` build, and is ready.
    pub fn get(&self, source: &Source, tool: &Tool, threads: usize) -> Option<&PrecompiledHeader> {
        let pays_off =
            self.users.load(Relaxed) > COST_IN_BUILDS.saturating_mul(threads).saturating_add(1);
        if !pays_off || !is_fit_for(source) {
            return None;
        }
        if !self.was_started.swap(true, Relaxed) {
            self.made.get_or_init(|| PrecompiledHeader::new(tool));
        }
        let header = self.made.get()?.as_ref()?;
        if header.tool == tool.path { Some(header) } else { None }
    }
}

impl PrecompiledHeader {
    /// Precompiles the header in the compiler's first dialect, if that works.
    fn new(tool: &Tool) -> Option<PrecompiledHeader> {
        let dialect = tool.dialects(&CPP)[0];
        let mut build = Build::of_text(INCLUDE, &CPP_HEADER, tool).ok()?;
        build.compile(dialect).ok()?;

        // GCC and clang both take `NAME.gch` in place of `NAME`, if it fits their options.
        let mut flags: Vec<OsString> = dialect.iter().map(OsString::from).collect();
        flags.extend(["-include".into(), build.main_source().into()]);
        Some(PrecompiledHeader { tool: tool.path.clone(), flags, build })
    }

    pub fn compile(&self, build: &mut Build) -> Result<(), BuildError> {
        build.let_read(self.build.folder());
        build.compile(&self.flags)
    }
}

/// Says whether reading the header first leaves a program as it is.
fn is_fit_for(source: &Source) -> bool {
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
