//! Rules that say which files a program may use. The numbers are those of `linux/landlock.h`.

use super::calls;
use super::numbers::{O_PATH, READ_FILE};
use std::env;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::Arc;

const EXECUTE: u64 = 1 << 0;
const WRITE_FILE: u64 = 1 << 1;
const READ_DIR: u64 = 1 << 3;
const MAKE_CHAR: u64 = 1 << 6;
const MAKE_SOCK: u64 = 1 << 9;
const MAKE_BLOCK: u64 = 1 << 11;
const REFER: u64 = 1 << 13;
const TRUNCATE: u64 = 1 << 14;
const RIGHTS_OF_FIRST_VERSION: u64 = REFER - 1;
/// The other rights can be given only on a folder.
const RIGHTS_ON_A_FILE: u64 = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

const SCOPE_SIGNAL: u64 = 1 << 1;

const ENOSYS: i32 = 38;
const EOPNOTSUPP: i32 = 95;

/// Tests set this variable to try an older kernel's sandbox. It can only lower the version.
const VERSION_VARIABLE: &str = "JUDGE_LANDLOCK_VERSION";

/// The version of Landlock, which says what it can keep out.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Version(u32);

impl Version {
    /// Linux 5.19 lets a file move between two folders that are both open.
    const WITH_MOVES: Version = Version(2);
    /// This came with Linux 6.2.
    pub const WITH_TRUNCATION: Version = Version(3);
    /// This came with Linux 6.12.
    pub const WITH_SIGNALS: Version = Version(6);

    pub fn of_kernel() -> io::Result<Version> {
        let mut number = calls::landlock_version().map_err(why_absent)?;
        if let Ok(lower) = env::var(VERSION_VARIABLE).unwrap_or_default().parse() {
            number = number.min(lower);
        }
        if number == 0 {
            return Err(why_absent(io::Error::from_raw_os_error(ENOSYS)));
        }
        Ok(Version(number))
    }
}

/// Turns the kernel's error into its cause and the next step.
fn why_absent(error: io::Error) -> io::Error {
    io::Error::other(match error.raw_os_error() {
        Some(ENOSYS) => {
            "this kernel is older than 5.13, or was built without Landlock; install a newer one, \
             which in WSL 2 is `wsl --update`"
        }
        Some(EOPNOTSUPP) => {
            "Landlock was switched off when this machine started; add `landlock` to the kernel's \
             option `lsm=`, and restart"
        }
        _ => {
            "a container or a security policy forbids Landlock here; update the container's \
             engine, or allow the three `landlock_` calls in its seccomp profile"
        }
    })
}

/// Opens a file for a rule. What `judge` itself cannot reach needs none.
pub fn open_for_rule(path: &Path) -> io::Result<Option<File>> {
    match File::options().read(true).custom_flags(O_PATH).open(path) {
        Ok(file) => Ok(Some(file)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(None),
        Err(error) => Err(error),
    }
}

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    /// This includes reading.
    Write,
}

/// All that it does not allow is refused.
pub struct Ruleset {
    pub file: Arc<OwnedFd>,
    /// The rights that this version knows.
    known_rights: u64,
}

impl Ruleset {
    pub fn new(version: Version) -> io::Result<Ruleset> {
        let mut known_rights = RIGHTS_OF_FIRST_VERSION;
        if version >= Version::WITH_MOVES {
            known_rights |= REFER;
        }
        if version >= Version::WITH_TRUNCATION {
            known_rights |= TRUNCATE;
        }
        let scopes = if version >= Version::WITH_SIGNALS { SCOPE_SIGNAL } else { 0 };
        let file = calls::create_ruleset(known_rights, scopes)?;
        Ok(Ruleset { file: Arc::new(file), known_rights })
    }

    pub fn allow_path(&self, path: &Path, access: Access) -> io::Result<()> {
        match open_for_rule(path)? {
            Some(file) => self.allow(&file, access),
            None => Ok(()),
        }
    }

    /// Allows a file, or a folder with all that it holds.
    pub fn allow(&self, file: &File, access: Access) -> io::Result<()> {
        let mut rights = match access {
            Access::Read => EXECUTE | READ_FILE | READ_DIR,
            Access::Write => self.known_rights & !(MAKE_CHAR | MAKE_BLOCK | MAKE_SOCK),
        };
        if !file.metadata()?.is_dir() {
            rights &= RIGHTS_ON_A_FILE;
        }
        calls::add_rule(&self.file, file.as_raw_fd(), rights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_has_its_own_next_step() {
        let steps = ["wsl --update", "lsm=", "seccomp profile"];
        for (error, own_step) in [38, 95, 1].into_iter().zip(steps) {
            let text = why_absent(io::Error::from_raw_os_error(error)).to_string();
            assert_eq!(steps.map(|step| text.contains(step)), steps.map(|step| step == own_step));
        }
    }
}
