//! The folder with a file of feedback for each student.

use crate::fault::Fault;
use crate::report::{FileKind, ReportFile, earlier};
use crate::students::Owner;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// File systems take 255 bytes, and the id and the extension need some of them.
const MAX_NAME_BYTES: usize = 180;

pub struct FeedbackFiles {
    folder: PathBuf,
    /// The files are in the order of the students.
    files: Vec<ReportFile>,
}

impl FeedbackFiles {
    pub fn claim(folder: &Path, owners: &[Owner]) -> Result<FeedbackFiles, Fault> {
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
        Ok(FeedbackFiles { folder: folder.into(), files })
    }

    /// Writes a text for each student, and first keeps the earlier ones that are different.
    pub fn write(&self, texts: &[String], has_real_marks: bool) -> Result<(), Fault> {
        let mut changing = Vec::new();
        for (file, text) in self.files.iter().zip(texts) {
            file.keep_earlier_marks_unless(has_real_marks)?;
            if file.would_change(text)? {
                changing.push(file.path());
            }
        }
        if !changing.is_empty() {
            earlier::keep_beside_folder(&self.folder, &changing)?;
        }
        for (file, text) in self.files.iter().zip(texts) {
            file.replace(text)?;
        }
        Ok(())
    }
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
