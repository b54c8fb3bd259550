//! `battle --interactive`.

use crate::support::{command, run, text, transcript};

const PLAY: &str = "battle --interactive";

fn results(input: impl AsRef<[u8]>) -> Vec<&'static str> {
    let output = run(PLAY, input);
    assert!(output.status.success());
    let words = ["Jogador 1 vence", "Jogador 2 vence", "Empate"];
    let in_line = |line: &str| words.into_iter().find(|words| line.contains(words));
    text(&output.stdout).lines().filter_map(in_line).collect()
}

#[test]
fn a_wrong_value_is_asked_again() {
    insta::assert_snapshot!(transcript(
        PLAY,
        "21\n\n0\n101\n-7\n7.5\nsete\n7 7\n 07 \n7\n12\nnão\n"
    ));
}

#[test]
fn sim_starts_another_battle() {
    let input = "5\n9\n30\n5\nsim\n8\n15\n15\n8\nS\n40\n20\n10\n3\nchega\n";
    insta::assert_snapshot!(transcript(PLAY, input));
}

#[test]
fn the_end_of_input_ends_it_politely() {
    insta::assert_snapshot!(transcript(PLAY, "21\n"));
    for length in 0..=8 {
        let output = run(PLAY, &"1\n2\n3\n4\n"[..length]);
        assert!(output.status.success() && text(&output.stdout).ends_with("Até a próxima!\n"));
    }
}

#[test]
fn only_the_announcement_has_the_words_of_a_result() {
    assert_eq!(results("21\n7\n7\n"), [""; 0]);
    assert_eq!(
        results("\u{feff}21\r\n7\r\n7\r\n12\r\n SIM \r\n1\r\n1\r\n1\r\n1"),
        ["Jogador 1 vence", "Empate"]
    );
    assert_eq!(results("5\n9\n30\n5\nsimples\n1\n1\n1\n1\n"), ["Jogador 2 vence"]);
}

#[test]
fn binary_data_is_refused() {
    let refusal = command(PLAY).write_stdin([0; 100]).assert().code(1);
    refusal.stderr(predicates::str::contains("line 1, column 1: expected a line of text"));
}

#[test]
fn sair_ends_it_at_any_question() {
    for answered in 0..=4 {
        let output = run(PLAY, "1\n".repeat(answered) + "Sair\n1\n1\n1\n1\n");
        let screen = text(&output.stdout);
        assert!(output.status.success() && screen.ends_with("Até a próxima!\n"));
        assert_eq!((screen.contains("Empate"), screen.contains("Erro")), (answered == 4, false));
    }
}

#[test]
fn yes_may_have_punctuation() {
    assert_eq!(results("1\n1\n1\n1\nSim!\n1\n1\n1\n1\nsim.\n1\n1\n1\n1\n").len(), 3);
}

#[test]
fn an_arrow_key_gets_the_question_again() {
    let keys = "\x1b[A\n1\x1b[D\n1\n1\n1\n1\n\x1bOAsim\nsim\n1\n1\n1\n1\n";
    assert_eq!(results(keys).len(), 2);
    let screen = run(PLAY, keys).stdout;
    assert_eq!(text(&screen).matches("Erro: as setas").count(), 3);
    assert!(!text(&screen).contains(['\x1b', '\\']));
}
