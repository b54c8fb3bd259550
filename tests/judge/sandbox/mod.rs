//! The sandbox of `gradebook` and `class`. On a kernel that has none, only the refusal is tested.

mod limits;
mod load;
mod own_folder;
mod reach;
mod runtimes;
mod tools;

use crate::support::folder::Folder;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn with_no_sandbox_nothing_runs_unless_the_command_line_says_so() {
    let folder = Folder::passing(&["soma/1"]);
    let ran = folder.path("ran");
    folder.write("turma/ana.py", format!("write {}; say x", ran.display()));
    for command in ["gradebook", "class"] {
        // The helper would add `--no-sandbox` after a command that it can see.
        let mut judge = folder.judge_actors("");
        judge.args([command, "soma", "turma"]).env("JUDGE_LANDLOCK_VERSION", "0");

        let refusal = judge.assert().code(2).stdout("");

        refusal.stderr(contains("there is none here").and(contains("--no-sandbox")));
        assert!(!ran.exists());
        judge.arg("--no-sandbox").assert().success();
        std::fs::remove_file(&ran).unwrap();
    }

    folder.write("soma/judge.options", "--no-sandbox");
    folder.judge_actors("gradebook soma turma").assert().code(2).stderr(contains("line 1"));
}
