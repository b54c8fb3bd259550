//! Which outputs end with their answer.

use crate::check::{Comparison, Mistake, Unit, Wrong, difference::why_wrong};
use crate::random::Random;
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
        ("par", &["É par.", ">>> PAR <<<"], &["É ímpar", "par\nOk", "par2"]),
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
            &["O 8 não é um número primo", "NAO PRIMO"],
        ),
        ("não é primo", &["O 8 não é primo", "não, não é primo"], &["O 7 é primo"]),
        (
            "não primo",
            &["não é primo", "O 8 não é um número primo.", "Não primo", "8 isn't a primo"],
            &["Primo", "Não digite 0: primo", "não é primo?", "não é par", "não"],
        ),
        ("not prime", &["8 is not a prime", "8 isn't prime"], &["7 is prime"]),
        ("não\nsim", &["não sim"], &["não é sim"]),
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
fn escape_sequences_are_no_part_of_the_text() {
    assert_endings(&[
        ("7.5", &["A média é \x1b[1;32m7.5\x1b[m", "7\x1b[0m.5", "7.5\x1b(B\x1b]0;v2\x07"], &[]),
        ("0", &["\x1b[2J\x1b[\n0", "\x1b]title\n0"], &["Total: 9\x1b[0m"]),
        ("primo", &["\x1b[31mprimo\x1b[m"], &["\x1b[31mnão\x1b[m primo"]),
        ("***", &["\x1b[1m***"], &[]),
    ]);
}

#[test]
fn an_answer_of_several_numbers_is_not_the_end_of_a_longer_list() {
    assert_endings(&[
        (
            "2 3 5 7",
            &["Primos até 10: 2 3 5 7", "Primos até 10\n2\n3\n5\n7", "até 10 \r\n2 \r\n3 \r\n5 7"],
            &["1 2 3 5 7", "Digite n: 1\n2\n3\n5\n7", "[1, 2, 3, 5, 7]", "p=1\np=2\np=3\np=5\np=7"],
        ),
        (
            "3 6 9",
            &["Tabuada do 3.\n3.\n6.\n9.", "Tabuada do 3\n- 3\n- 6\n- 9", "Do 3\nn 3\nn 6\nn 9"],
            &["Tabuada:\n0.\n3.\n6.\n9.", "- 0\n- 3\n- 6\n- 9", "Do 3\nn 0\nn 3\nn 6\nn 9"],
        ),
        ("7", &["5 6 7"], &[]),
        ("3 4 fim", &["2 3 4 fim"], &[]),
    ]);
}

#[test]
fn a_question_is_no_answer() {
    assert_endings(&[
        ("impar", &["Par ou ímpar? Ímpar", "impar\n?"], &["Par ou impar?", "(par/impar) ?"]),
        ("5", &["5\nDe novo?", "É 5. De novo?"], &["Quer 5 pontos?"]),
        ("Tudo bem?", &["Oi, tudo bem?", "tudo bem"], &[]),
    ]);
}

#[test]
fn a_prompt_is_no_answer_with_words() {
    assert_endings(&[
        (
            "bissexto",
            &["Ano: bissexto", "É bissexto :)", "<<< BISSEXTO >>>", "É bissexto\n> "],
            &["Digite um ano para saber se é bissexto: ", "bissexto> ", "<ano> bissexto... >>"],
        ),
        ("não primo", &[], &["Digite um número que não é primo:"]),
        ("Nome:", &["Seu nome: "], &["Seu nome> "]),
        ("5", &["Total 5:"], &[]),
    ]);
}

#[test]
fn closing_lines_are_passed_over() {
    assert_endings(&[
        (
            "par",
            &[
                "É par\nPressione Enter para sair",
                "É par\nDeseja continuar (s/n)? ",
                "É par\r\n\r\n--- FIM DO PROGRAMA ---\r\n",
                "É par\nObrigado!\n=====\nAté logo\nPress any key to continue . . .",
                "É par\nPrograma encerrado.\nDigite outro número: ",
            ],
            &[
                "É ímpar\nFim",
                "Não é par\nFim",
                "É par\nFim do teste 2",
                "É par\nDigite outro número",
                "É par\nFim\nErro",
                "É par\nFimose",
                "É par\nAté dez",
                "É par. Fim",
                "Quer saber se é par?\nFim",
            ],
        ),
        ("impar", &[], &["Par ou ímpar\npar"]),
        ("não primo", &["8 não é primo\nGoodbye"], &["7 é primo\nGoodbye"]),
        ("5", &["Soma: 5\nDe novo (1 ou 0)? "], &["Soma: 5\nFim 2"]),
        ("fim de semana", &["Fim de semana\nFim\nTecle Enter"], &["Dia útil\nFim"]),
    ]);
}

