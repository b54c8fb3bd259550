//! Which outputs end with their answer.

use crate::check::{Comparison, Unit, Wrong, difference::why_wrong};
use std::io::Cursor;

fn wrong(unit: Unit, expected: &[u8], actual: &[u8]) -> Option<Wrong> {
    let comparison = Comparison { unit, ..Comparison::default() };
    why_wrong(comparison, &mut Cursor::new(expected), &mut Cursor::new(actual)).unwrap()
}

fn passes(tolerance: Option<f64>, expected: &str, actual: &str) -> bool {
    wrong(Unit::Ending { tolerance }, expected.as_bytes(), actual.as_bytes()).is_none()
}

/// Each row has an answer, outputs that pass, and outputs that do not.
fn assert_endings(rows: &[(&str, &[&str], &[&str])]) {
    for (answer, right, wrong) in rows {
        for output in *right {
            assert!(passes(None, answer, output), "{output:?} must pass for {answer:?}");
        }
        for output in *wrong {
            assert!(!passes(None, answer, output), "{output:?} must not pass for {answer:?}");
        }
    }
}

#[test]
fn an_answer_of_numbers_must_be_the_last_numbers() {
    assert_endings(&[
        (
            "5\n",
            &[
                "A soma de 2 e 3 é 5",
                "Total: 5 reais",
                "5 m2.\n---- FIM ----",
                "R$5,00",
                "não é 4, é 5",
            ],
            &[
                "15",
                "-5",
                "5.5",
                "5 é a soma de 2 e 3",
                "",
                "m5",
                ".5",
                "5e3",
                "valor-5",
                "\u{2212}5",
            ],
        ),
        ("5", &["+5", "005", "Aguarde...5", "Fim.5", "-> 5", "5kg", "0.5e1"], &["1e+05", "1.5"]),
        (
            "1 2 3",
            &["[1,2,3]", "1,2,3", "1, 2, 3.", "0 1\n2\n3", "1.2.3"],
            &["2 3", "1 3 2", "1,2 3"],
        ),
        ("10 5", &["10-5", "[10,5]"], &["10 -5", "10,5"]),
        ("1.5 -2.5 3", &["1.5,-2.5,3", "[1.5,-2.5,3]", "1,5; -2,5; 3"], &[]),
        ("1 -2 3", &["1,-2,3"], &[]),
        ("100 200 300", &["100,200,300"], &["100.200.300"]),
    ]);
}

#[test]
fn numbers_are_compared_by_their_exact_value() {
    assert_endings(&[
        ("7.50", &["7,5", "7.500000"], &["7.51", "75", "7.5000000000000000001"]),
        ("1234.56", &["1.234,56", "1,234.56", "1.23456E3"], &["1.234", "234,56"]),
        ("1234567", &["1.234.567"], &["1.234567"]),
        ("0", &["-0.00", "0,0"], &["0.001"]),
        ("-0.05", &["-.05", "-5e-2"], &["0.05"]),
        ("9007199254740993", &["= 9007199254740993.0"], &["9007199254740992"]),
    ]);
    assert!(passes(Some(0.01), "Média 3.33", "A média: 3,3333"));
    assert!(!passes(Some(0.01), "3.33", "3,4") && !passes(Some(9.0), "e1", "e2"));
}

#[test]
fn any_other_answer_must_be_the_last_words_and_numbers() {
    assert_endings(&[
        (
            "Bom dia",
            &["Turno? BOM DIA!", "\u{feff}bom-dia\r\n***"],
            &["Bom dia 2", "dia", "Bomdia"],
        ),
        ("par", &["É par.", ">>> PAR <<<"], &["É ímpar", "par\nFim", "par2"]),
        ("Média = 7.5", &["a MEDIA: 7,50", "me\u{301}dia 7.5"], &["7.5", "média 7.5 pontos"]),
        ("3 > 5", &["3>5", "--- 3 > 5 ---"], &["3 < 5", "3 5"]),
        ("A+", &["nota: a+"], &["A", "A-"]),
        ("x = -5", &["-- x: -5 --"], &["x - 5"]),
    ]);
    assert!(wrong(Unit::Ending { tolerance: None }, "média".as_bytes(), b"a m\xe9dia").is_none());
}

#[test]
fn a_negation_counts_within_its_sentence() {
    assert_endings(&[
        (
            "primo",
            &["Não digite 0: primo", "não sei\nprimo", "Not 0> primo", "nota primo"],
            &["O 8 não é um número primo", "NAO PRIMO", "not 2.5, primo"],
        ),
        ("não é primo", &["O 8 não é primo"], &["O 7 é primo", "não, não é primo"]),
    ]);
}

#[test]
fn an_answer_with_no_word_or_number_is_compared_by_tokens() {
    assert_endings(&[("*\n**\n", &["* **"], &["n: * **", "*"]), ("", &[" \n"], &["Fim"])]);
}

#[test]
fn words_numbers_and_lists_may_be_long() {
    let list: Vec<_> = (0..5000).map(|number| number.to_string()).collect();
    assert!(passes(None, &list.join(" "), &format!("n: {}", list.join(","))));
    for length in [4095, 4096, 4097, 20_000] {
        for long in ["7".repeat(length), "é".repeat(length), format!("3.{}", "10".repeat(length))]
        {
            assert!(passes(None, &long, &format!("x: {long}.")), "{length}");
            assert!(!passes(None, &long, &format!("{long}1")), "{length}");
            assert!(!passes(None, &long, &format!("{}{long}", long.chars().next().unwrap())));
        }
    }
}

#[test]
fn another_comparison_says_whether_this_one_would_pass() {
    for (unit, output, would_pass) in [
        (Unit::Lines, "A soma é 5", true),
        (Unit::Tokens, "A soma é 6", false),
        (Unit::Numbers { tolerance: 0.1 }, "A soma é 5,01", true),
    ] {
        let Some(Wrong::Differs(difference)) = wrong(unit, b"5", output.as_bytes()) else {
            panic!("{output} must differ");
        };
        assert_eq!(difference.has_right_ending, would_pass, "{output}");
    }
}
