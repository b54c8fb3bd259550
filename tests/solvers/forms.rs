//! Input as people really save it.

use crate::support::harness::{files_under, inputs_under};
use crate::support::{command, in_project, solve, text, transcript};
use assert_cmd::assert::Assert;
use gabarito::input::Reader;
use std::fs;
use std::path::Path;

fn assert_same(problem: &str, clean: &str, forms: &[&[u8]]) {
    let expected = solve(problem, Reader::new(clean.as_bytes())).unwrap();
    for &form in forms {
        let answer = solve(problem, Reader::new(form));
        assert_eq!(answer.as_ref(), Ok(&expected), "{}", form.escape_ascii());
    }
}

/// Runs a sample through the solver that its folder is named for.
fn run_sample(input: &Path) -> (String, Assert) {
    let solver = input.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let ended = command(solver).pipe_stdin(input).unwrap().assert();
    (solver.into(), ended.append_context("input", input.display().to_string()))
}

#[test]
fn each_accepted_sample_gives_its_answer() {
    for input in inputs_under(&in_project("tests/forms/accepted")) {
        let (_, ended) = run_sample(&input);

        ended.success().stdout(fs::read(input.with_extension("out")).unwrap());
    }
}

#[test]
fn each_refused_sample_gives_its_message() {
    for input in inputs_under(&in_project("tests/forms/refused")) {
        let (solver, ended) = run_sample(&input);

        let refusal = ended.code(1).stdout("");
        let message = text(&refusal.get_output().stderr).lines().last().unwrap();
        assert!(message.starts_with(&format!("{solver}: line ")), "{input:?}: {message}");
        for part in fs::read_to_string(input.with_extension("says")).unwrap().lines() {
            assert!(message.contains(part), "{input:?}: no {part:?} in {message:?}");
        }
    }
}

#[test]
fn each_sample_file_is_an_input_or_the_companion_of_one() {
    let forms = in_project("tests/forms");
    assert_eq!(files_under(&forms).len(), 2 * inputs_under(&forms).len());
}

#[test]
fn each_title_gets_a_note() {
    let input = "# 1\n\nExemplo de entrada número 1, copiado do PDF\nSaída \x1b[2J\n21 7 7 12\n";
    let transcripts = [transcript("battle", input), transcript("battle", b"Sa\xedda\n21 7 7 0\n")];
    insta::assert_snapshot!(transcripts.concat());
}

#[test]
fn a_note_leaves_out_the_blanks_at_the_end_of_a_line() {
    for blanks in ["\u{a0}", " \t", "\u{202f}\u{200b} "] {
        let input = format!("Entrada:{blanks}\n# um{blanks}\n21 7 7 12\n");

        let output = crate::support::run("battle", input);

        let notes = "battle: skipped the title on line 1: Entrada:\n\
                     battle: skipped the comment on line 2: # um\n";
        assert_eq!(crate::support::text(&output.stderr), notes);
    }
}

#[test]
fn a_line_that_is_refused_gets_no_note() {
    for rest in
        ["#0,11,22\n0,0,0\nD\n", "NaN;0;22\n0;0;0\nD\n", "Mapa: 0 11\n0 0\nD\n", "DDS\n[[0,11]]\n"]
    {
        let output = crate::support::run("zombies", format!("Entrada\n{rest}"));

        let lines: Vec<_> = crate::support::text(&output.stderr).lines().collect();
        assert_eq!(lines.len(), 2, "{lines:?}");
        assert_eq!(lines[0], "zombies: skipped the title on line 1: Entrada");
        assert!(lines[1].starts_with("zombies: line 2, column 1: "), "{lines:?}");
    }
}

#[test]
fn rarer_forms_of_text() {
    let longest_number = format!("{:0>100} 7 7 12", 21);
    let longest_title = format!("{}\n21 7 7 12", "x".repeat(4096));
    let most_titles = format!("{}21 7 7 12", "#\n".repeat(10_000));
    let emoji: Vec<_> =
        "\u{feff}# 🎄\n21 7 7 12".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_same(
        "battle",
        "21 7 7 12",
        &[
            longest_number.as_bytes(),
            longest_title.as_bytes(),
            most_titles.as_bytes(),
            "A\u{301}rea\n21\u{2009}7\u{202f}7\x0c12".as_bytes(),
            "# 🎄\n21 7 7 12".as_bytes(),
            &emoji,
            &[&emoji[..], b"\x1a"].concat(),
        ],
    );
}

#[test]
fn a_board_may_be_one_run_of_digits() {
    let digits = "0123456".repeat(10);
    let spaced: String = digits[..64].chars().flat_map(|digit| [digit, ' ']).collect();
    assert_same("chess", &spaced, &[&digits.as_bytes()[..64], format!("[{spaced}]").as_bytes()]);
}