#[test]
fn a_comma_or_a_number_ends_the_reach_of_a_negation() {
    assert_endings(&[
        ("reprovado", &["Não atingiu a média, reprovado"], &["Não foi reprovado"]),
        ("primo", &["Digite um número não negativo 7 é primo"], &["Não, o 8 não é primo"]),
        (
            "não primo",
            &["Digite um número não negativo 8 não é primo"],
            &["Digite um número não negativo 8 é primo", "Não, é primo"],
        ),
        ("5 pontos", &[], &["Não fez 5 pontos"]),
    ]);
}

#[test]
fn the_reason_is_the_last_pair_that_differs_as_it_was_written() {
    for (answer, output, reason) in [
        ("0 1 1 2 3 5", "0 1 1 2 3 5 8", ["5", "8", ""]),
        ("1 2 3 4", "1 9 3\n4.", ["2", "9", "3 4"]),
        ("Não é primo", "O 7 É primo!", ["Não", "7", "É primo"]),
        ("par", "É Ímpar\nPressione Enter para sair", ["par", "Ímpar", ""]),
        ("5.0", "Saldo: -R$ 5,00", ["5.0", "-5,00", ""]),
    ] {
        let unit = Unit::Ending { tolerance: None };
        let Some(Wrong::Ending(ending)) = wrong(unit, answer.as_bytes(), output.as_bytes()) else {
            panic!("{output:?} must not pass for {answer:?}");
        };
        let Mistake::Other { expected, found, following } = ending.mistake else {
            panic!("{output:?} has no pair that differs");
        };
        assert_eq!([expected, found, following], reason);
    }
}

#[test]
fn contractions_money_and_products_are_read_as_people_mean_them() {
    assert_endings(&[
        ("prime", &["Don't stop: prime"], &["8 isn't prime", "8 ISN’T prime"]),
        ("is not prime", &["8 isn't prime"], &[]),
        ("5", &["Total - R$ 5,00", "a-b $ 5"], &["Saldo: -R$ 5,00", "-US$5", "R$- 5", "-€5"]),
        ("Saldo R$ -5", &["Saldo: -R$ 5,00"], &["Saldo: R$ 5"]),
        ("3 x 2 = 6", &["3x2=6", "3X2 6"], &["3 x2 = 6"]),
    ]);
}

#[test]
fn a_dash_that_touches_its_number_is_a_minus() {
    assert_endings(&[
        ("–5", &["-5", "x = —5", "–R$ 5", "\u{2212}5"], &["5", "– 5"]),
        ("5", &["Total – 5", "10–5"], &["–5", "\u{2011}5"]),
        ("10–5", &["10-5"], &["10 –5"]),
    ]);
}

#[derive(PartialEq)]
enum Naive {
    Right,
    Negated,
    Wrong,
}

fn naive_passes(answer: &[&str], output: &[&str]) -> bool {
    let mut lines: Vec<_> = output.split_inclusive(|part| part.contains('\n')).collect();
    while lines.last().is_some_and(|line| naive_is_closing(line, answer)) {
        lines.pop();
    }
    naive_ends_with(answer, output) || naive_ends_with(answer, &lines.concat())
}

fn naive_is_closing(line: &[&str], answer: &[&str]) -> bool {
    let is_number = |part: &&str| part.parse::<u8>().is_ok();
    let is_sign = |part: &&str| part.contains([':', '?']);
    let items = |parts: &[&str]| parts.iter().step_by(2).copied().collect::<String>();
    let last_of_answer = answer.split_inclusive(|part| part.contains('\n')).next_back().unwrap();
    let is_goodbye =
        line[0] == "bye" && !line.iter().any(is_number) && items(line) != items(last_of_answer);

    let last_piece = line.split_inclusive(is_sign).next_back().unwrap();
    let has_word = last_piece.iter().step_by(2).any(|part| !is_number(part));
    is_goodbye || (has_word && is_sign(&line[line.len() - 1]))
}

