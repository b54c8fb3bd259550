//! Help, version and wrong flags.

use crate::support::{command, run, solvers, transcript, wrong_usage};

#[test]
fn help() {
    for program in solvers() {
        assert_eq!(run(&format!("{program} -h"), ""), run(&format!("{program} --help"), ""));
        insta::assert_snapshot!(
            format!("help_{program}"),
            transcript(&format!("{program} --help"), "")
        );
    }
}

#[test]
fn version() {
    for program in solvers() {
        for flag in ["--version", "-V"] {
            let expected = format!("{program} {}\n", env!("CARGO_PKG_VERSION"));
            command(&format!("{program} {flag}")).assert().success().stdout(expected).stderr("");
        }
    }
}

#[test]
fn wrong_flags_of_a_solver() {
    insta::assert_snapshot!(wrong_usage(&[
        "battle --walls",
        "battle input.txt",
        "zombies --seed=1",
        "battle --size 3",
        "battle --random --interactive",
        "zombies --random --size 0",
        "chess --random --size 101",
        "chess --seed 7",
        "chess --random --seed",
        "chess --random --seed -1",
        "chess --random --seed 1 --seed 2",
        "chess --random --validate",
    ]));
}
