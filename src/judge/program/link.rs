//! Builds a program in C or C++ for a student who also has sources with no `main`.
//!
//! Each of those helpers is compiled once, and those that compile are offered to the linker in
//! several ways. Each way that gives another program is kept, and the cases decide between them.
//!
//! 1. In an archive, nearest first. The linker takes only the ones that the program needs.
//! 2. All of those in the program's own folder, as with `cc *.c`.
//! 3. All of those in that folder and below it. Where one helper needs another, GNU's linker takes
//!    the next one in an archive, which may be that of another project.
//! 4. None, as in `judge run`. An unfinished `pow` of another project then stays out.
//!
//! For a program in C++, a `.c` helper is compiled both as C++ and as C.

use super::build::{Build, BuildError};
use super::compile_error::{Complaint, gist};
use super::languages::{Dialect, Language};
use super::objects::{Compiled, Object, Objects};
use super::outline::Start;
use super::project::Project;
use super::source::{Neighbours, Source};
use super::tools::{self, Tool};
use crate::process::Size;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
        let main = self.object(self.main, self.source.language, self.dialect)?;
        if !main.has_main {
            return Err(BuildError::Hopeless(Complaint::NoMain));
        }
        let mut in_our_language = Vec::new();
        let mut in_own_language = Vec::new();
        let mut first_broken = None;
        for &file in &self.helpers {
            let own_language = Language::of(&self.project.files[file].name);
            let ours = self.helper(file, self.source.language);
            let own = self.helper(file, own_language.unwrap_or(self.source.language));
            for error in [&ours, &own].into_iter().filter_map(|object| object.as_ref().err()) {
                let complaint = error.clone().complaint()?;
                if ours.is_err() && own.is_err() {
                    first_broken.get_or_insert(complaint);
                }
            }
            in_our_language.extend(ours.ok().filter(|object| !object.has_main));
            in_own_language.extend(own.ok().filter(|object| !object.has_main));
        }

        let mut ways = Ways::default();
        ways.add(self.link_with_archive(&main, &in_our_language, &in_own_language))?;
        let mut sets = Vec::new();
        for helpers in [&in_our_language, &in_own_language] {
            sets.push(self.those_in(helpers, |folder, own_folder| folder == own_folder));
            sets.push(self.those_in(helpers, |folder, own_folder| folder.starts_with(own_folder)));
        }
        sets.push(Vec::new());
        for set in sets {
            if ways.is_new(&set) {
                ways.add(self.link_with(&main, set))?;
            }
        }
        ways.finish(first_broken)
    }

    /// Picks the helpers for which `fits` accepts their folder and that of the program.
    fn those_in(
        &self,
        helpers: &[Arc<Object>],
        fits: fn(&Path, &Path) -> bool,
    ) -> Vec<Arc<Object>> {
        let own_folder = self.source.path.with_file_name("");
        let folder_of = |file: usize| self.project.files[file].path.with_file_name("");
        helpers
            .iter()
            .filter(|helper| fits(&folder_of(helper.file), &own_folder))
            .cloned()
            .collect()
    }

    fn link_with_archive(
        &self,
        main: &Object,
        first: &[Arc<Object>],
        others: &[Arc<Object>],
    ) -> Result<Linked, BuildError> {
        let mut helpers = first.to_vec();
        helpers.extend(others.iter().filter(|other| !first.contains(other)).cloned());
        if helpers.is_empty() {
            return self.link_with(main, helpers);
        }
        let mut build = Build::new(self.source, self.tool, self.memory)?;
        let archive = build.folder().join("helpers.a");
        let mut arguments = vec![OsString::from("rcs"), archive.clone().into()];
        for helper in &helpers {
            arguments.push(helper.path.clone().into());
            build.let_read(&helper.path);
        }
        build.call(&tools::companion(self.tool, "ar")?, &arguments)?;

        let taken = self.link_files(&mut build, vec![main.path.clone(), archive])?;
        helpers.retain(|helper| taken.contains(&helper.name));
        Ok(self.linked(build, helpers))
    }

    fn link_with(&self, main: &Object, helpers: Vec<Arc<Object>>) -> Result<Linked, BuildError> {
        let mut build = Build::new(self.source, self.tool, self.memory)?;
        let mut files = vec![main.path.clone()];
        files.extend(helpers.iter().map(|helper| helper.path.clone()));
        self.link_files(&mut build, files)?;
        Ok(self.linked(build, helpers))
    }

    fn linked(&self, mut build: Build, helpers: Vec<Arc<Object>>) -> Linked {
        for helper in &helpers {
            build.linked.push(self.project.files[helper.file].name.clone());
        }
        Linked { build, helpers }
    }

    /// The linker's message names our temporary files, so only its gist stays.
    fn link_files(&self, build: &mut Build, files: Vec<PathBuf>) -> Result<String, BuildError> {
        for file in &files {
            build.let_read(file);
        }
        match build.link(&files) {
            Err(BuildError::Refused(Complaint::Said(message))) => {
                let name = self.source.name.display();
                Err(BuildError::Refused(Complaint::Said(format!("{name}: {}", gist(&message)))))
            }
            linked => linked,
        }
    }

    /// Compiles a helper in the program's dialect, or else in another one.
    fn helper(&self, file: usize, language: &'static Language) -> Compiled {
        let mut dialects = language.dialects;
        let mut best = dialects[0];
        if language.name == self.source.language.name {
            dialects = self.tool.dialects(language);
            best = self.dialect;
        }
        let first = self.object(file, language, best);
        if matches!(first, Err(BuildError::Refused(_))) {
            for other in dialects {
                if let Ok(object) = self.object(file, language, other) {
                    return Ok(object);
                }
            }
        }
        first
    }

    fn object(&self, file: usize, language: &'static Language, dialect: Dialect) -> Compiled {
        let source = Source::in_project(self.project, file, language);
        self.objects.get(file, &source, self.tool, dialect, self.memory)
    }
}

/// A program, with the helpers that are in it.
struct Linked {
    build: Build,
    helpers: Vec<Arc<Object>>,
}

/// What has come of the ways that were tried.
#[derive(Default)]
struct Ways {
    builds: Vec<Build>,
    tried: Vec<Vec<Arc<Object>>>,
    first_refusal: Option<Complaint>,
}

impl Ways {
    /// Says whether these helpers would give another program, and counts them as tried.
    fn is_new(&mut self, helpers: &[Arc<Object>]) -> bool {
        let is_new = !self.tried.iter().any(|earlier| earlier == helpers);
        self.tried.push(helpers.to_vec());
        is_new
    }

    fn add(&mut self, way: Result<Linked, BuildError>) -> Result<(), BuildError> {
        match way {
            Ok(Linked { build, helpers }) => {
                self.builds.push(build);
                self.tried.push(helpers);
            }
            Err(BuildError::Refused(complaint)) => _ = self.first_refusal.get_or_insert(complaint),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Gives the builds. If there are none, it gives the error of the first way. It adds the error of
    /// a helper that does not compile, since that may be the cause.
    fn finish(self, broken_helper: Option<Complaint>) -> Result<Vec<Build>, BuildError> {
        if !self.builds.is_empty() {
            return Ok(self.builds);
        }
        let first = self.first_refusal.expect("a way that gives no build was refused");
        let complaint = match (first, broken_helper) {
            (Complaint::Said(first), Some(Complaint::Said(of_helper))) => {
                Complaint::Said(format!("{first}\n{of_helper}"))
            }
            (first, of_helper) => of_helper.unwrap_or(first),
        };
        Err(BuildError::Refused(complaint))
    }
}
