//! Help, version and wrong flags.

mod support;

use support::{command, run, solvers, transcript};

fn wrong_usage(lines: &[&str]) -> String {
    for line in lines {
        command(line).assert().code(2).stdout("");
    }
    lines.iter().map(|line| transcript(line, "")).collect()
}

fn programs() -> Vec<String> {
    [solvers(), vec!["judge".into()]].concat()
}

#[test]
fn help() {
    for program in programs() {
        assert_eq!(run(&format!("{program} -h"), ""), run(&format!("{program} --help"), ""));
        insta::assert_snapshot!(
            format!("help_{program}"),
            transcript(&format!("{program} --help"), "")
        );
    }
}

#[test]
fn version() {
    for program in programs() {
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
        "chess --seed 7",
        "chess --random --seed",
        "chess --random --seed -1",
        "chess --random --seed 1 --seed 2",
        "chess --random --validate",
    ]));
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
