//! `judge gradebook`. `messy_class.rs` has a whole class, and the choice of programs is tested
//! beside the code.

use crate::support::folder::{Folder, report};
use predicates::str::contains;

const RIGHT: &str = "say x";
const WRONG: &str = "say z";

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
        ("ana/soma.py", RIGHT),
        ("ana/media.py", WRONG),
        ("ana/notes.txt", ""),
        ("Bia 10.py", RIGHT),
        ("bia 9/.keep", ""),
        ("caio/media.c", ""),
    ] {
        folder.write(format!("turma/{name}"), text);
    }
    folder.write("media/2.in", "");
    let line = "gradebook soma media turma --csv turma/notas.csv --feedback turma/retorno";
    folder.judge_actors(line).env("CC", "no-such-cc").assert().code(2);
    // The reports of the first run are no students in the second.
    let table = report(folder.judge_actors(line).env("CC", "no-such-cc"));
    let feedback = folder.read("turma/retorno/ana.txt").replace('\\', "/");
    insta::assert_snapshot!(format!("{table}\n{feedback}"));
    assert!(
        folder.read("turma/notas.csv").starts_with("\u{feff}student,id,soma,media,total,notes\r\n")
    );
}

#[test]
fn the_exit_code_is_that_of_a_run() {
    let folder = with_exercises();
    folder.write("turma/ana.py", RIGHT);
    folder.judge_actors("gradebook soma turma").assert().success();
    folder.judge_actors("gradebook media turma").assert().code(1).stdout(contains(" 0  media: WA"));
    for (line, says) in [
        ("soma", "gradebook needs"),
        ("soma ./soma turma", "two exercises are named soma"),
        ("soma/1.in turma", "must be a folder"),
        ("turma soma", "no cases"),
        ("soma turma/ana.py", "a folder or a zip"),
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
    folder.write("turma/ana.py", RIGHT);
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

#[cfg(unix)]
#[test]
fn a_link_of_a_student_is_never_followed() {
    use crate::support::folder::marks;

    let folder = with_exercises();
    folder.write("turma/ana/soma.py", RIGHT);
    folder.write("turma/bia/notes.txt", "");
    folder.write("turma/caio/notes.txt", "");
    for (link, target) in [("bia/soma.py", "../ana/soma.py"), ("caio/src", "../ana")] {
        std::os::unix::fs::symlink(target, folder.path("turma").join(link)).unwrap();
    }

    report(&mut folder.judge_actors("gradebook soma turma --csv notas.csv"));

    assert_eq!(marks(&folder.read("notas.csv")), "student,soma\nana,100\nbia,\ncaio,\n");
}
