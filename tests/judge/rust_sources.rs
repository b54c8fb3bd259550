//! Source files and `judge class`, with the one compiler that is sure to be there.

use crate::support::folder::{Folder, report, verdicts};
use predicates::str::contains;

const COPY: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn a_source_may_use_its_neighbours_and_leaves_nothing_behind() {
    let folder = Folder::passing(&["cases/1", "cases/2", "cases/3"]);
    folder.write("src/helper.rs", "pub const TEXT: &str = \"x\";");
    folder.write(
        "src/minha solução.RS",
        "mod helper;
         fn main() {
             assert_eq!(std::fs::read_dir(\".\").unwrap().count(), 0);
             std::fs::write(\"scratch\", \"\").unwrap();
             assert_eq!(std::env::args().nth(1).unwrap(), \"argument\");
             println!(\"{}\", helper::TEXT);
         }",
    );
    folder.write("tmp/.keep", "");
    let before = folder.list();
    let mut judge = folder.judge("run --");
    judge.args(["src/minha solução.RS", "argument"]).env("TMPDIR", folder.path("tmp"));
    assert_eq!(verdicts(&mut judge), "AC AC AC");
    assert_eq!(folder.list(), before);
    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 1);
}

#[test]
fn a_program_that_does_not_compile_fails_every_case_on_one_line() {
    let folder = Folder::passing(&["cases/1", "cases/2"]);
    folder.write("mine.rs", "fn main() { undefined }");
    let report = report(&mut folder.judge("run --junit r.xml --points 9 -- mine.rs"));
    assert!(report.starts_with("[stdout]\nCE  mine.rs\n    compiler | error"), "{report}");
    assert!(report.ends_with("score: 0/9\n0 passed, 2 failed\n[exit 1]\n"), "{report}");
    assert_eq!(folder.read("r.xml").matches("<failure type=\"CE\"").count(), 2);

    let checked = folder.grade("--checker mine.rs", "cat").assert().code(2).stdout("");
    checked.stderr(contains("mine.rs: the checker does not compile: error"));
    folder.write("cases/3.in", "");
    folder
        .judge("answer cases -- mine.rs")
        .assert()
        .code(1)
        .stdout(contains("0 written, 1 failed"));
}

#[test]
fn a_missing_or_broken_compiler_is_no_compile_error() {
    let folder = Folder::passing(&["cases/1"]);
    folder.write("mine.c", "int main(void) { return 0; }");
    let missing =
        folder.judge("run -- mine.c").env("CC", "no-such-cc -g").assert().code(2).stdout("");
    missing.stderr(contains(
        "no-such-cc: not found, and C needs it: install gcc or clang, or correct CC",
    ));
    let broken = folder.judge("run -- mine.c").env("CC", "rustc").assert().code(2).stdout("");
    broken.stderr(contains("rustc: does not work"));
}

#[test]
fn a_class_gets_a_row_each() {
    let folder = Folder::passing(&["t/a/1", "t/b/1"]);
    folder.write("t/b/2.in", "y\n");
    folder.write("t/b/2.out", "y\n");
    for (name, source) in [
        ("aluno 10/main.rs", COPY),
        ("aluno 2/main.rs", "fn main() { println!(\"x\") }"),
        (
            "Álvaro, o \"bom\".rs".replace('"', if cfg!(windows) { "'" } else { "\"" }).as_str(),
            COPY,
        ),
        ("=soma.rs", "fn main() { std::process::exit(3) }"),
        // It would pass if it could see its neighbour.
        ("copiou.rs", "include!(\"aluno 10/main.rs\");"),
        ("sem compilador.c", ""),
        ("trabalho.docx", ""),
        ("tudo.zip", ""),
        (".DS_Store", ""),
    ] {
        folder.write(format!("turma/{name}"), source);
    }
    let class = |options: &str| {
        let mut judge = folder.judge(&format!("class t turma --csv turma/notas.csv {options}"));
        judge
            .env("CC", "no-such-cc")
            .assert()
            .code(2)
            .stdout(contains("2 passed, 3 failed, 3 skipped"));
        folder.read("turma/notas.csv").replace('\\', "/")
    };
    let csv = class("");
    let expected = [
        "\u{feff}submission,verdict,passed,cases,score,note",
        "'=soma.rs,RE,0,3,0,t/a/1.in: exit code 3",
        "aluno 2/main.rs,WA,2,3,66,\"t/b/2.in: line 1, column 1: expected 'y', found 'x'\"",
        "aluno 10/main.rs,AC,3,3,100,",
        "\"Álvaro, o ",
        "copiou.rs,CE,0,3,0,",
        "sem compilador.c,SKIP,,,,\"no-such-cc: not found",
        "trabalho.docx,SKIP,,,,\"not a source file",
        "tudo.zip,SKIP,,,,an archive",
    ];
    assert_eq!(csv.split_terminator("\r\n").count(), expected.len(), "{csv}");
    assert!(csv.lines().zip(expected).all(|(line, start)| line.starts_with(start)), "{csv}");
    assert!(class("--separator ; --points 40,60").contains("\naluno 2/main.rs;WA;2;3;40;"));
}

#[test]
fn the_marks_of_a_class_say_what_they_rest_on() {
    let folder = Folder::passing(&["t/facil/1", "t/dificil/1"]);
    folder.write("t/facil/3.in", "");
    folder.write("turma/ana/main.rs", COPY);
    folder.write("turma/bia.pdf", "");
    for empty in ["ana/bin", "caio/lista", "davi", "eva", "fabio"] {
        folder.write(format!("turma/{empty}/.keep"), "");
    }
    let report = report(&mut folder.judge("class t turma --points facil=20,dificil=80"));
    assert!(report.contains("t/dificil: 80 points\nt/facil: 20 points\n1 passed"), "{report}");
    assert!(report.contains(" 80  not checked: t/facil/3.in\n"), "{report}");
    assert!(report.contains("or Rust; not checked: t/facil/3.in\n"), "{report}");
    let empty = report.lines().filter_map(|line| line.split_once(": an empty folder"));
    let names: Vec<_> = empty.map(|(start, _)| start.rsplit('/').next().unwrap()).collect();
    assert_eq!(names, ["caio", "davi", "eva", "fabio"]);
}

#[test]
fn the_exit_code_of_a_class_is_that_of_a_run() {
    let folder = Folder::passing(&["t/1"]);
    for (name, source) in [("a/ana.rs", COPY), ("a/notas.txt", ""), ("b/ana.rs", "fn main() {}")] {
        folder.write(name, source);
    }
    folder
        .judge("class t a a/ana.rs")
        .assert()
        .success()
        .stdout(contains("1 passed, 0 failed, 1 skipped"));
    folder.judge("class t a/notas.txt --strict").assert().code(2);
    let both = report(&mut folder.judge("class t a b"));
    assert!(
        both.contains("\na/ana.rs ")
            && both.contains("\nb/ana.rs ")
            && both.ends_with("[exit 1]\n")
    );
    folder.judge("class t gone.rs").assert().code(2).stdout(contains("SKIP"));
    folder
        .judge("class t --csv a/ana.rs b")
        .assert()
        .code(2)
        .stderr(contains("no report may replace"));
    folder.judge("class a b").assert().code(2).stdout("");
}

#[cfg(all(unix, not(portable)))]
#[test]
fn ctrl_c_removes_the_build() {
    let folder = Folder::with(&[("cases/1.in", ""), ("cases/1.out", ""), ("tmp/.keep", "")]);
    let started = folder.path("started");
    folder.write(
        "mine.rs",
        format!("fn main() {{ std::fs::write({started:?}, \"\").unwrap(); loop {{}} }}"),
    );
    let mut judge = folder.judge_to_spawn("run --time-limit 50 -- mine.rs");
    let mut judge = judge.env("TMPDIR", folder.path("tmp")).spawn().unwrap();
    crate::support::folder::wait_until("the program runs", || started.exists());
    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 2);
    crate::signals::send("INT", &judge);
    judge.wait().unwrap();
    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn an_executable_script_runs_directly() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with_case("", "cases\nmine.py\n");
    folder.write("mine.py", "#!/bin/sh\nls");
    std::fs::set_permissions(folder.path("mine.py"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.judge("run -- mine.py").assert().success();
}

#[test]
fn a_large_file_is_over_the_output_limit() {
    // The input is the size of the file in bytes. Setting a size takes no room on the disk.
    let source = "fn main() {
        let size = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        std::fs::create_dir(\"folder\").unwrap();
        let _ = std::fs::File::create(\"folder/out.txt\").unwrap().set_len(size);
    }";
    let folder = Folder::with(&[("mine.rs", source)]);
    for (number, size) in [64 << 20, (64 << 20) + 1, 70 << 20, 90 << 20].iter().enumerate() {
        folder.write(format!("cases/{number}.in"), size.to_string());
        folder.write(format!("cases/{number}.out"), "");
    }
    for (options, expected) in [
        ("", "AC OLE OLE OLE"),
        ("--output-limit 1 --ignore-exit-code", "AC OLE OLE OLE"),
        ("--output-limit 80", "AC AC AC OLE"),
        ("--output-limit 1e30", "AC AC AC AC"),
    ] {
        assert_eq!(verdicts(&mut folder.judge(&format!("run {options} -- mine.rs"))), expected);
    }
}

#[cfg(all(unix, not(portable)))]
#[test]
fn a_file_outside_the_working_folder_is_stopped_too() {
    let source = "fn main() {
        let mut file = std::fs::File::create(std::env::args().nth(1).unwrap()).unwrap();
        for _ in 0..200 { std::io::Write::write_all(&mut file, &[0; 1 << 20]).unwrap() }
    }";
    let folder = Folder::with_case("", "");
    folder.write("mine.rs", source);
    let mut judge = folder.judge("run --time-limit 50 -- mine.rs");
    assert_eq!(verdicts(judge.arg(folder.path("large"))), "OLE");
    assert!(folder.path("large").metadata().unwrap().len() < 200 << 20);
}
