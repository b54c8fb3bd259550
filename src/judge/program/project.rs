//! A private copy of one student's files, in which each file keeps its place.
//!
//! Their programs are built and run there. So an import finds what it would find on the student's
//! own computer, and never a file of another student.

use super::encoding::text_for_compiler;
use super::imports::{Imports, ProjectFile, distance};
use super::is_source_name;
use super::outline::{Outline, is_header};
use crate::fault::Fault;
use crate::process::Scratch;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A project that is still being copied.
pub struct Copies {
    folder: Scratch,
    files: Vec<ProjectFile>,
}

pub struct Project {
    pub files: Vec<ProjectFile>,
    pub imports: Imports,
    folder: Scratch,
}

impl Copies {
    pub fn new() -> Result<Copies, Fault> {
        Ok(Copies { folder: Scratch::new()?, files: Vec::new() })
    }

    /// Copies a file that the student wrote.
    pub fn add(&mut self, name: &Path, original: &Path) -> io::Result<()> {
        // Node.js stops at a broken one, and `runner.cjs` needs nothing that it says.
        if name.ends_with("package.json") {
            return Ok(());
        }
        let path = self.free_path(name)?;
        if is_source_name(name) || is_header(name) {
            fs::write(&path, text_for_compiler(original, name)?)?;
        } else {
            copy_contents(original, &path)?;
        }
        let outline = Outline::read(&path)?;
        self.files.push(ProjectFile { name: name.into(), path, outline });
        Ok(())
    }

    /// Copies a file of an installed package. A program may load it, but it is no program.
    pub fn add_installed(&self, name: &Path, original: &Path) -> io::Result<()> {
        copy_contents(original, &self.free_path(name)?)
    }

    pub fn finish(self) -> Project {
        let imports = Imports::of(&self.files);
        Project { files: self.files, imports, folder: self.folder }
    }

    /// `ana/` and `ana.zip` may both have a `soma.py`. The second then goes in a second tree.
    fn free_path(&self, name: &Path) -> io::Result<PathBuf> {
        let mut tree = 0;
        loop {
            let path = self.folder.path().join(tree.to_string()).join(name);
            if !path.exists() && !path.ancestors().any(Path::is_file) {
                fs::create_dir_all(path.with_file_name(""))?;
                return Ok(path);
            }
            tree += 1;
        }
    }
}

/// The rights of the original are left behind, so that the copy can always be removed.
fn copy_contents(original: &Path, copy: &Path) -> io::Result<()> {
    io::copy(&mut File::open(original)?, &mut File::create(copy)?)?;
    Ok(())
}

impl Project {
    /// Gives the folder that holds all the copies, and nothing else.
    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Lists the other files, from the nearest to the farthest.
    pub(super) fn nearest_to(&self, file: usize) -> Vec<usize> {
        let mut others: Vec<_> = (0..self.files.len()).filter(|&other| other != file).collect();
        let from = &self.files[file].name;
        others.sort_by_cached_key(|&other| distance(from, &self.files[other].name));
        others
    }

    /// Lists the folders where the headers of a file may be: first those of the headers that it
    /// names, and then the folders above them.
    pub(super) fn include_folders(&self, file: usize) -> Vec<&Path> {
        let mut named = self.imports.named_by(file);
        named.insert(0, file);
        let mut folders = Vec::new();
        let mut above = Vec::new();
        for file in named {
            let ProjectFile { name, path, .. } = &self.files[file];
            folders.extend(path.parent());
            above.extend(path.ancestors().skip(1).take(name.iter().count()));
        }
        let mut distinct = Vec::new();
        for folder in folders.into_iter().chain(above) {
            if !distinct.contains(&folder) {
                distinct.push(folder);
            }
        }
        distinct
    }

    /// Gives the folder from which the name of a file starts.
    pub(super) fn root_of(&self, file: usize) -> &Path {
        let ProjectFile { name, path, .. } = &self.files[file];
        path.ancestors().nth(name.iter().count()).unwrap_or(path)
    }
}
