//! A temporary folder of cases, and `judge` run inside it.

use super::{PATIENCE, binary, entries, in_project, outcome};
use assert_cmd::Command;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};
use tempfile::TempDir;

const ROLES: [&str; 4] = ["ACTOR", "CHECKER", "GENERATOR", "REFERENCE"];

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        for (name, content) in files {
            folder.write(name, content);
        }
        folder
    }

    /// One case, `cases/1.in`.
    pub fn with_case(input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Folder {
        let folder = Folder::with(&[]);
        folder.write("cases/1.in", input);
        folder.write("cases/1.out", answer);
        folder
    }

    /// Cases that `cat` passes.
    pub fn passing(stems: &[&str]) -> Folder {
        let folder = Folder::with(&[]);
        for stem in stems {
            folder.write(format!("{stem}.in"), "x\n");
            folder.write(format!("{stem}.out"), "x\n");
        }
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Each word in `ROLES` stands for the program in `actor.rs`, with its script in the variable
    /// of that name. Unless a test says otherwise, `ACTOR` obeys the script in its input.
    pub fn judge(&self, arguments: &str) -> Command {
        let mut judge = Command::from_std(self.judge_to_spawn(arguments));
        judge.timeout(PATIENCE);
        judge
    }

    pub fn judge_to_spawn(&self, arguments: &str) -> process::Command {
        let mut judge = process::Command::new(binary("judge"));
        for word in arguments.split_whitespace() {
            judge.arg(if ROLES.contains(&word) { actor_as(word) } else { word.into() });
        }
        let grades_students = arguments.starts_with("class") || arguments.starts_with("gradebook");
        if grades_students && !has_sandbox() {
            judge.arg("--no-sandbox");
        }
        // With `CARGO` set, `judge` would rebuild the solvers under the other tests.
        judge.env_remove("CARGO").env("ACTOR", "obey");
        judge.current_dir(self.0.path());
        judge
    }

    /// `judge`, for which each `.py` file is a script of the actor.
    pub fn judge_actors(&self, arguments: &str) -> Command {
        let mut judge = self.judge(arguments);
        judge.env("PATH", path_with(actor_as("python3").parent().unwrap()));
        judge
    }

    /// `judge run`, with the actor as the program.
    pub fn grade(&self, options: &str, script: &str) -> Command {
        let mut judge = self.judge(&format!("run {options} -- ACTOR"));
        judge.env("ACTOR", script);
        judge
    }

    /// The files that it holds, at any depth, and dot files too.
    pub fn list(&self) -> Vec<String> {
        let mut names = Vec::new();
        let mut waiting = entries(self.0.path());
        while let Some(path) = waiting.pop() {
            if path.is_dir() && !path.is_symlink() {
                waiting.extend(entries(&path));
            } else {
                let name = path.strip_prefix(self.0.path()).unwrap();
                names.push(name.display().to_string().replace('\\', "/"));
            }
        }
        names.sort();
        names
    }
}

/// Asks the kernel, so that a `judge` that wrongly finds no sandbox cannot skip its own tests.
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64"),
    not(any(posix, portable))
))]
#[allow(unsafe_code)]
pub fn has_sandbox() -> bool {
    unsafe extern "C" {
        fn syscall(number: i64, ...) -> i64;
    }
    // SAFETY: with this flag, `landlock_create_ruleset` only gives the version.
    let version = unsafe { syscall(444, 0_usize, 0_usize, 1_usize) };
    version > 0 && env::var("JUDGE_LANDLOCK_VERSION").as_deref() != Ok("0")
}

#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64"),
    not(any(posix, portable))
)))]
pub fn has_sandbox() -> bool {
    false
}

/// Gives a `PATH` in which this folder comes first.
pub fn path_with(folder: &Path) -> OsString {
    let mut folders = vec![folder.to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    env::join_paths(folders).unwrap()
}

/// Gives the path of the actor under the name of one of its `ROLES`, or under that of Python.
pub fn actor_as(role: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(link_actor_for_each_role);
    FOLDER.join(file_of(role))
}

fn file_of(role: &str) -> String {
    role.to_lowercase() + env::consts::EXE_SUFFIX
}

fn link_actor_for_each_role() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("roles");
    let drafts = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let actor = built_actor(drafts.path());
    fs::create_dir_all(&folder).unwrap();
    for role in ROLES.into_iter().chain(["python", "python3"]) {
        // A link is renamed into place, since another run of the tests may be using the old one.
        let draft = drafts.path().join("link");
        fs::hard_link(&actor, &draft).unwrap();
        fs::rename(&draft, folder.join(file_of(role))).unwrap();
        let _ = fs::remove_file(draft);
    }
    folder
}

/// `cargo test` builds the actor, but `cargo test --test judge` does not. It is then built here.
fn built_actor(scratch: &Path) -> PathBuf {
    let built = binary("actor").with_file_name("examples").join(file_of("ACTOR"));
    let time = |file: &Path| file.metadata().and_then(|metadata| metadata.modified()).ok();
    let sources =
        ["actor.rs", "model.rs", "trespass.rs"].map(|file| in_project("tests/support").join(file));
    if sources.iter().all(|source| time(source) < time(&built)) {
        return built;
    }
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--out-dir"]).arg(scratch).arg(&sources[0]).assert().success();
    scratch.join(file_of("ACTOR"))
}

/// The `outcome` of a run, less what changes from one run or system to the next.
pub fn report(judge: &mut Command) -> String {
    let mut text = outcome(&judge.output().unwrap());
    // The harness shows this only if the test fails.
    println!("{text}");
    for role in ROLES {
        text = text.replace(actor_as(role).to_str().unwrap(), role);
    }
    text.lines().map(|line| steady(line) + "\n").collect()
}

fn steady(line: &str) -> String {
    let words: Vec<_> = line.split_whitespace().collect();
    let line = match words[..] {
        [verdict, ref path @ .., _, "s", _, "MB"] => format!("{verdict} {}", path.join(" ")),
        _ => line.to_string(),
    };
    // Text that is quoted from a program has escapes, and all other backslashes are in paths.
    let is_quoted = line.starts_with("    line ") || line.contains(" | ");
    if cfg!(windows) && !is_quoted { line.replace('\\', "/") } else { line }
}

/// The verdict of each case, in order.
pub fn verdicts(judge: &mut Command) -> String {
    let report = report(judge);
    let first_words = report.lines().filter_map(|line| line.split(' ').next());
    let codes = ["AC", "WA", "RE", "CE", "TLE", "MLE", "OLE"];
    first_words.filter(|word| codes.contains(word)).collect::<Vec<_>>().join(" ")
}

pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Keeps only the names and the marks of a CSV that `judge gradebook` wrote with commas.
pub fn marks(csv: &str) -> String {
    let header = csv.lines().next().unwrap();
    let exercises = header.split(',').position(|column| column == "total").unwrap() - 2;
    let mut table = String::new();
    for line in csv.trim_start_matches('\u{feff}').lines() {
        let cells: Vec<_> = line.split(',').collect();
        table += &format!("{},{}\n", cells[0], cells[2..2 + exercises].join(","));
    }
    table
}
