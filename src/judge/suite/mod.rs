//! The search for cases under the paths that were given.

mod naming;
mod natural;

use crate::fault::Fault;
use crate::suite::naming::{Role, Roles};
use crate::suite::natural::sort_key;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

pub struct Case {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl Case {
    pub fn folder(&self) -> &Path {
        or_here(self.input.parent().unwrap_or(&self.input))
    }
}

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    pub faults: Vec<Fault>,
    pub answers_alone: Vec<PathBuf>,
}

/// Searches each path in turn. A case that two of them reach is listed once.
pub fn find(paths: &[PathBuf]) -> Suite {
    let mut all = Suite::default();
    // `judge run cases/*.in` names many files of one folder, which is read only once.
    let mut paired = HashMap::new();
    for path in paths {
        let mut found = Suite::default();
        if let Err(error) = found.search(path, &mut paired) {
            found.faults.push(Fault::new(path, error));
        }
        found.cases.sort_by_cached_key(|case| sort_key(&case.input));
        found.faults.sort_by_cached_key(|fault| sort_key(&fault.path));
        found.answers_alone.sort_by_cached_key(|answer| sort_key(answer));
        all.cases.append(&mut found.cases);
        all.faults.append(&mut found.faults);
        all.answers_alone.append(&mut found.answers_alone);
    }
    let mut seen = HashSet::new();
    all.cases.retain(|case| path::absolute(&case.input).map_or(true, |input| seen.insert(input)));
    all
}

impl Suite {
    fn search(&mut self, path: &Path, paired: &mut HashMap<PathBuf, Roles>) -> io::Result<()> {
        let if_empty = if fs::metadata(path)?.is_dir() {
            self.search_tree(path);
            "no cases in this folder; `judge --help` lists the names that they may have"
        } else {
            let folder = path.parent().unwrap_or(path);
            let roles = match paired.entry(folder.to_owned()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(naming::pair(&Listing::of(folder)?.files)),
            };
            let file = path.file_name().unwrap_or_default();
            match roles.get(file) {
                None | Some(Role::AnswerAlone) => {}
                Some(role) => self.add(folder, file, role),
            }
            "not the name of an input file; `judge --help` lists them"
        };
        if self.cases.is_empty() && self.faults.is_empty() {
            return Err(io::Error::other(if_empty));
        }
        Ok(())
    }

    fn search_tree(&mut self, root: &Path) {
        // Each real folder is entered once, so links cannot make a loop.
        let mut entered = HashSet::new();
        let mut waiting = VecDeque::from([root.to_owned()]);
        while let Some(folder) = waiting.pop_front() {
            if fs::canonicalize(&folder).is_ok_and(|real| !entered.insert(real)) {
                continue;
            }
            match Listing::of(&folder) {
                Ok(Listing { files, folders }) => {
                    for (file, role) in naming::pair(&files) {
                        self.add(&folder, &file, &role);
                    }
                    // Links go last, so that a folder is listed under its own name.
                    for inner in folders {
                        if inner.is_symlink() {
                            waiting.push_back(inner);
                        } else {
                            waiting.push_front(inner);
                        }
                    }
                }
                Err(error) => self.faults.push(Fault::new(&folder, error)),
            }
        }
    }

    fn add(&mut self, folder: &Path, file: &OsStr, role: &Role) {
        let path = folder.join(file);
        match role {
            Role::Input { answer } => {
                self.cases.push(Case { input: path, answer: folder.join(answer) });
            }
            Role::InputAlone { wanted } => {
                self.faults.push(Fault::new(path, format!("no answer: expected {wanted}")));
            }
            Role::AnswerAlone => self.answers_alone.push(path),
        }
    }
}

/// What one folder holds, less whatever starts with a dot.
struct Listing {
    files: Vec<OsString>,
    folders: Vec<PathBuf>,
}

impl Listing {
    fn of(folder: &Path) -> io::Result<Listing> {
        let mut listing = Listing { files: Vec::new(), folders: Vec::new() };
        for entry in fs::read_dir(or_here(folder))? {
            let entry = entry?;
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if !entry.file_type()?.is_file() && entry.path().is_dir() {
                listing.folders.push(entry.path());
            } else {
                listing.files.push(entry.file_name());
            }
        }
        listing.folders.sort();
        Ok(listing)
    }
}

/// The parent of a bare file name is the empty path, which cannot be opened or shown.
fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}
