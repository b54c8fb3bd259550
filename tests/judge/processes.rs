//! `judge run` against deliberately bad programs.

#![cfg(all(target_os = "linux", not(portable)))]

use crate::support::folder::{Folder, report};
use crate::support::{PATIENCE, binary, text};
use predicates::str::{contains, starts_with};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Starts a child that ignores SIGTERM and holds the pipes, and notes both process numbers.
const STUBBORN: &str = "trap '' TERM INT; sleep 100 & echo $$ $! >> pids";

/// Notes the peak memory of the program's parent, which is `judge`.
const NOTE_PEAK: &str = "grep VmHWM /proc/$PPID/status > peak";

fn peak_in_kilobytes(folder: &Folder) -> u32 {
    folder.read("peak").split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// Fills a buffer of this many megabytes, and then never ends.
fn hoard(megabytes: u32) -> String {
    format!("dd if=/dev/zero bs={megabytes}M count=1 | sleep 100")
}

fn one_case() -> Folder {
    Folder::with_case("", "ok\n")
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

fn assert_all_ended(folder: &Folder) {
    for pid in folder.read("pids").split_whitespace() {
        // A zombie has ended: only its exit status is left.
        let stat = || fs::read_to_string(format!("/proc/{pid}/stat"));
        wait_until("its processes end", || stat().map_or(true, |stat| stat.contains(") Z ")));
    }
}

#[test]
fn a_program_that_sleeps_is_timed_out_with_its_child() {
    for ending in ["wait", "exec >&- 2>&-; wait", "while :; do :; done"] {
        let folder = one_case();
        let mut judge = folder.grade("--time-limit 0.5", &format!("echo ok; {STUBBORN}; {ending}"));
        judge.assert().code(1).stdout(starts_with("TLE")).stdout(contains("time limit of 0.5 s"));
        assert_all_ended(&folder);
    }
}

#[test]
fn a_child_that_holds_the_pipe_is_ended_whatever_the_verdict() {
    for (ending, verdict) in
        [("echo ok", "AC"), ("exit 3", "RE"), ("yes", "OLE"), (&hoard(100), "MLE")]
    {
        let folder = one_case();
        let limits = "--time-limit 50 --output-limit 1 --memory-limit 50";
        folder
            .grade(limits, &format!("{STUBBORN}; {ending}"))
            .assert()
            .stdout(starts_with(verdict));
        assert_all_ended(&folder);
    }
}

#[test]
fn a_child_that_leaves_the_group_cannot_hold_up_the_run() {
    // `yes` ends when `judge` closes the pipe.
    let script = "setsid sh -c 'touch left; exec yes' >&2 & until [ -e left ]; do :; done; echo ok";
    one_case().grade("", script).assert().success();
}

#[test]
fn a_signal_to_judge_ends_every_program() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let folder = Folder::with(&[("pids", "")]);
        for file in ["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"] {
            folder.write(file, "");
        }
        let mut judge = Command::new(binary("judge"));
        judge.args([
            "run",
            ".",
            "-j2",
            "--time-limit=100",
            "--",
            "sh",
            "-c",
            &format!("{STUBBORN}; wait"),
        ]);
        let judge = judge.current_dir(folder.path("")).stdout(Stdio::piped()).spawn().unwrap();
        wait_until("two cases run", || folder.read("pids").lines().count() == 2);
        Command::new("sh").args(["-c", &format!("kill -{name} {}", judge.id())]).status().unwrap();
        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), text(&output.stdout)), (Some(number), ""));
        assert_eq!(folder.read("pids").lines().count(), 2);
        assert_all_ended(&folder);
    }
}

#[test]
fn large_input_and_output_and_a_flood_on_stderr_do_not_deadlock() {
    let large = "0123456789\n".repeat(500_000);
    let script = "head -c 5000000 /dev/zero >&2; cat";
    Folder::with_case(&large, &large)
        .grade("--time-limit 50", script)
        .assert()
        .success()
        .stderr("");
    Folder::with_case(&large, "ok\n").grade("", "echo ok").assert().success();
}

#[test]
fn endless_output_fills_neither_memory_nor_the_terminal() {
    for (options, script, verdict) in [
        ("--time-limit 50", "yes", "OLE"),
        ("--time-limit 0.5", "yes >&2", "TLE"),
        ("--time-limit 50", "head -c 60000000 /dev/zero", "WA"),
        ("--time-limit 50", "head -c 60000000 /dev/zero >&2; exit 1", "RE"),
    ] {
        let folder = Folder::with(&[("1.in", script), ("2.in", NOTE_PEAK), ("2.out", "")]);
        folder.write("1.out", vec![0; 3_000_000]);
        let output = folder.judge(&format!("run . -j 1 {options} -- sh")).output().unwrap();
        assert!(
            text(&output.stdout).starts_with(verdict) && output.stdout.len() < 4000,
            "{script}"
        );
        assert!(peak_in_kilobytes(&folder) < 30 * 1024, "{script}");
    }
}

#[test]
fn the_output_limit_is_exact() {
    let megabyte = "x".repeat(1 << 20);
    let folder = Folder::with_case(&megabyte, &megabyte);
    folder.grade("--output-limit 1", "cat").assert().success();
    folder.grade("--output-limit 1", "cat; echo").assert().code(1).stdout(starts_with("OLE"));
}

#[test]
fn too_much_memory_is_caught_however_it_is_held() {
    let brief = "dd if=/dev/zero of=/dev/null bs=60M count=1; echo ok";
    let shared_out = format!("{0} & {0} & {0}", hoard(25));
    for script in [brief, &hoard(60), &shared_out] {
        let graded = one_case().grade("--memory-limit 50 --time-limit 50", script).assert();
        graded.code(1).stdout(starts_with("MLE")).stdout(contains("memory limit of 50 MB"));
    }
    let output = one_case().grade("--memory-limit 80 --time-limit 50", brief).output().unwrap();
    let words: Vec<_> = text(&output.stdout).split_whitespace().collect();
    assert!(
        words[0] == "AC" && (60.0..70.0).contains(&words[4].parse::<f64>().unwrap()),
        "{words:?}"
    );
}

#[test]
fn the_memory_of_judge_itself_is_never_charged_to_a_program() {
    // Naming one folder many times makes `judge` list many cases, and grow past the limit.
    let name = "c".repeat(200);
    let folder = Folder::with(&[]);
    for number in 0..50 {
        folder.write(format!("{name}/{number}.in"), "");
        folder.write(format!("{name}/{number}.out"), "");
    }
    let options = format!("{} -j 1 --memory-limit 6", format!("{name} ").repeat(400));
    folder.grade(&options, NOTE_PEAK).assert().success();
    assert!(peak_in_kilobytes(&folder) > 6 * 1024);
}

#[test]
fn a_runtime_error_tells_how_the_program_ended() {
    let scripts = [
        "echo ok; exit 3",
        "echo ok; kill -KILL $$",
        "seq 100 >&2; exit 1",
        r"printf 'caf\351 \033[2J\r\n\n' >&2; exit 1",
    ];
    let folder = one_case();
    insta::assert_snapshot!(scripts.map(|script| report(&mut folder.grade("", script))).join("\n"));
}

#[test]
fn the_command_never_goes_through_a_shell() {
    Folder::with_case("", "$HOME ; * --help\n")
        .judge("run -- echo $HOME ; * --help")
        .assert()
        .success();
}
