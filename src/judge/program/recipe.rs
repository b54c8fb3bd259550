//! What to run, before it is built.

use super::compile::{Compiled, compile};
use super::compile_error::gist;
use super::header::{self, PrecompiledHeader};
use super::languages::{Language, Staging};
use super::source::{Neighbours, Source};
use super::{CompileError, Outline, Program, is_source_name, lookup};
use crate::fault::Fault;
use crate::process::Size;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// All that is needed to make a [`Program`].
#[derive(Clone)]
pub struct Recipe {
    /// The name is as the user wrote it.
    name: PathBuf,
    kind: Kind,
    arguments: Vec<OsString>,
}

#[derive(Clone)]
enum Kind {
    Command(PathBuf),
    Source(Source),
}

/// What a build gives when the set-up is right.
pub enum Built {
    Ready(Program),
    Refused(Arc<CompileError>),
}

impl Recipe {
    /// Takes a word of the command line, which is a source file or else a command.
    pub fn named(name: &Path, arguments: &[OsString]) -> Recipe {
        let kind = match Language::of(name) {
            Some(_) if lookup::is_script(name) => Kind::Command(lookup::here(name)),
            Some(language) if name.is_file() => {
                Kind::Source(Source::single(name, language, neighbours_of(name, language)))
            }
            _ => Kind::Command(lookup::command(name)),
        };
        Recipe { name: name.into(), kind, arguments: arguments.into() }
    }

    /// Takes the name of a checker, a generator or a reference.
    pub fn helper(name: &Path) -> Recipe {
        // A checker named `test` must not be the system's, which would pass or fail anything.
        if name.is_file() && !is_source_name(name) {
            return Recipe::named(&lookup::here(name), &[]);
        }
        Recipe::named(name, &[])
    }

    /// Takes a source file that must stand alone, if it is in one of our languages.
    pub fn submission(file: &Path) -> Option<Recipe> {
        let language = Language::of(file)?;
        let source = Source::single(file, language, Neighbours::Hidden);
        Some(Recipe { name: file.into(), kind: Kind::Source(source), arguments: Vec::new() })
    }

    /// Takes a student's program, which goes by the student's own name for its main file.
    pub fn of_source(source: Source) -> Recipe {
        Recipe { name: source.main.name.clone(), kind: Kind::Source(source), arguments: Vec::new() }
    }

    pub(super) fn command(name: PathBuf, path: PathBuf) -> Recipe {
        Recipe { name, kind: Kind::Command(path), arguments: Vec::new() }
    }

    /// Says whether a precompiled header would speed up its build.
    pub fn can_use_header(&self) -> bool {
        matches!(&self.kind, Kind::Source(source) if header::is_fit_for(source))
    }

    /// Builds the program. On Windows its stack is fixed now, to fit the `memory` limit.
    pub fn build(&self, memory: Size, header: Option<&PrecompiledHeader>) -> Result<Built, Fault> {
        let name = self.name.clone();
        let arguments = self.arguments.clone();
        match &self.kind {
            Kind::Command(path) => {
                Ok(Built::Ready(Program { name, path: path.clone(), arguments, build: None }))
            }
            Kind::Source(source) => match compile(source, memory, header)? {
                Compiled::Ready(build) => {
                    let path = build.file_to_run();
                    Ok(Built::Ready(Program { name, path, arguments, build: Some(build) }))
                }
                Compiled::Refused(message) => {
                    Ok(Built::Refused(Arc::new(CompileError { source: name, message })))
                }
            },
        }
    }

    /// Builds a program that the grading depends on, so that a compile error is a fault.
    pub fn build_as(&self, role: &str, memory: Size) -> Result<Program, Fault> {
        match self.build(memory, None)? {
            Built::Ready(program) => Ok(program),
            Built::Refused(error) => {
                let reason = format!("the {role} does not compile: {}", gist(&error.message));
                Err(Fault::new(&self.name, reason))
            }
        }
    }
}

/// Where it stands, a `random.py` that imports `random` would import itself. As a copy it does not.
fn neighbours_of(source: &Path, language: &Language) -> Neighbours {
    if !matches!(language.staging, Staging::MainAs(_)) {
        return Neighbours::Visible;
    }
    let imports = Outline::read(source, source).unwrap_or_default().imports;
    let own_name = source.file_stem().unwrap_or_default().to_string_lossy();
    if imports.contains(&*own_name) { Neighbours::Hidden } else { Neighbours::Visible }
}
