//! What lies among the submissions, and is the teacher's or ours. None of it is a student.

use crate::program::is_source_name;
use crate::report;
use crate::walk::{Listing, file_identity, identity, is_archive, walk};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Exclusions {
    /// The identities of what the command line names.
    named: Vec<PathBuf>,
}

impl Exclusions {
    pub fn add(&mut self, path: &Path) {
        self.named.push(file_identity(path));
        self.named.push(identity(path));
    }

    /// A folder that the feedback only shares with some work is still a student, or the class.
    pub fn add_feedback_folder(&mut self, folder: &Path) {
        for (_, listing) in walk(folder, &mut Vec::new()) {
            if listing.files.iter().any(|name| may_be_work(name.as_ref())) {
                return;
            }
        }
        self.add(folder);
    }

    /// A report is known by its text too, since an earlier run may have had other options.
    pub fn has(&self, path: &Path) -> bool {
        if self.named.contains(&file_identity(path)) {
            return true;
        }
        // A link may lead anywhere, and a pipe may never end.
        match path.symlink_metadata() {
            Ok(metadata) if metadata.is_dir() => self.has_all_in(path),
            Ok(metadata) if metadata.is_file() => report::is_report(path),
            _ => false,
        }
    }

    fn has_all_in(&self, folder: &Path) -> bool {
        let Listing { files, folders, .. } = Listing::of(folder).unwrap_or_default();
        let names = [files, folders].concat();
        !names.is_empty() && names.iter().all(|name| self.has(&folder.join(name)))
    }
}

fn may_be_work(file: &Path) -> bool {
    is_source_name(file) || is_archive(file)
}
