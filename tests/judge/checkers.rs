//! `--checker`. The actor is the checker too.

use crate::support::folder::{Folder, report};
use predicates::str::contains;

fn checked(folder: &Folder, options: &str, checker: &str) -> assert_cmd::Command {
    let mut judge = folder.grade(&format!("--checker CHECKER {options}"), "say output");
    judge.env("CHECKER", checker);
    judge
}

#[test]
fn each_style_has_its_own_call_and_replies() {
    let folder = Folder::with_case("input\n", "answer\n");
    let kattis = "--checker-style kattis";
    let reports = [
        ("", "show $1; show $2; show $3; exit 1"),
        ("--checker-style testlib", "say unused; warn ok, 1 number"),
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
    let mut judge = folder.grade("--checker CHECKER --checker-style kattis", "say write seen yes");
    judge.env("CHECKER", "obey; exit 43").assert().code(1);
    assert_eq!(folder.read("seen"), "yes");
}

#[test]
fn a_cms_checker_gets_the_answer_first_and_prints_a_score() {
    let folder = Folder::with_case("input\n", "answer\n");
    for (script, code, says) in [
        ("say 1", 0, "AC"),
        ("say 1.000; warn very good", 0, "checker | very good"),
        ("say 0.99; warn too far", 1, "checker | too far"),
        ("exit-if-same $2 cases/1.out 0; say 1", 2, "it printed no score"),
        ("say right", 2, "it printed no score"),
        ("say nan", 2, "it printed no score"),
        ("say 100", 2, "above 1"),
        ("say 1; exit 1", 2, "exit code 1"),
    ] {
        let report = report(&mut checked(&folder, "--checker-style cms", script));
        assert!(report.contains(says) && report.ends_with(&format!("[exit {code}]\n")), "{report}");
    }
}

#[test]
fn a_checker_that_cannot_say_no_stops_the_run_unless_its_style_is_named() {
    let folder = Folder::with_case("", "7\n");
    // The second crashes on words.
    for script in ["say 0", "number-in $2; say 0"] {
        let mut judge = folder.grade("--checker CHECKER", "write ran; say 8");
        let stopped = judge.env("CHECKER", script).assert().code(2).stdout("");
        stopped.stderr(contains("cannot say no")).stderr(contains("--checker-style cms"));
        assert!(!folder.path("ran").exists());
    }
    checked(&folder, "--checker-style testlib", "say 0").assert().success();
    let mut stress = folder.judge("stress battle --checker CHECKER -- ACTOR");
    stress.env("CHECKER", "say 0").assert().code(2).stderr(contains("cannot say no"));
}

#[test]
fn a_checker_that_crashes_on_junk_or_takes_any_number_can_say_no() {
    let folder = Folder::with_case("", "7\n");
    for script in ["number-in $2", "number-in $2; exit-if-same $2 $3 0; say 0; exit 1"] {
        let mut judge = folder.grade("--checker CHECKER --strict", "say 7");
        judge.env("CHECKER", script).assert().success();
    }
}

#[test]
fn a_checker_that_rejects_even_the_answer_gets_a_warning() {
    let folder = Folder::with_case("", "answer\r\n");
    let broken = report(&mut checked(&folder, "", "exit 1"));
    assert!(broken.contains("warning: CHECKER: this checker rejected every output"), "{broken}");
    checked(&folder, "", "exit-if-same $2 $3 0; exit 1").assert().code(1).stderr("");
}

#[test]
fn an_input_needs_no_answer() {
    let folder = Folder::with(&[("cases/1.in", ""), ("cases/input2.txt", ""), ("empty", "")]);
    let options = "--strict --checker-style testlib";
    let passed = checked(&folder, options, "exit-if-same $3 empty 0; exit 1").assert().success();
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
    std::os::unix::fs::symlink(crate::support::folder::actor_as("ACTOR"), folder.path("true"))
        .unwrap();
    folder.grade("--checker true", "cat").env("TRUE", "exit 1").assert().code(1);
}
