//! What the tests share.

#![allow(dead_code, reason = "each test binary uses its own part of this")]

pub mod folder;
pub mod harness;
pub mod model;
pub mod moodle;
pub mod random;
pub mod sample;
pub mod zip;

use assert_cmd::Command;
use gabarito::input::Reader;
use gabarito::problems::{battle, chess, zombies};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;
use std::{env, fs};

/// Only there to turn a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The sorted contents of a folder.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Taken from `src/bin`, so that a new solver cannot go untested.
pub fn solvers() -> Vec<String> {
    let sources = entries(&in_project("src/bin"));
    let sources = sources.iter().filter(|path| path.extension().is_some_and(|end| end == "rs"));
    sources.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect()
}

pub fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_judge")).with_file_name(file)
}

/// One of our binaries with its arguments, as in `chess --seed 7`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(binary(words.next().unwrap()));
    // With `CARGO` set, `judge` would rebuild the solvers under the other tests.
    command.args(words).env_remove("CARGO").timeout(PATIENCE);
    command
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Output {
    command(line).write_stdin(input.as_ref()).output().unwrap()
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// Stdout, stderr and the exit code together, for a snapshot.
pub fn outcome(output: &Output) -> String {
    let section = |name: &str, bytes: &[u8]| match text(bytes) {
        "" => String::new(),
        text if text.ends_with('\n') => format!("[{name}]\n{text}"),
        text => format!("[{name}, with no final newline]\n{text}\n"),
    };
    let (stdout, stderr) = (section("stdout", &output.stdout), section("stderr", &output.stderr));
    format!("{stdout}{stderr}[exit {}]\n", output.status.code().unwrap())
}

/// A command, its input and its `outcome`.
pub fn transcript(line: &str, input: impl AsRef<[u8]>) -> String {
    let mut shown = input.as_ref().escape_ascii().to_string();
    if shown.len() > 90 {
        shown = format!("{} ... {}", &shown[..40], &shown[shown.len() - 40..]);
    }
    let redirection = if shown.is_empty() { String::new() } else { format!(" < {shown}") };
    format!("$ {line}{redirection}\n{}\n", outcome(&run(line, input)))
}

/// The transcripts of command lines that must be refused.
pub fn wrong_usage(lines: &[&str]) -> String {
    for line in lines {
        command(line).assert().code(2).stdout("");
    }
    lines.iter().map(|line| transcript(line, "")).collect()
}

/// Calls the library, for the tests that try too many inputs to start a process for each.
pub fn solve(problem: &str, mut reader: Reader<impl Read>) -> Result<String, String> {
    let result = match problem {
        "battle" => battle::solve(&mut reader).map(|answer| answer.to_string()),
        "chess" => chess::solve(&mut reader).map(|answer| answer.to_string()),
        "zombies" => zombies::solve(&mut reader).map(|answer| answer.to_string()),
        _ => panic!("no problem is called {problem}"),
    };
    result.map_err(|error| error.to_string())
}
