//! Which student of a download each row of a worksheet is. In any doubt, it is nobody.

use super::status::Stage;
use super::table::{Row, Table};
use crate::natural::letters_and_digits;
use crate::printable::shown;
use crate::students::{Owner, Student, with_signs_restored};
use std::collections::{BTreeSet, HashMap};

/// In an anonymous download, each name starts in this way, in English and in Portuguese.
const ANONYMOUS: &str = "participant";

/// Gives the index of the student for each row, if there is one. It fails, with the reason, if the
/// worksheet is that of another download.
pub fn owners_of_rows(table: &Table, owners: &[Owner]) -> Result<Vec<Option<usize>>, String> {
    let mut found = Vec::new();
    if table.header.group.is_some() {
        let by_group = owners_of_groups(table, owners)?;
        found.extend(table.rows.iter().map(|row| by_group.get(group_of(row)).copied()));
    } else {
        found.extend(table.rows.iter().map(|row| by_number_and_name(row, owners)));
    }
    add_students_with_no_id(&mut found, table, owners);
    if found.iter().any(Option::is_some) {
        return Ok(found);
    }
    let remedy = if table.header.name.is_none() && table.header.group.is_none() {
        "it has no names, so it needs the download of its own anonymous assignment"
    } else {
        "its names and numbers must be those of the download, from the same assignment"
    };
    Err(format!("this worksheet fits nobody in the submissions; {remedy}"))
}

fn by_number_and_name(row: &Row, owners: &[Owner]) -> Option<usize> {
    let has_same_name = |owner: &Owner| match &row.name {
        Some(name) => loosely(name) == loosely(&owner.name),
        None => loosely(&owner.name).starts_with(ANONYMOUS),
    };
    only_one(owners, |owner| owner.id == row.number() && has_same_name(owner))
}

/// Late work comes by e-mail, with only a name. That must be the name of one row and one student.
fn add_students_with_no_id(found: &mut [Option<usize>], table: &Table, owners: &[Owner]) {
    let names_in_rows: Vec<_> =
        table.rows.iter().map(|row| row.name.as_deref().map(loosely)).collect();
    let names_of_owners: Vec<_> = owners.iter().map(|owner| loosely(&owner.name)).collect();
    for (index, name) in names_of_owners.iter().enumerate() {
        let is_unique = || only_one(&names_of_owners, |other| other == name).is_some();
        if !owners[index].id.is_empty() || name.is_empty() || !is_unique() {
            continue;
        }
        if let Some(row) = only_one(&names_in_rows, |other| other.as_ref() == Some(name)) {
            found[row].get_or_insert(index);
        }
    }
}

/// Says why a student of the download has no row, in words that follow their name.
pub fn why_unmatched(student: &Student, table: &Table) -> &'static str {
    let name = loosely(&student.name);
    let has_name = |row: &&Row| {
        student.id.is_empty() && row.name.as_deref().map(loosely).as_ref() == Some(&name)
    };
    match table.rows.iter().filter(has_name).count() {
        0 => "who is not in the worksheet",
        1 => {
            "whose row goes to other work, such as that of a group; name this folder for that group"
        }
        _ => {
            "because several students have that name; give the folder a name as Moodle does, \
             NAME_ID_assignsubmission_file"
        }
    }
}

/// Groups keep their names from one assignment to the next. Only their status can show that the
/// download is that of another.
fn owners_of_groups<'a>(
    table: &'a Table,
    owners: &[Owner],
) -> Result<HashMap<&'a str, usize>, String> {
    let mut groups = BTreeSet::new();
    let mut with_submission = BTreeSet::new();
    for row in table.rows.iter().filter(|row| !group_of(row).is_empty()) {
        groups.insert(group_of(row));
        if row.status().stage != Stage::NoSubmission {
            with_submission.insert(group_of(row));
        }
    }
    let mut found = HashMap::new();
    let mut strangers = Vec::new();
    for &group in &groups {
        let Some(owner) = by_group(group, &groups, owners) else { continue };
        if !with_submission.contains(group) {
            strangers.push(shown(group));
        }
        found.insert(group, owner);
    }
    if !strangers.is_empty() {
        return Err(format!(
            "this worksheet and the submissions do not belong together: it shows no submission \
             for groups that have work there ({}); download both again, from the same assignment",
            strangers.join(", ")
        ));
    }
    Ok(found)
}

fn group_of(row: &Row) -> &str {
    row.group.as_deref().unwrap_or_default()
}

/// The number of a group may equal that of some person, so only its name leads to its members.
/// Where `Grupo 1.1` stands beside `Grupo 11`, letters and digits are not enough.
fn by_group(group: &str, groups: &BTreeSet<&str>, owners: &[Owner]) -> Option<usize> {
    for simplified in [loosely, as_in_a_download] {
        let name = simplified(group);
        if groups.iter().filter(|other| simplified(other) == name).count() == 1 {
            return only_one(owners, |owner| simplified(&owner.name) == name);
        }
    }
    None
}

fn loosely(name: &str) -> String {
    letters_and_digits(&as_in_a_download(name))
}

/// Moodle turns `_` into a space, and drops what some system forbids in the name of a file.
fn as_in_a_download(name: &str) -> String {
    let name = with_signs_restored(name).replace('_', " ");
    name.replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "")
}

fn only_one<T>(items: &[T], fits: impl Fn(&T) -> bool) -> Option<usize> {
    let fitting: Vec<_> = (0..items.len()).filter(|&index| fits(&items[index])).collect();
    if let [only] = fitting[..] { Some(only) } else { None }
}
