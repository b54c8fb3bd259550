//! One student's work, sorted into programs and other files.

use super::files::{Files, HandedFile};
use super::programs::{Grouping, OutlinedFile, programs};
use super::roster::Owner;
use crate::fault::{Cause, Fault};
use crate::natural::sort_key;
use crate::process::{Scratch, Size};
use crate::program::{
    Language, Neighbours, Outline, Recipe, Source, SourceFile, Start, is_header, is_source_name,
};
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

/// The files that may be part of a program, and the path of each.
#[derive(Default)]
struct Usable<'a> {
    files: Vec<OutlinedFile>,
    paths: Vec<&'a Path>,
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
        let used = student.add_programs(&usable, &home)?;
        for file in &found.files {
            if !used.contains(file.path.as_path()) {
                student.add_other_file(&file.name);
            }
        }
        Ok(student)
    }

    /// Finds the programs and copies their files. It gives the paths of those files.
    fn add_programs<'a>(
        &mut self,
        usable: &Usable<'a>,
        home: &Path,
    ) -> Result<BTreeSet<&'a Path>, Fault> {
        let mut used = BTreeSet::new();
        for grouping in programs(&usable.files) {
            for file in grouping.helpers().chain([grouping.main]) {
                if used.insert(usable.paths[file]) {
                    let cannot = |error| Fault::new(home.join(&usable.files[file].name), error);
                    fs::copy(usable.paths[file], self.copy_of(file)).map_err(cannot)?;
                }
            }
            let program = self.program(&grouping, &usable.files);
            self.programs.extend(program);
        }
        Ok(used)
    }

    fn add_other_file(&mut self, name: &Path) {
        if self.other_files.len() < MAX_OTHER_FILES_NAMED {
            self.other_files.push(name.into());
        } else {
            self.more_files += 1;
        }
    }

    /// Outlines the files that may be part of a program. A source that cannot be gets a fault.
    fn usable_files<'a>(&mut self, files: &'a [HandedFile], home: &Path) -> Usable<'a> {
        let mut usable = Usable::default();
        let is_code = |name: &Path| is_source_name(name) || is_header(name);
        if files.iter().filter(|file| is_code(&file.name)).count() > MAX_SOURCES {
            let reason = format!("not graded: over the limit of {MAX_SOURCES} source files");
            self.faults.push(Fault::warning(home, Cause::WorkLeftOut(reason)));
            return usable;
        }
        let largest = Size::of_megabytes(MAX_SOURCE_MB);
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
                    usable.files.push(OutlinedFile { name: name.clone(), outline });
                    usable.paths.push(path);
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
