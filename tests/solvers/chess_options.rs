//! `chess --validate` and `chess --random`.

use crate::support::{command, run, text, transcript};
use std::collections::HashSet;

const FULL_SETS: &str = "43256234 11111111 11111111 43256234 00000000 00000000 00000000";

#[test]
fn validate_allows_two_full_sets_and_not_one_piece_more() {
    command("chess --validate").write_stdin(format!("{FULL_SETS} 00000000")).assert().success();
    for code in 1..=6 {
        let board = format!("{FULL_SETS} 0000000{code}");
        command("chess --validate").write_stdin(board.clone()).assert().code(1).stdout("");
        command("chess").write_stdin(board).assert().success();
    }
}

#[test]
fn validate_names_every_piece_over_its_limit() {
    insta::assert_snapshot!(transcript("chess --validate", format!("{FULL_SETS}\n06543211")));
}

#[test]
fn random_boards_are_valid_and_vary() {
    let (mut sizes, mut used_squares) = (HashSet::new(), HashSet::new());
    for seed in 0..60 {
        let board = run(&format!("chess --random --seed {seed}"), "").stdout;
        command("chess --validate").write_stdin(board.clone()).assert().success();
        let squares = text(&board).split_whitespace().enumerate();
        let taken: Vec<_> = squares.filter(|(_, code)| *code != "0").map(|(at, _)| at).collect();
        sizes.insert(taken.len());
        used_squares.extend(taken);
    }
    assert!(sizes.len() > 16, "{sizes:?}");
    assert_eq!(used_squares.len(), 64);
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let seeds = [7, u64::MAX].map(|seed| transcript(&format!("chess --random --seed {seed}"), ""));
    insta::assert_snapshot!(seeds.concat());
}

#[test]
fn the_seed_that_was_used_is_told() {
    let first = run("chess --random", "");
    let seed = text(&first.stderr).split_whitespace().last().unwrap();
    assert_ne!(run("chess --random", "").stderr, first.stderr);
    command(&format!("chess --random --seed={seed}")).assert().stdout(first.stdout).stderr("");
}
