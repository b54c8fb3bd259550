//! The drives of Windows, which WSL 2 mounts by 9p. There a Landlock rule counts only while its file
//! stays open.

use super::landlock::open_for_rule;
use crate::text;
use crate::walk::identity;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub struct Drives {
    /// Each place where something is mounted, and whether that is by 9p.
    mounts: Vec<(PathBuf, bool)>,
    kept_open: Mutex<Vec<File>>,
}

impl Drives {
    /// `statfs` would not do, since 9p reports the kind of the server's own disk.
    pub fn find() -> Drives {
        Drives::listed_in(&text::from_output(&fs::read("/proc/self/mounts").unwrap_or_default()))
    }

    fn listed_in(table: &str) -> Drives {
        let mut mounts = Vec::new();
        for line in table.lines() {
            if let [_, place, kind, ..] = line.split(' ').collect::<Vec<_>>()[..] {
                mounts.push((place.replace(r"\040", " ").into(), kind == "9p"));
            }
        }
        Drives { mounts, kept_open: Mutex::default() }
    }

    pub fn hold(&self, path: &Path) -> bool {
        let path = identity(path);
        let around = self.mounts.iter().filter(|(place, _)| path.starts_with(place));
        around.max_by_key(|(place, _)| place.iter().count()).is_some_and(|&(_, is_9p)| is_9p)
    }

    /// Makes the rules on this path count for as long as `judge` runs.
    pub fn keep_rules_alive(&self, path: &Path) {
        if self.hold(path) {
            let file = open_for_rule(path).ok().flatten();
            self.kept_open.lock().unwrap_or_else(PoisonError::into_inner).extend(file);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_mount_decides() {
        let table = "sda / ext4 rw\nC:\\134 /my\\040c 9p rw\nnone /my\\040c/ram tmpfs rw\n";
        let paths = ["/my c/venv", "/my c/ram/a", "/my cd"];
        assert_eq!(
            paths.map(|path| Drives::listed_in(table).hold(path.as_ref())),
            [true, false, false]
        );
    }
}
