//! The files that a program writes in its working folder.
//!
//! On Unix the system stops every file just past the limit. That ends a program in C, but Java,
//! Python and Node.js only get an error, and may go on. So the folder is looked at too, which is
//! all that can be done on Windows.

use super::limits::{Contents, MAX_ENTRIES, Size};
use super::tree;
use std::ops::ControlFlow;
use std::path::Path;

impl Contents {
    /// Counts no further than just past the limit.
    pub(super) fn add_folder(&mut self, folder: &Path) {
        tree::for_each_entry(folder, |_, metadata| {
            self.add(Size(if metadata.is_dir() { 0 } else { metadata.len() }));
            if self.entries > MAX_ENTRIES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }
}
