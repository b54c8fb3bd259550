//! Builds a program in C or C++ for a student who also has sources with no `main`.
//!
//! Each of those helpers is compiled once, and those that compile are offered to the linker in
//! three ways. Each way that gives another program is kept, and the cases decide between them.
//!
//! 1. In an archive, nearest first. The linker takes only the ones that the program needs.
//! 2. All of those in the program's own folder, as with `cc *.c`.
//! 3. None, as in `judge run`. An unfinished `pow` of another project then stays out.

use super::build::{Build, BuildError};
use super::compile_error::gist;
use super::languages::Dialect;
use super::outline::Start;
use super::project::Project;
use super::source::{Neighbours, Source};
use super::tools::{self, Tool};
use crate::process::Size;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The compiled files of one student, which all their programs share.
#[derive(Default)]
pub struct Objects(Mutex<HashMap<Compilation, Arc<OnceLock<Compiled>>>>);

/// All that makes one object differ from another.
#[derive(PartialEq, Eq, Hash)]
struct Compilation {
    file: usize,
    language: &'static str,
    tool: PathBuf,
    dialect: Dialect,
}

type Compiled = Result<Arc<Object>, BuildError>;

struct Object {
    /// The index of its source in the project.
    file: usize,
    path: PathBuf,
    has_main: bool,
    _build: Build,
}

pub struct Linker<'a> {
    source: &'a Source,
    objects: &'a Objects,
    project: &'a Arc<Project>,
    main: usize,
    /// The sources that may help, with the most likely one first.
    helpers: Vec<usize>,
    tool: &'a Tool,
    dialect: Dialect,
    memory: Size,
}

/// Lists the sources that the linker may take for a program. The `add.c` of an `add.h` that it
/// includes comes first, and then the nearest.
pub fn possible_helpers(source: &Source) -> Vec<usize> {
    let Neighbours::Project(project, main) = &source.neighbours else { return Vec::new() };
    let included = project.imports.named_by(*main);
    let needed = project.imports.needed_by(*main);
    let mut helpers = Vec::new();
    for index in project.nearest_to(*main) {
        let file = &project.files[index];
        let may_help = source.language.can_link(&file.name) && file.outline.start != Start::Here;
        if may_help && !included.contains(&index) {
            helpers.push(index);
        }
    }
    helpers.sort_by_key(|helper| !needed.contains(helper));
    helpers
}

