//! The folders under a path, less whatever starts with a dot.

use crate::fault::{Concern, Fault, Troubles};
use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// What one folder holds, by name.
#[derive(Default)]
pub struct Listing {
    /// Also whatever else is not a folder.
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
            let (name, kind) = (entry.file_name(), entry.file_type()?);
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let is_folder = match kind.is_symlink().then(|| fs::metadata(entry.path())) {
                None => kind.is_dir(),
                Some(Ok(target)) => target.is_dir(),
                // It may be a folder of cases, so trying to read it must give a fault.
                Some(Err(error)) if hides_target(&entry.path(), &error) => true,
                Some(Err(_)) => {
                    listing.dangling.push(name.clone());
                    false
                }
            };
            if is_folder { &mut listing.folders } else { &mut listing.files }.push(name);
        }
        listing.folders.sort();
        Ok(listing)
    }
}

fn hides_target(link: &Path, error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied || fs::symlink_metadata(link).is_err()
}

/// Shows `visit` each folder under `root`, parents first. One that cannot be read is a fault.
pub fn walk(
    root: &Path,
    troubles: &mut Troubles,
    mut visit: impl FnMut(&Path, Listing, &mut Troubles),
) {
    // Each real folder is entered once, so links cannot make a loop.
    let mut entered = HashSet::new();
    let mut waiting = VecDeque::from([root.to_owned()]);
    while let Some(folder) = waiting.pop_front() {
        if !entered.insert(identity(&folder)) {
            continue;
        }
        match Listing::of(&folder) {
            Ok(listing) => {
                // Links go last, so that a folder is listed under its own name.
                for inner in listing.folders.iter().map(|name| folder.join(name)) {
                    if inner.is_symlink() {
                        waiting.push_back(inner);
                    } else {
                        waiting.push_front(inner);
                    }
                }
                for link in &listing.dangling {
                    troubles.warn(folder.join(link), Concern::DanglingLink);
                }
                visit(&folder, listing, troubles);
            }
            Err(error) => troubles.faults.push(Fault::new(&folder, error)),
        }
    }
}

/// The same for every way to reach a folder.
pub fn identity(folder: &Path) -> PathBuf {
    fs::canonicalize(or_here(folder)).unwrap_or_else(|_| folder.to_owned())
}

/// The parent of a bare file name is the empty path, which cannot be opened or shown.
pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

pub fn is_archive(file: &Path) -> bool {
    let kinds = ["zip", "rar", "7z", "tar", "tgz"];
    file.extension().is_some_and(|it| kinds.iter().any(|kind| it.eq_ignore_ascii_case(kind)))
}
