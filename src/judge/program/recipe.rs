//! What to run, before it is built.

use super::build::Build;
use super::compile::compile;
use super::keyboard::Keyboard;
use super::languages::Language;
use super::objects::Objects;
use super::project::Project;
use super::source::{Neighbours, Source};
use super::toolbox::Toolbox;
use super::{CompileError, Program, Runnable, is_source_name, lookup};
use crate::fault::Fault;
use crate::process::{Confinement, Size};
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
    Source(Source, Arc<Objects>),
}

/// What a build gives when the set-up is right.
#[derive(Clone)]
pub enum Built {
    Ready(Arc<Program>),
    Refused(Arc<CompileError>),
}

impl Recipe {
    /// Takes a word of the command line, which is a source file or else a command.
    pub fn named(name: &Path, arguments: &[OsString]) -> Recipe {
        let kind = match Language::of(name) {
            Some(_) if lookup::is_script(name) => Kind::Command(lookup::here(name)),
            Some(language) if name.is_file() => {
                Kind::Source(Source::single(name, language, Neighbours::Visible), Arc::default())
            }
            _ => Kind::Command(lookup::command(name)),
        };
        Recipe { name: name.into(), kind, arguments: arguments.into() }
    }

    /// Takes the name of a checker, a generator or a reference.
    pub fn for_grading(name: &Path) -> Recipe {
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
        Some(Recipe {
            name: file.into(),
            kind: Kind::Source(source, Arc::default()),
            arguments: Vec::new(),
        })
    }

    /// Gives a recipe for each file of a student's project that is a source, under its own name.
    pub fn for_each_file(project: &Arc<Project>) -> Vec<Option<Recipe>> {
        let objects = Arc::default();
        let recipe_for = |file: usize| {
            let name = project.files[file].name.clone();
            let source = Source::in_project(project, file, Language::of(&name)?);
            let kind = Kind::Source(source, Arc::clone(&objects));
            Some(Recipe { name, kind, arguments: Vec::new() })
        };
        (0..project.files.len()).map(recipe_for).collect()
    }

    pub(super) fn command(name: PathBuf, path: PathBuf) -> Recipe {
        Recipe { name, kind: Kind::Command(path), arguments: Vec::new() }
    }

    /// Tells the toolbox that this is going to be built, so that builds can share their work.
    pub fn announce(&self, toolbox: &Toolbox) {
        if let Kind::Source(source, _) = &self.kind {
            toolbox.header.expect(source);
        }
    }

    /// Builds the program. On Windows its stack is fixed now, to fit the `memory` limit.
    pub fn build(&self, toolbox: &Toolbox, memory: Size) -> Result<Built, Fault> {
        let (source, objects) = match &self.kind {
            Kind::Command(path) => {
                let program = self.program(Runnable::Command(path.clone()));
                return Ok(Built::Ready(Arc::new(program)));
            }
            Kind::Source(source, objects) => (source, objects),
        };
        match compile(source, objects, toolbox, memory) {
            Ok(builds) => Ok(Built::Ready(self.chain_of(builds, source, memory))),
            Err(error) => {
                let complaint = error.complaint()?;
                let error = CompileError { source: self.name.clone(), complaint };
                Ok(Built::Refused(Arc::new(error)))
            }
        }
    }

    /// Builds a program that the grading depends on, so that a compile error is a fault.
    pub fn build_as(&self, role: &str, memory: Size) -> Result<Arc<Program>, Fault> {
        match self.build(&Toolbox::new(Confinement::Trusted, 1), memory)? {
            Built::Ready(program) => Ok(program),
            Built::Refused(error) => {
                let reason =
                    format!("the {role} does not compile: {}", error.complaint.for_fault());
                Err(Fault::new(&self.name, reason))
            }
        }
    }

    fn program(&self, runnable: Runnable) -> Program {
        Program::new(self.name.clone(), runnable, self.arguments.clone())
    }

    /// Makes a program of the first build, with the others as its alternatives.
    fn chain_of(&self, mut builds: Vec<Build>, source: &Source, memory: Size) -> Arc<Program> {
        let mut with_other_helpers = None;
        while let Some(build) = builds.pop() {
            let keyboard = Keyboard::of(source, &build, builds.len(), memory);
            let program = self.program(Runnable::Built(build.into()));
            with_other_helpers =
                Some(Arc::new(Program { with_other_helpers, keyboard, ..program }));
        }
        with_other_helpers.expect("a source that compiles has a build")
    }
}
