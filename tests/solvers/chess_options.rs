//! `chess --validate` and `chess --random`.

use crate::support::harness::inputs_under;
use crate::support::{command, in_project, run, text, transcript};
use std::collections::HashSet;
use std::fs;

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

/// The statement invites a check on the limits, and a solution that has one is right too.
#[test]
fn every_case_passes_validate() {
    for input in inputs_under(&in_project("cases/chess")) {
        let output = run("chess --validate", fs::read(&input).unwrap());
        assert!(output.status.success(), "{input:?}: {}", text(&output.stderr));
    }
}

#[test]
fn without_validate_any_number_of_pieces_is_counted() {
    let answer = "- Peão: 0 peça(s)\n- Bispo: 0 peça(s)\n- Cavalo: 0 peça(s)\n\
                  - Torre: 0 peça(s)\n- Rainha: 0 peça(s)\n- Rei: 64 peça(s)\n";
    command("chess").write_stdin("6 6 6 6 6 6 6 6\n".repeat(8)).assert().success().stdout(answer);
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
