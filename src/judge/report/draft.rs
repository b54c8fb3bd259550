//! A file is written under another name, and then renamed. So it is whole or absent.

use crate::process;
use crate::walk::or_here;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn folder_of(file: &Path) -> &Path {
    or_here(file.parent().unwrap_or(file))
}

pub fn draft_in(folder: &Path) -> PathBuf {
    folder.join(format!(".{}", process::unused_name()))
}

/// Has `write` make a file at the path that it is given, and then calls that `path`.
pub fn write_whole(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let draft = draft_in(folder_of(path));
    let written = write(&draft).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Writes a new file with the rights of an `old` one. Marks that only the teacher could read must
/// stay so.
pub fn write_like(old: &Path, new: &Path, mut content: impl Read) -> io::Result<()> {
    let mut file = File::create_new(new)?;
    if let Ok(old) = old.metadata() {
        file.set_permissions(old.permissions())?;
    }
    io::copy(&mut content, &mut file)?;
    file.sync_all()
}
