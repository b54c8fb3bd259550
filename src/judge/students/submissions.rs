//! The files that a class handed in, where one file is one submission.

use super::download::LeftOut;
use crate::fault::{Cause, Fault};
use crate::natural::sort_key;
use crate::program::{Language, Recipe};
use crate::walk::{file_identity, is_archive, walk};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Submission {
    /// Its path from the folder that was given.
    pub name: PathBuf,
    pub path: PathBuf,
    /// How to build it, or why it cannot even be built.
    pub recipe: Result<Recipe, Fault>,
}

impl Submission {
    /// Lists the submissions in natural order. What cannot be read is listed too, so that nobody
    /// is dropped.
    pub fn find(
        paths: &[PathBuf],
        is_left_out: LeftOut,
        faults: &mut Vec<Fault>,
    ) -> Vec<Submission> {
        let mut all = Vec::new();
        for path in paths {
            if path.is_dir() {
                all.extend(in_folder(path, faults));
            } else {
                all.push(Submission::new(path.clone(), path, recipe_for_named_file(path)));
            }
        }
        all.retain(|submission| !is_left_out(&submission.path));
        let mut seen = HashSet::new();
        all.retain(|submission| seen.insert(file_identity(&submission.path)));
        tell_apart(&mut all);
        all.sort_by_cached_key(|submission| sort_key(&submission.name));
        all
    }

    fn new(path: PathBuf, root: &Path, recipe: Result<Recipe, Fault>) -> Submission {
        let name = match path.strip_prefix(root) {
            Ok(inside) if path != root => inside,
            _ => &path,
        };
        Submission { name: name.to_owned(), path, recipe }
    }
}

fn in_folder(root: &Path, faults: &mut Vec<Fault>) -> Vec<Submission> {
    let mut submissions = Vec::new();
    let mut unreadable = Vec::new();
    let mut folders = Vec::new();
    for (folder, listing) in walk(root, &mut unreadable) {
        for name in listing.files {
            let file = folder.join(name);
            let recipe = recipe_for(&file);
            submissions.push(Submission::new(file, root, recipe));
        }
        folders.push(folder);
    }
    for fault in unreadable {
        submissions.push(Submission::new(fault.path.clone(), root, Err(fault)));
    }
    if submissions.is_empty() {
        faults.push(Fault::new(root, "no submissions in this folder"));
    }
    for folder in empty_folders(root, &folders, &submissions) {
        faults.push(Fault::warning(folder, Cause::EmptyFolder));
    }
    submissions
}

/// Finds the folders that have no file at any depth, and may be a student's. One that stands beside
/// a student's source, as `ana/bin` does, is not.
fn empty_folders<'a>(root: &Path, folders: &'a [PathBuf], all: &[Submission]) -> Vec<&'a Path> {
    let mut with_files = HashSet::from([root]);
    let mut with_own_source = HashSet::new();
    for submission in all {
        with_files.extend(submission.path.ancestors());
        if submission.recipe.is_ok() {
            with_own_source.extend(submission.path.parent());
        }
    }
    let mut empty = Vec::new();
    for folder in folders {
        let Some(parent) = folder.parent() else { continue };
        let is_topmost = !with_files.contains(folder.as_path()) && with_files.contains(parent);
        if is_topmost && (parent == root || !with_own_source.contains(parent)) {
            empty.push(folder.as_path());
        }
    }
    empty.sort_by_cached_key(|folder| sort_key(folder));
    empty
}

/// A file that the command line names must exist, whatever its kind.
fn recipe_for_named_file(file: &Path) -> Result<Recipe, Fault> {
    fs::metadata(file).map_err(|error| Fault::new(file, error))?;
    recipe_for(file)
}

fn recipe_for(file: &Path) -> Result<Recipe, Fault> {
    match (fs::metadata(file), Recipe::submission(file)) {
        (Ok(metadata), Some(recipe)) if metadata.is_file() => Ok(recipe),
        (Ok(_), _) if is_archive(file) => Err(Fault::warning(file, Cause::Archive)),
        (Ok(_), _) => Err(Fault::warning(file, Cause::NotASource { languages: Language::names() })),
        (Err(error), Some(_)) => Err(Fault::new(file, error)),
        (Err(_), None) => Err(Fault::warning(file, Cause::DanglingLink)),
    }
}

/// Two folders may each have an `ana.c`. Those go by their whole paths.
fn tell_apart(all: &mut [Submission]) {
    let mut counts: HashMap<PathBuf, usize> = HashMap::new();
    for submission in all.iter() {
        *counts.entry(submission.name.clone()).or_default() += 1;
    }
    for submission in all {
        if counts[&submission.name] > 1 {
            submission.name = submission.path.clone();
        }
    }
}
