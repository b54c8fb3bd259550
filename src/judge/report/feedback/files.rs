//! The folder with a file of feedback for each student.

use crate::fault::Fault;
use crate::natural::sort_key;
use crate::printable::shown;
use crate::report::{FileKind, ReportFile, earlier, file, tell};
use crate::students::Roster;
use crate::text;
use crate::walk::{Listing, identity};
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
    pub fn claim(folder: &Path, roster: &Roster) -> Result<FeedbackFiles, Fault> {
        let mut files = Vec::new();
        let mut taken = HashSet::new();
        for (index, owner) in roster.owners.iter().enumerate() {
            let stem = file_stem(&owner.name, &owner.id);
            let mut name = format!("{stem}.txt");
            let mut copies = 1;
            // On Windows and macOS, `Ana` and `ana` would be one file.
            while !taken.insert(name.to_lowercase()) {
                copies += 1;
                name = format!("{stem} ({copies}).txt");
            }
            if roster.to_grade().contains(&index) {
                files.push(ReportFile::claim(
                    folder.join(name),
                    FileKind::Feedback,
                    super::is_ours,
                )?);
            }
        }
        if files.iter().any(ReportFile::has_content) {
            earlier::try_keeping_beside(folder)?;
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

    /// Names the texts of an earlier run that this one did not write, since they may be sent out too.
    pub fn tell_old_texts(&self) {
        let written: HashSet<_> = self.files.iter().map(|file| identity(file.path())).collect();
        let mut old_texts = Vec::new();
        for name in Listing::of(&self.folder).unwrap_or_default().files {
            let path = self.folder.join(name);
            if path.is_file() && !written.contains(&identity(&path)) {
                let start = text::read_plain(&path, file::BYTES_READ).unwrap_or_default();
                if super::is_ours(&start) {
                    old_texts.push(path);
                }
            }
        }
        old_texts.sort_by_cached_key(|path| sort_key(path));
        if !old_texts.is_empty() {
            let names: Vec<_> = old_texts.iter().map(shown).collect();
            tell(&format!("old feedback, of nobody in this run: {}", names.join(", ")));
        }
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
