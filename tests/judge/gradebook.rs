//! `judge gradebook`. `messy_class.rs` has a whole class, and the choice of programs is tested
//! beside the code.

use crate::support::folder::{Folder, report};
use predicates::str::contains;

const RIGHT: &str = "fn main() { println!(\"x\") }";
const WRONG: &str = "fn main() { println!(\"z\") }";

/// The answer of `soma` is `x`, and that of `media` is `y`.
fn with_exercises() -> Folder {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("media/1.in", "7\n");
    folder.write("media/1.out", "y\n");
    folder
}

#[test]
fn each_student_gets_a_row_and_a_text() {
    let folder = with_exercises();
    for (name, text) in [
        ("ana/soma.rs", RIGHT),
        ("ana/media.rs", WRONG),
        ("ana/notes.txt", ""),
        ("Bia 10.rs", RIGHT),
        ("bia 9/.keep", ""),
        ("caio/media.c", ""),
    ] {
        folder.write(format!("turma/{name}"), text);
    }
    folder.write("media/2.in", "");
    let line = "gradebook soma media turma --csv turma/notas.csv --feedback turma/retorno";
    folder.judge(line).env("CC", "no-such-cc").assert().code(2);
    // The reports of the first run are no students in the second.
    let table = report(folder.judge(line).env("CC", "no-such-cc"));
    let feedback = folder.read("turma/retorno/ana.txt").replace('\\', "/");
    insta::assert_snapshot!(format!("{table}\n{feedback}"));
    assert!(
        folder.read("turma/notas.csv").starts_with("\u{feff}student,id,soma,media,total,notes\r\n")
    );
}

#[test]
fn the_exit_code_is_that_of_a_run() {
    let folder = with_exercises();
    folder.write("turma/ana.rs", RIGHT);
    folder.judge("gradebook soma turma").assert().success();
    folder.judge("gradebook media turma").assert().code(1).stdout(contains(" 0  media: WA"));
    for (line, says) in [
        ("soma", "gradebook needs"),
        ("soma ./soma turma", "two exercises are named soma"),
        ("soma/1.in turma", "must be a folder"),
        ("turma soma", "no cases"),
        ("soma turma/ana.rs", "a folder or a zip"),
        ("soma gone.zip", "gone.zip: "),
    ] {
        folder
            .judge(&format!("gradebook {line}"))
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(says));
    }
}

#[test]
fn it_replaces_only_its_own_table_and_feedback() {
    let folder = with_exercises();
    folder.write("turma/ana.rs", RIGHT);
    for (file, option, content) in [
        ("retorno/ana.txt", "--feedback retorno", "Muito bem, Ana!"),
        ("notas.csv", "--csv notas.csv", "student,id,soma,prova,total,notes\r\n"),
    ] {
        folder.write(file, content);
        let refusal = folder.judge(&format!("gradebook soma turma {option}")).assert().code(2);
        refusal.stdout("").stderr(contains("it exists"));
        assert_eq!(folder.read(file), content);
    }
}
