//! The files that a program writes in its working folder.
//!
//! On Unix the system stops every file just past the limit. That ends a program in C, but Java,
//! Python and Node.js only get an error, and may go on. So the folder is looked at too, which is
//! all that can be done on Windows.

use super::{Limits, Size};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// A working folder, with the limit for each file in it.
pub(super) struct WorkingFolder {
    path: PathBuf,
    limit: Size,
}

impl WorkingFolder {
    /// Gives the folder to watch, if the command has one of its own, and a limit on its files.
    pub fn of(command: &Command, limits: &Limits) -> Option<WorkingFolder> {
        let path = command.get_current_dir()?.to_owned();
        Some(WorkingFolder { path, limit: limits.file? })
    }

    pub fn has_large_file(&self) -> bool {
        let mut waiting = vec![self.path.clone()];
        while let Some(folder) = waiting.pop() {
            let Ok(entries) = fs::read_dir(folder) else { continue };
            for entry in entries.flatten() {
                // On Windows, the entry itself has an old size for as long as the file is open.
                let Ok(metadata) = entry.path().symlink_metadata() else { continue };
                if metadata.is_dir() {
                    waiting.push(entry.path());
                } else if Size(metadata.len()) > self.limit {
                    return true;
                }
            }
        }
        false
    }
}
