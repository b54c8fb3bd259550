//! Which `judge.options` files count for some cases.

use crate::fault::{Cause, Fault};
use crate::natural::sort_key;
use crate::printable::shown;
use crate::suite::{RULES_FILE, is_rules_file};
use crate::walk::{Listing, enclosing_folders, identity, or_here, walk};
use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// One run has one set of rules, so a file further down could only be ignored.
pub fn refuse_rules_below(path: &Path) -> Result<(), Fault> {
    if !path.is_dir() {
        return Ok(());
    }
    let mut files = Vec::new();
    // The search for cases reports the folders that cannot be read.
    for (folder, listing) in walk(path, &mut Vec::new()).into_iter().skip(1) {
        files.extend(rules_file_among(&listing).map(|name| folder.join(name)));
    }
    let Some(first) = files.iter().min_by_key(|file| sort_key(file)) else { return Ok(()) };
    let reason = format!(
        "it holds an exercise with its own rules, in {}; give the folder of that file, or give \
         the folder of each exercise to `judge gradebook`",
        shown(first)
    );
    Err(Fault::new(path, reason))
}

/// Finds the files that count for some paths, nearest first. It fails unless the nearest file is the
/// same for all the paths.
pub fn shared_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Fault> {
    let nearest = |files: &[PathBuf]| files.first().map(|file| identity(file));
    let mut shared = Vec::new();
    let mut seen = HashSet::new();
    for path in paths.iter().filter(|path| path.exists()) {
        let folder = if path.is_dir() { path } else { folder_of(path) };
        if !seen.insert(folder) {
            continue;
        }
        let files = files_around(folder);
        for file in &files {
            if identity(folder_of(file)) != identity(path) {
                require_known_owner(file, path)?;
            }
        }
        if seen.len() == 1 {
            shared = files;
        } else if nearest(&files) != nearest(&shared) {
            let reason = format!(
                "it does not have the same {RULES_FILE} as {}; give one exercise at a time, or \
                 use `judge gradebook`",
                shown(&paths[0])
            );
            return Err(Fault::new(path, reason));
        }
    }
    Ok(shared)
}

/// Anybody can put a file in a shared folder such as `/tmp`, and its checker would run with the rights
/// of the user. For a link, the owner of the link counts, since that person chose its target.
#[cfg(unix)]
fn require_known_owner(file: &Path, cases: &Path) -> Result<(), Fault> {
    use crate::process::user_id;
    use std::os::unix::fs::MetadataExt;
    const ROOT: u32 = 0;

    let owner = file.symlink_metadata().map_err(|error| Fault::new(file, error))?.uid();
    let owns_the_cases = cases.metadata().is_ok_and(|metadata| metadata.uid() == owner);
    if owner == ROOT || owns_the_cases || user_id() == Some(owner) {
        return Ok(());
    }
    let reason = format!(
        "it belongs to another user, so its rules are not trusted for {}; remove it, replace it \
         with a copy of your own, or move the cases out of its folder",
        shown(cases)
    );
    Err(Fault::new(file, reason))
}

#[cfg(not(unix))]
fn require_known_owner(_file: &Path, _cases: &Path) -> Result<(), Fault> {
    Ok(())
}

/// Lists the files of a folder and of those above it, nearest first.
fn files_around(start: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    let here = env::current_dir().unwrap_or_default();
    for folder in enclosing_folders(start) {
        let listing = Listing::of(&folder).unwrap_or_default();
        let file = folder.join(rules_file_among(&listing).unwrap_or(RULES_FILE.into()));
        if file.symlink_metadata().is_ok() && seen.insert(identity(&folder)) {
            files.push(file.strip_prefix(&here).unwrap_or(&file).to_owned());
        }
    }
    files
}

/// If a folder has several spellings of the name, the shortest counts.
fn rules_file_among(listing: &Listing) -> Option<OsString> {
    let names = listing.files.iter().filter(|name| is_rules_file(name));
    names.min_by_key(|name| (name.len(), *name != RULES_FILE)).cloned()
}

pub fn ignored_files_beside(used: &Path) -> Vec<Fault> {
    let mut names = Listing::of(folder_of(used)).unwrap_or_default().files;
    names.sort();
    let mut warnings = Vec::new();
    for name in names {
        if is_rules_file(&name) && Some(name.as_os_str()) != used.file_name() {
            let cause = Cause::OtherRules { used: used.into() };
            warnings.push(Fault::warning(used.with_file_name(name), cause));
        }
    }
    warnings
}

pub fn folder_of(file: &Path) -> &Path {
    or_here(file.parent().unwrap_or(file))
}
