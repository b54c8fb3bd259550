//! `judge.options`, and limits by language.

use crate::support::folder::{Folder, marks, report, verdicts};
use predicates::str::contains;

/// `cat` passes only with a tolerance.
fn exercise(rules: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with(&[("lista/media/a/1.in", "1.01"), ("lista/media/a/1.out", "1")]);
    folder.write("lista/media/judge.options", rules);
    folder
}

#[test]
fn the_nearest_file_applies_and_a_part_has_no_points() {
    let folder = exercise("\u{feff}# Média\r\n\r\n  --tolerance  0.1 \r\n--points=30\r\n");
    folder.write("judge.options", "--compare exact");
    let whole = report(&mut folder.grade("lista/media", "cat"));
    assert!(whole.contains("score: 30/30"), "{whole}");
    assert!(
        whole.contains("using the rules in judge.options, lista/media/judge.options\n"),
        "{whole}"
    );
    for part in ["lista/media/a", "lista/media/a/1.in"] {
        let report = report(&mut folder.grade(part, "cat"));
        assert!(report.contains("AC ") && !report.contains("score"), "{report}");
        assert!(report.contains("without its points"), "{report}");
    }
    assert_eq!(
        verdicts(folder.grade("1.in", "cat").current_dir(folder.path("lista/media/a"))),
        "AC"
    );
}

#[test]
fn the_command_line_wins_and_so_does_a_nearer_file() {
    for (rules, options, verdict) in [
        ("--tolerance 0.1", "--compare exact", "WA"),
        ("--tolerance 0.1", "--tolerance 0.001", "WA"),
        ("--tolerance 0.1", "--ignore-case", "AC"),
        ("--compare exact", "--tolerance 0.1", "AC"),
        ("--checker gone.py\n--checker-style cms", "--tolerance 0.1", "AC"),
        ("--tolerance 0.1\n--output-limit 0.000001", "", "OLE"),
        ("--tolerance 0.1\n--output-limit 0.000001", "--output-limit 1", "AC"),
        ("--tolerance 0.1\n--output-limit 0.000001", "--output-limit py=1", "OLE"),
    ] {
        let folder = exercise(rules);
        let mut judge = folder.grade(&format!("lista/media {options}"), "cat");
        assert_eq!(verdicts(&mut judge), verdict, "{rules} and {options}");

        folder.write("lista/judge.options", rules);
        folder.write("lista/media/judge.options", options);
        assert_eq!(verdicts(&mut folder.grade("lista/media", "cat")), verdict, "{rules} above");
    }
}

#[test]
fn the_rules_of_a_list_hold_in_an_exercise_with_its_own_and_are_named_once() {
    let folder = exercise("--weight 3");
    folder.write("lista/judge.options", "--compare ending\n--points 7");
    folder.write("lista/soma/1.in", "");
    folder.write("lista/soma/1.out", "1");
    folder.write("turma/ana/media.py", "say Deu 1");

    let report =
        report(&mut folder.judge_actors("gradebook lista/media lista/soma turma --out-of 8"));

    assert!(report.contains(" 100 ") && report.contains(" 6.00") && report.ends_with("[exit 0]\n"));
    let files = "lista/judge.options (without its points, which are for its whole folder), \
                 lista/media/judge.options";
    assert!(report.contains(&format!("[stderr]\njudge: using the rules in {files}\n[exit")));
}

#[test]
fn a_style_needs_a_checker_from_some_file() {
    let folder = exercise("#\n--checker-style cms");
    let fault = folder.grade("lista/media", "cat").assert().code(2);
    fault.stderr(contains("judge.options: line 2: --checker-style needs --checker"));

    folder.write("lista/judge.options", "--checker check.py");
    folder.write("lista/check.py", "say 1");

    folder.judge_actors("run lista/media -- ACTOR").env("ACTOR", "cat").assert().success();
}

#[test]
fn a_style_on_the_command_line_is_not_blamed_on_a_file() {
    let folder = exercise("--compare ending");
    folder.write("lista/judge.options", "--checker check.py\n--checker-style cms");

    let fault = folder.grade("lista/media --checker-style kattis", "cat").assert().code(2);

    fault.stderr("judge: --checker-style needs --checker; see `judge run --help`\n");
}

#[test]
fn a_path_starts_from_the_folder_of_the_file() {
    let folder = exercise("--checker my check.py\n--checker-style cms\n");
    folder.write("lista/media/my check.py", "say 1");
    let mut judge = folder.judge_actors("run lista/media -- ACTOR");
    assert_eq!(verdicts(judge.env("ACTOR", "cat")), "AC");
}

