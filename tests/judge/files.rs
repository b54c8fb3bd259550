//! No report and no bundle takes the place of somebody's file.

use crate::support::folder::Folder;
use predicates::str::contains;

const HEADER: &str = "submission,verdict,passed,cases,score,note";
const OLD_MARKS: &str = "submission;verdict;passed;cases;score;note\r\nana.rs;AC;1;1;100;\r\n";

/// A case, and a class of one student who passes it.
fn with_class() -> Folder {
    let folder = Folder::passing(&["t/1"]);
    folder.write("turma/bia.py", "say x");
    folder
}

#[test]
fn a_report_never_replaces_a_case_or_a_source() {
    let files = ["t/1.in", "t/1.out", "t/saida2.txt", "t/mine.CPP", "u/input/A", "u/output/A"];
    let folder = Folder::with(&files.map(|file| (file, "x\n")));
    for file in files {
        let refusal = folder.grade(&format!("--junit {file} t"), "cat").assert().code(2).stdout("");
        refusal.stderr(contains("no report may replace it"));
        assert_eq!(folder.read(file), "x\n");
    }
    folder.write("result.out", "");
    for file in ["result.out", "result.out", "new/deep/report.xml"] {
        folder.grade(&format!("--junit {file} t"), "cat").assert().success();
        assert!(folder.read(file).contains("<testsuites"));
    }
}

#[test]
fn only_an_earlier_file_of_the_same_kind_is_replaced() {
    let folder = with_class();
    let rules = include_str!("../../src/problems/battle/rules.rs");
    for (command, content) in [
        ("class t turma --csv file", "aluno;nota\nAna;10\n"),
        ("class t turma --csv file", &format!("{HEADER},extra\r\n")),
        ("class t turma --csv file", &format!("{HEADER},\r\n")),
        ("class t turma --csv file", "PK\x03\x04"),
        ("run t --junit file -- ACTOR", "<?xml version=\"1.0\"?>\n<testsuites name=\"mine\">"),
        ("run t --junit file -- ACTOR", OLD_MARKS),
        ("bundle battle -o file", "fn main() {}"),
        ("bundle battle --short -o file", rules),
    ] {
        folder.write("file", content);
        folder.judge(command).assert().code(2).stdout("").stderr(contains("file: it exists"));
        assert_eq!(folder.read("file"), content);
    }
    folder.write("file", OLD_MARKS);
    folder.judge_actors("class t turma --csv file").assert().success();
    assert!(folder.read("file").contains("bia.py,AC"));
    for problem in ["battle", "chess --short", "zombies --short", "chess"] {
        folder.judge(&format!("bundle {problem} -o entry.rs")).assert().success();
    }
}

#[test]
fn a_run_that_grades_nothing_leaves_the_old_marks() {
    let folder = with_class();
    folder.write("turma/does not compile.py", "broken");
    folder.write("papers/list.pdf", "");
    folder.write("notas.csv", OLD_MARKS);
    let before = folder.list();
    for mistake in
        ["tt turma", "t turmaa", "t papers", "t turma --points 1,2", "t turma --checker CHECKER"]
    {
        let mut judge = folder.judge_actors(&format!("class {mistake} --csv notas.csv"));
        judge.env("CHECKER", "exit 3").assert().code(2);
        assert_eq!(folder.read("notas.csv"), OLD_MARKS);
        assert_eq!(folder.list(), before);
    }
}

#[cfg(all(unix, not(portable)))]
#[test]
fn ctrl_c_leaves_the_old_report_and_no_other_file() {
    let folder = Folder::passing(&["t/1"]);
    folder.grade("t --junit out/r.xml", "cat").assert().success();
    let old = folder.read("out/r.xml");
    let mut judge = folder.judge_to_spawn("run t --time-limit 50 --junit out/r.xml -- ACTOR");
    let mut judge = judge.env("ACTOR", "write started; sleep 100").spawn().unwrap();
    crate::support::folder::wait_until("the program runs", || folder.path("started").exists());
    crate::signals::send("INT", &judge);
    judge.wait().unwrap();
    assert_eq!(folder.list(), ["out/r.xml", "started", "t/1.in", "t/1.out"]);
    assert_eq!(folder.read("out/r.xml"), old);
}

#[cfg(unix)]
#[test]
fn a_report_goes_through_a_link_and_to_stdout() {
    let folder = Folder::passing(&["t/1"]);
    std::os::unix::fs::symlink("real.xml", folder.path("link.xml")).unwrap();
    folder.grade("t --junit link.xml", "cat").assert().success();
    assert!(
        folder.path("link.xml").is_symlink() && folder.read("real.xml").contains("<testsuites")
    );

    folder.grade("t --junit /dev/stdout", "cat").assert().success().stdout(contains("<testsuites"));
    let log = std::fs::File::create(folder.path("log")).unwrap();
    let mut judge = folder.judge_to_spawn("run t --junit /dev/stdout -- ACTOR");
    judge.env("ACTOR", "cat").stdout(log).status().unwrap();
    assert!(folder.read("log").contains("1 passed, 0 failed\n<?xml"));
}

#[test]
fn a_report_named_like_a_folder_is_refused_before_the_grading() {
    let folder = Folder::with_case("", "");
    for name in ["cases", "cases/", "new/", "new/.", "new/.."] {
        let refusal = folder.grade(&format!("--junit {name}"), "write ran").assert().code(2);
        refusal.stdout("").stderr(contains("cannot write the report"));
    }
    assert_eq!(folder.list(), ["cases/1.in", "cases/1.out"]);
}
