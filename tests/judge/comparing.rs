//! How a difference is shown. What counts as one is tested beside the code.
//!
//! The program copies its input, so a case's input is the output under test.

use crate::support::folder::{Folder, report, verdicts};

fn difference(options: &str, expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> String {
    let options = format!("--raw-input {options}");
    let report = report(&mut Folder::with_case(actual, expected).grade(&options, "cat"));
    let details = report.lines().filter_map(|line| line.strip_prefix("    "));
    details.filter(|line| !line.starts_with("input |")).map(|line| format!("{line}\n")).collect()
}

#[test]
fn each_option_chooses_its_comparison() {
    let folder = Folder::with(&[]);
    for (number, output) in ["a 1\n", "a 1 \r\n", "a\n1", "a 1.05", "A 1"].iter().enumerate() {
        folder.write(format!("cases/{number}.in"), output);
        folder.write(format!("cases/{number}.out"), "a 1\n");
    }
    for (options, expected) in [
        ("--compare exact", "AC WA WA WA WA"),
        ("", "AC AC WA WA WA"),
        ("--compare=tokens", "AC AC AC WA WA"),
        ("--tolerance 0.1", "AC AC AC AC WA"),
        ("--ignore-case", "AC AC WA WA AC"),
        ("--compare tokens --tolerance 1e-1 --ignore-case", "AC AC AC AC AC"),
    ] {
        assert_eq!(verdicts(&mut folder.grade(options, "cat")), expected, "{options}");
    }
}

#[test]
fn numbers_and_hints_are_explained() {
    let differences = [
        difference("--tolerance 1e-6", "3.141593\n", "3.1416\n"),
        difference("--tolerance 1e-9", "0\n", format!("0.000000002{}\n", "0".repeat(40))),
        difference("--tolerance 1e-6", "1.5\n", "nan\n"),
        difference("", "1\n", "Digite A1: 1\n"),
    ];
    insta::assert_snapshot!(differences.join("\n"));
}

#[test]
fn differences_that_look_alike_are_made_visible() {
    let differences = [
        difference("", "moedas:  4\n", "moedas: 4\n"),
        difference("", "1 peça\n", "1\u{a0}peça\n"),
        difference("", "1 2\n", "1\t2\n"),
        difference("", "Peão\n", "Pea\u{303}o\n"),
        difference("--compare exact", "Peão\n", b"Pe\xe3o\n"),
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
    Folder::with_case(&lines, &lines).grade("", "cat").assert().success();
}

#[test]
fn an_output_may_end_with_its_answer() {
    let folder = Folder::with_case("", "7.5\n");
    let sentence = "say === MENU ===; say A média de 7 e 8 é 7,50 pontos";
    assert!(report(&mut folder.grade("", sentence)).contains("so --compare ending would pass it"));
    folder.grade("--compare ending", sentence).assert().success();
    folder.grade("--compare ending --tolerance 0.01", "say É 7,501").assert().success();
    let last_prompt = "say Média: 7.5; say Digite 1 para sair:";
    folder.grade("--compare ending --ignore-prompts", last_prompt).assert().success();

    folder.write("cases/judge.options", "--compare ending");

    folder.grade("", sentence).assert().success();
    insta::assert_snapshot!(report(&mut folder.grade("", &format!("flood 1; {sentence} em 10"))));
}

#[test]
fn the_notes_name_the_comparison_that_would_pass_and_the_feedback_does_not() {
    let folder = Folder::with_case("", "5\n");
    folder.write("turma/ana.py", "say A soma é 5");
    folder.write("turma/bia.py", "say A soma é 6");
    for command in ["class cases turma", "gradebook cases turma --feedback retorno"] {
        let report = report(&mut folder.judge_actors(command));
        assert_eq!(report.matches("--compare ending").count(), 1);
    }
    let text = folder.read("retorno/ana.txt");
    assert!(text.contains("ends with the right answer") && !text.contains("--"), "{text}");

    report(&mut folder.judge_actors("gradebook cases turma --feedback retorno --compare ending"));

    let ends = "must end with:\n    5\nthe end of your output:\n    A soma é 6\n";
    assert!(folder.read("retorno/bia.txt").contains(ends));
}
