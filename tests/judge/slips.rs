//! A teacher's slips, which `judge` points at.

use crate::support::folder::{Folder, report};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn a_case_that_three_programs_fail_alike_is_named() {
    let folder = Folder::passing(&["soma/1", "soma/2"]);
    folder.write("soma/2.out", "wrong\n");
    folder.write("turma/ana.py", "say x");
    folder.write("turma/bia.py", "say x");
    folder.write("turma/davi.py", "broken");
    folder.judge_actors("gradebook soma turma").assert().code(1).stderr("");

    folder.write("turma/caio.py", "say x");
    for command in ["gradebook", "class"] {
        let report = report(&mut folder.judge_actors(&format!("{command} soma turma --strict")));

        assert!(report.contains("judge: soma/2.in: failed by all 3 programs"), "{report}");
        assert!(report.ends_with("[exit 1]\n"), "{report}");
    }
}

#[test]
fn a_case_is_named_if_four_fifths_give_another_answer_or_crash() {
    // Only Ana shares the teacher's mistake. `at-most` crashes on a word.
    for (others, count, is_named) in [("cat", 4, true), ("cat", 3, false), ("at-most 9", 4, true)] {
        let folder = Folder::with(&[("soma/1.in", "1"), ("soma/1.out", "1")]);
        folder.write("soma/2.in", "one");
        folder.write("soma/2.out", "1");
        folder.write("turma/ana.py", "say 1");
        for number in 0..count {
            folder.write(format!("turma/{number}.py"), others);
        }

        let report = report(&mut folder.judge_actors("class soma turma"));

        let notice = "judge: soma/2.in: failed by at least 4 of the 5 programs";
        assert_eq!((report.contains(notice), report.contains("judge:")), (is_named, is_named));
        assert_eq!(report.contains("check the input as well as the answer"), is_named);
    }
}

#[test]
fn a_case_on_which_most_cross_a_limit_is_only_hard() {
    let folder = Folder::with(&[("soma/1.in", "say 1"), ("soma/1.out", "1")]);
    folder.write("soma/2.in", "flood 1");
    folder.write("soma/2.out", "1");
    for number in 0..3 {
        folder.write(format!("turma/{number}.py"), "obey");
    }
    let class = folder.judge_actors("class soma turma --output-limit 0.5").assert().code(1);
    class.stdout(contains("OLE")).stderr("");
}

#[test]
fn a_zip_among_the_exercises_is_a_second_source_of_submissions() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("entregas.zip", "");
    folder.write("atrasados/ana.py", "say x");

    let fault = folder.judge_actors("gradebook soma entregas.zip atrasados --csv n.csv").assert();

    fault.code(2).stdout("").stderr(contains("give one source of submissions"));
    assert!(!folder.path("n.csv").exists());
}

#[test]
fn a_second_file_of_rules_gets_a_warning() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("soma/judge.options", "");
    folder.write("soma/judge.options.txt", "--compare exact");

    let report = report(&mut folder.grade("soma", "cat"));

    assert!(report.contains("warning: soma/judge.options.txt: ignored"), "{report}");
}

#[test]
fn a_file_that_is_neither_a_source_nor_a_command_is_called_so() {
    let folder = Folder::passing(&["soma/1"]);
    for (name, content) in [("a.zip", "PK\x03\x04\0"), ("soma.hs", "main = 1"), ("./a.pas", "")] {
        folder.write(name, content);

        let refusal = folder.judge(&format!("run soma -- {name}")).assert().code(2);

        refusal.stderr(contains(format!("{name}: not a source")).and(contains("not a command")));
    }
}
