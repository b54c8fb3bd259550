//! `--checker`. The actor is the checker too, with the script in `ACTOR_3`.

use crate::support::folder::{Folder, report};
use predicates::str::contains;

fn checked(folder: &Folder, options: &str, checker: &str) -> assert_cmd::Command {
    let mut judge = folder.grade(&format!("--checker ACTOR {options}"), "say output");
    judge.env("ACTOR_3", checker);
    judge
}

#[test]
fn each_style_has_its_own_call_and_replies() {
    let folder = Folder::with_case("input\n", "answer\n");
    let kattis = "--checker-style kattis";
    let reports = [
        ("", "show $1; show $2; show $3; exit 1"),
        ("", "say unused; warn ok, 1 number"),
        ("", "exit 2"),
        ("", "warn FAIL no such file; exit 3"),
        ("", "exit 42"),
        (kattis, "exit 42"),
        (kattis, "write $3judgemessage.txt too far; exit 43"),
        (kattis, "exit-if-same $1 cases/1.in 0; exit 42"),
        (kattis, "exit-if-same $2 cases/1.out 1; exit 42"),
    ];
    let reports = reports.map(|(style, script)| report(&mut checked(&folder, style, script)));
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn a_kattis_checker_gets_the_output_on_stdin() {
    let folder = Folder::with_case("", "");
    let mut judge = folder.grade("--checker ACTOR --checker-style kattis", "say write seen yes");
    judge.env("ACTOR_3", "call -; exit 43").assert().code(1);
    assert_eq!(folder.read("seen"), "yes");
}

#[test]
fn an_input_needs_no_answer() {
    let folder = Folder::with(&[("cases/1.in", ""), ("cases/input2.txt", ""), ("empty", "")]);
    let passed = checked(&folder, "--strict", "exit-if-same $3 empty 0; exit 1").assert().success();
    passed.stdout(contains("2 passed"));
}

#[test]
fn a_checker_that_cannot_start_gives_no_verdict() {
    let judged = Folder::with_case("", "").grade("--checker no-such-checker", "cat").assert();
    judged.code(2).stdout("").stderr(contains("no-such-checker: cannot be started"));
}

#[test]
#[ignore = "slow"]
fn a_checker_that_hangs_gives_no_verdict() {
    let judged = checked(&Folder::with_case("", ""), "", "sleep 100").assert();
    judged.code(2).stdout("").stderr(contains("it took over 10 s"));
}

#[cfg(unix)]
#[test]
fn a_checker_in_this_folder_comes_before_a_command_of_the_same_name() {
    let folder = Folder::with_case("", "");
    std::os::unix::fs::symlink(crate::support::folder::actor(), folder.path("true")).unwrap();
    folder.grade("--checker true", "cat").env("ACTOR_3", "exit 1").assert().code(1);
}
