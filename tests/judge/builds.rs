//! `judge` as cargo builds it from a fresh copy of the source.

#![cfg(unix)]

use crate::support::folder::Folder;
use crate::support::harness::files_under;
use crate::support::in_project;
use assert_cmd::Command;
use predicates::str::{contains, starts_with};
use std::fs;

fn fresh_copy() -> Folder {
    let copy = Folder::with(&[("cases/battle/1.in", "21 7 7 12"), ("cases/battle/1.out", "1\n")]);
    let others = ["Cargo.toml", "Cargo.lock", "tests/speed/bench.rs", "tests/support/actor.rs"]
        .map(in_project);
    for file in files_under(&in_project("src")).iter().chain(&others) {
        copy.write(file.strip_prefix(in_project("")).unwrap(), fs::read(file).unwrap());
    }
    copy
}

fn judge_run(copy: &Folder, arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--offline", "--target-dir", "built", "--bin", "judge", "--", "run"]);
    cargo.args(arguments).current_dir(copy.path(""));
    cargo
}

#[test]
#[ignore = "builds the package again"]
fn cargo_run_never_grades_an_out_of_date_solver() {
    let copy = fresh_copy();
    judge_run(&copy, &[]).assert().success();
    copy.write("src/bin/battle.rs", "fn main() { println!(\"2\") }");
    judge_run(&copy, &[]).assert().code(1).stdout(starts_with("WA"));
    copy.write("src/bin/battle.rs", "fn main() {");
    judge_run(&copy, &[]).assert().code(2).stdout("").stderr(contains("nothing was graded"));
}

#[test]
#[ignore = "builds the package again"]
fn without_system_calls_it_still_grades_and_says_what_it_cannot_enforce() {
    let copy = fresh_copy();
    for (script, verdict) in [
        ("sleep 2 & echo 1", "AC"),
        ("head -c 1000000 /dev/zero >&2; echo 2", "WA"),
        ("echo 1; exit 1", "RE"),
        ("exec sleep 100", "TLE"),
        ("exec yes", "OLE"),
    ] {
        let mut judge =
            judge_run(&copy, &["--time-limit=1", "--output-limit=1", "--", "sh", "-c", script]);
        let graded = judge.env("RUSTFLAGS", "--cfg portable").assert();
        graded.stdout(starts_with(verdict)).stderr(contains("memory limit is not enforced"));
    }
}
