//! The hints on a beginner's usual failures, and `--ignore-prompts`.

use crate::support::folder::{Folder, report, verdicts};
use predicates::str::contains;

/// Grades a source on a case whose answer is `2.5`, and gives the line with the hint.
fn hint_on(name: &str, source: &str) -> String {
    let folder = Folder::with_case("5\n", "2.5\n");
    folder.write(name, source);
    let mut judge = folder.judge(&format!("run --time-limit 50 -- {name}"));
    let report = report(judge.env_remove("DISPLAY"));
    assert!(report.ends_with("[exit 1]\n"), "{report}");
    report.lines().find(|line| line.contains("hint: ")).unwrap_or("no hint").into()
}

#[test]
#[ignore = "needs cc, c++, javac, node and python3"]
fn each_usual_failure_gets_its_hint() {
    let in_c = |body: &str| format!("#include <stdio.h>\nint main() {{ int n = 0; {body} }}");
    let in_java = |body: &str| {
        format!("class A {{ public static void main(String[] x) throws Exception {{ {body} }} }}")
    };
    let last_enter = "var in = new java.util.Scanner(System.in); in.nextLine();
        System.out.println(2.5); in.nextLine();";
    let scanner = "new java.util.Scanner(System.in)";
    for (name, source, hint) in [
        ("a.c", "#include <conio.h>", "only Windows has"),
        ("a.cpp", "#include <Windows.h>", "only Windows has"),
        ("a.cpp", "#include \"stdafx.h\"", "only Windows has"),
        ("a.c", "#include \"pch.h\"", "only Windows has"),
        ("a.c", "#include <other.h>", "no hint"),
        ("a.js", "require('fs').readFileSync('./dev/stdin')", "opens a file"),
        ("a.py", "open('entrada.txt')", "each run starts in an empty folder"),
        ("A.java", &in_java("new java.io.FileReader(\"a.txt\");"), "opens a file"),
        ("a.c", &in_c("fscanf(fopen(\"a.txt\", \"r\"), \"%d\", &n);"), "opens a file"),
        ("a.c", &in_c("freopen(\"a.txt\", \"r\", stdin); scanf(\"%d\", &n);"), "opens a file"),
        ("a.c", &in_c("scanf(\"%d\", &n); fopen(\"log.txt\", \"w\");"), "no hint"),
        ("a.py", "print('2,5')", "decimal comma"),
        ("a.py", "input(); print(2.5); input('Fim. Aperte Enter')", "press Enter"),
        ("A.java", &in_java(last_enter), "press Enter"),
        ("a.py", "input(); input(); print(2.5)", "past the end of the input"),
        ("a.py", "print('É', input()); input('Jogar de novo? ')", "play again?"),
        ("a.py", "import sys\nfor _ in 1, 2: int(sys.stdin.readline())", "past the end"),
        ("A.java", &in_java(&format!("var in = {scanner}; in.next(); in.next();")), "past the end"),
        ("a.py", "[int(word) for word in '1  2'.split(' ')]", "no hint"),
        ("A.java", &in_java("new java.util.ArrayDeque<Integer>().pop();"), "no hint"),
        ("a.rs", "fn main() { \"\".parse::<u8>().unwrap(); }", "no hint"),
        ("A.java", &in_java(&format!("{scanner}.next(); {scanner}.next();")), "with one `new Sc"),
        ("A.java", &in_java("System.console().readLine();"), "with one `new Scanner"),
        ("A.java", &in_java("javax.swing.JOptionPane.showInputDialog(1);"), "with one `new Sc"),
        ("a.c", &in_c("while (n != 9) { puts(\"Menu\"); scanf(\"%d\", &n); }"), "may not stop"),
        ("a.py", "if 1:\n\u{a0}\u{a0}print(2.5)", "type them again"),
        ("a.c", "#include <iostream>", "ends in .cpp"),
        ("a.c", "#include <stdio>", "no hint"),
        ("a.c", &in_c("scanf_s(\"%d\", &n);"), "only Windows has scanf_s"),
        ("a.cpp", &in_c("char s[9]; strrev(s);"), "only Windows has strrev"),
        ("strupr.cpp", &in_c("strlwr = x;").replace("int n", "int strlwr"), "no hint"),
        ("a.py", "import nenhum.a", "the module nenhum was not found"),
        ("a.js", "require('prompt-sync')", "the module prompt-sync was not found"),
        ("a.js", "import a from 'prompt-sync'", "the module prompt-sync was not found"),
        ("a.py", "print 2.5", "Python 2"),
        ("a.c", &in_c("scanf(\"%d\", n);"), "missing `&` in `scanf`"),
        ("a.py", "import os; os.kill(os.getpid(), 11)", "no hint"),
        ("a.py", "input('n: '); print(2.5)", "`input(\"Digite: \")`, or use --ignore-prompts"),
        ("a.c", &in_c("puts(\"n: 2.5\");"), "`printf(\"Digite: \")`, or use --ignore-prompts"),
    ] {
        let found = hint_on(name, source);

        assert!(found.contains(hint), "{source}: {found}");
    }
}

