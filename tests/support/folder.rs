//! A temporary folder of cases, and `judge` run inside it.

use super::{command, outcome};
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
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

    pub fn judge(&self, arguments: &str) -> Command {
        let mut judge = command(&format!("judge {arguments}"));
        judge.current_dir(self.0.path());
        judge
    }

    /// `judge run`, with a shell script as the program.
    pub fn grade(&self, options: &str, script: &str) -> Command {
        let mut judge = self.judge(&format!("run {options} -- sh -c"));
        judge.arg(script);
        judge
    }
}

/// The `outcome` of a run, less the times and sizes that change from one to the next.
pub fn report(judge: &mut Command) -> String {
    let steady = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [verdict, ref path @ .., _, "s", _, "MB"] => format!("{verdict} {}\n", path.join(" ")),
        _ => format!("{line}\n"),
    };
    outcome(&judge.output().unwrap()).lines().map(steady).collect()
}
