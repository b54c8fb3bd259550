//! Each part of the rule that says which program counts, and the two phases.

use crate::support::folder::{Folder, marks, report};

/// `soma` and `produto` have the inputs `1 1` to `5 1`. No input has the same answer in both.
fn class(programs: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[]);
    for number in 1..=5 {
        for (exercise, answer) in [("soma", number + 1), ("produto", number)] {
            folder.write(format!("{exercise}/{number}.in"), format!("{number} 1"));
            folder.write(format!("{exercise}/{number}.out"), answer.to_string());
        }
    }
    for (name, script) in programs {
        folder.write(format!("turma/{name}.py"), script);
    }
    folder
}

/// Gives the marks of each student, and all that `judge` printed.
fn grade(folder: &Folder, options: &str) -> (String, String) {
    let line = format!("gradebook soma produto turma --csv notas.csv {options}");
    let report = report(&mut folder.judge_actors(&line));
    (marks(&folder.read("notas.csv")).replace("student,soma,produto\n", ""), report)
}

#[test]
fn a_program_needs_proof_a_name_or_three_different_answers() {
    let folder = class(&[
        ("named/soma", "say no"),
        ("proof/soma", "combine *"),
        ("three/b", "combine * 4"),
        ("three-named-elsewhere/soma", "combine * 4"),
        ("two/a", "combine * 2"),
        ("two/b", "combine * 3"),
        ("two/c", "say no"),
    ]);

    let (marks, report) = grade(&folder, "");

    assert_eq!(marks, "named,0,\nproof,,100\nthree,,60\nthree-named-elsewhere,,60\ntwo,,\n");
    assert!(report.contains(
        "  b.py passes 2 of 5 cases of produto; name it for that exercise to count it; \
         no exercise found for: a.py, c.py\n"
    ));
}

#[test]
fn answers_that_repeat_are_one_answer() {
    let folder = class(&[("ana/a", "say 7")]);
    for (number, answer) in [(1, "7"), (2, "7\r\n"), (3, " 7"), (4, "7 \n\n")] {
        folder.write(format!("soma/{number}.out"), answer);
    }

    assert_eq!(grade(&folder, "--compare tokens").0, "ana,,\n");
}

#[test]
fn one_lucky_answer_gets_no_note_to_name_the_program() {
    let folder = class(&[("ana/a", "say 1"), ("bia/a", "flood 2")]);
    folder.write("produto/2.out", "1");
    folder.write("turma/caio/a.py", "warn ModuleNotFoundError: No module named 'numpy'; exit 1");
    folder.write("turma/davi/soma.py", "warn Error: Cannot find module 'lodash'; exit 1");

    let report = grade(&folder, "--output-limit 1").1;

    assert!(!report.contains("name it"));
    for note in ["a.py\n", "a.py (dropped at a limit: OLE)\n", "a.py (no module numpy)\n"] {
        assert!(report.contains(&format!("  no exercise found for: {note}")), "{note}");
    }
    assert!(report.contains("soma: RE (no module lodash)"));
}

#[test]
fn with_a_checker_and_no_answers_the_accepted_output_is_the_answer() {
    let folder =
        class(&[("three/a", "combine * 4"), ("two/a", "combine * 3"), ("same/a", "say 7")]);
    for number in 1..=5 {
        std::fs::remove_file(folder.path(format!("produto/{number}.out"))).unwrap();
    }
    // The checker takes any output but the -1 of a wrong one, and rejects all on the last case.
    folder.write("wrong", "-1\n");
    let [wrong, last] = ["wrong", "produto/5.in"].map(|name| folder.path(name));
    let script =
        format!("exit-if-same $3 {} 1; exit-if-same $2 {} 1", wrong.display(), last.display());
    folder.write("produto/check.py", script);
    folder.write("produto/5.in", "5 1\n");
    folder.write("produto/judge.options", "--checker check.py\n--checker-style testlib");

    assert_eq!(grade(&folder, "").0, "same,,\nthree,,60\ntwo,,\n");
}

#[test]
fn a_checker_that_breaks_is_a_failed_case_only_for_a_program_that_needs_evidence() {
    let folder =
        class(&[("ana/soma", "combine +"), ("ana/main", "say -1"), ("bia/soma", "combine * 4")]);
    folder.write("wrong", "-1\n");
    let script = format!("exit-if-same $3 {} 3", folder.path("wrong").display());
    folder.write("produto/check.py", script);
    folder.write("produto/judge.options", "--checker check.py\n--checker-style testlib");

    let (marks, report) = grade(&folder, "--out-of 10");

    assert_eq!(marks, "ana,100,\nbia,,60\n");
    assert!(report.contains(" 5.00 ") && report.ends_with("[exit 1]\n"));

    folder.write("turma/bia/produto.py", "combine * 4");
    let report = grade(&folder, "--out-of 10").1;

    assert!(report.contains("check.py failed (exit code 3)") && report.ends_with("[exit 2]\n"));
}

#[test]
fn points_and_weights_decide_where_a_program_goes() {
    let folder = class(&[("ana/a", "combine +")]);
    for number in 1..=4 {
        folder.write(format!("produto/{number}.out"), (number + 1).to_string());
    }
    assert_eq!(grade(&folder, "").0, "ana,100,\n");

    folder.write("soma/judge.options", "--points 10");
    assert_eq!(grade(&folder, "").0, "ana,,80\n");

    folder.write("soma/judge.options", "--points 10\n--weight 9");
    assert_eq!(grade(&folder, "").0, "ana,10,\n");
}

#[test]
fn a_stray_program_is_tried_only_where_a_mark_lacks_and_not_past_an_early_limit() {
    for jobs in ["1", "4"] {
        let folder = class(&[("ana/soma", "combine +"), ("ana/stray", "obey")]);
        let log = folder.path("log").display().to_string();
        // The smallest input is the last, and the second smallest crosses the limit on output.
        for (number, script) in (1..).zip(["say longer one"; 3].iter().chain(&["flood 2", "say"])) {
            folder.write(format!("produto/{number}.in"), format!("log {log} {number}; {script}"));
        }
        folder.write("soma/judge.options", "--checker check.py\n--checker-style testlib");
        folder.write("soma/check.py", format!("log {log} soma"));

        let marks = grade(&folder, &format!("--no-sandbox --output-limit 1 -j {jobs}")).0;

        assert_eq!(marks, "ana,100,\n");
        assert_eq!(folder.read("log"), "soma\n".repeat(5) + "5\n4\n");
    }
}

#[test]
fn a_limit_ends_nothing_after_a_pass_or_where_the_program_counts_anyway() {
    let folder = class(&[("ana/a", "obey")]);
    for (number, script) in (1..).zip(["say 1", "flood 2", "say 3    ", "say 4    ", "say 5    "]) {
        folder.write(format!("produto/{number}.in"), script);
    }
    assert_eq!(grade(&folder, "--output-limit 1").0, "ana,,80\n");

    folder.write("produto/1.in", "flood 2");
    let alone = report(&mut folder.judge_actors("gradebook produto turma --output-limit 1"));

    assert!(alone.contains(" 60  produto: OLE"));
}
