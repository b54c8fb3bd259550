//! Ctrl-C, Ctrl-Z and a limit on the size of files.

#![cfg(not(portable))]

use crate::processes::{LINGERING, assert_child_ended};
use crate::support::folder::{Folder, actor_as, wait_until};
use crate::support::{binary, text};
use predicates::str::contains;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

fn start(folder: &Folder, options: &str, script: &str) -> Child {
    let mut judge = folder.judge_to_spawn(&format!("run {options} -- ACTOR"));
    // A group of its own, as a shell gives it. The system drops a Ctrl-Z to an orphaned one.
    judge.env("ACTOR", script).process_group(0).stdout(Stdio::piped());
    let judge = judge.spawn().unwrap();
    wait_until("the program runs", || folder.path("started").exists());
    judge
}

pub fn send(signal: &str, judge: &Child) {
    let kill = format!("kill -{signal} {}", judge.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[cfg(target_os = "linux")]
fn is_stopped(process: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/status")).unwrap().contains("(stopped)")
}

#[test]
fn a_signal_to_judge_ends_every_program() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let folder = Folder::passing(&["1", "2", "3"]);
        let judge = start(&folder, ". -j2 --time-limit=100", &format!("{LINGERING}; sleep 100"));
        send(name, &judge);
        let output = judge.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(number));
        assert_eq!(text(&output.stdout), "");
        assert_child_ended(&folder);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_pause_changes_no_verdict() {
    // The program does next to nothing, so even a busy machine leaves it far within this.
    let limit = std::time::Duration::from_secs(8);
    let mut paused = Vec::new();
    for signal in ["TSTP", "STOP"] {
        let folder = Folder::with_case("", "ok\n");
        let script = "log runs x; write started; await resumed; say ok";
        let judge = start(&folder, &format!("--time-limit {}", limit.as_secs()), script);
        send(signal, &judge);
        wait_until("judge is stopped", || is_stopped(&judge.id().to_string()));
        paused.push((signal, folder, judge));
    }

    // The pause itself must last longer than the limit.
    std::thread::sleep(limit.mul_f64(1.1));

    for (signal, folder, judge) in paused {
        send("CONT", &judge);
        folder.write("resumed", "");
        assert!(judge.wait_with_output().unwrap().status.success(), "{signal}");
        // After Ctrl-Z the clock stood still. After SIGSTOP the case may have been run again.
        assert!(signal == "STOP" || folder.read("runs") == "x\n");
    }
}

/// A failure stands in for the time that a long stop would have cost.
#[cfg(target_os = "linux")]
#[test]
fn a_case_that_failed_while_judge_was_stopped_is_run_again() {
    let folder = Folder::with_case("", "ok\n");
    let script = "unless started write started, await resumed, exit 1; say ok";
    let judge = start(&folder, "--time-limit 50", script);
    let id = judge.id().to_string();

    send("STOP", &judge);
    wait_until("judge is stopped", || is_stopped(&id));
    send("CONT", &judge);
    wait_until("judge goes on", || !is_stopped(&id));
    folder.write("resumed", "");

    assert!(judge.wait_with_output().unwrap().status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_too() {
    let folder = Folder::with_case("", "ok\n");
    let judge =
        start(&folder, "--time-limit 50", "log pid $0; write started; await resumed; say ok");

    send("TSTP", &judge);

    wait_until("the program is stopped", || is_stopped(folder.read("pid").trim()));
    wait_until("judge is stopped", || is_stopped(&judge.id().to_string()));
    send("CONT", &judge);
    folder.write("resumed", "");
    assert!(judge.wait_with_output().unwrap().status.success());
}

#[test]
fn a_limit_on_the_size_of_files_is_an_error() {
    let folder = Folder::with_case("", "");
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -f 8; exec \"$0\" run -- \"$1\""]);
    shell.args([binary("judge"), actor_as("ACTOR")]).env("ACTOR", "flood 1");
    let judged = shell.current_dir(folder.path("")).assert();
    judged.code(2).stderr(contains("cannot keep its output"));
}

#[test]
fn a_program_that_a_signal_ends_is_a_runtime_error() {
    let folder = Folder::with_case("echo ok; kill -KILL $$", "ok\n");
    for options in ["", "--ignore-exit-code"] {
        let judged = folder.judge(&format!("run {options} -- sh")).assert();
        judged.code(1).stdout(contains("    ended by signal: 9 (SIGKILL)\n    input |"));
    }
}
