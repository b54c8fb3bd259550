//! A temporary folder of cases, and `judge` run inside it.

use super::{PATIENCE, binary, entries, in_project, outcome};
use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, process, thread};
use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, content)| folder.write(name, content));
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

    /// The word `ACTOR` stands for the program in `actor.rs`.
    pub fn judge(&self, arguments: &str) -> Command {
        let mut judge = Command::from_std(self.judge_to_spawn(arguments));
        judge.timeout(PATIENCE);
        judge
    }

    pub fn judge_to_spawn(&self, arguments: &str) -> process::Command {
        let mut judge = process::Command::new(binary("judge"));
        let word = |word| if word == "ACTOR" { actor().into() } else { PathBuf::from(word) };
        // With `CARGO` set, `judge` would rebuild the solvers under the other tests.
        judge.args(arguments.split_whitespace().map(word)).env_remove("CARGO");
        judge.current_dir(self.0.path());
        judge
    }

    /// `judge run`, with the actor as the program.
    pub fn grade(&self, options: &str, script: &str) -> Command {
        let mut judge = self.judge(&format!("run {options} -- ACTOR"));
        judge.arg(script);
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

/// `cargo test` builds it, but `cargo test --test judge` does not.
pub fn actor() -> &'static Path {
    static ACTOR: LazyLock<PathBuf> = LazyLock::new(|| {
        let name = binary("actor").file_name().unwrap().to_owned();
        let built = binary("actor").with_file_name("examples").join(&name);
        let time = |file: &Path| file.metadata().and_then(|it| it.modified()).ok();
        let sources = ["actor.rs", "model.rs"].map(|file| in_project("tests/support").join(file));
        if sources.iter().all(|source| time(source) < time(&built)) {
            return built;
        }
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--out-dir"]).args([&folder, &sources[0]]).assert().success();
        folder.join(name)
    });
    &ACTOR
}

/// The `outcome` of a run, less what changes from one run or system to the next.
pub fn report(judge: &mut Command) -> String {
    let steady = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [verdict, ref path @ .., _, "s", _, "MB"] => format!("{verdict} {}\n", path.join(" ")),
        _ => format!("{line}\n"),
    };
    // Text that is quoted from a program has escapes, and all other backslashes are in paths.
    let as_on_unix = |line: String| {
        let is_quoted = line.starts_with("    line ") || line.contains(" | ");
        if cfg!(windows) && !is_quoted { line.replace('\\', "/") } else { line }
    };
    let text = outcome(&judge.output().unwrap()).replace(actor().to_str().unwrap(), "ACTOR");
    text.lines().map(steady).map(as_on_unix).collect()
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