#[test]
fn rules_are_never_ignored_in_silence() {
    let folder = exercise("--tolerance 0.1\n--csv notas.csv\n");
    folder.write("lista/soma/1.in", "");
    folder.write("lista/soma/1.out", "");
    for (line, says) in [
        ("run lista --junit r.xml -- ACTOR", "judge gradebook"),
        ("class lista turma", "judge gradebook"),
        ("answer lista -- ACTOR", "its own rules"),
        ("run lista/soma lista/media -- ACTOR", "the same judge.options"),
        ("run lista/media -- ACTOR", "judge.options: line 2: "),
    ] {
        folder.judge(line).assert().code(2).stdout("").stderr(contains(says));
    }
    assert!(folder.read("r.xml").contains("<error "));
}

#[test]
fn answer_follows_the_limits_and_takes_the_file_for_no_input() {
    let folder = Folder::with(&[("t/input/A", "flood 1"), ("t/input/B", "say ok")]);
    folder
        .write("t/input/Judge.options.txt", "--output-limit 0.5\n--checker gone.py\n--points 1,2");
    let written = folder.judge("answer t/input -- ACTOR").assert().code(1);
    written.stdout(contains("1 written, 1 failed")).stderr(contains("using the rules"));
}

#[test]
fn a_source_gets_the_limit_of_its_language() {
    let folder = Folder::with_case("", "1234");
    folder.write("mine.rs", "fn main() { print!(\"1234\") }");
    for (limit, verdict) in [("0.000001,rs=1", "AC"), ("0.000001,py=1", "OLE")] {
        let mut judge = folder.judge(&format!("run --output-limit {limit} -- mine.rs"));
        assert_eq!(verdicts(&mut judge), verdict);
    }
}

#[test]
fn in_a_gradebook_only_another_checker_replaces_that_of_an_exercise() {
    let folder = exercise("--checker yes.py\n--checker-style cms");
    folder.write("lista/media/yes.py", "say 1");
    folder.write("no.py", "exit 1");
    folder.write("lista/soma/1.in", "");
    folder.write("lista/soma/1.out", "1");
    folder.write("turma/ana/media.py", "say 7");
    folder.write("turma/ana/soma.py", "say Deu 1");
    for (options, row) in [
        ("--compare ending", "ana,100,100"),
        ("--compare exact", "ana,100,0"),
        ("--ignore-accents --ignore-case --ignore-prompts --tolerance 0.1", "ana,100,0"),
        ("--checker no.py", "ana,0,0"),
    ] {
        let line = format!("gradebook lista/media lista/soma turma --csv notas.csv {options}");
        report(&mut folder.judge_actors(&line));
        assert_eq!(marks(&folder.read("notas.csv")), format!("student,media,soma\n{row}\n"));
    }
    let mut class = folder.judge_actors("class lista/media turma/ana/media.py --compare ending");
    class.assert().code(1);
}

#[test]
fn a_checker_does_not_inherit_the_style_of_the_one_that_it_replaces() {
    let folder = exercise("--checker cms.py");
    folder.write("lista/media/cms.py", "say 0");
    folder.write("lista/judge.options", "--checker a.py\n--checker-style testlib");
    let mut judge = folder.judge_actors("run lista/media -- ACTOR");
    judge.env("ACTOR", "say junk").assert().code(2).stderr(contains("--checker-style cms"));

    // A style that stands alone is for all the checkers below it.
    folder.write("lista/judge.options", "--checker-style cms");
    assert_eq!(verdicts(&mut judge), "WA");
}

/// Only root can give a file away, so for any other user this tests just the user's own file.
#[cfg(unix)]
#[test]
fn a_file_above_the_cases_must_have_a_known_owner() {
    use std::os::unix::fs::{lchown, symlink};
    let folder = exercise("");
    folder.write("judge.options", "--tolerance 0.1");
    let give = |name: &str, owner: u32| lchown(folder.path(name), Some(owner), None);
    let grade = |cases: &str| folder.grade(cases, "cat").assert();
    grade("lista/media").success();
    if give("lista/media/judge.options", 4001).is_err() {
        return;
    }
    grade("lista/media").success();
    grade("lista/media/a").code(2).stderr(contains("belongs to another user"));

    give("judge.options", 4002).unwrap();
    grade("lista/media").code(2).stdout("").stderr(contains("belongs to another user"));
    give("lista/media", 4002).unwrap();
    grade("lista/media").success();

    folder.write("of-root", "");
    symlink("../of-root", folder.path("lista/judge.options")).unwrap();
    give("lista/judge.options", 4003).unwrap();
    grade("lista/media").code(2).stderr(contains("belongs to another user"));
}
