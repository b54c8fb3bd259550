//! The second reading of a program that clears the keyboard's buffer, as with `fflush(stdin)`.
//!
//! At a keyboard, such a call drops the rest of a line. With a file on stdin it does not, and some
//! right programs rely on that. So the usual build stays as a real judge would make it, and a second
//! one, with `support/keyboard.c` linked in, is made when it is first needed.

use super::build::{Build, BuildError};
use super::compile::compile_in;
use super::languages::Helpers;
use super::objects::Objects;
use super::outline::Outline;
use super::source::{Neighbours, Source, write_with_folders};
use super::tools::Tool;
use super::{Program, Runnable};
use crate::fault::Fault;
use crate::process::{Confinement, Size};
use crate::walk::identity;
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

const HEADER: &str = include_str!("support/keyboard.h");
const CALLS: &str = include_str!("support/keyboard.c");

/// What a build does when it tries to clear stdin.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// It does what it would on a real judge.
    Usual,
    AtKeyboard,
}

pub struct Keyboard {
    /// The name of the function that the program calls on stdin.
    pub call: &'static str,
    source: Source,
    tool: Tool,
    memory: Size,
    /// Of the ways to link the helpers, the usual build is the one with this index.
    way: usize,
    program: OnceLock<Result<Option<Arc<Program>>, Fault>>,
}

impl Keyboard {
    /// Gives nothing for a program that has no such call.
    pub fn of(source: &Source, build: &Build, way: usize, memory: Size) -> Option<Box<Keyboard>> {
        if !matches!(source.language.helpers, Helpers::Linked(_)) {
            return None;
        }
        let call = clearing_call(source, &build.linked)?;
        let tool = build.tool.clone();
        let source = source.clone();
        Some(Box::new(Keyboard { call, source, tool, memory, way, program: OnceLock::new() }))
    }

    /// Gives the second build of the `usual` program. If that does not compile, there is none.
    pub fn program(&self, usual: &Program) -> Result<Option<Arc<Program>>, Fault> {
        self.program.get_or_init(|| self.build(usual)).clone()
    }

    fn build(&self, usual: &Program) -> Result<Option<Arc<Program>>, Fault> {
        let build = match self.compile() {
            Ok(Some(build)) => build,
            Err(BuildError::SetUp(fault)) => return Err(fault),
            Ok(None) | Err(_) => return Ok(None),
        };
        let runnable = Runnable::Built(build.into());
        let mut program = Program::new(usual.name.clone(), runnable, usual.arguments.clone());
        program.reading = Reading::AtKeyboard;
        program.with_other_helpers = usual.with_other_helpers.clone();
        Ok(Some(Arc::new(program)))
    }

    fn compile(&self) -> Result<Option<Build>, BuildError> {
        let mut ours = Build::of_text(CALLS, self.source.language, &self.tool)?;
        let object = ours.name_output("keyboard.o");
        ours.compile(&["-c"])?;
        let header = ours.folder().join("keyboard.h");
        write_with_folders(&header, HEADER.as_bytes())?;

        // Both go in every call of the compiler. A call that only links ignores the header, and one
        // that only compiles ignores the object.
        let mut tool = self.tool.clone();
        tool.arguments.extend(["-include".into(), header.into(), object.into()]);
        if let Confinement::Sandbox(sandbox) = &mut tool.confinement {
            sandbox.let_read(ours.folder());
        }

        let objects = Objects::default();
        for dialect in tool.dialects(self.source.language) {
            match compile_in(dialect, &self.source, &objects, &tool, self.memory) {
                Ok(builds) => return Ok(builds.into_iter().nth(self.way)),
                Err(BuildError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}

/// Looks in the main source, in the `linked` ones, and in all that those include.
fn clearing_call(source: &Source, linked: &[PathBuf]) -> Option<&'static str> {
    let mut waiting = vec![source.path.clone()];
    let mut seen = HashSet::new();
    if let Neighbours::Project(project, main) = &source.neighbours {
        for (index, file) in project.files.iter().enumerate() {
            if index == *main || linked.contains(&file.name) {
                let included = project.imports.named_by(index).into_iter();
                waiting.extend(included.map(|other| project.files[other].path.clone()));
                waiting.push(file.path.clone());
            }
        }
    }
    while let Some(file) = waiting.pop() {
        if !file.is_file() || !seen.insert(identity(&file)) {
            continue;
        }
        let Ok(outline) = Outline::read(&file) else { continue };
        if outline.clearing_call.is_some() {
            return outline.clearing_call;
        }
        if matches!(source.neighbours, Neighbours::Visible) {
            // An outline leaves out the `..` of a path.
            for name in &outline.imports {
                waiting.push(file.with_file_name(name));
                waiting.push(file.with_file_name("..").join(name));
            }
        }
    }
    None
}
