//! A program that timed out beside others runs again alone. A wait stands in for a lack of CPU time,
//! since real load would disturb the other tests.

use crate::support::folder::{Folder, actor_as, has_sandbox, path_with, wait_until};
use crate::support::{outcome, text};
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
    if !has_sandbox() {
        return;
    }
    for (option, summary) in [("", "1 passed, 1 failed"), ("--no-sandbox", "0 passed, 2 failed")] {
        let folder = Folder::passing(&["soma/1"]);
        let free = folder.path("free");
        folder.write("turma/ana.py", format!("hang-unless {}; say x", free.display()));
        folder.write("turma/bia.py", format!("hang-unless {}; say wrong", free.display()));
        let judge = start(&folder, &format!("--time-limit 3 {option}"));
        wait_until("both hang", || runs_with("hanging", &folder).len() == 2);

        fs::write(free, "").unwrap();

        let output = judge.wait_with_output().unwrap();
        assert!(text(&output.stdout).contains(summary), "{}", outcome(&output));
    }
}

#[test]
fn a_program_that_is_idle_even_alone_gets_only_one_more_run() {
    if !has_sandbox() {
        return;
    }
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
