//! What only Windows needs.

use crate::support::folder::{Folder, actor_as, verdicts};
use crate::support::in_project;
use predicates::str::contains;
use std::fs;

#[test]
fn a_crash_is_shown_with_its_name() {
    let judged = Folder::with_case("", "").grade("", "crash").assert().code(1);
    judged.stdout(contains("ended by 0xC0000005 (access violation)"));
}

#[test]
fn a_program_in_this_folder_is_found_and_wildcards_are_expanded() {
    let folder = Folder::passing(&["t/1", "t/2", "t/other"]);
    fs::copy(actor_as("ACTOR"), folder.path("mine.exe")).unwrap();
    for name in ["mine", "mine.exe"] {
        let mut judge = folder.judge(&format!("run t\\?.in -- {name}"));
        assert_eq!(verdicts(judge.env("MINE", "cat")), "AC AC");
    }
}

#[test]
fn a_cpu_limit_is_kept_or_else_said_to_be_unchecked() {
    let output =
        Folder::with_case("", "").grade("--cpu-limit 0.001", "hoard 300").output().unwrap();
    let is_said =
        String::from_utf8_lossy(&output.stderr).contains("CPU time limit was not checked");
    assert!(output.stdout.starts_with(b"TLE") || is_said);
}

#[test]
#[ignore = "needs python"]
fn python_passes_the_cases_of_chess() {
    let source = "import sys\ncodes = sys.stdin.read().split()\n\
        for code, name in enumerate('Peão Bispo Cavalo Torre Rainha Rei'.split(), 1):\n \
        n = codes.count(str(code))\n print(f'- {name}: {n} peça' + '(s)' * (n != 1))\n";
    let folder = Folder::with(&[("mine.py", source)]);
    let mut judge = folder.judge("run --time-limit 50");
    judge.arg(in_project("cases/chess")).args(["--", "mine.py"]).assert().success();
}
