//! A file is written under another name, and then renamed. So it is whole or absent.

use crate::process;
use crate::walk::or_here;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn folder_of(file: &Path) -> &Path {
    or_here(file.parent().unwrap_or(file))
}

pub fn draft_in(folder: &Path) -> PathBuf {
    folder.join(format!(".{}", process::unused_name()))
}

pub fn replace(file: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder_of(file))?;
    let draft = draft_in(folder_of(file));
    let replaced = write_draft(&draft, file, text).and_then(|()| fs::rename(&draft, file));
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    replaced
}

fn write_draft(draft: &Path, old_file: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(draft)?;
    // Marks that only the teacher could read must stay so.
    if let Ok(old) = old_file.metadata() {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
