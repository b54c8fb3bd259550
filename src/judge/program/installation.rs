//! Where a tool lives, so that the sandbox can open just that. The tool itself is asked,
//! once, and outside the sandbox.
//!
//! Only what it reports is opened, with the `lib` beside its `bin`. In Nix, Homebrew and snap, its
//! whole store is opened. Of a tool that is a script, only that file is. A build keeps the teacher's
//! `HOME`, as a variable.
//!
//! A question that gets no answer is no fault here. The language's sample then shows whether the
//! tool works.

use super::languages::Layout;
use super::lookup;
use super::tools::{self, Tool};
use crate::process::{self, Limits, Turns};
use crate::text::{self, start_of};
use crate::walk::identity;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MAX_REPLY_BYTES: u64 = 1 << 20;

/// These would add the teacher's own folders to a reply, and programs do not get them.
const SEARCH_VARIABLES: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "PYTHONPATH"];

/// The modules that this imports are loaded at Python's start, so no file here can stand for them.
const QUESTION_TO_PYTHON: &str = "import os, sys
print(sys.executable, *sys.path, sep='\\n')
print(os.path.join(sys.prefix, 'pyvenv.cfg'))
print(os.path.join(sys.base_prefix, 'lib'))
print(os.path.join(sys.base_prefix, 'share', 'zoneinfo'))";

/// A tool in a folder whose path ends in one of these has its loader and its libraries elsewhere in
/// that folder. They are those of Nix, snap and Homebrew, which may also name its own.
const STORES: [&str; 4] = ["/nix/store", "/snap", "/var/lib/snapd/snap", ".linuxbrew"];
const STORE_VARIABLE: &str = "HOMEBREW_PREFIX";

/// A compiler prints a list of paths after each of these.
const LABELS_OF_COMPILER: [&str; 3] = ["programs: =", "libraries: =", "COLLECT_GCC="];

pub struct Installation {
    /// The tool itself. A launcher, such as that of pyenv or rustup, would need the home folder.
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// The files and folders that the tool and its programs read.
    pub paths: Vec<PathBuf>,
}

impl Installation {
    pub fn of(tool: &Tool, layout: Layout) -> Installation {
        let mut paths = Vec::new();
        let real_program = match layout {
            Layout::Compiler(language) => {
                paths = parts_of_compiler(tool, language);
                None
            }
            Layout::Jdk => {
                paths.extend(home_of_jdk(tool));
                paths.first().map(|home| home.join("bin/javac"))
            }
            Layout::Python => {
                paths = absolute_paths(&ask(tool, &["-c", QUESTION_TO_PYTHON]));
                paths.first().cloned()
            }
            Layout::Node => absolute_paths(&ask(tool, &["-p", "process.execPath"])).pop(),
            Layout::Rust => {
                paths = parts_of_linker(tool);
                let sysroot = absolute_paths(&ask(tool, &["--print", "sysroot"])).pop();
                sysroot.map(|sysroot| sysroot.join("bin/rustc"))
            }
        };
        let program = match real_program {
            Some(program) if program.is_file() => program,
            _ => tool.path.clone(),
        };
        paths.extend([tool.path.clone(), program.clone()]);
        let mut arguments = tool.arguments.clone();
        for argument in &mut arguments {
            if let Some(file) = file_named_by(argument.as_ref()) {
                *argument = file.clone().into();
                paths.push(file);
            }
        }
        let libraries: Vec<_> = paths.iter().flat_map(|path| libraries_of(path)).collect();
        let stores: Vec<_> = paths.iter().filter_map(|path| store_of(&identity(path))).collect();
        paths.extend(libraries);
        paths.extend(stores);
        Installation { program, arguments, paths }
    }
}

/// A word may name a file, as in `CC="sh wrapper"`. In the sandbox the tool starts in another
/// folder, so it needs the full path.
fn file_named_by(word: &Path) -> Option<PathBuf> {
    if word.is_file() { path::absolute(word).ok() } else { None }
}

