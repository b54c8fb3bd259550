//! The limits on processes and on the working folder. Every load here has a fixed size.

use crate::support::folder::{Folder, actor_as, has_sandbox, path_with, report};
use crate::support::{binary, text};
use assert_cmd::Command;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::{fs, process};

const NOBODY: u32 = 65_534;

/// Grades each script, and requires its verdict and a part of its reason.
fn assert_verdicts(options: &str, students: &[(&str, &str, &str)]) {
    let folder = Folder::passing(&["soma/1"]);
    for (number, (script, ..)) in students.iter().enumerate() {
        folder.write(format!("turma/{number}.py"), format!("{script}; say x"));
    }

    let report =
        report(&mut folder.judge_actors(&format!("class soma turma --time-limit 50 {options}")));

    for (number, (script, verdict, reason)) in students.iter().enumerate() {
        let row = report.lines().find(|row| row.starts_with(&format!("{number}.py"))).unwrap();
        assert!(row.contains(&format!(" {verdict} ")) && row.contains(reason), "{script}: {row}");
    }
}

#[test]
fn too_many_processes_or_threads_at_a_time_are_a_runtime_error() {
    let reason = "over 256 processes and threads";
    let students = [
        ("children 600", "RE", reason),
        ("threads 300; sleep 60", "RE", reason),
        ("threads 50; children 50; sleep 0.1", "AC", ""),
        ("call-often", "AC", ""),
        ("orphans 300", "AC", ""),
        ("unwaited 300; sleep 0.1", "AC", ""),
    ];
    assert_verdicts("", &students);
}

#[test]
fn too_much_in_the_working_folder_is_over_the_output_limit() {
    let students = [
        ("files 12 50", "OLE", "over 256 MB in its folder"),
        ("removed-files 12 50; sleep 60", "OLE", "over 256 MB in its folder"),
        ("files 10001 0", "OLE", "over 10000 files and folders"),
        ("nest 2500; files 6 50; sleep 60", "OLE", "over 256 MB in its folder"),
        ("files 4 64", "AC", ""),
    ];
    assert_verdicts("", &students);
    let students = [("files 12 50", "AC", ""), ("files 15 50", "OLE", "over 700 MB")];
    assert_verdicts("--output-limit 700 --no-sandbox", &students);
}

#[test]
fn deep_folders_are_removed_with_few_open_files() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("ana.py", "nest 3000; say x");
    folder.write("tmp/.keep", "");
    let option = if has_sandbox() { "" } else { "--no-sandbox" };
    let line = format!("ulimit -n 128; exec \"$0\" class soma ana.py --time-limit 50 {option}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line]).arg(binary("judge")).current_dir(folder.path(""));
    shell.env("PATH", path_with(actor_as("python3").parent().unwrap()));

    shell.env("TMPDIR", folder.path("tmp")).assert().success();

    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 1);
}

#[test]
fn a_crowd_gets_the_lowest_priority() {
    let folder = Folder::with_case("", "done");
    folder.write("ana.py", "children 40; try await-lowest-priority");
    folder.judge_actors("class cases ana.py --time-limit 50").assert().success();
}

/// The limit leaves a wide margin over what the user has now, since other tests run beside this one.
#[test]
fn no_more_programs_run_at_a_time_than_the_limit_on_processes_has_room_for() {
    let folder = Folder::passing(&["1", "2", "3"]);
    // Another user may not be able to reach the build, or the folder as it was made.
    Command::new("cp").arg(binary("judge")).arg(folder.path("judge")).assert().success();
    Command::new("chmod").args(["-R", "a+rX"]).arg(folder.path("")).assert().success();
    let run_as = |user: u32| {
        let list_threads = format!("find /proc/*/task/* -prune -user {user}");
        let threads = Command::new("sh").args(["-c", &list_threads]).output().unwrap();
        let limit = text(&threads.stdout).lines().count() + 3000;
        let mut shell = process::Command::new("bash");
        shell.args(["-c", &format!("ulimit -u {limit}; exec ./judge run . -j 500 -- cat")]);
        shell.uid(user).current_dir(folder.path("")).env_remove("TMPDIR");
        (limit, report(&mut Command::from_std(shell)))
    };
    let mut user = folder.path("").metadata().unwrap().uid();
    let map_of_ids = fs::read_to_string("/proc/self/uid_map").unwrap();
    if user == 0 && map_of_ids.split_whitespace().nth(1) == Some("0") {
        let (_, as_root) = run_as(0);
        assert!(as_root.contains("3 passed") && !as_root.contains("ulimit"), "{as_root}");
        user = NOBODY;
    }

    let (limit, report) = run_as(user);

    assert!(report.contains("3 passed") && report.matches("(ulimit -u)").count() == 1, "{report}");
    let after_words = report.split("judge: running ").nth(1).unwrap();
    let programs: usize = after_words.split(' ').next().unwrap().parse().unwrap();
    assert!((1..=limit / 33).contains(&programs), "{report}");
}

#[test]
#[ignore = "needs cc"]
fn a_build_may_write_a_large_file_but_not_a_huge_one() {
    let folder = Folder::with_case("", "1");
    for (items, verdict) in [(20_000_000, " AC "), (75_000_000, "a file of over 256 MB")] {
        let main = r#"int main() { printf("%d", a[0]); }"#;
        folder.write("ana.c", format!("#include <stdio.h>\nint a[{items}] = {{1}};\n{main}"));
        assert!(report(&mut folder.judge("class cases ana.c")).contains(verdict));
    }
    let in_portuguese = report(&mut folder.judge("run cases --language pt -- ana.c"));
    assert!(in_portuguese.contains("| a compilação gravou um arquivo de mais de 256 MB"));
}

/// A compiler that makes a folder in place of its program stands in for `noexec`, which only root
/// can mount. The system refuses to start either with the same error.
#[test]
fn a_temporary_folder_that_can_start_no_program_is_named_as_the_cause() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with_case("", "");
    folder.write("ana.c", "");
    folder.write("tools/cc", "#!/bin/sh\nfor a; do case $a in */program) mkdir $a;; esac; done");
    std::fs::set_permissions(folder.path("tools/cc"), PermissionsExt::from_mode(0o755)).unwrap();
    for line in ["class cases ana.c", "run cases -- ana.c"] {
        let report = report(folder.judge(line).env("CC", folder.path("tools/cc")));
        assert!(report.contains("set TMPDIR") && !report.contains("snap"), "{report}");
        assert!(report.ends_with("[exit 2]\n"), "{report}");
    }
}
