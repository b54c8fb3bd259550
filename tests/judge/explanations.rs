//! The terminal and the feedback tell a failure alike, in English and in Portuguese.

use crate::support::folder::{Folder, report};

/// A slow disk must not turn a limit on files into one on time.
const NO_HURRY: &str = "--time-limit 50";

/// The rules, the answer, the program, and a part of the reason in each language.
const FAILURES: &[(&str, &str, &str, [&str; 2])] = &[
    ("", "1 2", "say 1 3", ["column 3: expected '2', found '3'", "esperava '2', encontrou '3'"]),
    ("", "1 2", "say 1", ["found the end of the line", "encontrou o fim da linha"]),
    ("--tolerance 0.01", "1.500000", "say 1.7", ["tolerance of 0.01", "tolerância de 0.01"]),
    ("--tolerance 0.01", "1.500000", "say x=1.5", ["within the tolerance", "dentro da tolerância"]),
    ("--compare ending", "1 2", "say 2", ["too short", "curta demais"]),
    ("--compare ending", "5", "say Deu 6", ["expected 5, found 6", "esperava 5, encontrou 6"]),
    ("--compare ending", "par", "say not par", ["\"not\" before", "\"not\" antes"]),
    ("--compare ending", "par", "say par?", ["only in a question", "dentro de uma pergunta"]),
    ("--compare ending", "1\n2", "say 0; say 1; say 2", ["longer list", "lista mais longa"]),
    ("--checker says.py", "", "say 1", ["checker rejected it", "corretor recusou"]),
    ("--checker silent.py", "", "say 1", ["with no message", "sem mensagem"]),
    ("", "", "warn oops; exit 3", ["exit code 3", "código de saída 3"]),
    ("--time-limit 0.2", "", "sleep 60", ["time limit of 0.2 s", "limite de tempo de 0.2 s"]),
    ("--output-limit 0.5", "", "flood 1", ["output limit of 0.5 MB", "saída de 0.5 MB"]),
    ("--memory-limit 30", "", "hoard 60", ["memory limit of 30 MB", "memória de 30 MB"]),
    (NO_HURRY, "", "files 6 50", ["256 MB in its folder", "256 MB na sua pasta"]),
    // Under Wine, this many files take over a minute.
    #[cfg(unix)]
    (NO_HURRY, "", "files 10001 0", ["10000 files and folders", "10000 arquivos e pastas"]),
    (NO_HURRY, "", "files 1 65", ["a file of over 64 MB", "um arquivo de mais de 64 MB"]),
    ("", "", "broken", ["SyntaxError: it is broken", "SyntaxError: it is broken"]),
    #[cfg(unix)]
    ("", "", "abort", ["ended by signal: 6", "encerrado pelo sistema, com o sinal 6"]),
    #[cfg(all(target_os = "linux", not(any(posix, portable))))]
    ("--cpu-limit 0.1", "", "spin", ["CPU time limit of 0.1 s", "tempo de CPU de 0.1 s"]),
    #[cfg(all(target_os = "linux", not(any(posix, portable))))]
    ("", "", "threads 300; sleep 60", ["256 processes and threads", "256 processos e threads"]),
];

fn exercise(rules: &str, answer: &str, program: &str) -> Folder {
    let folder = Folder::with_case("", answer);
    folder.write("cases/judge.options", rules);
    folder.write("cases/says.py", "warn too small; exit 1");
    folder.write("cases/silent.py", "exit 1");
    folder.write("turma/ana.py", program);
    folder
}

/// Gives what `--student` prints, and the feedback.
fn both_reports(folder: &Folder, options: &str) -> (String, String) {
    let line = format!("gradebook cases turma --student ana --feedback retorno {options}");
    let terminal = report(&mut folder.judge_actors(&line));
    assert!(folder.path("retorno/ana.txt").exists(), "{terminal}");
    (terminal, folder.read("retorno/ana.txt"))
}

