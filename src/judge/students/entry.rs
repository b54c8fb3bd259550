//! The entries among the submissions, and those that are nobody's work.

use super::archive::is_zip;
use crate::program::is_source_name;
use std::path::{Path, PathBuf};

/// Node.js installs packages here.
pub const PACKAGES: &str = "node_modules";
/// The usual names of a virtual environment of Python.
pub const ENVIRONMENTS: [&str; 2] = ["venv", ".venv"];

/// Systems and tools make these, and no student means to hand them in.
const NOT_WORK: [&str; 7] = [
    "__MACOSX",
    PACKAGES,
    "__pycache__",
    ENVIRONMENTS[0],
    "site-packages",
    "Thumbs.db",
    "desktop.ini",
];

const TOOL_FOLDERS: [&str; 7] =
    [".git", ".github", ".idea", ".settings", ".vs", ".vscode", ENVIRONMENTS[1]];

/// A file or a folder that stands directly among the submissions.
pub struct Entry {
    pub path: PathBuf,
    /// Messages call it by this path, which has no temporary folder and no prefix of a course site.
    pub shown_path: PathBuf,
    /// The name that the student gave it. It is empty for a folder or zip that is named for them.
    pub own_name: PathBuf,
    /// A link that the teacher made is followed. One that came out of a zip is not.
    pub may_be_link: bool,
}

/// Says whether a student may have meant a file or a folder with a leading dot as their work.
pub fn may_be_hidden_work(name: &str, path: &Path) -> bool {
    let is_of_a_tool = name.starts_with("._") || TOOL_FOLDERS.contains(&name);
    let may_hold_code = path.is_dir() || is_zip(path) || is_source_name(path);
    name.starts_with('.') && !is_of_a_tool && may_hold_code
}

pub fn is_not_work(name: &str) -> bool {
    name.starts_with('.') || NOT_WORK.iter().any(|other| name.eq_ignore_ascii_case(other))
}
