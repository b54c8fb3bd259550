//! From the name of a program to its file.

use super::is_source_name;
use crate::text::start_of_file;
use std::env;
use std::io;
use std::path::{self, Path, PathBuf};

/// This much of a file is enough to tell a script, a source and a binary apart.
const BYTES_READ: u64 = 512;

/// A script starts with the first of these, and a program for Linux, macOS or Windows with another.
const COMMAND_SIGNATURES: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ"];

/// Finds what to start for a command. On Windows, `mine` also finds `mine.exe` in this folder.
pub fn command(name: &Path) -> PathBuf {
    if cfg!(windows) {
        if let Some(file) = in_folder(Path::new("."), name) {
            return file;
        }
    }
    name.into()
}

/// Writes the path of a file so that it is not looked for in `PATH`.
pub fn here(file: &Path) -> PathBuf {
    if file.components().count() == 1 { Path::new(".").join(file) } else { file.into() }
}

/// Finds the absolute path of a command, which is a path already, or a name in a folder of `PATH`.
pub fn installed(name: &Path) -> Option<PathBuf> {
    if name.components().count() > 1 {
        return in_folder(Path::new("."), name);
    }
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| in_folder(&folder, name))
}

/// Finds a program that a file in `folder` names: in that folder, or else among the commands.
pub fn find_from(folder: &Path, name: &Path) -> PathBuf {
    let beside = folder.join(name);
    let is_bare_name = name.components().count() == 1;
    match installed(name) {
        Some(command) if is_bare_name && !beside.is_file() => command,
        _ => beside,
    }
}

/// Finds the absolute path of an executable file in a folder.
pub fn in_folder(folder: &Path, name: &Path) -> Option<PathBuf> {
    let mut with_suffix = folder.join(name).into_os_string();
    with_suffix.push(env::consts::EXE_SUFFIX);
    let candidates = [PathBuf::from(with_suffix), folder.join(name)];
    let file = candidates.into_iter().find(|file| is_executable(file))?;
    path::absolute(file).ok()
}

/// Says whether the system can run a source file as it is. It cannot if the `#!` line ends in CRLF.
pub fn is_script(file: &Path) -> bool {
    if !is_executable(file) {
        return false;
    }
    let start = start_of_file(file, BYTES_READ).unwrap_or_default();
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    first_line.starts_with(b"#!") && !first_line.ends_with(b"\r")
}

/// Says whether a regular file starts as a compiled program or a script does.
pub fn starts_like_a_command(file: &Path) -> bool {
    let start = start_of_file(file, BYTES_READ).unwrap_or_default();
    COMMAND_SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.mode() & 0o111 != 0)
}

/// Lets the owner run a plain file. A link is left alone, since it may lead anywhere.
pub fn make_executable(file: &Path) -> io::Result<()> {
    if file.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
        #[cfg(unix)]
        std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn is_executable(file: &Path) -> bool {
    file.is_file() && file.extension().unwrap_or_default().eq_ignore_ascii_case("exe")
}

/// Says whether a word on the command line is a source file or a command, and not a folder.
pub fn looks_like_a_program(word: &Path) -> bool {
    if word.is_dir() {
        return false;
    }
    is_source_name(word) || in_folder(Path::new("."), word).is_some() || installed(word).is_some()
}