fn naive_ends_with(answer: &[&str], output: &[&str]) -> bool {
    match answer {
        ["not", " ", rest @ ..] if !rest.is_empty() && naive(rest, output) == Naive::Negated => {
            true
        }
        _ => naive(answer, output) == Naive::Right,
    }
}

/// Decides on texts made of whole words, small numbers, and one sign or space between each two.
fn naive(answer: &[&str], output: &[&str]) -> Naive {
    let is_number = |part: &str| part.parse::<u8>().is_ok();
    let is_item = |part: &str| part.starts_with(char::is_alphanumeric);
    let is_end = |part: &&&str| part.contains(['\n', ':', '?']);
    let has_words = answer.iter().any(|part| is_item(part) && !is_number(part));
    let counts = |part: &str| is_number(part) || (has_words && is_item(part));
    let wanted: Vec<_> = answer.iter().filter(|part| counts(part)).collect();
    let places: Vec<_> = (0..output.len()).filter(|&place| counts(output[place])).collect();
    let Some(start) = places.len().checked_sub(wanted.len()) else { return Naive::Wrong };
    if !places[start..].iter().map(|&place| &output[place]).eq(wanted.iter().copied()) {
        return Naive::Wrong;
    }
    let end_of_last = output[places[places.len() - 1]..].iter().find(is_end);
    if end_of_last == Some(&"? ") && answer.last() != Some(&"? ") {
        return Naive::Wrong;
    }
    let rest = &output[places[places.len() - 1]..];
    let rest_of_line = rest.split_inclusive(|part| part.contains('\n')).next().unwrap();
    let ends_in_colon = |parts: &[&str]| parts[parts.len() - 1].contains(':');
    if has_words && ends_in_colon(rest_of_line) && !ends_in_colon(answer) {
        return Naive::Wrong;
    }
    let sentence_before =
        |place: usize| output[..place].iter().rev().take_while(|part| !is_end(part));
    let mut reach =
        sentence_before(places[start]).take_while(|part| !is_number(part) && **part != ", ");
    if has_words && reach.any(|part| *part == "not") {
        return Naive::Negated;
    }
    if has_words || start == 0 || wanted.len() < 2 {
        return Naive::Right;
    }
    let gap = |index: usize| output[places[index] + 1..places[index + 1]].concat();
    let is_alone = !sentence_before(places[start - 1]).any(|part| is_item(part));
    let between = gap(start);
    let is_title = between.rsplit_once('\n').is_some_and(|(_, label)| {
        let has_label = !label.is_empty() && output[..places[start - 1]].concat().ends_with(label);
        !is_alone && !has_label
    });
    if gap(start - 1) != between || is_title { Naive::Right } else { Naive::Wrong }
}

#[test]
fn the_rule_matches_a_naive_model() {
    let mut passed = 0;
    for seed in 0..16_000 {
        let mut random = Random::new(seed);
        let mut parts = |items: usize| {
            let mut parts = Vec::new();
            for _ in 0..items {
                parts.push(random.pick(&["1", "1", "1", "1", "2", "a", "not", "bye"]));
                parts.push(random.pick(&[" ", " ", ", ", "\n", ".\n", ": ", ":\n", "? "]));
            }
            parts
        };
        let answer = parts(1 + seed as usize % 2);
        let output = parts(seed as usize % 7);

        let expected = naive_passes(&answer, &output);

        assert_eq!(
            passes(None, &answer.concat(), &output.concat()),
            expected,
            "{answer:?} {output:?}"
        );
        passed += usize::from(expected);
    }
    assert!((1600..14_400).contains(&passed), "{passed}");
}

/// If each minus or number read far ahead or back, this would take hours.
#[test]
fn a_long_output_takes_linear_time() {
    let output = "-a-R$ 1 n't \x1b[".repeat(20_000) + "m";
    assert!(passes(None, "-1 -1", &output.replacen("1 n't", "1", 19_998)));
    assert!(passes(None, "par", &("par\n".to_string() + &"Fim\nDe novo?\n".repeat(20_000))));
    assert!(passes(None, "not m", &output.replace("\x1b[", "–")));
}
