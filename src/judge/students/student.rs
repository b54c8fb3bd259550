//! One student's work, sorted into programs and other files.

use super::by_products::is_by_product;
use super::files::{Files, HandedFile, Kind};
use super::kinds::{ProgramKind, kinds};
use super::roster::Owner;
use crate::fault::{Cause, Fault};
use crate::natural::sort_key;
use crate::process::{self, Size};
use crate::program::{Copies, Project, Recipe, is_header, is_source_name};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// More sources than this are a library that came along, and grading each would take hours.
const MAX_SOURCES: usize = 500;
/// A larger file is not copied, so no program can use it.
const MAX_FILE_MB: f64 = 4.0;

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The id is empty unless a course site gave one.
    pub id: String,
    /// Messages call the student's work by this path.
    pub home: PathBuf,
    pub programs: Vec<StudentProgram>,
    /// The files that are no program, and that no tool made.
    pub other_files: Vec<PathBuf>,
    pub faults: Vec<Fault>,
}

pub struct StudentProgram {
    /// The name of its main file within the student's work.
    pub name: PathBuf,
    /// The other files that it seems to need.
    pub needs: Vec<PathBuf>,
    pub kind: ProgramKind,
    pub recipe: Recipe,
}

impl Student {
    pub fn read(owner: &Owner) -> Result<Student, Fault> {
        let mut found = Files::of(&owner.entries);
        found.files.sort_by_cached_key(|file| sort_key(&file.name));
        let mut faults = found.faults.clone();
        let home = owner.home.clone();
        let project = copy(&found.files, &home, &mut faults)?;
        let programs = programs_in(&Arc::new(project));
        if programs.is_empty() {
            faults.extend(found.hidden.iter().map(|path| Fault::warning(path, Cause::Hidden)));
        }
        if found.files.is_empty() && faults.is_empty() {
            faults.push(Fault::warning(&home, Cause::EmptyFolder));
        }

        let program_names: HashSet<_> = programs.iter().map(|program| &program.name).collect();
        let mut other_files = Vec::new();
        for HandedFile { name, path, kind } in &found.files {
            let is_work = *kind != Kind::Installed && !is_by_product(name, path);
            if is_work && !program_names.contains(name) {
                other_files.push(name.clone());
            }
        }
        Ok(Student {
            name: owner.name.clone(),
            id: owner.id.clone(),
            home,
            programs,
            other_files,
            faults,
        })
    }
}

/// Copies the files, so that the zips need not stay unpacked. A source that is left out gets a
/// fault.
fn copy(files: &[HandedFile], home: &Path, faults: &mut Vec<Fault>) -> Result<Project, Fault> {
    let mut copies = Copies::new()?;
    let left_out = |path: PathBuf, limit: String| {
        Fault::warning(path, Cause::WorkLeftOut(format!("not graded: over the limit of {limit}")))
    };
    let finish = |copies: Copies| copies.finish().map_err(|error| Fault::new(home, error));
    if files.iter().filter(|file| is_own_code(file)).count() > MAX_SOURCES {
        faults.push(left_out(home.into(), format!("{MAX_SOURCES} source files")));
        return finish(copies);
    }
    let largest = Size::of_megabytes(MAX_FILE_MB);
    for file in files {
        let HandedFile { name, path, kind } = file;
        let is_large = path.metadata().is_ok_and(|metadata| Size(metadata.len()) > largest);
        if is_large && is_own_code(file) {
            faults.push(left_out(home.join(name), format!("{largest} for a source")));
        }
        let copied = match kind {
            Kind::Own if !is_large => copies.add(name, path),
            Kind::Installed if !is_large => copies.add_installed(name, path),
            _ => continue,
        };
        if let Err(error) = copied {
            process::require_disk_space(&error.to_string())?;
            if is_own_code(file) {
                faults.push(Fault::new(home.join(name), error));
            }
        }
    }
    finish(copies)
}

fn is_own_code(file: &HandedFile) -> bool {
    file.kind == Kind::Own && (is_source_name(&file.name) || is_header(&file.name))
}

fn programs_in(project: &Arc<Project>) -> Vec<StudentProgram> {
    let name_of = |file: usize| project.files[file].name.clone();
    let mut programs = Vec::new();
    let kinds = kinds(project);
    for (file, recipe) in Recipe::for_each_file(project).into_iter().enumerate() {
        let (Some(kind), Some(recipe)) = (kinds[file], recipe) else { continue };
        let needs = project.imports.needed_by(file).into_iter().map(name_of).collect();
        programs.push(StudentProgram { name: name_of(file), needs, kind, recipe });
    }
    programs
}