/// GCC and clang both answer these questions, also from behind a script.
fn parts_of_compiler(tool: &Tool, language: &str) -> Vec<PathBuf> {
    let mut reply = ask(tool, &["-print-search-dirs"]);
    reply += &ask(tool, &["-E", "-v", "-x", language, "/dev/null"]);
    // Each folder of headers has a line of its own.
    let mut paths = absolute_paths(&reply);
    let mut names = Vec::new();
    for line in reply.lines() {
        if let Some(list) = LABELS_OF_COMPILER.iter().find_map(|label| line.strip_prefix(label)) {
            names.extend(list.split(':').map(PathBuf::from));
        }
    }
    for question in ["-print-prog-name=as", "-print-prog-name=ld"] {
        names.push(ask(tool, &[question]).trim().into());
    }
    for name in names {
        paths.extend(if name.is_absolute() { Some(name) } else { lookup::installed(&name) });
    }
    for name in ["ar", "nm"] {
        if let Ok(companion) = tools::companion(tool, name) {
            paths.push(companion.path);
        }
    }
    paths
}

/// `rustc` links with the `cc` in `PATH`.
fn parts_of_linker(rustc: &Tool) -> Vec<PathBuf> {
    let Some(path) = lookup::installed("cc".as_ref()) else { return Vec::new() };
    let linker = Tool { path, ..rustc.clone() };
    Installation::of(&linker, Layout::Compiler("c")).paths
}

fn home_of_jdk(javac: &Tool) -> Option<PathBuf> {
    let reply = ask(javac, &["-J-XshowSettings:properties", "-J-version"]);
    let home = reply.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    // Java 8 names a folder inside the JDK.
    Some(home.strip_suffix("/jre").unwrap_or(home).into())
}

/// The programs in `PREFIX/bin` load their libraries from `PREFIX/lib`. A script loads none.
fn libraries_of(path: &Path) -> Vec<PathBuf> {
    let mut folder = identity(path);
    if folder.is_file() && !lookup::is_script(path) {
        folder.pop();
    }
    if !folder.ends_with("bin") {
        return Vec::new();
    }
    vec![folder.with_file_name("lib"), folder.with_file_name("lib64")]
}

fn store_of(path: &Path) -> Option<PathBuf> {
    let named = env::var_os(STORE_VARIABLE).map(|store| identity(store.as_ref()));
    let is_store = |folder: &&Path| {
        STORES.iter().any(|store| folder.ends_with(store)) || named.as_deref() == Some(folder)
    };
    path.ancestors().find(is_store).map(Path::to_owned)
}

fn absolute_paths(reply: &str) -> Vec<PathBuf> {
    let paths = reply.lines().map(|line| PathBuf::from(line.trim()));
    paths.filter(|path| path.is_absolute()).collect()
}

/// Runs the tool as the teacher would, outside the sandbox, and gives its stdout and its stderr.
fn ask(tool: &Tool, arguments: &[&str]) -> String {
    let limits = Limits { time: TIME_LIMIT, ..Limits::default() };
    let run = Turns::default().take(|| {
        let mut command = Command::new(&tool.path);
        command.args(&tool.arguments).args(arguments).stdin(Stdio::null());
        process::fix_environment(&mut command);
        for variable in SEARCH_VARIABLES {
            command.env_remove(variable);
        }
        process::execute(&tool.path, command, &limits)
    });
    let Ok(run) = run else { return String::new() };
    let stdout = run.stdout.read().and_then(|text| start_of(text, MAX_REPLY_BYTES));
    text::from_output(&[stdout.unwrap_or_default(), run.stderr.end].concat())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_the_folder_of_a_store_is_opened() {
        for (tool, store) in [
            ("/nix/store/a1-gcc/bin/cc", Some("/nix/store")),
            ("/snap/node/7/bin/node", Some("/snap")),
            ("/home/ana/.linuxbrew/Cellar/node/bin/node", Some("/home/ana/.linuxbrew")),
            ("/home/ana/snap/code/bin/node", None),
        ] {
            assert_eq!(store_of(tool.as_ref()), store.map(PathBuf::from));
        }
    }
}