/// A processor such as aarch64 gives 0 for such a division, and no signal.
#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs cc"]
fn a_division_by_zero_is_called_so() {
    for (divisor, hint) in [("n - 5", "it divided a whole number by zero"), ("0", "by zero")] {
        let body = format!(r#"int n; scanf("%d", &n); printf("%d", 12 / ({divisor}));"#);

        let found = hint_on("a.c", &format!("#include <stdio.h>\nint main() {{ {body} }}"));

        assert!(found.contains(hint), "{divisor}: {found}");
    }
}

#[test]
fn a_number_that_is_rounded_otherwise_gets_a_hint_under_any_comparison() {
    for options in ["", "--compare ending", "--tolerance 1e-6"] {
        for (answer, output, has_hint) in [
            ("Média: 7.7", "Média: 7.67", true),
            ("7.2\n1", "7.3\n1", true),
            ("10.0", "9.9", true),
            ("7.2", "7.9", false),
            ("7", "8", false),
        ] {
            let report = report(&mut Folder::with_case(output, answer).grade(options, "cat"));
            assert_eq!(report.contains("differs only by rounding"), has_hint, "{report}");
            assert_eq!(report.contains("Java rounds 7.25 up"), has_hint, "{report}");
        }
    }
    let folder = Folder::with_case("", "7.2");
    folder.write("turma/ana.py", "say 7.3");
    folder.judge_actors("gradebook cases turma --feedback retorno").assert().code(1);
    let feedback = folder.read("retorno/ana.txt");
    assert!(feedback.contains("rounding") && !feedback.contains("Java"), "{feedback}");
}

#[test]
fn a_hint_names_the_strictest_options_and_they_do_pass() {
    for (output, words, options) in [
        ("É  5", "check the spaces", "--compare tokens"),
        ("é 5", "letter case", "--ignore-case"),
        ("E 5", "accents", "--ignore-accents"),
        ("e 5", "accents", "--ignore-case --ignore-accents"),
        ("n: É 5", "after a prompt", "--ignore-prompts"),
        ("A soma é 5", "ends with", "--compare ending"),
        ("É \x1b[32m5\x1b[m", "colours", "--compare ending"),
    ] {
        let folder = Folder::with_case(output, "É 5");

        let report = report(&mut folder.grade("", "cat"));

        let hint = report.lines().find(|line| line.contains("hint: ")).unwrap();
        assert!(hint.contains(words) && hint.contains(options), "{hint}");
        assert_eq!(hint.matches("--").count(), options.matches("--").count(), "{hint}");
        assert_eq!(verdicts(&mut folder.grade(options, "cat")), "AC");
    }
}

#[test]
fn accents_may_be_forgiven_by_the_rules_unless_the_command_line_is_exact() {
    let folder = Folder::with_case("Impar", "Ímpar");
    folder.write("cases/judge.options", "--ignore-accents");

    assert_eq!(verdicts(&mut folder.grade("", "cat")), "AC");
    assert_eq!(verdicts(&mut folder.grade("--compare exact", "cat")), "WA");
    for other in ["--compare exact", "--checker CHECKER"] {
        let both = folder.grade(&format!("--ignore-accents {other}"), "cat").assert();
        both.code(2).stderr(contains("cannot go with"));
    }
}

#[test]
fn prompts_may_be_forgiven_by_the_command_line_or_by_the_rules() {
    let folder = Folder::with_case("Valor 1: Valor 2: x = 19.01\n", "X = 19\n");
    let loose = "--ignore-case --tolerance 0.1";
    assert_eq!(verdicts(&mut folder.grade(loose, "cat")), "WA");
    assert_eq!(verdicts(&mut folder.grade(&format!("{loose} --ignore-prompts"), "cat")), "AC");

    folder.write("cases/judge.options", "--ignore-prompts");

    assert_eq!(verdicts(&mut folder.grade(loose, "cat")), "AC");
    assert_eq!(verdicts(&mut folder.grade("--compare exact", "cat")), "WA");
    let both = folder.grade("--compare exact --ignore-prompts", "cat").assert();
    both.code(2).stderr(contains("--ignore-prompts cannot go with"));
}

#[test]
fn only_an_error_of_reading_is_called_the_end_of_the_input() {
    let missing = "warn Exception in thread \"main\" java.util.NoSuchElementException";
    for (script, is_called_so) in [
        ("warn EOFError: EOF when reading a line".to_string(), true),
        (format!("{missing}; warn at java.base/java.util.Scanner.throwFor"), true),
        (format!("{missing}; warn at java.base/java.util.ArrayDeque.removeFirst"), false),
        ("warn ValueError: invalid literal for int() with base 10: ''".into(), false),
    ] {
        let report =
            report(&mut Folder::with_case("", "1").grade("", &format!("{script}; exit 1")));
        assert_eq!(report.contains("past the end of the input"), is_called_so, "{report}");
    }
}
