//! `judge gradebook --student`.

use crate::support::folder::{Folder, report};
use predicates::str::contains;

fn class() -> Folder {
    let folder = Folder::passing(&["soma/1", "soma/secretos/2", "media/1", "maior/1"]);
    folder.write("soma/secretos/2.out", "y\n");
    folder.write("maior/1.out", "z\n");
    folder.write("turma/Ana Lima_1_assignsubmission_file/soma.py", "cat");
    folder.write("turma/Ana Lima_1_assignsubmission_file/b.py", "say x");
    folder.write("turma/Ana Sá_2_assignsubmission_file/soma.py", "say x");
    folder
}

#[test]
fn it_shows_each_case_of_each_program_that_counts_and_then_the_row() {
    let folder = class();
    let line = "gradebook soma media maior turma --student lima --feedback retorno";

    insta::assert_snapshot!(report(&mut folder.judge_actors(line)));

    let texts: Vec<_> = folder.list().into_iter().filter(|name| name.ends_with(".txt")).collect();
    assert_eq!(texts, ["retorno/Ana Lima_1.txt"]);
    assert!(folder.read(&texts[0]).contains("(WA) in a secret case"));
}

#[test]
fn it_needs_exactly_one_student_and_no_table() {
    let folder = class();
    for (options, says) in [
        ("--student ana", "fits several students: Ana Lima (1), Ana Sá (2)"),
        ("--student bia", "fits nobody"),
        ("--student 1 --csv notas.csv", "--csv cannot go with --student"),
    ] {
        let fault = folder.judge_actors(&format!("gradebook soma turma {options}")).assert();

        fault.code(2).stdout("").stderr(contains(says));
    }
}