#[test]
fn rarer_forms_of_a_walk() {
    assert_same(
        "zombies",
        "[[0,11,22]]\nDDA",
        &[
            b"[0,11,22]\nDDA",
            b"[[0,11,22]] DDA",
            b"1 3\n[[0,11,22]]\nDDA",
            b"0;11;22\nDDA;;\n",
            b"0 11 22\n\x93DDA\x94",
            b"0 11 22\n\x91D\x92 \x91D\x92 \x91A\x92",
        ],
    );
}

#[test]
fn two_cell_codes_are_a_header_only_if_the_next_row_is_not_a_pair() {
    assert_same("zombies", "[[11,22]]\nDA", &[b"11 22\nDA"]);
    assert_same("zombies", "[[11,22],[0,11]]\nDSAW", &[b"11 22\n0 11\nDSAW"]);
    assert_same("zombies", "[[0,11],[22,0]]\nDSAW", &[b"2 2\n0 11\n22 0\nDSAW"]);
    let rows = vec![vec![11; 22]; 11];
    let plain = format!("11 22\n{}DS", ("11 ".repeat(22) + "\n").repeat(11));
    let bracketed = format!("11 22\n{rows:?}\nDS");
    assert_same("zombies", &format!("{rows:?}\nDS"), &[plain.as_bytes(), bracketed.as_bytes()]);
}

#[test]
fn a_map_and_a_walk_may_be_longer_than_the_buffer() {
    let input = format!("[[{}22]]\n{}", "11,".repeat(70_000), "D".repeat(70_000));
    let expected = "posicao x:  70000\nposicao y:  0\nmoedas:  69999\nlife:  95\n";
    assert_eq!(solve("zombies", Reader::new(input.as_bytes())).unwrap(), expected);
    let error = "line 2, column 70001: move 70001 (D) leaves the map from x=70000, y=0";
    assert_eq!(solve("zombies", Reader::new((input + "D").as_bytes())).unwrap_err(), error);
}

#[test]
fn labels_are_dropped_and_what_follows_them_is_read() {
    let long_list = format!("mapa = [[0,11],{}[0,22]]\nDS", " ".repeat(5000));
    assert_same(
        "zombies",
        "[[0,11],[0,22]]\nDS",
        &[
            b"m=[[0,11],[0,22]]; s = 'DS'",
            b"m =\n[[0,11],[0,22]]\nMovimentos:\nDS",
            b"2 2\nmapa: [[0,11],[0,22]]\n\"Movimentos: DS\"",
            b"l1 = [0,11]\nl2 = [0,22]\nDS",
            b"m = np.array([[0,11],[0,22]], dtype=uint8)\nprint(\"DS\")",
            b"m = np.array(\n[[0,11],[0,22]]\n)\nDS",
            b"\"mapa\": [[0,11],[0,22]],\n\"mov\": \"DS\"",
            long_list.as_bytes(),
        ],
    );
}

#[test]
fn titles_and_comments_that_only_look_like_data_are_skipped() {
    assert_same(
        "zombies",
        "[[0,11],[0,22]]\nDS",
        &[
            b"Tamanho: [2, 2]\n0 11\n0 22\nDS",
            b"Forma: [[linha],[linha]]\n0 11\n0 22\nDS",
            b"Legenda: 0 11 22\n0 11\n0 22\nDS",
            b"Caso 11 22\n[[0,11],[0,22]]\nDS",
            b"Caso 11 22\n2 2\n0 11\n0 22\nDS",
            b"# mapa = [[0,0]]\n# 0 0\n0 11\n # 0 0\n0 22\n# DD\nD\n#A\nS\n# fim",
            b"\"x\",\"y\"\n0,11\n0,22\nDS",
        ],
    );
    assert_same("zombies", "[[0]]", &[b"# DDS\n[[0]]", b"Item (a)\n[[0]]", b"DADAS\n[[0]]\n\"\""]);
    assert_same("battle", "21 7 7 12", &[b"Valores: [1, 2, 3, 4]\n21 7 7 12"]);
}

#[test]
fn a_row_with_one_reading_may_mix_separators() {
    assert_same(
        "zombies",
        "[[0,11,22,0]]\nDD",
        &[
            b"0,11,22,0;\nDD",
            b"0,11,22 0\nDD",
            b"[0,11, 22,0]\nDD",
            b"0;11 22 0\nDD",
            b"0\t\t11\t22 0\nDD",
        ],
    );
    assert_same("zombies", "[[0,11],[0,22]]\nDS", &[b"[[0;11];[0;22]]\nDS"]);
}
