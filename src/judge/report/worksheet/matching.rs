//! Which student of a download each row of a worksheet is. In any doubt, it is nobody.

use super::table::Table;
use crate::natural::letters_and_digits;
use crate::students::Owner;
use std::collections::HashSet;

/// In an anonymous download, each name starts in this way, in English and in Portuguese.
const ANONYMOUS: &str = "participant";

/// Gives the index of the student for each row, if there is one.
pub fn owners_of_rows(table: &Table, owners: &[Owner]) -> Vec<Option<usize>> {
    let Some(group) = table.columns.group else {
        return table.rows.iter().map(|row| by_number_and_name(table, row, owners)).collect();
    };
    let groups: HashSet<&str> = table.rows.iter().map(|row| row[group].trim()).collect();
    table.rows.iter().map(|row| by_group(row[group].trim(), &groups, owners)).collect()
}

fn by_number_and_name(table: &Table, row: &[String], owners: &[Owner]) -> Option<usize> {
    let has_same_name = |owner: &Owner| {
        let name = letters_and_digits(&owner.name);
        match table.columns.name {
            Some(column) => name == letters_and_digits(&row[column]),
            None => name.starts_with(ANONYMOUS),
        }
    };
    let number = table.columns.number_in(row);
    only_one(owners, |owner| owner.id == number && has_same_name(owner))
}

/// The number of a group may equal that of some person, so only its name leads to its members.
/// Where `Grupo 1.1` stands beside `Grupo 11`, letters and digits are not enough.
fn by_group(group: &str, groups: &HashSet<&str>, owners: &[Owner]) -> Option<usize> {
    if group.is_empty() {
        return None;
    }
    for simplified in [letters_and_digits, as_in_a_download] {
        let name = simplified(group);
        if groups.iter().filter(|other| simplified(other) == name).count() == 1 {
            return only_one(owners, |owner| simplified(&owner.name) == name);
        }
    }
    None
}

/// Moodle turns `_` into a space, and drops what some system forbids in the name of a file.
fn as_in_a_download(name: &str) -> String {
    name.replace('_', " ").replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "")
}

fn only_one(owners: &[Owner], fits: impl Fn(&Owner) -> bool) -> Option<usize> {
    let fitting: Vec<_> = (0..owners.len()).filter(|&index| fits(&owners[index])).collect();
    if let [only] = fitting[..] { Some(only) } else { None }
}
