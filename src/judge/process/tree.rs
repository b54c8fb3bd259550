//! A temporary folder with all that a program or a zip has put in it, however deep or locked.

use super::unused_name;
use std::fs::{self, File, Metadata};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A path longer than this is slow to follow, and the system refuses one of a few thousand bytes.
const LONG_PATH: usize = 512;

/// Shows `visit` each file and folder under `root`, parents first. It follows no link.
pub fn for_each_entry(root: &Path, mut visit: impl FnMut(&Path, &Metadata) -> ControlFlow<()>) {
    // A path may lead through an open folder, which must then stay open.
    let mut waiting: Vec<(PathBuf, Option<Rc<File>>)> = vec![(root.into(), None)];
    while let Some((mut folder, mut open_folder)) = waiting.pop() {
        if folder.as_os_str().len() > LONG_PATH {
            if let Some((short_path, file)) = shortcut_to(&folder) {
                folder = short_path;
                open_folder = Some(Rc::new(file));
            }
        }
        let Ok(entries) = fs::read_dir(folder) else { continue };
        for path in entries.flatten().map(|entry| entry.path()) {
            // On Windows, the entry itself has an old size for as long as the file is open.
            let Ok(metadata) = path.symlink_metadata() else { continue };
            if visit(&path, &metadata).is_break() {
                return;
            }
            if metadata.is_dir() {
                waiting.push((path, open_folder.clone()));
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn shortcut_to(folder: &Path) -> Option<(PathBuf, File)> {
    // With the dot, only a folder can be opened, and not a pipe that has taken its place.
    let file = File::open(folder.join(".")).ok()?;
    Some((format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file)).into(), file))
}

#[cfg(not(target_os = "linux"))]
fn shortcut_to(_: &Path) -> Option<(PathBuf, File)> {
    None
}

/// Lets the owner read all that a folder holds, and remove it. A zip or a program may have taken
/// those rights away. What stays locked fails later, when it is used.
pub fn unlock(root: &Path) {
    if let Ok(metadata) = root.symlink_metadata() {
        unlock_one(root, &metadata);
    }
    for_each_entry(root, |path, metadata| {
        unlock_one(path, metadata);
        ControlFlow::Continue(())
    });
}

#[cfg(unix)]
fn unlock_one(path: &Path, metadata: &Metadata) {
    use std::os::unix::fs::PermissionsExt;
    let mode = metadata.permissions().mode();
    let needed = if metadata.is_dir() { 0o700 } else { 0o400 };
    if mode & needed != needed && !metadata.is_symlink() {
        let _ = fs::set_permissions(path, PermissionsExt::from_mode(mode | needed));
    }
}

#[cfg(not(unix))]
fn unlock_one(_: &Path, _: &Metadata) {}

/// `remove_dir_all` keeps a file open for each level, so deep folders are first moved to the top.
pub fn remove(root: &Path) -> io::Result<()> {
    unlock(root);
    let mut waiting = vec![root.to_owned()];
    while let Some(mut folder) = waiting.pop() {
        if folder.as_os_str().len() > root.as_os_str().len() + LONG_PATH / 8 {
            let at_top = root.join(unused_name());
            fs::rename(folder, &at_top)?;
            folder = at_top;
        }
        for entry in fs::read_dir(folder)?.flatten() {
            if entry.file_type()?.is_dir() {
                waiting.push(entry.path());
            }
        }
    }
    fs::remove_dir_all(root)
}
