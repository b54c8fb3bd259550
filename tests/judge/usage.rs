//! Help, version and wrong flags.

use crate::support::{command, run, transcript, wrong_usage};

#[test]
fn help() {
    assert_eq!(run("judge -h", ""), run("judge --help", ""));
    let pages = ["", "run", "gradebook", "class", "answer", "stress", "bundle"]
        .map(|it| transcript(&format!("judge {it} --help"), ""));
    assert!(pages.iter().all(|page| page.lines().count() < 48));
    insta::assert_snapshot!("help_judge", pages.concat());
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
        "judge run --junit --compare exact x",
        "judge run --cpu-limit 0",
        "judge run --tolerance -1",
        "judge run --tolerance 1 --compare exact",
        "judge run --tolerance 1 --compare lines",
        "judge run --tolerance 1 --checker c",
        "judge run --compare exact --checker c",
        "judge run --ignore-case --checker c",
        "judge run --compare exact --ignore-case",
        "judge run --checker-style kattis",
        "judge run --checker c --checker-style boca",
        "judge run --points 10,,20",
        "judge run --points 2.5",
        "judge class cases",
        "judge class cases a --separator ;",
        "judge class cases a --csv b --separator ab",
        "judge answer",
        "judge stress battle",
        "judge stress -- cat",
        "judge stress --generator cat -- cat",
        "judge stress go -- cat",
        "judge stress battle --rounds 0 -- cat",
        "judge bundle battle -o",
        "judge bundle battle --explain",
        "judge bundle battle -- cat",
    ]));
}
