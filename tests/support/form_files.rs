//! The files in `tests/forms`, which any build of a solver must handle.

use super::{PATIENCE, entries, in_project, text};
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns how many files it checked.
pub fn check(solver: &str, program: &Path) -> usize {
    let run = |input: &Path| {
        let mut command = Command::new(program);
        command.pipe_stdin(input).unwrap().timeout(PATIENCE);
        command.assert().append_context("input", input.display().to_string())
    };
    let (accepted, refused) = (inputs("accepted", solver), inputs("refused", solver));
    for input in &accepted {
        run(input).success().stdout(fs::read(input.with_extension("out")).unwrap());
    }
    for input in &refused {
        let refusal = run(input).code(1).stdout("");
        let message = text(&refusal.get_output().stderr).lines().last().unwrap();
        assert!(message.starts_with(&format!("{solver}: line ")), "{input:?}: {message}");
        for part in fs::read_to_string(input.with_extension("says")).unwrap().lines() {
            assert!(message.contains(part), "{input:?}: no {part:?} in {message:?}");
        }
    }
    accepted.len() + refused.len()
}

pub fn inputs(kind: &str, solver: &str) -> Vec<PathBuf> {
    let folder = in_project(&format!("tests/forms/{kind}/{solver}"));
    let files = if folder.exists() { entries(&folder) } else { Vec::new() };
    files.into_iter().filter(|file| file.extension().is_some_and(|end| end == "in")).collect()
}
