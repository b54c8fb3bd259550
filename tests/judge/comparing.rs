//! What counts as the same output, and how a difference is shown.
//!
//! The program is `cat`, so a case's input is the output under test.

#![cfg(unix)]

use crate::support::folder::{Folder, report};
use crate::support::random::Random;
use predicates::str::contains;

fn accepted(options: &str, pairs: &[(String, String)]) -> Vec<bool> {
    let folder = Folder::with(&[]);
    for (number, (expected, actual)) in pairs.iter().enumerate() {
        folder.write(format!("cases/{number}.in"), actual);
        folder.write(format!("cases/{number}.out"), expected);
    }
    let report = report(&mut folder.judge(&format!("run {options} -- cat")));
    let verdicts = report.lines().filter(|line| line.starts_with("AC ") || line.starts_with("WA "));
    let verdicts: Vec<_> = verdicts.map(|line| line.starts_with("AC")).collect();
    assert_eq!(verdicts.len(), pairs.len(), "{report}");
    verdicts
}

#[test]
fn each_comparison_forgives_only_what_it_says() {
    let outputs = [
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
    ];
    let one_way = outputs.map(|(output, _)| ("1 2\n3\n".to_string(), output.to_string()));
    let other_way = one_way.clone().map(|(expected, actual)| (actual, expected));
    for (options, mode) in
        [("", "lines"), ("--compare exact", "exact"), ("--compare tokens", "tokens")]
    {
        let expected = outputs.map(|(_, modes)| modes.contains(mode));
        assert_eq!(accepted(options, &one_way), expected, "{mode}");
        assert_eq!(accepted(options, &other_way), expected, "{mode}");
    }
}

/// The plain way: tidy a whole text, so that two can be compared with `==`.
fn tidy(mode: &str, text: &str) -> String {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if mode == "tokens" {
        return text.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    let lines: Vec<_> = text.lines().map(|line| line.trim_end_matches(' ')).collect();
    lines.join("\n").trim_end_matches('\n').to_string()
}

#[test]
fn comparisons_match_a_naive_model() {
    let pieces = ["a", "b", " ", " ", "\n", "\n", "\r\n", "\r", "\t", "\u{feff}"];
    let pair = |seed| {
        let mut random = Random::new(seed);
        let mut parts: Vec<_> = (0..random.below(6)).map(|_| random.pick(&pieces)).collect();
        let expected = parts.concat();
        for _ in 0..=random.below(2) {
            parts.insert(random.below(parts.len() + 1), random.pick(&pieces));
        }
        if random.one_in(2) { (expected, parts.concat()) } else { (parts.concat(), expected) }
    };
    let pairs: Vec<_> = (0..1000).map(pair).collect();
    for mode in ["lines", "tokens"] {
        let verdicts = accepted(&format!("--compare {mode}"), &pairs);
        for (seed, (expected, actual)) in pairs.iter().enumerate() {
            let same = tidy(mode, expected) == tidy(mode, actual);
            assert_eq!(verdicts[seed], same, "{mode}, seed {seed}: {expected:?} and {actual:?}");
        }
    }
}

fn difference(options: &str, expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> String {
    let report =
        report(&mut Folder::with_case(actual, expected).judge(&format!("run {options} -- cat")));
    report.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix("    ")?))).collect()
}

#[test]
fn differences_that_look_alike_are_made_visible() {
    let differences = [
        difference("", "moedas:  4\n", "moedas: 4\n"),
        difference("", "1 peça\n", "1\u{a0}peça\n"),
        difference("", "1 2\n", "1\t2\n"),
        difference("", "Peão\n", "Pea\u{303}o\n"),
        difference("", "Peão\n", b"Pe\xe3o\n"),
        difference("", "ação é a\n", "ação è a\n"),
        difference("", "a\n", "\u{430}\n"),
        difference("--compare exact", "1\n", "1\r\n"),
        difference("--compare exact", "1\n", "1"),
        difference("--compare exact", "1\n", "\u{feff}1\n"),
    ];
    insta::assert_snapshot!(differences.join("\n"));
}

#[test]
fn a_difference_has_its_line_and_column() {
    let differences = [
        difference("", "1\n2\n3\n", "1\n2"),
        difference("", "1\n", ""),
        difference("", "1\n", "1\n2\n"),
        difference("", "1\n2\n", "1\n\n2\n"),
        difference("", "é 12\n", "\u{feff}é 13\r\n"),
        difference("", b"\xc3\xa9\xb0\xb0C\n", b"\xc3\xa9\xb0\xb0F\n"),
        difference("", "\n".repeat(8) + "9\n10\n", "\n".repeat(8) + &"x".repeat(30)),
        difference("--compare tokens", "1 2 3\n", "1\n2\n4\n"),
    ];
    insta::assert_snapshot!(differences.join("\n"));
}

#[test]
fn the_one_wrong_place_in_a_long_output_is_shown() {
    let lines: String = (1..=100_000).map(|number| format!("{number}\n")).collect();
    let long_line = lines.replace('\n', "é");
    let differences = [
        difference("", &lines, lines.replace("\n70000\n", "\n70O00\n").replace('\n', "\r\n")),
        difference("", long_line.repeat(2), format!("{long_line}!{long_line}")),
        difference("", format!("{long_line}\n1\n{long_line}"), format!("{long_line}\n2\n")),
    ];
    insta::assert_snapshot!(differences.join("\n"));
    Folder::with_case(&lines, &lines).judge("run -- cat").assert().stdout(contains("1 passed"));
}
