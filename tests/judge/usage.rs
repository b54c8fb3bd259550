//! Help, version and wrong flags.

use crate::support::{command, run, transcript, wrong_usage};

#[test]
fn help() {
    assert_eq!(run("judge -h", ""), run("judge --help", ""));
    insta::assert_snapshot!("help_judge", transcript("judge --help", ""));
}

#[test]
fn version() {
    for flag in ["--version", "-V"] {
        let expected = format!("judge {}\n", env!("CARGO_PKG_VERSION"));
        command(&format!("judge {flag}")).assert().success().stdout(expected).stderr("");
    }
}

#[test]
fn wrong_flags_of_judge() {
    insta::assert_snapshot!(wrong_usage(&[
        "judge",
        "judge test",
        "judge run --fast",
        "judge run --",
        "judge run --compare",
        "judge run --compare=words",
        "judge run --junit --quiet",
        "judge run --quiet=no",
        "judge run --time-limit 0",
        "judge run --time-limit 0,5",
        "judge run --time-limit nan",
        "judge run --memory-limit -1",
        "judge run --output-limit inf",
        "judge run -j0",
        "judge bundle battle -o",
        "judge bundle battle --explain",
        "judge bundle battle -- cat",
    ]));
}
