//! The names of the files that hold the feedback.

use crate::fault::Fault;
use crate::report::{FileKind, ReportFile};
use crate::students::Owner;
use std::collections::HashSet;
use std::path::Path;

/// File systems take 255 bytes, and the id and the extension need some of them.
const MAX_NAME_BYTES: usize = 180;

/// Claims a file in `folder` for each student, in their order.
pub fn claim(folder: &Path, owners: &[Owner]) -> Result<Vec<ReportFile>, Fault> {
    let mut files = Vec::new();
    let mut taken = HashSet::new();
    for owner in owners {
        let stem = file_stem(&owner.name, &owner.id);
        let mut name = format!("{stem}.txt");
        let mut copies = 1;
        // On Windows and macOS, `Ana` and `ana` would be one file.
        while !taken.insert(name.to_lowercase()) {
            copies += 1;
            name = format!("{stem} ({copies}).txt");
        }
        files.push(ReportFile::claim(folder.join(name), FileKind::Feedback, super::is_ours)?);
    }
    Ok(files)
}

/// Makes a name that every system takes for a file.
fn file_stem(student: &str, id: &str) -> String {
    let mut stem = String::new();
    for character in student.chars() {
        if stem.len() >= MAX_NAME_BYTES {
            break;
        }
        let is_forbidden = character.is_control() || "/\\:*?\"<>|".contains(character);
        stem.push(if is_forbidden { '_' } else { character });
    }
    if id.is_empty() { stem } else { format!("{stem}_{id}") }
}
