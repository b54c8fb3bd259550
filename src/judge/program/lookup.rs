//! From the name of a program to its file.

use super::is_source_name;
use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

/// What to start for a command. Windows users expect `mine` to find `mine.exe` in this folder.
pub fn command(name: &Path) -> PathBuf {
    let here = cfg!(windows).then(|| in_folder(Path::new("."), name)).flatten();
    here.unwrap_or_else(|| name.into())
}

/// A file, written so that it is not looked for in `PATH`.
pub fn here(file: &Path) -> PathBuf {
    if file.components().count() == 1 { Path::new(".").join(file) } else { file.into() }
}

/// The absolute path of a command: a path already, or a name in a folder of `PATH`.
pub fn installed(name: &Path) -> Option<PathBuf> {
    if name.components().count() > 1 {
        return in_folder(Path::new("."), name);
    }
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| in_folder(&folder, name))
}

pub fn in_folder(folder: &Path, name: &Path) -> Option<PathBuf> {
    let mut with_suffix = folder.join(name).into_os_string();
    with_suffix.push(env::consts::EXE_SUFFIX);
    let file = [with_suffix.into(), folder.join(name)].into_iter().find(|it| is_executable(it))?;
    path::absolute(file).ok()
}

/// Whether the system can run a source file as it is.
pub fn is_script(file: &Path) -> bool {
    let mut start = [0; 2];
    let has_start = File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    has_start && start == *b"#!" && is_executable(file)
}

fn is_executable(file: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |it: std::fs::Metadata| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"));
    file.is_file() && file.metadata().is_ok_and(may_run)
}

/// Whether a word on the command line is a source file or a command, and not a folder.
pub fn looks_like_a_program(word: &Path) -> bool {
    let is_command = || in_folder(Path::new("."), word).or_else(|| installed(word)).is_some();
    !word.is_dir() && (is_source_name(word) || is_command())
}
