//! A file whose content would change is kept first.

use crate::support::folder::Folder;
use predicates::prelude::*;
use predicates::str::contains;

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n\
                         Participant 1,Ana,,10,-\n";
const ALL_REPORTS: &str =
    "gradebook soma turma --csv turma/notas.csv --feedback turma/retorno --worksheet turma/N.csv";

fn graded_class() -> Folder {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/Ana_1_assignsubmission_file_soma.py", "say x");
    folder.write("turma/Bia_2_assignsubmission_file_soma.py", "say x");
    folder.write("turma/N.csv", WORKSHEET);
    folder.judge_actors(ALL_REPORTS).assert().success();
    folder
}

#[test]
fn each_edit_is_kept_under_a_new_name_and_is_no_student() {
    let folder = graded_class();
    for ending in ["-earlier", "-earlier-2"] {
        let files = [
            ("turma/notas.csv", format!("turma/notas{ending}.csv")),
            ("turma/N-graded.csv", format!("turma/N-graded{ending}.csv")),
            ("turma/retorno/Ana_1.txt", format!("turma/retorno{ending}/Ana_1.txt")),
        ];
        let originals = files.each_ref().map(|(file, _)| folder.read(file));
        for ((file, _), original) in files.iter().zip(&originals) {
            folder.write(file, format!("{original}typed{ending}"));
        }

        let run = folder.judge_actors(ALL_REPORTS).assert().success();

        run.stdout(contains("2 student(s)")).stderr(contains(ending).count(3));
        for ((file, copy), original) in files.iter().zip(originals) {
            assert_eq!(folder.read(copy), format!("{original}typed{ending}"));
            assert_eq!(folder.read(file), original);
        }
        assert!(!folder.path(format!("turma/retorno{ending}/Bia_2.txt")).exists());
    }
    folder.judge_actors("class soma turma --strict").assert().success();
}

#[cfg(unix)]
#[test]
fn a_copy_is_as_private_as_what_it_keeps() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let folder = graded_class();
    for (name, mode) in [("notas.csv", 0o600), ("retorno", 0o700)] {
        let path = folder.path("turma").join(name);
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    }
    folder.write("soma/1.out", "y");

    folder.judge_actors(ALL_REPORTS).assert().code(1);

    for (name, mode) in [("notas-earlier.csv", 0o600), ("retorno-earlier", 0o700)] {
        assert_eq!(folder.path("turma").join(name).metadata().unwrap().mode() & 0o777, mode);
    }
}

/// A name that gets too long stands in for a folder that cannot be written, which root always can.
#[cfg(unix)]
#[test]
fn feedback_that_could_not_be_kept_stops_a_regrade_before_it_starts() {
    let folder = graded_class();
    let line = format!("gradebook soma turma --csv notas.csv --feedback {}", "r".repeat(250));
    folder.judge_actors(&line).assert().success();
    let table = folder.read("notas.csv");
    folder.write("soma/1.out", "y");

    folder.judge_actors(&line).assert().code(2).stdout("").stderr(contains("cannot be kept"));

    assert_eq!(folder.read("notas.csv"), table);
}

#[test]
fn old_texts_of_students_who_are_not_in_the_run_are_named() {
    let folder = graded_class();
    folder.write("turma/retorno/leia-me.txt", "mine");
    std::fs::remove_file(folder.path("turma/Bia_2_assignsubmission_file_soma.py")).unwrap();
    let line = "gradebook soma turma --feedback turma/retorno";

    let named = contains("old feedback").and(contains("Bia_2.txt")).and(contains(".txt").count(1));
    folder.judge_actors(line).assert().success().stderr(named);
    folder.judge_actors(&format!("{line} --student ana")).assert().success().stderr("");
}

#[test]
fn the_same_result_leaves_no_copy() {
    let folder = Folder::passing(&["soma/1"]);
    // A panic names its thread, which has another id in each run.
    folder.write("turma/ana.rs", "fn main() { panic!() }");
    folder.write("turma/bia.py", "say y");
    let lines = [
        "gradebook soma turma --csv notas.csv --feedback retorno",
        "class soma turma --csv tabela.csv",
        "bundle battle -o battle.rs",
    ];
    for line in lines {
        folder.judge_actors(line).output().unwrap();
    }
    let before = folder.list();
    assert_eq!(before.len(), 9, "{before:?}");

    for line in lines {
        folder.judge_actors(line).assert().stderr("");
    }

    assert_eq!(folder.list(), before);
}

#[test]
#[ignore = "needs cc"]
fn a_link_error_is_the_same_in_each_run() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/ana.c", "int main() { print(1); }");
    for _ in 0..2 {
        folder.judge("gradebook soma turma --feedback retorno").assert().code(1).stderr("");
    }
}

#[test]
fn an_edited_bundle_is_kept_and_junit_is_simply_replaced() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/ana.py", "say x");
    folder.judge("bundle battle --short -o mine.rs").assert().success();
    let edited = folder.read("mine.rs") + "// typed\n";
    folder.write("turma/b.rs", &edited);

    folder.judge("bundle battle --short -o turma/b.rs").assert().success();

    assert_eq!(folder.read("turma/b-earlier.rs"), edited);
    std::fs::remove_file(folder.path("turma/b.rs")).unwrap();
    folder.judge_actors("class soma turma").assert().success().stdout(contains("earlier").not());
    folder.grade("soma --junit r.xml", "cat").assert().success();
    folder.grade("soma --junit r.xml", "say y").assert().code(1).stderr("");
    assert!(!folder.path("r-earlier.xml").exists());
}

#[test]
fn a_run_that_grades_nothing_replaces_no_report() {
    let folder = graded_class();
    let contents = || folder.list().iter().map(|file| folder.read(file)).collect::<Vec<_>>();
    let before = contents();
    for report in ["--csv turma/notas.csv", "--feedback turma/retorno", "--worksheet turma/N.csv"] {
        let mut judge =
            folder.judge_actors(&format!("gradebook soma turma --checker CHECKER {report}"));

        let run = judge.env("CHECKER", "exit 3").assert().code(2);

        run.stderr(contains("the earlier marks are kept"));
        assert_eq!(contents(), before, "{report}");
    }
}

/// A limit on the size of files stands in for a full disk, which only root could make.
#[cfg(unix)]
#[test]
fn with_no_room_for_a_copy_nothing_changes() {
    use crate::support::folder::{actor_as, path_with};
    for file in ["turma/notas.csv", "turma/retorno/Bia_2.txt"] {
        let folder = graded_class();
        let edited = folder.read(file) + &"typed\n".repeat(100_000);
        folder.write(file, &edited);
        let before = folder.list();
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &format!("ulimit -f 100; exec \"$0\" {ALL_REPORTS} --no-sandbox")]);
        shell.arg(crate::support::binary("judge")).current_dir(folder.path(""));
        shell.env("PATH", path_with(actor_as("python3").parent().unwrap()));

        shell.assert().code(2).stderr(contains("cannot be kept"));

        assert!(folder.read(file) == edited);
        assert_eq!(folder.list(), before);
        assert_eq!(crate::support::entries(&folder.path("turma")).len(), 6);
    }
}
