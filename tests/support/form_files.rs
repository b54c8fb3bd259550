//! The files in `tests/forms`, which any build of a solver must handle.

use super::harness::inputs_under;
use super::{PATIENCE, in_project, text};
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

/// Returns each file that it checked, with what the program made of it.
pub fn check(solver: &str, program: &Path) -> Vec<(PathBuf, Output)> {
    let run = |input: &Path| {
        let mut command = Command::new(program);
        command.pipe_stdin(input).unwrap().timeout(PATIENCE);
        command.assert().append_context("input", input.display().to_string())
    };
    let inputs = |kind| inputs_under(&in_project(&format!("tests/forms/{kind}/{solver}")));
    let mut checked = Vec::new();
    for input in inputs("accepted") {
        let answer = run(&input).success().stdout(fs::read(input.with_extension("out")).unwrap());
        checked.push((input, answer.get_output().clone()));
    }
    for input in inputs("refused") {
        let refusal = run(&input).code(1).stdout("");
        let message = text(&refusal.get_output().stderr).lines().last().unwrap();
        assert!(message.starts_with(&format!("{solver}: line ")), "{input:?}: {message}");
        for part in fs::read_to_string(input.with_extension("says")).unwrap().lines() {
            assert!(message.contains(part), "{input:?}: no {part:?} in {message:?}");
        }
        checked.push((input, refusal.get_output().clone()));
    }
    checked
}
