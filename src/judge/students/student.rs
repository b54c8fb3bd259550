//! One student's work, sorted into programs and other files.

use super::files::{Files, HandedFile};
use super::programs::{Grouping, OutlinedFile, programs};
use super::roster::Owner;
use crate::fault::{Cause, Fault};
use crate::process::{Scratch, Size};
use crate::program::{Language, Neighbours, Outline, Recipe, Source, SourceFile, Start, is_header};
use crate::suite::sort_key;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// More sources than this are a library that came along, and grading each would take hours.
const MAX_SOURCES: usize = 500;
const MAX_SOURCE_MB: f64 = 4.0;
/// The notes have room to name this many files that are part of no program.
const MAX_OTHER_FILES_NAMED: usize = 200;

pub struct Student {
    pub name: String,
    /// The id is empty unless a course site gave one.
    pub id: String,
    pub programs: Vec<StudentProgram>,
    /// The files that are part of no program.
    pub other_files: Vec<PathBuf>,
    /// There are this many more of those, whose names were not kept.
    pub more_files: usize,
    pub faults: Vec<Fault>,
    /// The files of the programs are copied here, so that the zips need not stay unpacked.
    copies: Scratch,
}

pub struct StudentProgram {
    /// The name of its main file within the student's work.
    pub name: PathBuf,
    pub helpers: Vec<PathBuf>,
    /// Another program imports this script, so it may be no program at all.
    pub may_be_module: bool,
    pub recipe: Recipe,
}

impl Student {
    pub fn read(owner: &Owner, submissions: &Path) -> Result<Student, Fault> {
        let mut found = Files::of(&owner.entries);
        found.files.sort_by_cached_key(|file| sort_key(&file.name));
        let mut student = Student {
            name: owner.name.clone(),
            id: owner.id.clone(),
            programs: Vec::new(),
            other_files: Vec::new(),
            more_files: 0,
            faults: found.faults.clone(),
            copies: Scratch::new()?,
        };
        let home = submissions.join(&owner.name);
        if found.files.is_empty() && found.faults.is_empty() {
            student.faults.push(Fault::warning(&home, Cause::EmptyFolder));
        }

        let usable = student.usable_files(&found.files, &home);
        let (paths, outlined): (Vec<_>, Vec<_>) = usable.into_iter().unzip();
        let groupings = programs(&outlined);
        let members =
            groupings.iter().flat_map(|grouping| grouping.helpers().chain([grouping.main]));
        let members: BTreeSet<usize> = members.collect();
        for &file in &members {
            fs::copy(paths[file], student.copy_of(file))
                .map_err(|error| Fault::new(home.join(&outlined[file].name), error))?;
        }
        for grouping in &groupings {
            let program = student.program(grouping, &outlined);
            student.programs.extend(program);
        }

        let used: BTreeSet<&Path> = members.iter().map(|&file| paths[file]).collect();
        for file in found.files.iter().filter(|file| !used.contains(file.path.as_path())) {
            if student.other_files.len() < MAX_OTHER_FILES_NAMED {
                student.other_files.push(file.name.clone());
            } else {
                student.more_files += 1;
            }
        }
        Ok(student)
    }

    /// Outlines the files that may be part of a program. A source that cannot be gets a fault.
    fn usable_files<'a>(
        &mut self,
        files: &'a [HandedFile],
        home: &Path,
    ) -> Vec<(&'a Path, OutlinedFile)> {
        let is_code = |name: &Path| Language::of(name).is_some() || is_header(name);
        if files.iter().filter(|file| is_code(&file.name)).count() > MAX_SOURCES {
            let reason = format!("not graded: over the limit of {MAX_SOURCES} source files");
            self.faults.push(Fault::warning(home, Cause::WorkLeftOut(reason)));
            return Vec::new();
        }
        let largest = Size::of_megabytes(MAX_SOURCE_MB);
        let mut usable = Vec::new();
        for HandedFile { name, path, .. } in files.iter().filter(|file| file.is_regular) {
            if path.metadata().is_ok_and(|metadata| Size(metadata.len()) > largest) {
                if is_code(name) {
                    let reason = format!("not graded: over the limit of {largest} for a source");
                    self.faults.push(Fault::warning(home.join(name), Cause::WorkLeftOut(reason)));
                }
                continue;
            }
            match Outline::read(path, name) {
                Ok(outline) => {
                    usable.push((path.as_path(), OutlinedFile { name: name.clone(), outline }))
                }
                Err(error) => self.faults.push(Fault::new(home.join(name), error)),
            }
        }
        usable
    }

    fn copy_of(&self, file: usize) -> PathBuf {
        self.copies.path().join(file.to_string())
    }

    fn program(&self, grouping: &Grouping, files: &[OutlinedFile]) -> Option<StudentProgram> {
        let source_file = |file: usize| {
            let is_library = files[file].outline.start == Start::Elsewhere;
            let is_compiled =
                file == grouping.main || (is_library && !grouping.imported.contains(&file));
            SourceFile { path: self.copy_of(file), name: files[file].name.clone(), is_compiled }
        };
        let name = files[grouping.main].name.clone();
        let source = Source {
            language: Language::of(&name)?,
            main: source_file(grouping.main),
            helpers: grouping.helpers().map(source_file).collect(),
            neighbours: Neighbours::Hidden,
        };
        Some(StudentProgram {
            name,
            helpers: source.helpers.iter().map(|helper| helper.name.clone()).collect(),
            may_be_module: grouping.may_be_module,
            recipe: Recipe::of_source(source),
        })
    }
}
