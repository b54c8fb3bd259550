//! Which files `judge run` takes as cases, and who answers them.

#![cfg(unix)]

use crate::support::folder::{Folder, report};
use predicates::str::{contains, ends_with};
use std::os::unix::fs::symlink;

/// Each file holds its own name, so `cat` fails and the report shows what it was compared with.
fn pairs(names: &[&str]) -> Vec<String> {
    let folder = Folder::with(&[]);
    names.iter().for_each(|name| folder.write(format!("cases/{name}"), name));
    let report = report(&mut folder.judge("run -- cat"));
    let quoted = |label| report.lines().filter_map(move |line| line.trim().strip_prefix(label));
    let pair = |(input, answer)| format!("{input} {answer}");
    quoted("actual   1 | ").zip(quoted("expected 1 | ")).map(pair).collect()
}

/// Cases that `cat` passes.
fn passing(stems: &[&str]) -> Folder {
    let folder = Folder::with(&[]);
    for stem in stems {
        folder.write(format!("{stem}.in"), "x\n");
        folder.write(format!("{stem}.out"), "x\n");
    }
    folder
}

#[test]
fn each_naming_scheme_is_paired() {
    for pair in [
        "1.in 1.ans",
        "1.in 1.sol",
        "a.b.in a.b.out",
        "hanoi.i10 hanoi.o10",
        "t/in t/out",
        "t/in2 t/out2",
        "entrada saida",
        "entrada3 saida3",
        "AÇÃO.IN ação.Out",
        "ENTRADA1 Saida1",
        "H.I1 h.O1",
    ] {
        assert_eq!(pairs(&pair.split(' ').collect::<Vec<_>>()), [pair]);
    }
}

#[test]
fn the_right_answer_is_chosen_among_several() {
    assert_eq!(pairs(&["1.in", "1.out", "1.sol", "1.ans"]), ["1.in 1.ans"]);
    assert_eq!(pairs(&["a.in", "a.out", "A.SOL"]), ["a.in A.SOL"]);
    assert_eq!(pairs(&["in1", "out", "out1", "out01", "out10", "saida1"]), ["in1 out1"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_only_in_case_keep_their_own_answers() {
    assert_eq!(pairs(&["a.in", "A.in", "a.out", "A.ans"]), ["A.in A.ans", "a.in a.out"]);
    assert_eq!(pairs(&["a.in", "A.in", "a.out"]), ["a.in a.out"]);
    assert_eq!(pairs(&["a.in", "A.out", "a.out"]), ["a.in a.out"]);
}

#[test]
fn other_files_are_ignored() {
    let folder = passing(&["cases/1", "cases/._1", "cases/.git/1"]);
    for name in ["README.md", "in~", "sol1", "main.o", "main.i", "a.in1", "i1", "a.entrada", ".in"]
    {
        folder.write(format!("cases/{name}"), "");
    }
    folder
        .judge("run -- cat")
        .assert()
        .success()
        .stdout(ends_with("\n1 passed, 0 failed\n"))
        .stderr("");
}

#[test]
fn the_order_is_natural_and_follows_the_paths_given() {
    let huge = "cases/99999999999999999999999";
    let stems = [
        "cases/10",
        "cases/2",
        "cases/003",
        huge,
        "cases/B",
        "cases/a",
        "cases/t10/1",
        "cases/t9/1",
        "z/1",
    ];
    insta::assert_snapshot!(report(&mut passing(&stems).judge("run z cases ./z/1.in -j 3 -- cat")));
}

#[test]
fn links_are_followed_but_never_in_a_loop() {
    let folder = passing(&["cases/real/1", "elsewhere/2"]);
    for (target, link) in
        [("..", "real/up"), ("real", "alias"), ("../elsewhere", "far"), ("self", "self")]
    {
        symlink(target, folder.path(format!("cases/{link}"))).unwrap();
    }
    insta::assert_snapshot!(report(&mut folder.judge("run -- cat")));
}

#[test]
fn a_path_may_be_one_input_file() {
    let folder = passing(&["1", "2"]);
    folder.write("alone.in", "");
    folder
        .judge("run 1.in -- cat")
        .assert()
        .success()
        .stdout(ends_with(".: 1 passed, 0 failed\n1 passed, 0 failed\n"));
}

#[test]
fn an_input_with_no_answer_spoils_the_run_but_the_others_are_graded() {
    let folder = passing(&["cases/1", "cases/3"]);
    for name in ["2.in", "h.i1", "entrada", "4.out"] {
        folder.write(format!("cases/{name}"), "");
    }
    insta::assert_snapshot!(report(&mut folder.judge("run -- cat")));
}

#[test]
fn an_answer_with_no_input_is_only_a_warning() {
    let folder = passing(&["cases/1"]);
    folder.write("cases/2.out", "");
    folder.judge("run -- cat").assert().success().stderr(contains("warning: cases/2.out"));
}

#[test]
fn a_wrong_set_up_never_passes() {
    let folder = passing(&["good/1", "good/2", "broken/1"]);
    folder.write("empty/README.md", "");
    folder.write("broken/2.in", "");
    symlink("nowhere", folder.path("broken/2.out")).unwrap();
    symlink("/dev/zero", folder.path("broken/3.in")).unwrap();
    folder.write("broken/3.out", "");
    let runs = [
        "run -- cat",
        "run empty -- cat",
        "run good empty -- cat",
        "run good/1.out -- cat",
        "run broken -- cat",
        "run good -- no-such-program",
        "run good -- good/1.in",
        "run good",
        "run good --junit missing/report.xml -- cat",
    ];
    for run in runs {
        folder.judge(run).assert().code(2);
    }
    let reports = runs.map(|run| format!("$ judge {run}\n{}", report(&mut folder.judge(run))));
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn the_nearest_folder_named_for_a_solver_chooses_it() {
    let folder =
        Folder::with(&[("chess/Battle/more/1.in", "21 7 7 12"), ("chess/Battle/more/1.out", "1")]);
    folder.judge("run chess").assert().success();
    folder.judge("run 1.in").current_dir(folder.path("chess/Battle/more")).assert().success();
    symlink("chess/Battle", folder.path("link")).unwrap();
    folder.judge("run link").assert().success();

    folder.write("chess/other/1.in", "21 7 7 12");
    folder.write("chess/other/1.out", "1");
    folder.judge("run chess/Battle/../other").assert().code(1).stdout(contains("chess: line 1"));
}
