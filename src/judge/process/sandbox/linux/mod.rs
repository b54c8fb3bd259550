//! The sandbox of Linux: Landlock for files, and a seccomp filter for what Landlock leaves open.
//!
//! Between `fork` and `exec`, the new process gives up root's powers, and takes on both. The filter
//! also covers what an older Landlock cannot.

mod calls;
mod drives;
mod filter;
mod landlock;
mod numbers;
mod public_files;
mod refusals;

use drives::Drives;
use filter::Filter;
use landlock::{Access, Ruleset, Version};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// What all the programs share.
pub struct Kernel {
    version: Version,
    /// A program must obey both this and its own rules. Leaving the private files of `/etc` out
    /// takes hundreds of rules, and here they are made only once.
    public_files: Ruleset,
    filter: Filter,
    drives: Drives,
}

impl Kernel {
    pub fn new() -> io::Result<Kernel> {
        let version = Version::of_kernel()?;
        let drives = Drives::find();
        let public_files = Ruleset::new(version)?;
        for path in public_files::list()? {
            if !path.starts_with("/etc") {
                drives.keep_rules_alive(&path);
            }
            public_files.allow_path(&path, Access::Write)?;
        }
        let filter = Filter::of(refusals::on(version));
        Ok(Kernel { version, public_files, filter, drives })
    }

    pub fn keep_rules_alive(&self, path: &Path) {
        self.drives.keep_rules_alive(path);
    }

    pub fn is_on_a_drive_of_windows(&self, folder: &Path) -> bool {
        self.drives.hold(folder)
    }

    pub fn confine(
        &self,
        command: &mut Command,
        readable: &[PathBuf],
        writable: &[PathBuf],
        stdin: Option<&File>,
    ) -> io::Result<()> {
        let own_files = Ruleset::new(self.version)?;
        for path in readable {
            own_files.allow_path(path, Access::Read)?;
        }
        for path in writable {
            own_files.allow_path(path, Access::Write)?;
        }
        if let Some(input) = stdin {
            // This is for `/dev/stdin`. It fails for a file in memory, which needs no rule.
            let _ = own_files.allow(input, Access::Write);
        }
        let public_files = Arc::clone(&self.public_files.file);
        calls::confine_before_start(command, own_files.file, public_files, self.filter.clone());
        Ok(())
    }
}
