//! The report on stdout, and the one in JUnit XML.

use crate::support::folder::{Folder, report};
use predicates::str::{contains, is_match};

/// Each input is the actor's script.
fn mixed_results() -> Folder {
    Folder::with(&[
        ("cases/a/1.in", "sleep 0.2; say ok"),
        ("cases/a/1.out", "ok\n"),
        ("cases/a/2.in", "say <no> & \"never\""),
        ("cases/a/2.out", "ok\n"),
        ("cases/b/1.in", "warn oops; exit 4"),
        ("cases/b/1.out", "ok\n"),
        ("cases/b/2.in", "warn noise; say ok"),
        ("cases/b/2.out", "ok\n"),
    ])
}

fn without_times(xml: &str) -> String {
    let mut parts = xml.split(" time=\"");
    let start = parts.next().unwrap().to_string();
    let xml = start + &parts.map(|part| part.split_once('"').unwrap().1).collect::<String>();
    if cfg!(windows) { xml.replace('\\', "/") } else { xml }
}

#[test]
fn the_report_is_the_same_however_many_cases_run_at_once() {
    let folder = mixed_results();
    let one_at_a_time = report(&mut folder.judge("run -j 1 -- ACTOR"));
    assert_eq!(report(&mut folder.judge("run -j 4 -- ACTOR")), one_at_a_time);
    insta::assert_snapshot!(one_at_a_time);
}

#[test]
fn cases_do_run_at_once() {
    // The first can only end after the second has started.
    let waits = "await started";
    let folder =
        Folder::with(&[("1.in", waits), ("1.out", ""), ("2.in", "write started"), ("2.out", "")]);
    folder.judge("run . -j 1 --time-limit 0.3 -- ACTOR").assert().code(1).stdout(contains("TLE"));
    let _ = std::fs::remove_file(folder.path("started"));
    folder.judge("run . -j 2 --time-limit 50 -- ACTOR").assert().success();
}

#[test]
fn quiet_leaves_out_the_cases_that_passed() {
    insta::assert_snapshot!(report(&mut mixed_results().judge("run --quiet -- ACTOR")));
}

#[test]
fn a_line_has_the_verdict_path_time_and_memory() {
    let line = is_match(r"^AC  cases.1\.in +\d+\.\d{3} s +(<\d+|\d+\.\d|\?) MB\n").unwrap();
    Folder::with_case("", "").grade("", "cat").assert().success().stdout(line);
}

#[test]
fn junit_has_every_case_and_every_fault() {
    let folder = mixed_results();
    folder.write("cases/b/alone.in", "");
    folder.judge("run --junit report.xml --quiet -- ACTOR").assert().code(2);
    insta::assert_snapshot!(without_times(&folder.read("report.xml")));
}

#[test]
fn an_old_junit_report_does_not_outlive_a_run_with_no_cases() {
    let folder = Folder::passing(&["t/1"]);
    folder.grade("t --junit report.xml", "cat").assert().success();
    folder.judge("run --junit=report.xml -- ACTOR").assert().code(2);
    assert!(folder.read("report.xml").contains("tests=\"1\" failures=\"0\" errors=\"1\""));
}

#[cfg(target_os = "linux")]
#[test]
fn names_and_output_stay_text() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::with(&[]);
    let name = |extension: &[u8]| {
        [b"cases/<\x1b[2J\n\xff&\">", "a\u{303}\u{202e}".as_bytes(), extension].concat()
    };
    folder.write(OsStr::from_bytes(&name(b".in")), b"\xff\0\x1b[31m\xef\xbf\xbe]]>\xc2\x9b");
    folder.write(OsStr::from_bytes(&name(b".out")), "ok");
    let report = report(&mut folder.grade("--junit report.xml", "cat"));
    insta::assert_snapshot!(report + &without_times(&folder.read("report.xml")));
}

#[test]
fn a_short_input_is_shown_and_the_same_details_only_once() {
    let long = "1\n".repeat(13);
    let folder = Folder::with(&[("1.in", "1\t2\n\n3\n"), ("2.in", "4"), ("3.in", &long)]);
    for answer in ["1.out", "2.out", "3.out"] {
        folder.write(answer, "ok");
    }
    insta::assert_snapshot!(report(&mut folder.grade(".", "warn oops; exit 1")));
}

#[test]
fn every_case_keeps_its_line_and_only_three_failures_get_details() {
    let folder = Folder::with(&[]);
    for number in 1..=6 {
        folder.write(format!("cases/{number}.in"), format!("say {number}"));
        folder.write(format!("cases/{number}.out"), "2");
    }

    let report = report(&mut folder.grade("--junit r.xml", "obey"));

    assert_eq!(report.matches("    input | ").count(), 3);
    assert!(report.contains("say 4\nWA cases/5.in\nWA cases/6.in\n\nOnly the first 3 failures"));
    assert_eq!(folder.read("r.xml").matches("input | ").count(), 5);
}
