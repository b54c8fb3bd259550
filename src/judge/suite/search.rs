//! The inputs under one path that was given.

use super::Answers;
use super::layout::{AnswerFolders, Found, inputs_in};
use super::natural::sort_key;
use super::pairing::Certainty;
use super::walk::{Listing, is_archive, walk};
use crate::fault::{Concern, Fault, Troubles};
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

const SEE_NAMES: &str = "`judge run --help` lists the names that they may have";

pub struct Search {
    answers: Answers,
    /// `judge run cases/*.in` names many files of one folder, which is read only once.
    by_folder: HashMap<PathBuf, HashMap<PathBuf, Found>>,
}

impl Search {
    pub fn new(answers: Answers) -> Search {
        Search { answers, by_folder: HashMap::new() }
    }

    /// The cases, in natural order. A path with none is a fault.
    pub fn under(&mut self, path: &Path) -> (Vec<Found>, Troubles) {
        let mut troubles = Troubles::default();
        let found = fs::metadata(path).and_then(|metadata| {
            if metadata.is_dir() { self.in_tree(path, &mut troubles) } else { self.one_file(path) }
        });
        let mut found = found.unwrap_or_else(|error| {
            troubles.faults.push(Fault::new(path, error));
            Vec::new()
        });
        found.sort_by_cached_key(|case| sort_key(&case.input));
        troubles.faults.sort_by_cached_key(|fault| sort_key(&fault.path));
        troubles.warnings.sort_by_cached_key(|warning| sort_key(&warning.path));
        (found, troubles)
    }

    fn one_file(&mut self, file: &Path) -> io::Result<Vec<Found>> {
        let folder = file.parent().unwrap_or(file);
        let inputs = match self.by_folder.entry(folder.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let (files, beside) = (Listing::of(folder)?.files, AnswerFolders::beside(folder));
                let inputs = inputs_in(folder, files, beside.as_ref(), &mut Troubles::default());
                new.insert(inputs.into_iter().map(|it| (it.input.clone(), it)).collect())
            }
        };
        match inputs.get(file) {
            Some(found) => Ok(vec![found.clone()]),
            None if is_archive(file) => {
                Err(io::Error::other("an archive: unpack it, and give its folder"))
            }
            None => Err(io::Error::other(format!("not one of the input files; {SEE_NAMES}"))),
        }
    }

    fn in_tree(&self, root: &Path, troubles: &mut Troubles) -> io::Result<Vec<Found>> {
        let mut found = Vec::new();
        let mut pairs: HashMap<PathBuf, AnswerFolders> = HashMap::new();
        walk(root, troubles, |folder, Listing { files, .. }, troubles| {
            for archive in files.iter().filter(|file| is_archive(file.as_ref())) {
                troubles.warn(folder.join(archive), Concern::Archive);
            }
            let inherited = || pairs.get(folder.parent()?)?.inside(folder);
            let answer_folders = AnswerFolders::beside(folder).or_else(inherited);
            found.extend(inputs_in(folder, files, answer_folders.as_ref(), troubles));
            pairs.extend(answer_folders.map(|it| (folder.to_owned(), it)));
        });
        forget_answers(&mut found, &pairs, troubles);
        self.keep_cases(&mut found, troubles);
        if found.is_empty() && troubles.faults.is_empty() {
            return Err(io::Error::other(format!("no cases in this folder; {SEE_NAMES}")));
        }
        Ok(found)
    }

    /// A file that only may be an input gets a warning, so that a stray one fails no run.
    fn keep_cases(&self, found: &mut Vec<Found>, troubles: &mut Troubles) {
        found.retain(|it| match it.answer.as_ref().err().and_then(|wanted| wanted.last()) {
            Some(wanted)
                if self.answers == Answers::Required && it.certainty != Certainty::Certain =>
            {
                troubles.warn(&it.input, Concern::InputAlone { wanted: wanted.clone() });
                false
            }
            _ => true,
        });
        let is_doubtful = |it: &Found| it.certainty == Certainty::Doubtful;
        if !found.iter().all(is_doubtful) {
            for doubtful in found.iter().filter(|it| is_doubtful(it)) {
                troubles.warn(&doubtful.input, Concern::Unnumbered);
            }
            found.retain(|it| !is_doubtful(it));
        }
    }
}

/// Seen on their own, the files in a folder of answers may look like inputs, or like answers alone.
fn forget_answers(
    found: &mut Vec<Found>,
    pairs: &HashMap<PathBuf, AnswerFolders>,
    troubles: &mut Troubles,
) {
    let folders: HashSet<&Path> =
        pairs.values().flat_map(|it| &it.existing).map(PathBuf::as_path).collect();
    let is_in_one = |file: &Path| file.parent().is_some_and(|folder| folders.contains(folder));
    let answers = found.iter().flat_map(|it| it.answer.iter().chain(&it.other_answer));
    let used: HashSet<PathBuf> = answers.filter(|answer| is_in_one(answer)).cloned().collect();
    found.retain(|it| {
        let is_answer = used.contains(&it.input)
            || (is_in_one(&it.input) && it.certainty != Certainty::Certain);
        it.answer.is_ok() || !is_answer
    });
    troubles.warnings.retain(|it| !(it.concern == Concern::AnswerAlone && used.contains(&it.path)));
}
