//! Which entries of a folder or a download belong to which student.

use super::archive::is_zip;
use super::download::{LeftOut, Level, level_of_late_work, level_of_students};
use super::entry::Entry;
use super::sites::{Label, labels_of};
use super::wanted::student_meant_by;
use crate::fault::Fault;
use crate::natural::{letters_and_digits, sort_key};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Roster {
    /// The students are in natural order.
    pub owners: Vec<Owner>,
    /// The index of the one student to grade, if the others are to be left alone.
    pub only: Option<usize>,
    /// The entries that came out of a zip stay on disk for as long as these are kept.
    _levels: Vec<Level>,
}

/// A student, with the entries that are theirs.
pub struct Owner {
    pub name: String,
    /// The id is empty unless a course site gave one.
    pub id: String,
    /// Messages call the student's work by this path.
    pub home: PathBuf,
    pub entries: Vec<Entry>,
}

/// What the entries of one student have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    FromSite {
        name: String,
        id: String,
    },
    /// Two names in an old code page may look the same, so their bytes are kept.
    Name(OsString),
}

/// One entry, with the student in whose row it goes.
struct Placement {
    key: Key,
    student: String,
    id: String,
    home: PathBuf,
    entry: Entry,
}

impl Roster {
    /// Lists the students in a folder or a zip, together with those in a folder of `late` work. The
    /// names of all who are `enrolled` may show a namesake who submitted nothing.
    pub fn open(
        submissions: &Path,
        late: Option<&Path>,
        only: Option<&str>,
        enrolled: &[&str],
        is_left_out: LeftOut,
        faults: &mut Vec<Fault>,
    ) -> Result<Roster, Fault> {
        let download = level_of_students(submissions, is_left_out)?;
        faults.extend_from_slice(&download.warnings);
        let mut levels = vec![download];
        if let Some(folder) = late {
            levels.push(level_of_late_work(folder, is_left_out)?);
        }
        let owners = owners_in(&levels, enrolled);
        if owners.is_empty() {
            return Err(Fault::new(submissions, "no submissions in it"));
        }
        let only = match only {
            Some(name) => Some(student_meant_by(name, &owners)?),
            None => None,
        };
        Ok(Roster { owners, only, _levels: levels })
    }

    /// Gives the indexes of the students to grade.
    pub fn to_grade(&self) -> Range<usize> {
        match self.only {
            Some(index) => index..index + 1,
            None => 0..self.owners.len(),
        }
    }
}

fn owners_in(levels: &[Level], enrolled: &[&str]) -> Vec<Owner> {
    let mut entries = Vec::new();
    for level in levels {
        entries.extend(level.names.iter().map(|name| (level, name)));
    }
    let names: Vec<_> = entries.iter().map(|(_, name)| name.to_string_lossy().into()).collect();

    let mut by_key = BTreeMap::new();
    let Some(labels) = labels_of(&names) else {
        for (level, name) in entries {
            Placement::by_name(level, name).add_to(&mut by_key);
        }
        return in_natural_order(by_key);
    };
    let mut late_work = Vec::new();
    for ((level, name), label) in entries.into_iter().zip(labels) {
        match label {
            Some(label) => Placement::by_label(level, name, label).add_to(&mut by_key),
            None => late_work.push(Placement::by_name(level, name)),
        }
    }
    for mut placement in late_work {
        if let Some(key) = only_student_named(&placement.student, &by_key, enrolled) {
            placement.key = key;
        }
        placement.add_to(&mut by_key);
    }
    in_natural_order(by_key)
}

/// Gives the key of the student who has a name, unless several have it.
fn only_student_named(name: &str, known: &BTreeMap<Key, Owner>, enrolled: &[&str]) -> Option<Key> {
    let name = letters_and_digits(name);
    let mut ids = Vec::new();
    for key in known.keys() {
        match key {
            Key::FromSite { name: other, id } if *other == name => ids.push(id.clone()),
            _ => {}
        }
    }
    let namesakes = enrolled.iter().filter(|other| letters_and_digits(other) == name).count();
    if name.is_empty() || ids.len() > 1 || namesakes > 1 {
        return None;
    }
    Some(Key::FromSite { name, id: ids.pop().unwrap_or_default() })
}

fn in_natural_order(by_key: BTreeMap<Key, Owner>) -> Vec<Owner> {
    let mut owners: Vec<_> = by_key.into_values().collect();
    owners.sort_by_cached_key(|owner| {
        (sort_key(owner.name.to_lowercase().as_ref()), sort_key(owner.id.as_ref()))
    });
    owners
}

impl Placement {
    fn add_to(self, by_key: &mut BTreeMap<Key, Owner>) {
        let newcomer =
            Owner { name: self.student, id: self.id, home: self.home, entries: Vec::new() };
        by_key.entry(self.key).or_insert(newcomer).entries.push(self.entry);
    }

    fn by_label(level: &Level, name: &OsStr, label: Label) -> Placement {
        let Label { student, id, own_name, .. } = label;
        let home = level.shown_path.join(&student);
        let shown_path = home.join(&own_name);
        let entry = Entry { shown_path, own_name: own_name.into(), ..entry_at(level, name) };
        let key = Key::FromSite { name: letters_and_digits(&student), id: id.clone() };
        Placement { key, student, id, home, entry }
    }

    /// `ana.py`, `ana.zip` and `ana/` are all `ana`.
    fn by_name(level: &Level, name: &OsStr) -> Placement {
        let mut entry = entry_at(level, name);
        let mut student = name;
        if !entry.path.is_dir() {
            student = Path::new(name).file_stem().unwrap_or(name);
            if !is_zip(&entry.path) {
                entry.own_name = name.to_string_lossy().into_owned().into();
            }
        }
        let key = Key::Name(student.into());
        let student = student.to_string_lossy().into_owned();
        let home = level.shown_path.join(&student);
        Placement { key, student, id: String::new(), home, entry }
    }
}

fn entry_at(level: &Level, name: &OsStr) -> Entry {
    Entry {
        path: level.folder.join(name),
        shown_path: level.shown_path.join(name),
        own_name: PathBuf::new(),
        may_be_link: level.zips.is_empty(),
    }
}
