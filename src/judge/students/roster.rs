//! Which entries of a folder or a download belong to which student.

use super::archive::{self, Allowance, Opened, Unpacked, is_zip};
use super::entry::{Entry, is_not_work};
use crate::fault::Fault;
use crate::natural::sort_key;
use crate::program::is_source_name;
use crate::walk::file_identity;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{fs, io};

const MAX_DOWNLOAD_MB: f64 = 20_000.0;
const MAX_DOWNLOAD_FILES: usize = 500_000;

/// Moodle puts this after the student's name and id, and then the kind of submission.
const MOODLE_MARK: &str = "_assignsubmission_";

pub struct Roster {
    /// The students are in natural order.
    pub owners: Vec<Owner>,
    /// The entries of a zip are in here.
    _download: Option<Unpacked>,
}

/// A student, with the entries that are theirs.
pub struct Owner {
    pub name: String,
    /// The id is empty unless a course site gave one.
    pub id: String,
    pub entries: Vec<Entry>,
}

/// What the name of an entry says.
#[derive(Debug, PartialEq)]
struct Label {
    student: String,
    id: String,
    own_name: String,
}

impl Roster {
    /// Lists the students in a folder or a zip. The paths in `left_out` are ours, such as the
    /// reports of an earlier run.
    pub fn open(submissions: &Path, left_out: &[&Path]) -> Result<Roster, Fault> {
        let cannot = |error| Fault::new(submissions, error);
        let mut download = None;
        if !fs::metadata(submissions).map_err(cannot)?.is_dir() {
            download = Some(unpack_download(submissions)?);
        }
        let mut folder = download.as_ref().map_or(submissions, |zip| &zip.folder).to_owned();
        let mut names = names_in(&folder).map_err(cannot)?;
        if let [only] = &names[..] {
            let inner = folder.join(only);
            if is_wrapping(&inner, submissions) {
                names = names_in(&inner).map_err(cannot)?;
                folder = inner;
            }
        }

        let left_out: Vec<_> = left_out.iter().map(|path| file_identity(path)).collect();
        names.retain(|name| !left_out.contains(&file_identity(&folder.join(name))));
        let owners = owners(&folder, names, submissions, download.is_none());
        if owners.is_empty() {
            return Err(Fault::new(submissions, "no submissions in it"));
        }
        Ok(Roster { owners, _download: download })
    }
}

fn unpack_download(zip: &Path) -> Result<Unpacked, Fault> {
    if !is_zip(zip) || !zip.is_file() {
        return Err(Fault::new(zip, "the submissions must be a folder or a zip"));
    }
    match archive::open(zip, &mut Allowance::new(MAX_DOWNLOAD_MB, MAX_DOWNLOAD_FILES))? {
        Opened::Unpacked(Unpacked { missing: missing @ 1.., .. }) => {
            Err(Fault::new(zip, format!("{missing} of its files could not be unpacked")))
        }
        Opened::Unpacked(unpacked) => Ok(unpacked),
        Opened::Refused(reason) => Err(Fault::new(zip, format!("not opened: {reason}"))),
    }
}

fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !is_not_work(&name.to_string_lossy()) {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// A teacher who zips the folder `entregas` gets a zip with that one folder in it, which is no
/// student.
fn is_wrapping(only_entry: &Path, submissions: &Path) -> bool {
    let is_from_moodle = |name: &OsString| moodle_label(&name.to_string_lossy()).is_some();
    let name = only_entry.file_name().unwrap_or_default().to_owned();
    if only_entry.is_symlink() || is_from_moodle(&name) {
        return false;
    }
    let Ok(inner_names) = names_in(only_entry) else { return false };
    submissions.file_stem() == Some(&name) || inner_names.iter().any(is_from_moodle)
}

/// What the entries of one student have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Id(String),
    /// Two names in an old code page may look the same, so their bytes are kept.
    Name(OsString),
}

fn owners(folder: &Path, names: Vec<OsString>, shown: &Path, may_be_link: bool) -> Vec<Owner> {
    let mut by_key = BTreeMap::new();
    for name in names {
        let path = folder.join(&name);
        let plain_name = if path.is_dir() { &name } else { path.file_stem().unwrap_or(&name) };
        let label = moodle_label(&name.to_string_lossy());
        let Label { student, id, own_name } =
            label.unwrap_or_else(|| plain_label(&path, plain_name));
        let mut key = Key::Name(plain_name.to_owned());
        let mut shown_path = shown.join(&name);
        if !id.is_empty() {
            key = Key::Id(id.clone());
            shown_path = shown.join(&student).join(&own_name);
        }
        let owner = by_key.entry(key).or_insert(Owner { name: student, id, entries: Vec::new() });
        if !is_not_work(&own_name) {
            owner.entries.push(Entry { path, shown_path, own_name: own_name.into(), may_be_link });
        }
    }
    let mut owners: Vec<_> = by_key.into_values().collect();
    owners.sort_by_cached_key(|owner| {
        (sort_key(owner.name.to_lowercase().as_ref()), sort_key(owner.id.as_ref()))
    });
    owners
}

fn plain_label(entry: &Path, student: &OsStr) -> Label {
    let mut own_name = String::new();
    if !entry.is_dir() && !is_zip(entry) {
        own_name = entry.file_name().unwrap_or_default().to_string_lossy().into();
    }
    Label { student: student.to_string_lossy().into(), id: String::new(), own_name }
}

/// Reads a name such as `Ana Lima_123_assignsubmission_file_soma.py`.
fn moodle_label(name: &str) -> Option<Label> {
    let (person, submission) = name.split_once(MOODLE_MARK)?;
    let (student, id) = person.rsplit_once('_')?;
    if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let after_kind = submission.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let mut own_name = after_kind.strip_prefix('_').unwrap_or(after_kind).to_string();
    // Where only an extension is left, the file is no dot file.
    let is_work = is_zip(name.as_ref()) || is_source_name(name.as_ref());
    if is_work && own_name.rfind('.') == Some(0) {
        own_name.insert_str(0, student);
    }
    Some(Label { student: student.into(), id: id.into(), own_name })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodle_names_a_student_an_id_and_a_file() {
        for (ending, own_name) in [
            ("file_meu_ex 1.py", "meu_ex 1.py"),
            ("file_", ""),
            ("file", ""),
            ("file_.zip", "Ana_Lima.zip"),
            ("file_.DS_Store", ".DS_Store"),
            ("onlinetext_onlinetext.html", "onlinetext.html"),
        ] {
            let label =
                Label { student: "Ana_Lima".into(), id: "12".into(), own_name: own_name.into() };
            assert_eq!(
                moodle_label(&format!("Ana_Lima_12_assignsubmission_{ending}")),
                Some(label)
            );
        }
        assert_eq!(moodle_label("Ana_Lima_assignsubmission_file_"), None);
    }
}
