//! Temporary folders.
//!
//! They are removed when `judge` ends by itself, in a panic, or on a signal such as Ctrl-C. Only a
//! signal that it does not handle, such as that of `kill -9`, leaves them behind.

use super::{Spool, tree, undisturbed};
use crate::fault::Fault;
use crate::text::{Text, start_of};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs, thread};

/// This ends in a letter, so that `--compare ending` finds no number in a name that a program
/// prints.
const PREFIX: &str = "judge-x";
const NAME_DIGITS: usize = 16;
/// A text is read in pieces of about this size, which end where a line does.
const PIECE_BYTES: u64 = 64 * 1024;

/// This one folder holds them all. It is made when the first is needed.
static ROOT: OnceLock<Result<PathBuf, Fault>> = OnceLock::new();

/// A new, empty folder with an absolute path. Dropping it removes it.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch, Fault> {
        undisturbed(|| {
            let root = ROOT.get_or_init(create_root).clone()?;
            // The sandbox does not hide the size of a file, or where a link leads. So one run must
            // not be able to guess the folder of another.
            let folder = create(root.join(unused_name()))?;
            Ok(Scratch(folder))
        })
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Most are still empty. What cannot go now is tried again at the end.
        if fs::remove_dir(&self.0).is_err() {
            let _ = tree::remove(&self.0);
        }
    }
}

/// Says whether a path lies in one of the temporary folders.
pub(super) fn holds(path: &Path) -> bool {
    matches!(ROOT.get(), Some(Ok(root)) if path.starts_with(root))
}

/// Puts fixed words for each of the temporary folders in a text. Their names mean nothing to a reader,
/// and would make a report differ in every run.
pub fn without_scratch_names(text: &[u8]) -> Vec<u8> {
    let Some(Ok(root)) = ROOT.get() else { return text.into() };
    let root = root.as_os_str().as_encoded_bytes();
    let mut result = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.windows(root.len()).position(|window| window == root) {
        result.extend(&rest[..start]);
        result.extend(b"(temporary folder)");
        rest = &rest[start + root.len()..];
        if rest.get(1..).is_some_and(|name| name.starts_with(PREFIX.as_bytes())) {
            let length_of_name = "/".len() + PREFIX.len() + NAME_DIGITS;
            rest = rest.get(length_of_name..).unwrap_or_default();
        }
    }
    result.extend(rest);
    result
}

/// Does the same for a text of any length. It gives nothing if the text has no such name.
pub fn copy_without_scratch_names(text: &mut dyn Text) -> io::Result<Option<Spool>> {
    let mut copy = Spool::default();
    let mut has_changed = false;
    let mut piece = Vec::new();
    while text.take(PIECE_BYTES).read_to_end(&mut piece)? > 0 {
        text.take(PIECE_BYTES).read_until(b'\n', &mut piece)?;
        let changed = without_scratch_names(&piece);
        has_changed |= changed != piece;
        copy.write_all(&changed)?;
        piece.clear();
    }
    Ok(if has_changed { Some(copy) } else { None })
}

/// Does the same for the first bytes of a text. It reads more than those, so that no name is cut.
pub fn start_without_scratch_names(text: impl Read, length: usize) -> io::Result<Vec<u8>> {
    let mut start = without_scratch_names(&start_of(text, PIECE_BYTES)?);
    start.truncate(length);
    start.shrink_to_fit();
    Ok(start)
}

/// Makes up a name that nobody can guess.
pub fn unused_name() -> String {
    format!("{PREFIX}{:0NAME_DIGITS$x}", RandomState::new().hash_one(()))
}

/// Makes up an absolute path in the system's temporary folder.
pub(super) fn unused_path() -> PathBuf {
    let path = env::temp_dir().join(unused_name());
    path::absolute(&path).unwrap_or(path)
}

/// Tools report a path with its links resolved, so only that form can be found in their messages.
fn create_root() -> Result<PathBuf, Fault> {
    let root = create(unused_path())?;
    match root.canonicalize() {
        Ok(real) if cfg!(unix) => Ok(real),
        _ => Ok(root),
    }
}

fn create(folder: PathBuf) -> Result<PathBuf, Fault> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut builder = fs::DirBuilder::new();
    // Answers and students' work are not for the machine's other users.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    match builder.create(&folder) {
        Ok(()) => Ok(folder),
        Err(error) => Err(Fault::new(folder, format!("cannot be created: {error}"))),
    }
}

pub(super) fn remove_all() {
    let Some(Ok(root)) = ROOT.get() else { return };
    // A program that was just killed may hold a file for a moment more.
    for _ in 0..50 {
        if tree::remove(root).is_ok() || !root.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
}