impl<'a> Linker<'a> {
    /// Gives a linker only if the program may have helpers.
    pub fn new(
        source: &'a Source,
        objects: &'a Objects,
        tool: &'a Tool,
        dialect: Dialect,
        memory: Size,
    ) -> Option<Linker<'a>> {
        let Neighbours::Project(project, main) = &source.neighbours else { return None };
        let helpers = possible_helpers(source);
        if helpers.is_empty() {
            return None;
        }
        Some(Linker { source, objects, project, main: *main, helpers, tool, dialect, memory })
    }

    pub fn link(&self) -> Result<Vec<Build>, BuildError> {
        let main = self.object(self.main, self.dialect)?;
        if !main.has_main {
            let name = self.source.name.display();
            return Err(BuildError::Hopeless(format!("{name}: error: it has no function main")));
        }
        let mut helpers = Vec::new();
        let mut first_broken = None;
        for &file in &self.helpers {
            match self.helper(file) {
                Ok(object) if object.has_main => {}
                Ok(object) => helpers.push(object),
                Err(error) => {
                    first_broken.get_or_insert(error.message()?);
                }
            }
        }

        let mut beside = helpers.clone();
        beside.retain(|helper| self.is_beside(helper.file));
        let ways = [
            self.link_with_archive(&main, &helpers),
            self.link_with(&main, &beside),
            self.link_with(&main, &[]),
        ];
        distinct_builds(ways, first_broken)
    }

    fn is_beside(&self, file: usize) -> bool {
        self.project.files[file].path.parent() == self.source.path.parent()
    }

    fn link_with_archive(
        &self,
        main: &Object,
        helpers: &[Arc<Object>],
    ) -> Result<Build, BuildError> {
        if helpers.is_empty() {
            return self.link_with(main, &[]);
        }
        let mut build = Build::new(self.source, self.memory)?;
        let archive = build.folder().join("helpers.a");
        let mut arguments = vec![OsString::from("rcs"), archive.clone().into()];
        for helper in helpers {
            arguments.push(helper.path.clone().into());
            build.let_read(&helper.path);
        }
        build.call(&tools::companion(self.tool, "ar")?, &arguments)?;

        let taken = self.link_files(&mut build, vec![main.path.clone(), archive])?;
        for helper in helpers {
            if taken.contains(&object_name(helper.file)) {
                build.linked.push(self.project.files[helper.file].name.clone());
            }
        }
        Ok(build)
    }

    fn link_with(&self, main: &Object, helpers: &[Arc<Object>]) -> Result<Build, BuildError> {
        let mut build = Build::new(self.source, self.memory)?;
        let mut files = vec![main.path.clone()];
        for helper in helpers {
            files.push(helper.path.clone());
            build.linked.push(self.project.files[helper.file].name.clone());
        }
        self.link_files(&mut build, files)?;
        Ok(build)
    }

    /// The linker's message names our temporary files, so only its gist stays.
    fn link_files(&self, build: &mut Build, files: Vec<PathBuf>) -> Result<String, BuildError> {
        for file in &files {
            build.let_read(file);
        }
        match build.link(self.tool, &files) {
            Err(BuildError::Refused(message)) => {
                let name = self.source.name.display();
                Err(BuildError::Refused(format!("{name}: {}", gist(&message))))
            }
            linked => linked,
        }
    }

    /// Compiles a helper in the program's dialect, or else in an older one.
    fn helper(&self, file: usize) -> Compiled {
        let dialects = self.tool.dialects(self.source.language);
        let first = self.object(file, self.dialect);
        if matches!(first, Err(BuildError::Refused(_))) {
            for older in dialects.iter().skip_while(|&&dialect| dialect != self.dialect).skip(1) {
                if let Ok(object) = self.object(file, older) {
                    return Ok(object);
                }
            }
        }
        first
    }

    /// Gives a compiled file. If another program of the student is compiling it, this one waits.
    fn object(&self, file: usize, dialect: Dialect) -> Compiled {
        let language = self.source.language.name;
        let compilation = Compilation { file, language, tool: self.tool.path.clone(), dialect };
        let mut objects = self.objects.0.lock().unwrap_or_else(PoisonError::into_inner);
        let object = Arc::clone(objects.entry(compilation).or_default());
        drop(objects);
        object.get_or_init(|| self.compile(file, dialect)).clone()
    }

    fn compile(&self, file: usize, dialect: Dialect) -> Compiled {
        let source = Source::in_project(self.project, file, self.source.language);
        let mut build = Build::new(&source, self.memory)?;
        let path = build.name_output(&object_name(file));
        build.compile(self.tool, &[dialect, &["-c"]].concat())?;
        let arguments = [OsString::from("-P"), "-g".into(), path.clone().into()];
        let symbols = build.call(&tools::companion(self.tool, "nm")?, &arguments)?;
        let has_main = symbols.lines().any(defines_main);
        Ok(Arc::new(Object { file, path, has_main, _build: build }))
    }
}

fn object_name(file: usize) -> String {
    format!("source-{file}.o")
}

/// Reads a line of `nm -P`. On macOS and 32-bit Windows, a symbol starts with `_`.
fn defines_main(line: &str) -> bool {
    line.starts_with("main T") || line.starts_with("_main T")
}

/// Keeps each build that has other helpers than those before it. With none, the error is that of
/// the first way, and then that of a helper which does not compile, since it may be the cause.
fn distinct_builds(
    ways: [Result<Build, BuildError>; 3],
    broken_helper: Option<String>,
) -> Result<Vec<Build>, BuildError> {
    let mut builds: Vec<Build> = Vec::new();
    let mut messages = Vec::new();
    for way in ways {
        match way {
            Ok(build) if builds.iter().any(|earlier| earlier.linked == build.linked) => {}
            Ok(build) => builds.push(build),
            Err(BuildError::Refused(message)) => messages.push(message),
            Err(error) => return Err(error),
        }
    }
    if !builds.is_empty() {
        return Ok(builds);
    }
    messages.truncate(1);
    messages.extend(broken_helper);
    Err(BuildError::Refused(messages.join("\n")))
}
