//! `judge gradebook --out-of`, and the weights of exercises.

use crate::support::folder::Folder;
use predicates::str::contains;

/// Ana gets 66 and 100. Bia has no mark, and one of Caio's cannot be graded.
fn class() -> Folder {
    let folder = Folder::passing(&["soma/1", "soma/2", "soma/3", "media/1"]);
    folder.write("soma/3.out", "y\n");
    folder.write("turma/ana/soma.py", "say x");
    folder.write("turma/ana/media.py", "say x");
    folder.write("turma/bia/trabalho.docx", "");
    folder.write("turma/caio/media.py", "say x");
    folder.write("turma/caio/soma.c", "");
    folder
}

fn table(folder: &Folder, options: &str) -> String {
    let line = format!("gradebook soma media turma --csv notas.csv {options}");
    folder
        .judge_actors(&line)
        .env("CC", "no-such-cc")
        .assert()
        .code(2)
        .stdout(contains("3 student(s)"));
    folder.read("notas.csv")
}

#[test]
fn the_grade_is_a_share_of_the_highest_total() {
    let folder = class();

    let table = table(&folder, "--out-of 10 --feedback retorno");

    assert!(table.starts_with("\u{feff}student,id,soma,media,total,grade,notes\r\n"), "{table}");
    for row in ["ana,,66,100,166,8.30,", "bia,,,,0,,", "caio,,,100,100,,"] {
        assert!(table.contains(row), "{table}");
    }
    assert!(folder.read("retorno/ana.txt").ends_with("total: 166\ngrade: 8.30 out of 10.00\n"));
}

#[test]
fn a_weight_changes_only_the_grade_and_the_column_may_come_and_go() {
    let folder = class();
    folder.write("soma/judge.options", "--weight 3");
    folder.write("media/judge.options", "--points 50");
    assert!(table(&folder, "").contains("ana,,66,50,116,soma: WA"));

    // That is 3 x 66 + 50 of 3 x 100 + 50.
    assert!(table(&folder, "--out-of 10 --separator ;").contains("ana;;66;50;116;7,09;soma: WA"));

    assert!(table(&folder, "").contains("ana,,66,50,116,soma: WA"));
    folder.grade("soma/1.in", "cat").assert().success();
}

#[test]
fn a_number_that_may_be_a_thousand_is_refused() {
    let folder = class();
    for number in ["1.000", "1,000", "2.500"] {
        let refusal = folder.judge(&format!("gradebook soma turma --out-of {number}")).assert();
        refusal.code(2).stdout("").stderr(contains("--out-of must be"));
    }
    folder.write("soma/judge.options", "--weight 1.000");
    folder.judge("gradebook soma turma").assert().code(2).stderr(contains("--weight must be"));
}

/// Even root cannot read a link that leads nowhere.
#[cfg(unix)]
#[test]
fn work_that_cannot_be_read_blanks_the_grade_unless_it_is_full() {
    use crate::support::folder::report;

    let folder = Folder::passing(&["soma/1", "media/1"]);
    for (student, exercise) in [("Ana_1", "soma"), ("Bia_2", "soma"), ("Bia_2", "media")] {
        folder.write(format!("turma/{student}_assignsubmission_file_{exercise}.py"), "say x");
    }
    for student in ["Ana_1", "Bia_2"] {
        let link = folder.path(format!("turma/{student}_assignsubmission_file_other.py"));
        std::os::unix::fs::symlink("nowhere", link).unwrap();
    }

    let line = "gradebook soma media turma --out-of 10 --csv notas.csv";
    let report = report(&mut folder.judge_actors(line));

    let table = folder.read("notas.csv");
    assert!(table.contains("Ana,1,100,,100,,") && table.contains("Bia,2,100,100,200,10.00,"));
    assert!(report.ends_with("[exit 2]\n"));
}
