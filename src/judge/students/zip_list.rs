//! The list of a zip, and which files in it did not come out.

use crate::printable::{end_of, printable};
use crate::text;
use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;

/// This many lost files are named, and the rest are counted.
const MAX_NAMED: usize = 3;
const MAX_NAME_LENGTH: usize = 100;

pub struct ZipList {
    files: Vec<Vec<u8>>,
}

impl ZipList {
    pub fn of(mut names: Vec<Vec<u8>>) -> ZipList {
        names.retain(|name| !matches!(name.last(), Some(b'/' | b'\\')));
        ZipList { files: names }
    }

    /// Says in words what is missing from the folder into which the zip was unpacked.
    ///
    /// The count tells whether anything is. A tool may create an odd name in another way than the
    /// list has it, so the names alone would raise false alarms.
    pub fn losses_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        let missing = self.files.len().saturating_sub(count_files(folder)?);
        if missing == 0 {
            return Ok(Vec::new());
        }
        let mut losses = Vec::new();
        let mut doubts = Vec::new();
        let mut seen = HashSet::new();
        for name in &self.files {
            let short_name = end_of(&printable(name), MAX_NAME_LENGTH);
            if !seen.insert(name) {
                losses.push(format!("{short_name} is in it twice, and only the last is used"));
            } else if !has_file(folder, &text::from_output(name)) {
                let list = if is_created_exactly(name) { &mut losses } else { &mut doubts };
                list.push(format!("{short_name} could not be unpacked"));
            }
        }
        losses.extend(doubts);
        losses.truncate(missing.min(MAX_NAMED));
        if missing > losses.len() {
            losses.push(format!("{missing} of its files could not be unpacked in all"));
        }
        Ok(losses)
    }
}

fn has_file(folder: &Path, name: &str) -> bool {
    let file = folder.join(name.trim_start_matches('/'));
    file.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir())
}

fn is_created_exactly(name: &[u8]) -> bool {
    std::str::from_utf8(name)
        .is_ok_and(|name| !name.contains('\\') && !name.contains(char::is_control))
}

fn count_files(root: &Path) -> io::Result<usize> {
    let mut files = 0;
    let mut waiting = vec![root.to_owned()];
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                waiting.push(entry.path());
            } else {
                files += 1;
            }
        }
    }
    Ok(files)
}
