//! The inputs of one folder, with their answers there or in a folder beside it.

use super::Answer;
use super::naming::{self, answer_folder_for, answer_folder_rank};
use super::pairing::{Certainty, NamedInput, Names};
use crate::fault::{Cause, Fault};
use crate::walk::{Listing, identity, or_here};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

/// An input that may become a case.
#[derive(Clone)]
pub struct Found {
    pub input: PathBuf,
    pub answer: Answer,
    /// A file that some would take for the answer instead.
    pub other_answer: Option<PathBuf>,
    pub certainty: Certainty,
    pub group: Rc<Place>,
    folder: Rc<Place>,
}

/// A folder as it was reached, and as it really is.
pub struct Place {
    pub path: PathBuf,
    pub identity: PathBuf,
}

/// Where a folder of inputs has its answers.
pub struct AnswerFolders {
    /// The best comes first.
    pub existing: Vec<PathBuf>,
    /// A new answer goes in this folder.
    new: PathBuf,
    group: Rc<Place>,
}

impl Found {
    /// Gives a path that is the same for every way to reach this input.
    pub fn identity(&self) -> PathBuf {
        self.folder.identity.join(self.input.file_name().unwrap_or_default())
    }

    /// Warns if the other file that could be the answer is different.
    pub fn doubt_about_answer(&self) -> Option<Fault> {
        let answer = self.answer.file()?;
        let other = self.other_answer.as_ref()?;
        if have_same_bytes(answer, other).unwrap_or(false) {
            return None;
        }
        Some(Fault::warning(answer, Cause::OtherAnswer { unused: other.clone() }))
    }
}

impl Place {
    fn of(folder: &Path) -> Rc<Place> {
        Rc::new(Place { path: or_here(folder).to_owned(), identity: identity(folder) })
    }
}

impl AnswerFolders {
    /// Finds the folders of answers beside a folder, if that is named by an input word.
    pub fn beside(folder: &Path) -> Option<AnswerFolders> {
        let (parent, name) = parent_and_name(folder)?;
        let usual = parent.join(answer_folder_for(&name)?);
        let mut names = Listing::of(&parent).unwrap_or_default().folders;
        names.retain(|name| answer_folder_rank(name).is_some());
        names.sort_by_key(|name| answer_folder_rank(name));
        let existing: Vec<_> = names.iter().map(|name| parent.join(name)).collect();
        let new = existing.first().cloned().unwrap_or(usual);
        Some(AnswerFolders { existing, new, group: Place::of(&parent) })
    }

    /// Finds those of a subfolder: `input/easy` goes with `output/easy`, if there is an `output`.
    pub fn inside(&self, subfolder: &Path) -> Option<AnswerFolders> {
        if self.existing.is_empty() {
            return None;
        }
        let name = subfolder.file_name().unwrap_or_default();
        let mut existing: Vec<_> = self.existing.iter().map(|folder| folder.join(name)).collect();
        existing.retain(|folder| folder.is_dir());
        Some(AnswerFolders { existing, new: self.new.join(name), group: Place::of(subfolder) })
    }
}

fn parent_and_name(folder: &Path) -> Option<(PathBuf, OsString)> {
    match folder.file_name() {
        Some(name) => Some((folder.parent()?.to_owned(), name.to_owned())),
        None => Some((folder.join(".."), identity(folder).file_name()?.to_owned())),
    }
}

/// Finds the inputs among the `files` of a folder.
pub fn inputs_in(
    folder: &Path,
    files: Vec<OsString>,
    mut answer_folders: Option<&AnswerFolders>,
    faults: &mut Vec<Fault>,
) -> Vec<Found> {
    let names = Names::new(files);
    let mut names_beside = Vec::new();
    for other in answer_folders.iter().flat_map(|folders| &folders.existing) {
        let mut files = Vec::new();
        match Listing::of(other) {
            Ok(listing) => files = listing.files,
            Err(error) => faults.push(Fault::new(other, error)),
        }
        names_beside.push(Names::of_answer_folder(files));
    }
    // With no folder of answers yet, a folder that holds its own answers is an ordinary one.
    if answer_folders.is_some() && names_beside.is_empty() && holds_own_answers(&names) {
        answer_folders = None;
    }

    let pairing = match answer_folders {
        Some(_) => names.pair(Some(&names_beside)),
        None => names.pair(None),
    };
    for answer in pairing.answers_alone {
        faults.push(Fault::warning(folder.join(answer), Cause::AnswerAlone));
    }
    let place = Place::of(folder);
    pairing.inputs.iter().map(|input| with_paths(input, folder, &place, answer_folders)).collect()
}

fn holds_own_answers(names: &Names) -> bool {
    names.pair(None).inputs.iter().any(|input| input.answer.is_some())
}

/// Turns the names of an input and its answer into paths.
fn with_paths(
    input: &NamedInput,
    folder: &Path,
    place: &Rc<Place>,
    answer_folders: Option<&AnswerFolders>,
) -> Found {
    let mut home = folder;
    let mut group = place;
    if let Some(folders) = answer_folders {
        let other_home = match &input.answer {
            Some(answer) => answer.folder.map(|index| &folders.existing[index]),
            None => Some(&folders.new),
        };
        if let Some(other_home) = other_home {
            home = other_home;
            group = &folders.group;
        }
    }
    let answer = match &input.answer {
        Some(answer) => Answer::File(home.join(answer.file)),
        None => {
            let names = input.answer_names(answer_folders.is_some());
            let mut others: Vec<_> = names.iter().map(|name| home.join(name)).collect();
            let wanted = others.pop().unwrap_or_default();
            Answer::Missing { wanted, others }
        }
    };
    let other_name = input.answer.as_ref().and_then(|answer| answer.other);
    Found {
        input: folder.join(input.file),
        answer,
        other_answer: other_name.map(|name| home.join(name)),
        certainty: input.certainty,
        group: Rc::clone(group),
        folder: Rc::clone(place),
    }
}

/// Says whether a file is named like an input or an answer, or is in a pair of folders.
pub fn is_named_like_a_case(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    if !naming::as_input(name).is_empty() || !naming::as_answer(name).is_empty() {
        return true;
    }
    if naming::is_never_a_case(name) {
        return false;
    }
    let Ok(file) = path::absolute(file) else { return false };
    let Some((parent, folder)) = file.parent().and_then(parent_and_name) else { return false };
    if answer_folder_rank(&folder).is_some() {
        let neighbours = Listing::of(&parent).unwrap_or_default().folders;
        return neighbours.iter().any(|name| answer_folder_for(name).is_some());
    }
    answer_folder_for(&folder).is_some()
}

fn have_same_bytes(left: &Path, right: &Path) -> io::Result<bool> {
    if !left.is_file() || !right.is_file() || left.metadata()?.len() != right.metadata()?.len() {
        return Ok(false);
    }
    let mut left = BufReader::new(File::open(left)?);
    let mut right = BufReader::new(File::open(right)?);
    loop {
        let left_chunk = left.fill_buf()?;
        let right_chunk = right.fill_buf()?;
        let length = left_chunk.len().min(right_chunk.len());
        if length == 0 {
            return Ok(true);
        }
        if left_chunk[..length] != right_chunk[..length] {
            return Ok(false);
        }
        left.consume(length);
        right.consume(length);
    }
}
