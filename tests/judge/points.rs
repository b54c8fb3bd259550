//! `--points`.

use crate::support::folder::{Folder, report};
use predicates::str::{contains, ends_with};

fn three_groups() -> Folder {
    let folder = Folder::passing(&["t/1/a", "t/2/a", "t/2/b"]);
    for (file, text) in [("in/a", "x"), ("out/a", "x"), ("in/b", "x"), ("out/b", "y")] {
        folder.write(format!("t/10/{file}"), text);
    }
    folder
}

#[test]
fn each_group_gets_all_of_its_points_or_none() {
    let folder = three_groups();
    insta::assert_snapshot!(report(&mut folder.grade("t --points 0,30,70 --quiet", "cat")));
    let same_for_all = folder.grade("t --points 25", "cat").assert().code(1);
    same_for_all.stdout(ends_with("\nscore: 50/75\n4 passed, 1 failed\n"));
}

#[test]
fn a_group_with_an_unchecked_case_gets_none() {
    let folder = three_groups();
    folder.write("t/2/alone.in", "");
    folder.write("t/3/alone.in", "");
    folder.grade("t --points 1,2,4,8", "cat").assert().code(2).stdout(contains("score: 1/15\n"));
}

#[test]
fn a_list_of_the_wrong_length_runs_nothing() {
    let folder = three_groups();
    let report = report(&mut folder.grade("t --points 30,70", "write ran"));
    assert!(
        report.starts_with("[stderr]") && report.ends_with("t/1, t/2, t/10\n[exit 2]\n"),
        "{report}"
    );
    assert!(!folder.path("ran").exists());
}

#[test]
fn a_list_for_groups_with_no_order_runs_nothing() {
    let folder = Folder::passing(&["t/exemplos/1", "t/facil/1", "t/dificil/1"]);

    let refusal = folder.grade("t --points 0,30,70", "cat").assert().code(2).stdout("");

    refusal.stderr(ends_with("would have meant --points dificil=0,exemplos=30,facil=70\n"));
}
