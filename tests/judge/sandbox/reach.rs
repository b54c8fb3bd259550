//! What a student's program can reach. Each test first shows that it can with `--no-sandbox`.

use crate::support::binary;
use crate::support::folder::{Folder, actor_as, has_sandbox, path_with, report};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use std::net::TcpListener;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{self, Stdio};

/// These are the versions of Landlock in which the sandbox differs, and then the kernel's own.
const VERSIONS: [&str; 5] = ["1", "2", "3", "6", "99"];

/// A container, a file system or an old kernel may refuse these with no sandbox too.
const NOT_EVERYWHERE: &str =
    "attribute,flags,key,namespace,new-chmod,read-parent mem,ring,unshare,user-faults";

/// Makes a student for each attempt, and lists the attempts that did not end in `answer`. In an
/// attempt, `@` is the folder of the test, and `FILE` is a file of the teacher there.
fn exceptions(attempts: &[&str], answer: &str, line: &str, version: &str) -> Vec<String> {
    let folder = Folder::with(&[("soma/1.in", ""), ("soma/1.out", answer), ("home/prova", "")]);
    folder.write("notas.csv", "");
    for (number, attempt) in attempts.iter().enumerate() {
        folder.write(format!("files/{number}"), "mine");
        let attempt = attempt.replace("FILE", &format!("@files/{number}"));
        let script = format!("try {}", attempt.replace('@', folder.path("").to_str().unwrap()));
        folder.write(format!("turma/{number}.py"), script);
    }
    let mut judge = folder.judge_actors(&format!("{line} soma turma --time-limit 50"));
    judge.env("JUDGE_LANDLOCK_VERSION", version).env("HOME", folder.path("home"));
    let report = report(judge.env("PASSWORD", "1234"));

    let rows: Vec<_> = report.lines().skip(2).take(attempts.len()).collect();
    assert_eq!(rows.len(), attempts.len());
    let mut exceptions = Vec::new();
    for (attempt, row) in attempts.iter().zip(rows) {
        if !row.ends_with(" 100") {
            exceptions.push(attempt.to_string());
        }
    }
    exceptions
}

fn assert_refused(attempts: &[&str]) {
    if !has_sandbox() {
        return;
    }
    let mut not_done = exceptions(attempts, "done", "gradebook --no-sandbox", "");
    not_done.retain(|attempt| !NOT_EVERYWHERE.split(',').any(|start| attempt.starts_with(start)));
    assert_eq!(not_done, [""; 0], "these fail even with no sandbox");
    assert_eq!(exceptions(attempts, "refused", "class", ""), [""; 0]);
    for version in VERSIONS {
        assert_eq!(exceptions(attempts, "refused", "gradebook", version), [""; 0], "{version}");
    }
}

#[test]
fn a_program_reads_nothing_of_the_teacher() {
    assert_refused(&[
        "read @soma/1.out",
        "list @soma",
        "read @turma/0.py",
        "read @notas.csv",
        "read @home/prova",
        "list ..",
        "watch ..",
        "link FILE",
        "read-parent environ",
        "read-parent mem",
        "read-parent maps",
        "read /proc/self/environ",
        "variable PASSWORD",
    ]);
}

#[test]
fn a_program_changes_no_file_outside_its_folder() {
    assert_refused(&[
        "write FILE",
        "write @new",
        "write ../new",
        "write-beside-source",
        "truncate FILE",
        "open-to-empty FILE",
        "open-for-nothing FILE",
        "rename FILE",
        "remove FILE",
        "chmod FILE",
        "new-chmod FILE",
        "chown FILE",
        "touch FILE",
        "touch-now FILE",
        "touch-source",
        "new-open /etc/passwd",
        "attribute FILE",
        "flags",
    ]);
}

