//! What counts as the same output, and which hint a difference gets.

use super::*;
use crate::printable::Glyph;
use crate::random::Random;
use std::io::Cursor;

const LINES: Comparison = Comparison {
    unit: Unit::Lines,
    ignore_case: false,
    ignore_accents: false,
    ignore_prompts: false,
};

fn by(unit: Unit) -> Comparison {
    Comparison { unit, ..LINES }
}

fn within(tolerance: f64) -> Comparison {
    by(Unit::Numbers { tolerance })
}

fn difference(
    how: Comparison,
    expected: impl AsRef<[u8]>,
    actual: impl AsRef<[u8]>,
) -> Option<Difference> {
    let text = |bytes: &[u8]| Cursor::new(bytes.to_vec());
    match why_wrong(how, &mut text(expected.as_ref()), &mut text(actual.as_ref())).unwrap()? {
        Wrong::Differs(difference) => Some(difference),
        _ => panic!("only a comparison of whole texts is tested here"),
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn each_comparison_forgives_only_what_it_says() {
    for (output, modes) in [
        ("1 2\n3\n", "exact lines tokens"),
        ("1 2\r\n3\r\n", "lines tokens"),
        ("\u{feff}1 2\n3\n", "lines tokens"),
        ("1 2  \r\n3 ", "lines tokens"),
        ("1 2\n3\n\n \n", "lines tokens"),
        ("1 2\n\n3\n", "tokens"),
        ("\n1 2\n3\n", "tokens"),
        (" 1 2\n3\n", "tokens"),
        ("1\n2 3\n", "tokens"),
        ("1  2\n3\n", "tokens"),
        ("1 2\t\n3\n", "tokens"),
        ("1 2\r3\r", "tokens"),
        ("", ""),
        ("1 2\n", ""),
        ("1 2\n3\n4\n", ""),
        ("1 2\n30\n", ""),
        ("12\n3\n", ""),
        ("1\u{a0}2\n3\n", ""),
        ("1 2\n\u{feff}3\n", ""),
    ] {
        for (how, mode) in [
            (by(Unit::Bytes), "exact"),
            (LINES, "lines"),
            (by(Unit::Tokens), "tokens"),
            (within(0.1), "tokens"),
        ] {
            let both_ways =
                [difference(how, "1 2\n3\n", output), difference(how, output, "1 2\n3\n")];
            assert_eq!(
                both_ways.map(|difference| difference.is_none()),
                [modes.contains(mode); 2],
                "{mode}: {output:?}"
            );
        }
    }
}

/// The plain way: tidy a whole text, so that two can be compared with `==`.
fn tidy(unit: Unit, text: &str) -> String {
    let content = text.strip_prefix('\u{feff}').unwrap_or(text);
    let lines: Vec<_> = content.lines().map(|line| line.trim_end_matches(' ')).collect();
    match unit {
        Unit::Bytes => text.into(),
        Unit::Lines => lines.join("\n").trim_end_matches('\n').into(),
        _ => content.split_whitespace().collect::<Vec<_>>().join(" "),
    }
}

#[test]
fn comparisons_match_a_naive_model() {
    let pieces = ["a", "bcdefghij", " ", " ", "\n", "\n", "\r\n", "\r", "\t", "\u{feff}"];
    for seed in 0..4000 {
        let mut random = Random::new(seed);
        // Some start just short of the end of a buffer.
        let start = "x".repeat(if seed % 20 == 0 { 64 * 1024 - random.below(20) } else { 0 });
        let mut parts: Vec<_> = (0..random.below(14)).map(|_| random.pick(&pieces)).collect();
        let one = start.clone() + &parts.concat();
        for _ in 0..random.below(3) {
            parts.insert(random.below(parts.len() + 1), random.pick(&pieces));
        }
        let other = start + &parts.concat().replace('\n', random.pick(&["\n", "\r\n"]));
        for unit in [Unit::Bytes, Unit::Lines, Unit::Tokens, Unit::Numbers { tolerance: 1.0 }] {
            for (a, b) in [(&one, &other), (&other, &one)] {
                let found = compare::first_mismatch(unit, &mut a.as_bytes(), &mut b.as_bytes());
                let same = tidy(unit, a) == tidy(unit, b);
                assert_eq!(
                    found.unwrap().is_none(),
                    same,
                    "{unit:?}, seed {seed}: {a:?} and {b:?}"
                );
            }
        }
    }
}

#[test]
fn a_number_may_have_an_absolute_or_a_relative_error() {
    for (answer, right, wrong) in [
        ("0.50", "0.51 0.49 .5 +5e-1", "0.5101 0.48 -0.5 0,5 0.5x nan"),
        ("0", "-0.01 1e-9", "0.011 inf"),
        ("-1000", "-1010 -990.0", "-1010.1 -989.95 1000"),
        ("1e308", "1.01e308", "inf infinity 1e999 -1e308"),
        ("nan", "nan", "NaN 0"),
        ("inf", "inf", "1e999 infinity"),
        ("x=1.0", "x=1.0", "x=1.00"),
    ] {
        for (outputs, passes) in [(right, true), (wrong, false)] {
            for output in outputs.split(' ') {
                assert_eq!(
                    difference(within(0.01), answer, output).is_none(),
                    passes,
                    "{answer} {output}"
                );
            }
        }
    }
    assert!(difference(within(0.0), "1.0", "1").is_none());
    assert!(difference(within(0.0), "1.0", "1.0000000000000002").is_some());
    assert!(difference(within(1.5e-16), "1", "1.0000000000000002").is_some());
    assert!(difference(within(1e-4), "1000", "1000.1").is_none());
    assert!(difference(within(1e-9), "1", "1.000000001").is_none());
    assert!(difference(within(1e-9), "1", "1.0000000010001").is_some());
}

#[test]
fn a_number_that_is_too_far_off_is_reported_with_its_error() {
    let found = difference(within(0.01), "a\n1 -4.0", "a 1.001\n-4.5").unwrap();
    let error = found.numbers.unwrap();
    assert_eq!((&*error.expected, &*error.actual), ("-4.0", "-4.5"));
    assert_eq!((error.absolute, error.relative), (0.5, 0.125));
    let places = [found.expected, found.actual].map(|excerpt| (excerpt.line, excerpt.column));
    assert_eq!(places, [(2, 6), (2, 4)]);
}

#[test]
fn a_very_long_token_is_compared_as_text() {
    let passes = |a: &str, b: &str| difference(within(0.5), a, b).is_none();
    let zeros = |count| "0".repeat(count);
    assert!(passes(&format!("1.{}1 2", zeros(4093)), &format!("1.{}2 2.1", zeros(4093))));
    for length in [4096, 4097, 4098, 100_000] {
        let long = zeros(length);
        assert!(passes(&format!("{long}1 2"), &format!("{long}1\n2.1")));
        assert!(!passes(&format!("{long}100"), &format!("{long}101")), "{length}");
        assert!(!passes(&format!("{long}1"), &format!("{long} 1")), "{length}");
        assert!(!passes(&format!("{long}0 1"), &format!("{long}0")), "{length}");
    }
    assert!(!passes(&zeros(4097), "0"));
    // The end of a buffer must not cut a token in two.
    for left in 4094..4099 {
        let padded = " ".repeat(64 * 1024 - left) + &zeros(4097);
        assert!(passes(&padded, &zeros(4097)), "{left}");
    }
}

#[test]
fn ignoring_case_forgives_accented_letters_too() {
    for unit in [Unit::Lines, Unit::Tokens, Unit::Numbers { tolerance: 0.1 }] {
        let how = Comparison { unit, ignore_case: true, ..LINES };
        assert!(difference(how, "Sim NãO\n", "sIM não").is_none());
        assert!(difference(how, "NÃO", "nao").is_some());
        assert!(passes_past_prompts(how, "ação", "Valor: AÇÃO"));
        // The end of a buffer may cut a letter in two.
        for length in 64 * 1024 - 4..64 * 1024 {
            let start = "x".repeat(length);
            assert!(difference(how, format!("{start}ÇÃO"), format!("{start}ção")).is_none());
        }
        assert!(difference(by(unit), "Sim", "sim").is_some());
    }
}

#[test]
fn ignoring_accents_keeps_the_letter_case_and_shows_the_text_as_it_was_printed() {
    for unit in WITH_PROMPTS {
        let how = Comparison { unit, ignore_accents: true, ..LINES };
        assert!(difference(how, "Ímpar ação\n", "Impar ac\u{327}ão").is_none());
        assert!(difference(how, "Ímpar", "impar").is_some());
        assert!(difference(Comparison { ignore_case: true, ..how }, "Ímpar", "impar").is_none());
        assert!(passes_past_prompts(how, "média 7", "Número: media 7"));

        let start = "é\n".repeat(100_000);
        let found = difference(how, start.clone() + "acao 12", start + "ação 13").unwrap();
        assert_eq!(
            (found.actual.line, found.actual.column, found.expected.column),
            (100_001, 7, 7)
        );
        assert!(found.actual.before.contains(&Glyph::Char('ç')));
    }
}

#[test]
fn a_byte_that_is_not_utf8_stands_for_its_letter_in_latin_1() {
    for unit in WITH_PROMPTS {
        assert!(difference(by(unit), "NÃO é 1ª", b"N\xc3O \xe9 1\xaa").is_none());
        assert!(difference(by(unit), b"Pe\xe3o p\xe9", b"Pe\xc3\xa3o p\xe9").is_none());
        assert!(difference(by(unit), "Peão", b"Pe\xf5o").is_some());
        let loose = Comparison { ignore_case: true, ignore_prompts: true, ..by(unit) };
        assert!(difference(loose, "não", b"N\xfamero: N\xc3O").is_none());
    }
    assert!(difference(by(Unit::Bytes), "é", b"\xe9").is_some());
    // Past this length, a text is read from a file in pieces, which may cut a character in two.
    let long = "é€🎄".repeat(40_000);
    let how = Comparison { ignore_accents: true, ..LINES };
    assert!(
        difference(how, long.replace('é', "e") + "a", [long.as_bytes(), b"\xe3"].concat())
            .is_none()
    );
}

#[test]
fn a_difference_has_the_strictest_options_that_would_pass_it() {
    use Leniency::{Accents, Case, Ending, Prompts, Tokens};
    for (how, output, options) in [
        (LINES, "É  5", &[Tokens][..]),
        (LINES, "é 5", &[Case]),
        (LINES, "E 5", &[Accents]),
        (LINES, "e 5", &[Case, Accents]),
        (LINES, "n: É 5", &[Prompts]),
        (LINES, "n: É\n5", &[Tokens, Prompts]),
        (LINES, "A soma é 5", &[Ending]),
        (LINES, "\x1b[1mÉ 5\x1b[m", &[Ending]),
        (LINES, "É 6", &[]),
        (within(0.1), "é  5.01", &[Case]),
        (within(0.1), "A soma é 5,01", &[Ending]),
        (by(Unit::Bytes), "é 5", &[Tokens, Case]),
    ] {
        assert_eq!(difference(how, "É 5", output).unwrap().passes_with, options, "{output}");
    }
}

#[test]
fn a_prompt_that_asks_is_told_from_a_label() {
    for (output, question) in [
        (&b"Digite um n\xfamero: 4\n"[..], Some("Digite um número:")),
        (b"Menu\nValor: --> INFORME b? 4", Some("INFORME b?")),
        (b"\x1b[1mEntre com o valor\x1b[m\n4\n", Some("Entre com o valor")),
        (b"Digite n 4\n", Some("Digite n 4")),
        (b"Dobro: 4\nDigitos: 1\n", None),
        (b"Escolha invalida\n", None),
    ] {
        assert_eq!(first_question(&mut Cursor::new(output)).unwrap().as_deref(), question);
    }
}

#[test]
fn an_answer_in_utf16_is_read_as_text() {
    let text = "x".repeat(32_766) + &"🎄 peça\r\n".repeat(9000);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let answer = utf16(&text, bytes);
        assert!(difference(LINES, &answer, text.replace('\r', "")).is_none());
        assert!(difference(LINES, &answer, &answer).is_none());
        assert!(difference(by(Unit::Bytes), &answer, format!("\u{feff}{text}")).is_some());
    }
    for (one, other) in
        [(&b"\xff\xfe\0\xdc"[..], &b"\xff\xfe\x01\xdc"[..]), (b"\xff\xfea", b"\xff\xfeb")]
    {
        assert!(difference(LINES, one, other).is_some());
    }
}

/// It also requires that the hint on prompts is given exactly where the option would help, unless a
/// stricter option would too, or the output is over the 1 MB that gets hints.
fn passes_past_prompts(how: Comparison, expected: &str, actual: &str) -> bool {
    let passes = difference(Comparison { ignore_prompts: true, ..how }, expected, actual).is_none();
    match difference(how, expected, actual).as_ref().map(|plain| &plain.passes_with[..]) {
        None | Some([Leniency::Prompts]) => assert!(passes, "{actual:?}"),
        Some([Leniency::Tokens]) => {}
        Some([]) if actual.len() > 1 << 20 => {}
        Some(options) => assert!(!passes, "{actual:?} got a hint of {options:?}"),
    }
    passes
}

const WITH_PROMPTS: [Unit; 3] = [Unit::Lines, Unit::Tokens, Unit::Numbers { tolerance: 1e-9 }];

#[test]
fn prompts_are_forgiven_before_between_and_after_the_lines_of_an_answer() {
    for (expected, actual) in [
        ("X = 19\n", "Valor 1: Valor 2: X = 19\n"),
        ("576\n", ">> 576"),
        ("3\n", "3\nPressione Enter"),
        ("3", "3\r\n\r\nDe novo? "),
        ("Total: 3\n", "Total: 3\n"),
        ("Total: 3\n", "Quantos?Total: 3\n"),
        ("1\r\n2\r\n", "Digite n\nn: 1\nÉ?\n> 2\n"),
        ("\u{feff}10:30\n", "Hora (ex: 9): 10:30"),
        ("  *\n ***\n", "n:   *\n ***\n"),
        ("\nFim:\n", "n: \n\nFim:\nFim:"),
        ("", "FORNEÇA um valor"),
        ("5\n", "\nDigite a: \nDigite b: 5\n"),
        ("1\n\n2\n", "\n \nDigite a\n\n\nb: 1\n\n\nc: 2\n"),
        ("Aprovado", "Escolha um\nAprovado\nDigite ENTER para sair\nAperte qualquer tecla"),
        ("A -> C", "Caminho: A -> C"),
        ("3", "Digite n -> 3"),
        ("5\n", "n: \n 5\n"),
        ("5\n6\n", "Digite n\r\n\r\n\r\n5\r\nm:\n\n\n 6"),
    ] {
        for unit in WITH_PROMPTS {
            assert!(passes_past_prompts(by(unit), expected, actual), "{actual:?} by {unit:?}");
        }
    }
    let how = Comparison { ignore_case: true, ..within(0.1) };
    assert!(passes_past_prompts(how, "Sim 1.0\n", "a: SIM\nb: 1.05"));
}

#[test]
fn a_wrong_answer_is_no_prompt() {
    for (expected, actual) in [
        ("PRIMO", "Digite um numero: NAO PRIMO"),
        ("3", "13"),
        ("3", "-3"),
        ("3", "n = 3"),
        ("3", "Digite n: 1 2 3"),
        ("3", "Digite 3"),
        ("3", "max: 9\nmin: 3"),
        ("3", "3 ou 4?"),
        ("3", "3\nDigitei"),
        ("3", "-> 3"),
        ("30", "10:30"),
        ("30", "Hora: 10:30"),
        ("1\n2", "n: 1\n"),
        ("Total: 3", "Soma: 3"),
        ("Aprovado\n", "Aprovado\nEscolha invalida\n"),
        ("Aprovado", "Nota: Aprovado\n\nEnter inválido"),
        ("A -> C", "A -> B -> A -> C"),
    ] {
        for unit in WITH_PROMPTS {
            assert!(!passes_past_prompts(by(unit), expected, actual), "{actual:?} by {unit:?}");
        }
    }
}

#[test]
fn with_no_prompt_in_it_an_output_gets_the_verdict_of_a_plain_comparison() {
    let mut random = crate::random::Random::new(1);
    let mut text = || -> String {
        (0..random.below(5)).map(|_| ["1", "a", " ", "\t", "\r", "\n"][random.below(6)]).collect()
    };
    for _ in 0..20_000 {
        let expected = text();
        let actual = text();
        for how in WITH_PROMPTS.map(by) {
            let passes = difference(how, &expected, &actual).is_none();
            assert_eq!(passes_past_prompts(how, &expected, &actual), passes, "{expected:?}");
        }
    }
}

#[test]
fn blank_lines_and_spaces_are_forgiven_only_after_a_prompt() {
    for output in ["\n1\n2", "n: 1\n\n2", "n:\n\n1\n 2", " 1\n2"] {
        assert!(!passes_past_prompts(LINES, "1\n2", output), "{output:?}");
    }
}

#[test]
fn past_the_prompts_the_real_mistake_is_shown() {
    let how = Comparison { ignore_prompts: true, ..LINES };
    let found = difference(how, "1\nX = 19\n", "n: 1\na: b: X = 18\n").unwrap();
    assert_eq!((found.actual.line, found.actual.column, found.expected.column), (2, 12, 6));
    let found = difference(how, "19\n", "n: \n\n 18\n").unwrap();
    assert_eq!((found.actual.line, found.actual.column), (3, 3));
}

#[test]
fn prompts_may_be_many_and_lines_may_be_long() {
    let many = "n: ".repeat(100_000);
    let long = "7".repeat(5 << 20);
    assert!(passes_past_prompts(LINES, "a: 1\n", &format!("{many}a: 1")));
    assert!(!passes_past_prompts(by(Unit::Tokens), &format!("{many}1"), &format!("{many}2")));
    assert!(passes_past_prompts(LINES, &long, &format!("n: {long}")));
    assert!(!passes_past_prompts(LINES, &long, &format!("n: {long}7")));
}

/// If each prompt read the long line again, this would take hours.
#[test]
fn many_prompts_before_a_long_answer_take_linear_time() {
    let prompts = "n:\n".repeat(40_000);
    for long in ["7".repeat(1 << 20), format!("7{}", " ".repeat(1 << 20))] {
        for how in [LINES, within(0.1)] {
            let how = Comparison { ignore_prompts: true, ..how };
            assert!(difference(how, &long, format!("{prompts}{long}")).is_none());
        }
    }
}
