//! Which files `judge run` takes as cases, and who answers them. The rules for names alone are
//! tested beside the code.

use crate::support::folder::{Folder, report, verdicts};
use crate::support::{binary, solvers};
use predicates::str::contains;
use std::fs;

/// Files that all hold the same text, so that `cat` passes any pair of them.
fn with_files(names: &str) -> Folder {
    Folder::with(&names.split_whitespace().map(|name| (name, "x\n")).collect::<Vec<_>>())
}

#[test]
fn every_case_of_mixed_layouts_is_graded() {
    let folder = with_files(
        "t/1.in t/1.sol t/entrada1.txt t/saida1.txt t/01 t/01.a t/arq.in t/arq.res t/in.cpp t/in~ t/sol \
         t/a/input/A_1 t/a/output/A_1 t/a/input/B t/a/output/B t/a/input/gen.py t/a/output/7 \
         t/a/input/hard/1 t/a/output/hard/1 t/b/in/1.in t/b/OUT/1.out t/b/in/2.in t/b/OUT/2.in \
         t/c/Entradas/input00.txt t/c/saídas/output00.txt t/d/in/1.in t/d/in/1.out t/d/in/notes \
         t/.git/1.in t/._1.in",
    );
    folder.grade("t --strict", "cat").assert().success();
    insta::assert_snapshot!(report(&mut folder.grade("t", "cat")));
    for path in ["t/a/input/A_1", "t/c/Entradas", "t/01"] {
        assert_eq!(verdicts(&mut folder.grade(path, "cat")), "AC", "{path}");
    }
    assert_eq!(verdicts(folder.grade(".", "cat").current_dir(folder.path("t/b/in"))), "AC AC");
}

#[test]
fn what_only_looks_wrong_is_a_warning_unless_strict() {
    let folder = with_files(
        "t/1.in t/1.out t/2.out t/in3.txt t/input.txt t/output.txt t/more.zip t/4.in t/4.out t/4.res \
         t/input/A t/output/B",
    );
    folder.write("t/1.res", "y\n");
    insta::assert_snapshot!(report(&mut folder.grade("t", "cat")));
    folder.grade("t --strict --junit r.xml", "cat").assert().code(2);
    assert_eq!(folder.read("r.xml").matches("<error ").count(), 6);
}

#[test]
fn many_warnings_of_one_kind_take_one_line() {
    let folder = with_files("t/1.in t/1.out t/2.out t/3.out t/4.out t/10.out t/11.out");
    let warning =
        "t/2.out: an answer with no input (5 like this: also t/3.out and 3 more)\n[exit 0]";
    assert!(report(&mut folder.grade("t", "cat")).contains(warning));
}

#[test]
fn a_name_with_no_number_is_a_case_where_there_is_no_other() {
    let folder =
        with_files("t/a/input.txt t/a/output.txt t/b/input.txt t/b/output.txt u/1.in u/1.out");
    assert_eq!(verdicts(&mut folder.grade("t u --strict", "cat")), "AC AC AC");
    assert_eq!(verdicts(&mut folder.grade(".", "cat")), "AC");
}

#[test]
fn the_order_is_natural_and_follows_the_paths_given() {
    let stems = ["cases/10", "cases/2", "cases/B", "cases/a", "cases/t10/1", "cases/t9/1", "z/1"];
    let folder = Folder::passing(&stems);
    let paths = "z cases ./z/1.in cases/t9/../t9 -j 3";
    insta::assert_snapshot!(report(&mut folder.grade(paths, "cat")));
}

#[test]
fn a_path_may_be_one_input_file() {
    let folder = with_files("1.in 1.out 2.in");
    assert!(report(&mut folder.grade("1.in", "cat")).contains("\n.: 1 passed, 0 failed\n"));
}

#[test]
fn an_input_with_no_answer_spoils_the_run_but_the_others_are_graded() {
    let folder = with_files("cases/1.in cases/1.out cases/2.in cases/h.i1 cases/entrada");
    insta::assert_snapshot!(report(&mut folder.grade("", "cat")));
}

#[test]
fn a_wrong_set_up_never_passes() {
    let folder = with_files("good/1.in good/1.out empty/README.md zipped/t.zip lone/in1.txt");
    for (line, says) in [
        ("-- ACTOR cat", "judge: cases: "),
        ("good empty -- ACTOR", "empty: no cases in this folder"),
        ("good/1.out -- ACTOR", "not one of the input files"),
        ("zipped -- ACTOR", "unpack it"),
        ("zipped/t.zip -- ACTOR", "unpack it"),
        ("lone -- ACTOR", "out1.txt"),
        ("good -- no-such-program", "no-such-program: cannot be started"),
        ("good", "not in a folder named for a solver"),
        ("good --junit good/1.in/r.xml -- ACTOR", "cannot write the report"),
    ] {
        folder.judge(&format!("run {line}")).assert().code(2).stderr(contains(says));
    }
}

