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
