//! The files that a program writes in its working folder.
//!
//! On Unix the system stops every file just past the limit. That ends a program in C, but Java,
//! Python and Node.js only get an error, and may go on. So the folder is looked at too, which is
//! all that can be done on Windows.

use super::limits::MAX_ENTRIES;
use super::{Size, tree};
use std::ops::ControlFlow;
use std::path::Path;

/// What a working folder holds.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub entries: usize,
    pub total: Size,
    pub largest: Size,
}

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

    pub(super) fn add(&mut self, file: Size) {
        self.entries += 1;
        self.total.0 = self.total.0.saturating_add(file.0);
        self.largest = self.largest.max(file);
    }
}
