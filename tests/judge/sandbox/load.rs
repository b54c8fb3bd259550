//! A program that failed beside others runs again alone. A wait stands in for a lack of CPU time, and
//! a wrong answer for a lack of processes or of space, since a real lack would disturb other tests.

use crate::support::folder::{Folder, actor_as, path_with, wait_until};
use crate::support::{binary, outcome, text};
use predicates::str::contains;
use std::cell::RefCell;
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Stdio};

fn start(folder: &Folder, options: &str) -> Child {
    folder.write("tmp/.keep", "");
    let mut judge = folder.judge_to_spawn(&format!("class soma turma -j 2 {options}"));
    judge.env("PATH", path_with(actor_as("python3").parent().unwrap()));
    judge.env("TMPDIR", folder.path("tmp")).stdout(Stdio::piped()).spawn().unwrap()
}

/// Lists the working folders in which a program has written a file of this name.
fn runs_with(name: &str, folder: &Folder) -> Vec<PathBuf> {
    let mut runs = Vec::new();
    for root in fs::read_dir(folder.path("tmp")).unwrap().flatten() {
        for run in fs::read_dir(root.path()).into_iter().flatten().flatten() {
            if run.path().join(name).exists() {
                runs.push(run.path());
            }
        }
    }
    runs
}

#[test]
fn a_program_that_was_held_up_gets_a_second_run() {
    for option in ["", "--no-sandbox"] {
        let folder = Folder::passing(&["soma/1"]);
        let free = folder.path("free");
        folder.write("turma/ana.py", format!("hang-unless {}; say x", free.display()));
        folder.write("turma/bia.py", format!("hang-unless {}; say wrong", free.display()));
        let judge = start(&folder, &format!("--time-limit 3 {option}"));
        wait_until("both hang", || runs_with("hanging", &folder).len() == 2);

        fs::write(free, "").unwrap();

        let output = judge.wait_with_output().unwrap();
        assert!(text(&output.stdout).contains("1 passed, 1 failed"), "{}", outcome(&output));
    }
}

#[test]
fn a_failure_is_tried_again_only_beside_a_heavy_run() {
    for (load, option, is_tried_again) in [
        ("files 12 50", "", true),
        ("files 2 1", "--no-sandbox", true),
        ("files 1100 0", "", true),
        ("threads 300; sleep 60", "--no-sandbox", true),
        ("children 40", "", true),
        ("children 3; files 3 0", "", false),
    ] {
        let folder = Folder::passing(&["soma/1"]);
        let [loading, failing] = ["loading", "failing"].map(|name| folder.path(name));
        let first_try = format!("write waiting, await {}, say wrong, exit 0", failing.display());
        folder.write("turma/ana.py", format!("unless {} {first_try}; say x", loading.display()));
        folder.write("turma/bia.py", format!("write bia; await {}; {load}", loading.display()));
        let judge = start(&folder, &format!("--time-limit 50 {option}"));
        wait_until("ana waits", || runs_with("waiting", &folder).len() == 1);
        wait_until("bia waits", || runs_with("bia", &folder).len() == 1);

        fs::write(loading, "").unwrap();
        wait_until("bia ends", || runs_with("bia", &folder).is_empty());
        fs::write(failing, "").unwrap();

        let output = judge.wait_with_output().unwrap();
        let has_passed = text(&output.stdout).contains("1 passed, 1 failed");
        assert_eq!(has_passed, is_tried_again, "{load}: {}", outcome(&output));
    }
}

/// A limit on the size of files stands in for a full disk, which only root could make.
#[test]
fn a_disk_that_is_full_for_a_run_alone_is_a_set_up_fault() {
    let folder = Folder::passing(&["soma/1"]);
    folder.write("ana.py", "exit 1");
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -f 100; exec \"$0\" class soma ana.py --no-sandbox"]);
    shell.arg(binary("judge")).current_dir(folder.path(""));
    shell.env("PATH", path_with(actor_as("python3").parent().unwrap()));

    shell.assert().code(2).stdout(contains("SKIP")).stderr(contains("no free space"));
}

#[test]
fn a_program_that_is_idle_even_alone_gets_only_one_more_run() {
    let folder = Folder::passing(&["soma/1", "soma/2", "soma/3", "soma/4"]);
    folder.write("turma/ana.py", "hang-unless never");
    let judge = RefCell::new(start(&folder, "--time-limit 1.5"));
    let runs = RefCell::new(HashSet::new());

    wait_until("judge ends", || {
        runs.borrow_mut().extend(runs_with("hanging", &folder));
        judge.borrow_mut().try_wait().unwrap().is_some()
    });

    assert_eq!(runs.borrow().len(), 5);
}
