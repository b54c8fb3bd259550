//! The main file of a program, and the files that it may use.

use super::encoding::text_for_compiler;
use super::java;
use super::languages::{Helpers, Language};
use super::project::Project;
use crate::fault::Fault;
use crate::process::WorkResult;
use crate::text;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    pub path: PathBuf,
    /// Messages call the file by this relative path.
    pub name: PathBuf,
    pub neighbours: Neighbours,
}

/// Which other files a program may use.
#[derive(Clone)]
pub enum Neighbours {
    /// It is built from a copy that stands alone.
    Hidden,
    /// It may use the files beside it.
    Visible,
    /// It is the file with this index in a student's project, and may use all the others.
    Project(Arc<Project>, usize),
}

/// A source file in the place where the compiler gets it.
pub struct Placed {
    pub path: PathBuf,
    /// The folder where the files that it names are looked for.
    pub beside: PathBuf,
    /// In Java, this is the full name of the class with `main`.
    pub class: String,
}

impl WorkResult for Placed {}

impl Source {
    pub fn single(file: &Path, language: &'static Language, neighbours: Neighbours) -> Source {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Source { language, path: file.into(), name: name.into(), neighbours }
    }

    pub fn in_project(project: &Arc<Project>, file: usize, language: &'static Language) -> Source {
        let path = project.files[file].path.clone();
        let name = project.files[file].name.clone();
        Source { language, path, name, neighbours: Neighbours::Project(Arc::clone(project), file) }
    }

    /// Leaves the file where it is if the compiler can take it there, or copies it to `copies`.
    pub(super) fn place(&self, copies: &Path) -> Result<Placed, Fault> {
        let cannot = |error| Fault::new(&self.path, error);
        let original = path::absolute(&self.path).map_err(cannot)?;
        let saved = fs::read(&original).map_err(cannot)?;
        let text = text_for_compiler(&original, &self.name).map_err(cannot)?;

        let is_hidden = matches!(self.neighbours, Neighbours::Hidden);
        let beside = if is_hidden { copies } else { original.parent().unwrap_or(&original) };
        let mut placed =
            Placed { path: copies.join(&self.name), beside: beside.into(), class: String::new() };
        if self.language.helpers == Helpers::Classes {
            let staged = java::stage(&text::from_bytes(&text));
            placed.path = copies.join(staged.file());
            placed.beside = staged.root(beside).into();
            placed.class = staged.class;
        } else if !is_hidden && text == saved {
            return Ok(Placed { path: original.clone(), ..placed });
        }
        write_with_folders(&placed.path, &text)?;
        Ok(placed)
    }
}

pub(super) fn write_with_folders(file: &Path, text: &[u8]) -> Result<(), Fault> {
    let cannot = |error| Fault::new(file, error);
    fs::create_dir_all(file.parent().unwrap_or(file)).map_err(cannot)?;
    fs::write(file, text).map_err(cannot)
}
