//! The harness behind `cases.rs` fails when it should.

use crate::support::folder::Folder;
use crate::support::harness::{TIME_LIMIT, check, inputs_under};
use crate::support::{binary, in_project, solvers};
use std::fs;

const BATTLE: &str = "21 7 7 12\n";

/// A folder with one good case for each solver, and these files besides.
fn cases_with(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(files);
    for solver in solvers() {
        let input = &inputs_under(&in_project("cases").join(&solver))[0];
        for extension in ["in", "out"] {
            let content = fs::read(input.with_extension(extension)).unwrap();
            folder.write(format!("{solver}/good.{extension}"), content);
        }
    }
    folder
}

fn faults(folder: &Folder) -> String {
    check(&folder.path(""), binary, TIME_LIMIT).unwrap_err()
}

#[test]
fn finds_nested_cases_and_ignores_other_files() {
    let folder = cases_with(&[
        ("battle/more/deep.in", BATTLE),
        ("battle/more/deep.out", "1\n"),
        ("battle/README.md", ""),
        ("battle/._good.in", ""),
    ]);
    let passed = check(&folder.path(""), binary, TIME_LIMIT).unwrap();
    assert!(passed.contains("ok battle/good\nok battle/more/deep\n"), "{passed}");
}

#[test]
fn reports_every_failing_case_with_its_difference() {
    let folder = cases_with(&[]);
    for (name, input, answer) in [
        ("wrong", BATTLE, "2\n"),
        ("no-newline", BATTLE, "1"),
        ("crlf", BATTLE, "1\r\n"),
        ("trailing-space", BATTLE, "1 \n"),
        ("extra-line", BATTLE, "1\n\n"),
        ("refused", "0", ""),
        ("note-on-stderr", "Entrada\n21 7 7 12", "1\n"),
    ] {
        folder.write(format!("battle/{name}.in"), input);
        folder.write(format!("battle/{name}.out"), answer);
    }
    insta::assert_snapshot!(faults(&folder));
}

#[test]
fn fails_on_a_file_that_it_cannot_check() {
    for (file, fault) in [
        ("battle/alone.in", "battle/alone.in: an .in with no .out\n"),
        ("battle/alone.out", "battle/alone.out: an .out with no .in\n"),
        ("batle/1.in", "batle: the folder names no solver\n"),
        ("1.in", "1.in: not in a solver's folder\n"),
        ("battle/1.IN", "battle/1.IN: not named NAME.in or NAME.out\n"),
        ("battle/1.in.txt", "battle/1.in.txt: not named NAME.in or NAME.out\n"),
        ("battle/good.ans", "battle/good.ans: not named NAME.in or NAME.out\n"),
    ] {
        assert_eq!(faults(&cases_with(&[(file, BATTLE)])), fault);
    }
}

#[test]
fn fails_on_a_solver_with_no_cases() {
    let folder = cases_with(&[]);
    fs::remove_dir_all(folder.path("chess")).unwrap();
    assert_eq!(faults(&folder), "chess: the solver has no cases\n");
    folder.write("chess/README.md", "");
    assert_eq!(faults(&folder), "chess: the solver has no cases\n");
}

#[cfg(unix)]
#[test]
fn stops_a_solver_that_hangs() {
    // With `sh` as the solver, the input is the script.
    let folder = Folder::with(&[("battle/hang.in", "exec sleep 100"), ("battle/hang.out", "")]);
    let limit = std::time::Duration::from_millis(200);
    let faults = check(&folder.path(""), |_| "sh".into(), limit).unwrap_err();
    assert!(faults.contains("battle/hang.in: killed, by a crash or the time limit"), "{faults}");
}
