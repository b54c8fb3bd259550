//! The folders under a path, without the names that start with a dot.

use crate::fault::Fault;
use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Component, Path, PathBuf};

/// What one folder holds, by name.
#[derive(Default)]
pub struct Listing {
    /// All that is not a folder counts as a file.
    pub files: Vec<OsString>,
    pub folders: Vec<OsString>,
    /// The links among `files` that lead nowhere.
    pub dangling: Vec<OsString>,
}

impl Listing {
    pub fn of(folder: &Path) -> io::Result<Listing> {
        let mut listing = Listing::default();
        for entry in fs::read_dir(or_here(folder))? {
            let entry = entry?;
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let kind = entry.file_type()?;
            if kind.is_symlink() {
                listing.add_link(name, &entry.path());
            } else if kind.is_dir() {
                listing.folders.push(name);
            } else {
                listing.files.push(name);
            }
        }
        listing.folders.sort();
        Ok(listing)
    }

    fn add_link(&mut self, name: OsString, link: &Path) {
        match fs::metadata(link) {
            Ok(target) if target.is_dir() => self.folders.push(name),
            Ok(_) => self.files.push(name),
            // It may be a folder of cases, so trying to read it must give a fault.
            Err(error) if hides_target(link, &error) => self.folders.push(name),
            Err(_) => {
                self.dangling.push(name.clone());
                self.files.push(name);
            }
        }
    }
}

fn hides_target(link: &Path, error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied || fs::symlink_metadata(link).is_err()
}

/// Lists each folder under `root`, parents first. One that cannot be read is a fault.
pub fn walk(root: &Path, faults: &mut Vec<Fault>) -> Vec<(PathBuf, Listing)> {
    let mut listings = Vec::new();
    // Each real folder is entered once, so links cannot make a loop.
    let mut entered = HashSet::new();
    let mut waiting = VecDeque::from([root.to_owned()]);
    while let Some(folder) = waiting.pop_front() {
        if !entered.insert(identity(&folder)) {
            continue;
        }
        let listing = match Listing::of(&folder) {
            Ok(listing) => listing,
            Err(error) => {
                faults.push(Fault::new(&folder, error));
                continue;
            }
        };
        for name in &listing.folders {
            let inner = folder.join(name);
            // Links go last, so that a folder is listed under its own name.
            if inner.is_symlink() {
                waiting.push_back(inner);
            } else {
                waiting.push_front(inner);
            }
        }
        listings.push((folder, listing));
    }
    listings
}

/// Gives a path that is the same for every way to reach a folder.
pub fn identity(folder: &Path) -> PathBuf {
    fs::canonicalize(or_here(folder)).unwrap_or_else(|_| folder.to_owned())
}

/// Gives a path that is the same for every way to reach the folder of a file, which need not exist.
pub fn file_identity(file: &Path) -> PathBuf {
    let folder = file.parent().unwrap_or(file);
    identity(folder).join(file.file_name().unwrap_or_default())
}

/// Gives the absolute path of a folder as it is written, with no `..` and no link followed.
pub fn absolute_folder(folder: &Path) -> PathBuf {
    let mut absolute = PathBuf::new();
    for component in path::absolute(or_here(folder)).unwrap_or_default().components() {
        if component == Component::ParentDir {
            absolute.pop();
        } else {
            absolute.push(component);
        }
    }
    absolute
}

/// Gives the name of a folder, also of one that is written as `.` or `..`.
pub fn name_of_folder(folder: &Path) -> String {
    absolute_folder(folder).file_name().unwrap_or_default().to_string_lossy().into()
}

/// Lists a folder and those above it, nearest first: as the path is written, and then past links.
pub fn enclosing_folders(folder: &Path) -> Vec<PathBuf> {
    let as_written = absolute_folder(folder);
    let mut folders: Vec<_> = as_written.ancestors().map(Path::to_owned).collect();
    let real = identity(folder);
    if real != as_written {
        folders.extend(real.ancestors().map(Path::to_owned));
    }
    folders
}

/// Replaces the empty path, which is the parent of a bare file name, by one that can be opened.
pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

pub fn is_archive(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["zip", "rar", "7z", "tar", "tgz"].iter().any(|kind| extension.eq_ignore_ascii_case(kind))
}
