//! The limits on processes and on the working folder. Every load here has a fixed size.

use crate::support::binary;
use crate::support::folder::{Folder, actor_as, has_sandbox, path_with, report};
use assert_cmd::Command;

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