#[test]
fn a_program_among_the_paths_is_a_missing_double_dash() {
    let folder =
        Folder::with(&[("battle/1.in", "1 1 1 1"), ("battle/1.out", "-1"), ("mine.py", "")]);
    for rest in ["ACTOR cat", "mine.py", "ACTOR -u mine.py"] {
        let refusal = folder.judge(&format!("run battle {rest}")).assert().code(2).stdout("");
        refusal.stderr(contains("put -- before it"));
    }
    folder.judge("run battle batle").assert().code(2).stdout(contains("1 passed"));
}

#[test]
fn a_case_that_changes_during_the_run_is_a_fault() {
    for script in ["write cases/1.out", "say x; write cases/1.in other"] {
        let judged = Folder::with_case("x\n", "x\n").grade("", script).assert().code(2).stdout("");
        judged.stderr(contains("changed during the run"));
    }
    // The first case's run empties the answer of the second.
    let folder =
        Folder::with(&[("1.in", "write 2.out"), ("1.out", ""), ("2.in", ""), ("2.out", "x")]);
    folder.grade(". -j 1", "obey").assert().code(2).stderr(contains("2.out: changed"));
}

#[test]
fn the_nearest_folder_named_for_a_solver_chooses_it() {
    let folder =
        Folder::with(&[("chess/Battle/more/1.in", "21 7 7 12"), ("chess/Battle/more/1.out", "1")]);
    folder.judge("run chess").assert().success();
    folder.judge("run 1.in").current_dir(folder.path("chess/Battle/more")).assert().success();
    folder.write("chess/other/1.in", "21 7 7 12");
    folder.write("chess/other/1.out", "1");
    folder.judge("run chess/Battle/../other").assert().code(1).stdout(contains("chess: line 1"));
}

#[test]
fn one_missing_solver_does_not_stop_the_others() {
    let home = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let copy_of = |name: &str| home.path().join(binary(name).file_name().unwrap());
    for name in solvers().iter().map(String::as_str).chain(["judge"]).filter(|&it| it != "battle") {
        fs::hard_link(binary(name), copy_of(name)).unwrap();
    }
    let mut judge = assert_cmd::Command::new(copy_of("judge"));
    let report = report(judge.args(["run", "cases"]).env_remove("CARGO"));
    assert!(report.contains("AC cases/zombies/") && report.ends_with("[exit 2]\n"), "{report}");
    assert_eq!(report.matches("cannot be started").count(), 1);
}

#[cfg(unix)]
mod links {
    use super::*;
    use std::os::unix::fs::symlink;

    #[test]
    fn are_followed_but_never_twice() {
        let folder = Folder::passing(&["cases/real/1", "elsewhere/2"]);
        for (target, link) in [
            ("..", "real/up"),
            ("real", "alias"),
            ("../elsewhere", "far"),
            ("self", "self"),
            ("gone", "lost"),
        ] {
            symlink(target, folder.path(format!("cases/{link}"))).unwrap();
        }
        insta::assert_snapshot!(report(&mut folder.grade("cases cases/alias elsewhere", "cat")));
    }

    #[test]
    fn that_are_named_like_a_case_must_lead_to_a_file() {
        let folder = with_files("cases/1.in cases/2.out");
        symlink("nowhere", folder.path("cases/1.out")).unwrap();
        symlink("/dev/zero", folder.path("cases/2.in")).unwrap();
        let faults =
            folder.grade("", "cat").assert().code(2).stderr(contains("judge: cases/1.out: "));
        faults.stderr(contains("cases/2.in: not a regular file"));
    }

    #[test]
    fn may_lead_to_the_folder_of_a_solver() {
        let folder = Folder::with(&[("battle/1.in", "21 7 7 12"), ("battle/1.out", "1")]);
        symlink("battle", folder.path("link")).unwrap();
        folder.judge("run link").assert().success();
    }
}

#[cfg(unix)]
#[test]
fn a_subfolder_that_cannot_be_examined_is_a_fault() {
    // Each step moves the tree one level down, until its paths are too long to use.
    let (folder, name) = (Folder::passing(&["cases/1", "tree/2"]), "d".repeat(200));
    for _ in 0..25 {
        fs::create_dir(folder.path("outer")).unwrap();
        fs::rename(folder.path("tree"), folder.path(format!("outer/{name}"))).unwrap();
        fs::rename(folder.path("outer"), folder.path("tree")).unwrap();
    }
    fs::rename(folder.path("tree"), folder.path("cases/tree")).unwrap();
    folder.grade("", "cat").assert().code(2).stdout(contains("1 passed"));
}
