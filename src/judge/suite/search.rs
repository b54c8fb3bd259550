//! The inputs under one path that was given.

use super::layout::{AnswerFolders, Found, inputs_in};
use super::pairing::Certainty;
use super::{Answer, AnswerNeed};
use crate::fault::{Cause, Fault};
use crate::natural::sort_key;
use crate::walk::{Listing, is_archive, walk};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

const SEE_NAMES: &str = "`judge run --help` lists the names that they may have";

pub struct Search {
    answers: AnswerNeed,
    /// `judge run cases/*.in` names many files of one folder, which is read only once.
    by_folder: HashMap<PathBuf, HashMap<PathBuf, Found>>,
}

impl Search {
    pub fn new(answers: AnswerNeed) -> Search {
        Search { answers, by_folder: HashMap::new() }
    }

    /// Lists the inputs under a path, in natural order. A path with none is a fault.
    pub fn under(&mut self, path: &Path, faults: &mut Vec<Fault>) -> Vec<Found> {
        let mut found = Vec::new();
        let mut new_faults = Vec::new();
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => found = self.in_tree(path, &mut new_faults),
            Ok(_) => match self.one_file(path) {
                Ok(input) => found.push(input),
                Err(fault) => new_faults.push(fault),
            },
            Err(error) => new_faults.push(Fault::new(path, error)),
        }
        found.sort_by_cached_key(|found| sort_key(&found.input));
        new_faults.sort_by_cached_key(|fault| sort_key(&fault.path));
        faults.extend(new_faults);
        found
    }

    fn one_file(&mut self, file: &Path) -> Result<Found, Fault> {
        let folder = file.parent().unwrap_or(file);
        if !self.by_folder.contains_key(folder) {
            let listing = Listing::of(folder).map_err(|error| Fault::new(file, error))?;
            let beside = AnswerFolders::beside(folder);
            // What is wrong with the other files of the folder does not matter here.
            let inputs = inputs_in(folder, listing.files, beside.as_ref(), &mut Vec::new());
            let by_path = inputs.into_iter().map(|found| (found.input.clone(), found));
            self.by_folder.insert(folder.to_owned(), by_path.collect());
        }
        match self.by_folder[folder].get(file) {
            Some(found) => Ok(found.clone()),
            None if is_archive(file) => {
                Err(Fault::new(file, "an archive: unpack it, and give its folder"))
            }
            None => Err(Fault::new(file, format!("not one of the input files; {SEE_NAMES}"))),
        }
    }

    fn in_tree(&self, root: &Path, faults: &mut Vec<Fault>) -> Vec<Found> {
        let mut found = Vec::new();
        let mut pairs: HashMap<PathBuf, AnswerFolders> = HashMap::new();
        for (folder, listing) in walk(root, faults) {
            for name in &listing.dangling {
                faults.push(Fault::warning(folder.join(name), Cause::DanglingLink));
            }
            for name in listing.files.iter().filter(|name| is_archive(name.as_ref())) {
                faults.push(Fault::warning(folder.join(name), Cause::Archive));
            }
            let mut answer_folders = AnswerFolders::beside(&folder);
            if answer_folders.is_none() {
                let of_parent = folder.parent().and_then(|parent| pairs.get(parent));
                answer_folders = of_parent.and_then(|folders| folders.inside(&folder));
            }
            found.extend(inputs_in(&folder, listing.files, answer_folders.as_ref(), faults));
            if let Some(answer_folders) = answer_folders {
                pairs.insert(folder, answer_folders);
            }
        }
        drop_answers(&mut found, &pairs, faults);
        if self.answers == AnswerNeed::Required {
            found = without_lone_inputs(found, faults);
        }
        found = without_doubtful_inputs(found, faults);
        if found.is_empty() && !faults.iter().any(Fault::is_error) {
            faults.push(Fault::new(root, format!("no cases in this folder; {SEE_NAMES}")));
        }
        found
    }
}

/// Seen on their own, the files in a folder of answers may look like inputs, or like answers alone.
fn drop_answers(
    found: &mut Vec<Found>,
    pairs: &HashMap<PathBuf, AnswerFolders>,
    faults: &mut Vec<Fault>,
) {
    let folders: HashSet<&Path> =
        pairs.values().flat_map(|folders| &folders.existing).map(PathBuf::as_path).collect();
    let is_in_answer_folder =
        |file: &Path| file.parent().is_some_and(|folder| folders.contains(folder));
    let mut used = HashSet::new();
    for input in found.iter() {
        for answer in input.answer.file().into_iter().chain(input.other_answer.as_deref()) {
            if is_in_answer_folder(answer) {
                used.insert(answer.to_owned());
            }
        }
    }
    found.retain(|found| {
        let is_certain = found.certainty == Certainty::Certain;
        let is_answer =
            used.contains(&found.input) || (is_in_answer_folder(&found.input) && !is_certain);
        found.answer.file().is_some() || !is_answer
    });
    faults.retain(|fault| fault.cause != Cause::AnswerAlone || !used.contains(&fault.path));
}

/// A file that only may be an input, and has no answer, gets a warning. So a stray one fails no
/// run.
fn without_lone_inputs(all: Vec<Found>, faults: &mut Vec<Fault>) -> Vec<Found> {
    let mut kept = Vec::new();
    for found in all {
        match found.answer {
            Answer::Missing { wanted, .. } if found.certainty != Certainty::Certain => {
                faults.push(Fault::warning(found.input, Cause::InputAlone { wanted }));
            }
            _ => kept.push(found),
        }
    }
    kept
}

/// A name with no number is a case only where there is no other kind.
fn without_doubtful_inputs(all: Vec<Found>, faults: &mut Vec<Fault>) -> Vec<Found> {
    let (doubtful, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|found| found.certainty == Certainty::Doubtful);
    if others.is_empty() {
        return doubtful;
    }
    for found in doubtful {
        faults.push(Fault::warning(found.input, Cause::Unnumbered));
    }
    others
}
