//! The one way to write a report or a bundle. It never takes the place of someone's work.
//!
//! A file is claimed before the grading, so that a wrong name shows at once. It is written after
//! the grading, and the old file is whole until the new one is.

use super::draft::{draft_in, folder_of, write_like, write_whole};
use super::earlier;
use crate::fault::Fault;
use crate::printable::shown;
use crate::process::undisturbed;
use crate::text;
use crate::walk::or_here;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

/// This much of a file is enough to tell its kind.
pub const BYTES_READ: u64 = 64 * 1024;
/// Linux follows no longer chain of links.
const MAX_LINKS: usize = 40;

/// What a file holds. Only an empty file, or an earlier one of the same kind, is replaced.
pub enum FileKind {
    JUnit,
    Csv,
    Feedback,
    Worksheet,
    Bundle,
}

pub struct ReportFile {
    /// The path is as the user wrote it.
    path: PathBuf,
    kind: FileKind,
    target: Target,
}

enum Target {
    /// A file that is replaced whole. The links that led to it stay.
    File(PathBuf),
    /// A device or a pipe, such as `/dev/stdout`, which can only be written to.
    Stream,
}

impl ReportFile {
    /// Makes sure that the file may and can be written, and changes nothing. `is_of_kind` tells
    /// an earlier file of this kind by its start.
    pub fn claim(
        path: PathBuf,
        kind: FileKind,
        is_of_kind: impl Fn(&str) -> bool,
    ) -> Result<ReportFile, Fault> {
        let file = ReportFile { target: target_of(&path), path, kind };
        let Target::File(target) = &file.target else { return Ok(file) };
        if is_folder_name(target) {
            return Err(file.fault(io::Error::other("that is the name of a folder")));
        }
        if file.has_content() {
            let start = text::read_plain(target, BYTES_READ).map_err(|error| file.fault(error))?;
            if !is_of_kind(&start) {
                return Err(Fault::new(&file.path, file.kind.refusal()));
            }
        }
        undisturbed(|| file.try_writing(target)).map_err(|error| file.fault(error))?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if a run that graded nothing is about to replace the marks of an earlier one.
    pub fn keep_earlier_marks_unless(&self, has_real_marks: bool) -> Result<(), Fault> {
        if !has_real_marks && self.has_content() {
            let reason = "nothing could be graded, so the earlier marks are kept";
            return Err(Fault::new(&self.path, reason));
        }
        Ok(())
    }

    /// Says whether writing this text would replace another.
    pub fn would_change(&self, text: &str) -> Result<bool, Fault> {
        if !self.has_content() {
            return Ok(false);
        }
        let start = text::start_of_file(&self.path, text.len() as u64 + 1);
        Ok(start.map_err(|error| self.fault(error))? != text.as_bytes())
    }

    pub fn has_content(&self) -> bool {
        match &self.target {
            Target::File(file) => file.metadata().is_ok_and(|old| old.is_file() && old.len() > 0),
            Target::Stream => false,
        }
    }

    /// Writes the file, and first keeps an earlier one that is different.
    pub fn write(&self, text: &str) -> Result<(), Fault> {
        if self.would_change(text)? {
            earlier::keep_file(&self.path)?;
        }
        self.replace(text)
    }

    /// Writes the file, and keeps no copy of an earlier one.
    pub fn replace(&self, text: &str) -> Result<(), Fault> {
        let written = match &self.target {
            Target::File(file) => undisturbed(|| replace(file, text)),
            Target::Stream => append(&self.path, text),
        };
        written.map_err(|error| self.fault(error))
    }

    fn try_writing(&self, file: &Path) -> io::Result<()> {
        // This fails for a folder, a read-only file, and a sheet that is open in Excel.
        if file.exists() {
            File::options().append(true).open(file)?;
        }
        let mut folder = folder_of(file);
        // A report gets its folders when it is written. A bundle does not.
        if !matches!(self.kind, FileKind::Bundle) {
            folder =
                folder.ancestors().map(or_here).find(|folder| folder.exists()).unwrap_or(folder);
        }
        let draft = draft_in(folder);
        File::create_new(&draft)?;
        fs::remove_file(draft)
    }

    fn fault(&self, error: io::Error) -> Fault {
        match self.kind {
            FileKind::Bundle => {
                Fault::general(format!("cannot write {}: {error}", shown(&self.path)))
            }
            _ => Fault::new(&self.path, format!("cannot write the report: {error}")),
        }
    }
}

impl FileKind {
    fn refusal(&self) -> String {
        let (earlier_file, new_file) = match self {
            FileKind::JUnit => ("a JUnit report of judge", "report"),
            FileKind::Csv => ("a table of judge with the same columns", "report"),
            FileKind::Feedback => ("earlier feedback of judge", "feedback"),
            FileKind::Worksheet => ("a worksheet that judge filled in", "worksheet"),
            FileKind::Bundle => ("a bundle of judge", "bundle"),
        };
        format!("it exists and is not {earlier_file}, so no {new_file} may replace it")
    }
}

/// Follows the links from a path, up to a file or a device.
fn target_of(path: &Path) -> Target {
    let mut file = path.to_owned();
    for _ in 0..MAX_LINKS {
        if is_device_name(&file) {
            return Target::Stream;
        }
        let Ok(link) = fs::read_link(&file) else { break };
        file = folder_of(&file).join(link);
    }
    match file.metadata() {
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => Target::Stream,
        _ => Target::File(file),
    }
}

/// `/dev/stdout` may lead to an ordinary file, which the shell holds open and which must stay.
fn is_device_name(file: &Path) -> bool {
    let Ok(file) = path::absolute(file) else { return false };
    let folder = folder_of(&file);
    let is_in_dev = folder == Path::new("/dev") || folder == Path::new("/dev/fd");
    let is_windows_device = file.as_os_str().as_encoded_bytes().starts_with(br"\\.\");
    is_in_dev || folder.starts_with("/proc") || is_windows_device
}

/// `new/` and `new/.` can only be folders, even if they do not exist yet.
fn is_folder_name(path: &Path) -> bool {
    let name = path.to_string_lossy();
    matches!(name.rsplit(path::is_separator).next(), Some("" | "." | ".."))
}

fn append(stream: &Path, text: &str) -> io::Result<()> {
    File::options().append(true).open(stream)?.write_all(text.as_bytes())
}

fn replace(file: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder_of(file))?;
    write_whole(file, |draft| write_like(file, draft, text.as_bytes()))
}