#[test]
fn every_kind_of_failure_has_the_same_reason_on_the_terminal_and_in_the_feedback() {
    for (rules, answer, program, reasons) in FAILURES {
        let folder = exercise(rules, answer, program);
        for (language, words) in ["en", "pt"].into_iter().zip(reasons) {
            let (terminal, feedback) = both_reports(&folder, &format!("--language {language}"));

            let line_with_words = |text: &str| {
                let line = text.lines().find(|line| line.contains(words));
                let line = line.unwrap_or_else(|| panic!("no {words:?} in {text}"));
                line.rsplit(" | ").next().unwrap().trim().to_string()
            };
            assert_eq!(line_with_words(&terminal), line_with_words(&feedback));
        }
    }
}

#[test]
fn a_secret_case_gives_no_reason() {
    let folder = exercise("--compare ending", "6", "say 6");
    folder.write("cases/secretos/1.in", "");
    folder.write("cases/secretos/1.out", "77");

    let (_, feedback) = both_reports(&folder, "");

    assert!(feedback.contains("(WA) in a secret case\n\n") && !feedback.contains("77"));
}

#[test]
fn a_long_sentence_keeps_its_end() {
    let sentence = "O resultado da soma dos dois valores que você digitou há pouco tempo é 42";
    for rules in ["", "--compare ending"] {
        let (terminal, feedback) =
            both_reports(&exercise(rules, "5", &format!("say {sentence}")), "");
        assert!(
            terminal.contains("tempo é 42\n") && feedback.contains("tempo é 42\n"),
            "{feedback}"
        );
    }
}

#[test]
fn a_folder_may_speak_portuguese_while_scripts_and_junit_get_english() {
    let folder = exercise("--language pt", "5", "say n: 5");

    let terminal = report(&mut folder.judge_actors("run cases --junit r.xml -- turma/ana.py"));

    assert!(terminal.contains("WA cases/1.in\n    linha 1, coluna 1: esperava '5'"), "{terminal}");
    assert!(terminal.contains("    obtido   1 | n: 5\n"), "{terminal}");
    assert!(terminal.contains("    dica: ") && terminal.contains(", ou use --ignore-prompts\n"));
    assert!(terminal.contains("\n0 passed, 1 failed\n"));
    assert!(folder.read("r.xml").contains("WA: line 1, column 1: expected '5'"));
    let in_english = report(&mut folder.judge_actors("run cases --language en -- turma/ana.py"));
    assert!(in_english.contains("    hint: "));
    assert!(report(&mut folder.judge_actors("class cases turma")).contains("line 1, column 1"));
}

#[test]
fn stress_explains_in_portuguese_too() {
    let folder = Folder::with(&[]);
    let line = "stress --generator GENERATOR --reference REFERENCE --rounds 1 --language pt";
    let mut judge = folder.judge(&format!("{line} -- ACTOR"));
    judge.env("GENERATOR", "say 1").env("REFERENCE", "say 2").env("ACTOR", "say 3");

    let report = report(&mut judge);

    assert!(report.contains("esperava '2', encontrou '3'") && report.contains("entrada | 1\n"));
}

#[test]
fn a_gradebook_takes_the_first_language_and_shows_weights_that_differ() {
    let folder = Folder::passing(&["a/1", "b/1", "c/1"]);
    folder.write("b/judge.options", "--language pt\n--weight 1.5");
    folder.write("c/judge.options", "--language en\n--weight 10");
    folder.write("turma/ana/a.py", "cat");
    let feedback_on = |exercises: &str| {
        report(
            &mut folder.judge_actors(&format!("gradebook {exercises} turma --feedback retorno")),
        );
        folder.read("retorno/ana.txt")
    };

    let text = feedback_on("a b c");

    for start in ["== a\npeso: 1\n", "== b\npeso: 1,5\n", "== c\npeso: 10\n"] {
        assert!(text.contains(start), "{text}");
    }
    assert!(feedback_on("a c b").contains("== b\nweight: 1.5\n"));
    assert!(!feedback_on("c").contains("weight"));
}

#[test]
fn a_longer_list_is_shown_where_it_starts() {
    let program = "say n:; say 0; say 1; say 2; say 3; say 4; say 5; say 6";
    let (_, feedback) =
        both_reports(&exercise("--compare ending", "1\n2\n3\n4\n5\n6", program), "");
    assert!(feedback.contains("with:\n    1\n    2\n    3\n    4\n    ...\n"), "{feedback}");
    assert!(feedback.contains("your output:\n    0\n    1\n"), "{feedback}");
}
