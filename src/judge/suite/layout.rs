//! The inputs of one folder, with their answers there or in a folder beside it.

use super::naming::{self, answer_folder_for, answer_folder_rank};
use super::pairing::{Certainty, Input, Names, Pairing};
use super::walk::{Listing, identity, or_here};
use crate::fault::{Concern, Fault, Troubles};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

#[derive(Clone)]
pub struct Found {
    pub input: PathBuf,
    /// Its answer, or else the usual paths for one. The last is the one to give a new answer.
    pub answer: Result<PathBuf, Vec<PathBuf>>,
    /// A file that some would take for the answer instead.
    pub other_answer: Option<PathBuf>,
    pub certainty: Certainty,
    pub group: Rc<Place>,
    pub folder: Rc<Place>,
}

/// A folder as it was reached, and as it really is.
pub struct Place {
    pub path: PathBuf,
    pub identity: PathBuf,
}

impl Place {
    fn of(folder: &Path) -> Rc<Place> {
        Rc::new(Place { path: or_here(folder).to_owned(), identity: identity(folder) })
    }
}

/// Where a folder of inputs has its answers.
#[derive(Clone)]
pub struct AnswerFolders {
    /// The best comes first.
    pub existing: Vec<PathBuf>,
    /// Where a new answer goes.
    new: PathBuf,
    group: PathBuf,
}

impl AnswerFolders {
    /// `None` unless the folder is named by an input word.
    pub fn beside(folder: &Path) -> Option<AnswerFolders> {
        let (parent, name) = parent_and_name(folder)?;
        let new = parent.join(answer_folder_for(&name)?);
        let mut names = Listing::of(&parent).unwrap_or_default().folders;
        names.retain(|name| answer_folder_rank(name).is_some());
        names.sort_by_key(|name| answer_folder_rank(name));
        let existing: Vec<_> = names.iter().map(|name| parent.join(name)).collect();
        Some(AnswerFolders {
            new: existing.first().cloned().unwrap_or(new),
            existing,
            group: parent,
        })
    }

    /// The same for a subfolder: `input/easy` goes with `output/easy`, if there is an `output`.
    pub fn inside(&self, subfolder: &Path) -> Option<AnswerFolders> {
        self.existing.first()?;
        let mirror = |folder: &PathBuf| folder.join(subfolder.file_name().unwrap_or_default());
        let existing = self.existing.iter().map(mirror).filter(|it| it.is_dir()).collect();
        Some(AnswerFolders { existing, new: mirror(&self.new), group: subfolder.to_owned() })
    }
}

fn parent_and_name(folder: &Path) -> Option<(PathBuf, OsString)> {
    match folder.file_name() {
        Some(name) => Some((folder.parent()?.to_owned(), name.to_owned())),
        None => Some((folder.join(".."), identity(folder).file_name()?.to_owned())),
    }
}

pub fn inputs_in(
    folder: &Path,
    files: Vec<OsString>,
    answer_folders: Option<&AnswerFolders>,
    troubles: &mut Troubles,
) -> Vec<Found> {
    let own = Names::new(files);
    let mut list = |folder: &PathBuf| {
        let listing =
            Listing::of(folder).map_err(|error| troubles.faults.push(Fault::new(folder, error)));
        Names::of_answer_folder(listing.unwrap_or_default().files)
    };
    let others: Vec<_> = answer_folders.iter().flat_map(|it| &it.existing).map(&mut list).collect();
    // With no folder of answers yet, a folder that holds its own answers is an ordinary one.
    let has_own_answers = || own.pair(None).inputs.iter().any(|input| input.answer.is_some());
    let answer_folders = answer_folders.filter(|_| !others.is_empty() || !has_own_answers());
    let Pairing { inputs, answers_alone } = own.pair(answer_folders.map(|_| &others[..]));
    for answer in answers_alone {
        troubles.warn(folder.join(answer), Concern::AnswerAlone);
    }

    let here = Place::of(folder);
    let pair = answer_folders.map(|folders| (folders, Place::of(&folders.group)));
    let locate = |input: Input| {
        let is_here = input.answer.as_ref().is_some_and(|answer| answer.folder.is_none());
        let pair = pair.as_ref().filter(|_| !is_here);
        let index = input.answer.as_ref().and_then(|answer| answer.folder);
        let home =
            pair.map_or(folder, |(it, _)| index.map_or(&it.new, |index| &it.existing[index]));
        let wanted = || input.answer_names(pair.is_some()).iter().map(|it| home.join(it)).collect();
        Found {
            input: folder.join(input.file),
            answer: input.answer.as_ref().map(|answer| home.join(answer.file)).ok_or_else(wanted),
            other_answer: input.answer.as_ref().and_then(|answer| Some(home.join(answer.other?))),
            certainty: input.certainty,
            group: Rc::clone(pair.map_or(&here, |(_, group)| group)),
            folder: Rc::clone(&here),
        }
    };
    inputs.into_iter().map(locate).collect()
}

/// Whether a file is named like an input or an answer, or is in a pair of folders.
pub fn is_named_like_a_case(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    let is_in_pair = |(parent, folder): (PathBuf, OsString)| {
        let has_inputs = || {
            let folders = Listing::of(&parent).unwrap_or_default().folders;
            folders.iter().any(|name| answer_folder_for(name).is_some())
        };
        answer_folder_for(&folder).is_some()
            || (answer_folder_rank(&folder).is_some() && has_inputs())
    };
    let folder = || parent_and_name(path::absolute(file).ok()?.parent()?);
    !naming::as_input(name).is_empty()
        || !naming::as_answer(name).is_empty()
        || (!naming::is_never_a_case(name) && folder().is_some_and(is_in_pair))
}

pub fn have_same_bytes(left: &Path, right: &Path) -> io::Result<bool> {
    let [left_data, right_data] = [left.metadata()?, right.metadata()?];
    if !(left_data.is_file() && right_data.is_file() && left_data.len() == right_data.len()) {
        return Ok(false);
    }
    let (mut left, mut right) =
        (BufReader::new(File::open(left)?), BufReader::new(File::open(right)?));
    loop {
        let (a, b) = (left.fill_buf()?, right.fill_buf()?);
        let length = a.len().min(b.len());
        if length == 0 || a[..length] != b[..length] {
            return Ok(length == 0);
        }
        left.consume(length);
        right.consume(length);
    }
}
