//! `--explain`.

use crate::support::{in_project, run, transcript};
use std::fs;

/// Checks on the way that the flag leaves stdout alone.
fn explained(line: &str, input: &str) -> String {
    let explain = format!("{line} --explain");
    assert_eq!(run(&explain, input).stdout, run(line, input).stdout);
    transcript(&explain, input)
}

fn case(name: &str) -> String {
    fs::read_to_string(in_project(&format!("cases/{name}.in"))).unwrap()
}

#[test]
fn battle() {
    let inputs = ["21 7 7 12", "100 9 30 100", "8 15 15 8", "40 20 10 3"];
    insta::assert_snapshot!(inputs.map(|input| explained("battle", input)).concat());
}

#[test]
fn chess() {
    insta::assert_snapshot!(explained("chess", &case("chess/opening-position")));
}

#[test]
fn zombies() {
    let pictures = [
        explained("zombies", &case("zombies/statement")),
        explained("zombies", &case("zombies/life-below-zero")),
        explained("zombies --walls", "[[0,22,33],[11,0,11]]\nDDWSA"),
    ];
    insta::assert_snapshot!(pictures.concat());
}

#[test]
fn a_large_walk_gets_a_bounded_summary() {
    let map = ("0 11 22 ".repeat(100) + "\n").repeat(300);
    insta::assert_snapshot!(explained("zombies", &(map + &"DS".repeat(299))));
}
