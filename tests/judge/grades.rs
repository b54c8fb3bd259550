//! `judge gradebook --out-of`, and the weights of exercises.

use crate::support::folder::Folder;
use predicates::str::contains;

const PRINTS_X: &str = "fn main() { println!(\"x\") }";

/// Ana gets 66 and 100. Bia has no mark, and one of Caio's cannot be graded.
fn class() -> Folder {
    let folder = Folder::passing(&["soma/1", "soma/2", "soma/3", "media/1"]);
    folder.write("soma/3.out", "y\n");
    folder.write("turma/ana/soma.rs", PRINTS_X);
    folder.write("turma/ana/media.rs", PRINTS_X);
    folder.write("turma/bia/trabalho.docx", "");
    folder.write("turma/caio/media.rs", PRINTS_X);
    folder.write("turma/caio/soma.c", "");
    folder
}

fn table(folder: &Folder, options: &str) -> String {
    let line = format!("gradebook soma media turma --csv notas.csv {options}");
    folder.judge(&line).env("CC", "no-such-cc").assert().code(2).stdout(contains("3 student(s)"));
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