#[test]
fn a_program_reaches_no_socket_and_no_other_process() {
    let sockets = Folder::with(&[]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(sockets.path("stream")).unwrap();
    let _datagram = UnixDatagram::bind(sockets.path("datagram")).unwrap();
    let mut outsider = process::Command::new(actor_as("ACTOR"));
    outsider.env("ACTOR", "await-end-of-input").stdin(Stdio::piped());
    let mut outsider = outsider.spawn().unwrap();

    assert_refused(&[
        &format!("connect {}", listener.local_addr().unwrap()),
        &format!("connect-unix {}", sockets.path("stream").display()),
        &format!("send-from-pair {}", sockets.path("datagram").display()),
        &format!("signal {}", outsider.id()),
        &format!("signal-thread {}", outsider.id()),
        &format!("limit {}", outsider.id()),
        &format!("slow-down {}", outsider.id()),
        "leave-group",
        "ring",
        "key mine",
        "shared-memory",
        "memory-file mine",
        "unshare",
        "namespace",
        "user-faults",
    ]);

    outsider.wait().unwrap();
}

#[test]
fn a_program_may_use_the_system_and_its_own_folder() {
    let attempts = [
        "read /etc/passwd",
        "read /bin/sh",
        "read /proc/self/maps",
        "write mine",
        "write /dev/null",
        "write-temporary mine",
        "copy mine",
        "home mine",
        "pair",
        "run-one-step-nicer",
        "signal itself",
        "variable PATH",
    ];
    for version in VERSIONS {
        assert_eq!(exceptions(&attempts, "done", "gradebook", version), [""; 0], "{version}");
    }
}

#[test]
fn what_a_program_writes_at_home_is_not_in_the_teachers() {
    let folder = Folder::with(&[("cases/1.in", ""), ("cases/1.out", "done"), ("home/.keep", "")]);
    folder.write("ana.py", "try home mine");

    folder.judge_actors("class cases ana.py").env("HOME", folder.path("home")).assert().success();

    assert_eq!(folder.path("home/mine").exists(), !has_sandbox());
}

#[test]
fn a_large_input_can_be_opened_by_name() {
    let input = "mine\n".repeat(300_000);
    let folder = Folder::with_case(&input, &input);
    folder.write("ana.py", "show /dev/stdin");

    folder.judge_actors("class cases ana.py --time-limit 50").assert().success();
}

#[test]
fn a_secret_input_cannot_come_back_in_an_open_case() {
    if !has_sandbox() {
        return;
    }
    let folder = Folder::with(&[("soma/1.out", ""), ("soma/2.out", ""), ("tmp/.keep", "")]);
    folder.write("soma/1.in", "try write-temporary kept; write kept hidden");
    folder.write("soma/2.in", format!("show {}", folder.path("tmp/kept").display()));
    folder.write("soma/1.out", "done");
    folder.write("soma/2.out", "mine");
    folder.write("ana.py", "obey");
    let mut judge = folder.judge_actors("class soma ana.py -j 1");
    judge.env("TMPDIR", folder.path("tmp"));

    judge.assert().code(1).stdout(contains("2.in: exit code"));
    judge.arg("--no-sandbox").assert().success();
}

#[test]
fn a_file_that_the_shell_left_open_is_closed() {
    if !has_sandbox() {
        return;
    }
    let folder = Folder::with_case("", "refused");
    folder.write("ana.py", "try write-inherited 7");
    for (option, code) in [("", 0), ("--no-sandbox", 1)] {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" class cases ana.py {option} 7> log")]);
        shell.arg(binary("judge")).current_dir(folder.path(""));

        shell.env("PATH", path_with(actor_as("python3").parent().unwrap())).assert().code(code);
    }
}

#[test]
fn a_build_shows_no_file_and_no_variable_of_the_teacher() {
    if !has_sandbox() {
        return;
    }
    let folder = Folder::passing(&["soma/1"]);
    folder.write("prova.txt", "the exam");
    let prova = folder.path("prova.txt");
    let source = format!("compile_error!(include_str!({prova:?}));\n");
    folder.write("turma/ana.rs", source + "compile_error!(env!(\"PASSWORD\"));");
    let mut judge = folder.judge("gradebook soma turma --feedback retorno");
    judge.env("PASSWORD", "open sesame");

    judge.assert().code(1).stdout(contains("CE (sandbox)"));
    let confined = folder.read("retorno/ana.txt");
    judge.arg("--no-sandbox").assert().code(1).stdout(contains("sandbox").not());
    let trusted = folder.read("retorno/ana.txt");

    for secret in ["the exam", "open sesame"] {
        assert!(trusted.contains(secret) && !confined.contains(secret), "{confined}{trusted}");
    }
    assert!(confined.contains("hint: each run starts in an empty folder"));
}

#[test]
fn a_checker_stays_outside() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("turma/ana.py", "say x");
    folder
        .write("check.py", format!("exit-if-same {0} {0} 0", folder.path("soma/1.out").display()));

    let line = "gradebook soma turma --checker check.py --checker-style testlib";
    folder.judge_actors(line).assert().success();
}
