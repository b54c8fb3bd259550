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
use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// These files are not copied. A program needs nothing that they say, and they can stop its tool.
const SETTINGS: [&str; 3] = ["package.json", "module-info.java", "package-info.java"];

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
        if SETTINGS.iter().any(|settings| name.ends_with(settings)) {
            return Ok(());
        }
        let path = self.free_path(name)?;
        if is_source_name(name) || is_header(name) {
            fs::write(&path, text_for_compiler(original, name)?)?;
        } else {
            copy_contents(original, &path)?;
        }
        let outline = Outline::read(&path)?;
        self.files.push(ProjectFile { name: name.into(), shorter_name: None, path, outline });
        Ok(())
    }

    /// Copies a file of an installed package. A program may load it, but it is no program.
    pub fn add_installed(&self, name: &Path, original: &Path) -> io::Result<()> {
        copy_contents(original, &self.free_path(name)?)
    }

    pub fn finish(mut self) -> io::Result<Project> {
        self.find_shorter_names();
        let imports = Imports::of(&self.files);
        for index in imports.all_named() {
            let file = &self.files[index];
            if let Some(shorter_name) = &file.shorter_name {
                let copy = file.path.with_file_name(shorter_name.file_name().unwrap_or_default());
                copy_contents(&file.path, &copy)?;
            }
        }
        Ok(Project { files: self.files, imports, folder: self.folder })
    }

    /// Canvas calls a file that is uploaded again `util-1.py`. The last such upload may also be
    /// imported as `util.py`, if no file has that name.
    fn find_shorter_names(&mut self) {
        let mut last_uploads = HashMap::new();
        for (index, file) in self.files.iter().enumerate() {
            let Some((shorter_path, number)) = without_upload_number(&file.path) else { continue };
            if !shorter_path.exists() {
                let last = last_uploads.entry(shorter_path).or_insert((number, index));
                *last = (number, index).max(*last);
            }
        }
        for (shorter_path, (_, index)) in last_uploads {
            let file = &mut self.files[index];
            file.shorter_name = shorter_path.file_name().map(|name| file.name.with_file_name(name));
        }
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

fn without_upload_number(file: &Path) -> Option<(PathBuf, u32)> {
    let (stem, number) = file.file_stem()?.to_str()?.rsplit_once('-')?;
    let extension = file.extension()?.to_str()?;
    Some((file.with_file_name(format!("{stem}.{extension}")), number.parse().ok()?))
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

    /// Lists the student's folders above that of a file, nearest first.
    pub(super) fn folders_above(&self, file: usize) -> impl Iterator<Item = &Path> {
        let ProjectFile { name, path, .. } = &self.files[file];
        path.ancestors().take(name.iter().count() + 1).skip(2)
    }

    /// Gives the folder from which the name of a file starts.
    pub(super) fn root_of(&self, file: usize) -> &Path {
        let ProjectFile { name, path, .. } = &self.files[file];
        path.ancestors().nth(name.iter().count()).unwrap_or(path)
    }
}
