//! The source files of one program, and their copies in the folder of its build.

use super::java;
use super::languages::{Language, Staging};
use crate::fault::Fault;
use std::fs;
use std::path::{self, Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    pub main: SourceFile,
    pub helpers: Vec<SourceFile>,
    pub neighbours: Neighbours,
}

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    /// Messages call the file by this relative path, and its copy gets it too.
    pub name: PathBuf,
    /// The compiler must be given this file. It finds a header or a module by itself.
    pub is_compiled: bool,
}

/// Whether a program may use the files beside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbours {
    Visible,
    /// It is built from a copy, which has only its own helpers beside it.
    Hidden,
}

/// A source file in the place where the compiler gets it.
pub struct Placed {
    pub path: PathBuf,
    pub name: PathBuf,
    pub is_compiled: bool,
    /// In Java, this is the full name of the class with `main`.
    pub class: String,
}

impl Source {
    /// Makes a program of one file.
    pub fn single(file: &Path, language: &'static Language, neighbours: Neighbours) -> Source {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let main = SourceFile { path: file.into(), name: name.into(), is_compiled: true };
        Source { language, main, helpers: Vec::new(), neighbours }
    }

    /// Gives the folder whose files the program may use, if its neighbours are visible.
    pub(super) fn visible_folder(&self) -> Option<PathBuf> {
        if self.neighbours == Neighbours::Hidden {
            return None;
        }
        Some(path::absolute(&self.main.path).ok()?.parent()?.to_owned())
    }

    /// Puts each file where the compiler can take it, with the main one first. Copies go in
    /// `folder`.
    pub(super) fn place(&self, folder: &Path) -> Result<Vec<Placed>, Fault> {
        let mut placed = Vec::new();
        for helper in &self.helpers {
            placed.push(self.place_file(helper, false, folder)?);
        }
        // The main file is written last, so that no helper with the same name takes its place.
        placed.insert(0, self.place_file(&self.main, true, folder)?);
        Ok(placed)
    }

    fn place_file(&self, file: &SourceFile, is_main: bool, folder: &Path) -> Result<Placed, Fault> {
        let cannot = |error| Fault::new(&file.path, error);
        let mut text = fs::read(&file.path).map_err(cannot)?;
        let mut placed = Placed {
            path: folder.join(&file.name),
            name: file.name.clone(),
            is_compiled: file.is_compiled,
            class: String::new(),
        };
        match self.language.staging {
            Staging::ByClass => {
                let staged = java::stage(&text);
                placed.path = folder.join(staged.file());
                placed.class = staged.class;
                text = staged.text.into();
            }
            _ if self.neighbours == Neighbours::Visible => {
                placed.path = path::absolute(&file.path).map_err(cannot)?;
                return Ok(placed);
            }
            Staging::MainAs(name) if is_main => placed.path.set_file_name(name),
            Staging::MainAs(_) | Staging::OwnName => {}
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
