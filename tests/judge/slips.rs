//! A teacher's slips, which `judge` points at.

use crate::support::folder::{Folder, report};
use predicates::prelude::*;
use predicates::str::contains;

const PRINTS_X: &str = "fn main() { println!(\"x\") }";

#[test]
fn a_table_that_lacks_earlier_students_keeps_the_earlier_file() {
    for command in ["gradebook", "class"] {
        let folder = Folder::passing(&["soma/1"]);
        folder.write("turma/ana.rs", PRINTS_X);
        folder.write("tarde/bia.rs", PRINTS_X);
        folder.write("tarde/notas-earlier.csv", "student,id,soma,total,notes\nzeca,,1,1,\n");
        let grade = |class| folder.judge(&format!("{command} soma {class} --csv tarde/notas.csv"));
        grade("turma").assert().success();
        let first_table = folder.read("tarde/notas.csv");

        let late = grade("tarde --strict").assert().success();

        late.stderr(contains("lacks 1 student(s)").and(contains("notas-earlier-2.csv")));
        assert_eq!(folder.read("tarde/notas-earlier-2.csv"), first_table);

        let files = folder.list();
        grade("tarde --separator ;").assert().success().stderr("");
        assert_eq!(folder.list(), files);
        assert_eq!(folder.read("tarde/notas.csv").lines().count(), 2);
    }
}

#[test]
fn a_case_that_three_programs_fail_alike_is_named() {
    let folder = Folder::passing(&["soma/1", "soma/2"]);
    folder.write("soma/2.out", "wrong\n");
    folder.write("turma/ana.rs", PRINTS_X);
    folder.write("turma/bia.rs", PRINTS_X);
    folder.write("turma/davi.rs", "");
    folder.judge("gradebook soma turma").assert().code(1).stderr("");

    folder.write("turma/caio.rs", PRINTS_X);
    for command in ["gradebook", "class"] {
        let report = report(&mut folder.judge(&format!("{command} soma turma --strict")));

        assert!(report.contains("judge: soma/2.in: failed by all 3 programs"), "{report}");
        assert!(report.ends_with("[exit 1]\n"), "{report}");
    }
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
