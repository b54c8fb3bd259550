//! Every file but the private ones of `/etc`, such as `shadow`. Landlock has no rule that takes a
//! file out of an open folder, so all that lies around those is listed.

use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

const OTHERS_MAY_READ: u32 = 0o004;
const OTHERS_MAY_LIST_AND_ENTER: u32 = 0o005;

pub fn list() -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir("/")? {
        let path = entry?.path();
        if path == Path::new("/etc") {
            add_public_part(&path, &mut paths);
        } else if !path.is_symlink() {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// Adds what every user may read at a path, and says whether that is all of it.
fn add_public_part(path: &Path, paths: &mut Vec<PathBuf>) -> bool {
    let Ok(metadata) = path.symlink_metadata() else { return false };
    // The rules for its target decide on a link.
    if metadata.is_symlink() {
        return true;
    }
    let needed = if metadata.is_dir() { OTHERS_MAY_LIST_AND_ENTER } else { OTHERS_MAY_READ };
    if metadata.mode() & needed != needed {
        return false;
    }
    if metadata.is_dir() {
        let Ok(entries) = fs::read_dir(path) else { return false };
        let mut inside = Vec::new();
        let mut is_all_public = true;
        for entry in entries.flatten() {
            is_all_public &= add_public_part(&entry.path(), &mut inside);
        }
        if !is_all_public {
            paths.extend(inside);
            return false;
        }
    }
    paths.push(path.into());
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn a_folder_is_listed_whole_only_if_all_of_it_is_public() {
        let root = tempfile::TempDir::new().unwrap();
        let files = ["open/a", "mixed/a", "mixed/key", "closed/a"];
        for file in files.map(|name| root.path().join(name)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        for name in ["", "open", "open/a", "mixed", "mixed/a", "closed/a"] {
            fs::set_permissions(root.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
        }
        for name in ["mixed/key", "closed"] {
            fs::set_permissions(root.path().join(name), PermissionsExt::from_mode(0o750)).unwrap();
        }

        let mut paths = Vec::new();
        add_public_part(root.path(), &mut paths);

        paths.sort();
        assert_eq!(paths, ["mixed/a", "open"].map(|name| root.path().join(name)));
    }
}
