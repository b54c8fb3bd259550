//! `judge run` against deliberately bad programs.

#![cfg(not(portable))]

use crate::support::folder::{Folder, report, verdicts, wait_until};
use crate::support::text;
use predicates::str::{contains, starts_with};
use std::net::TcpStream;

/// Starts a child that holds the pipes, and that listens for as long as it is alive.
pub const LINGERING: &str = "start linger started; await started";

/// Where `judge` watches the memory, a program waits to be stopped. Elsewhere it must end first.
const UNTIL_MEASURED: &str = if IS_WATCHED { "sleep 100" } else { "" };
const IS_WATCHED: bool = cfg!(any(windows, all(target_os = "linux", not(posix))));

pub fn assert_child_ended(folder: &Folder) {
    let address = folder.read("started");
    wait_until("the child has ended", || TcpStream::connect(&address).is_err());
}

fn one_case() -> Folder {
    Folder::with_case("", "ok\n")
}

fn verdict(options: &str, script: &str) -> String {
    verdicts(&mut one_case().grade(options, script))
}

#[test]
fn a_child_that_holds_the_pipe_is_ended_whatever_the_verdict() {
    for (limit, ending, verdict) in [
        ("", "say ok", "AC"),
        ("", "exit 3", "RE"),
        ("--cpu-limit 0.5", "spin", "TLE"),
        ("--output-limit 1", "flood 1000", "OLE"),
        ("--memory-limit 80", &format!("hoard 100; {UNTIL_MEASURED}"), "MLE"),
    ] {
        let folder = one_case();
        let script = format!("{LINGERING}; {ending}");

        let mut judge = folder.grade(&format!("--time-limit 50 {limit}"), &script);

        assert_eq!(verdicts(&mut judge), verdict);
        assert_child_ended(&folder);
    }
}

#[test]
fn output_that_a_child_writes_just_after_the_end_counts() {
    // The child is already running, and writes as soon as the end of its parent closes its stdin.
    let script = "start-on-pipe write ready, await-end-of-input, say ok; await ready";
    assert_eq!(verdict("--time-limit 50", script), "AC");
}

#[test]
fn cpu_time_counts_for_threads_and_children_but_not_waiting() {
    let mut scripts = vec!["spin", "spin-in-thread"];
    if IS_WATCHED {
        scripts.extend(["call spin", "start spin; sleep 100"]);
    }
    for script in scripts {
        let judged = one_case().grade("--cpu-limit 0.2 --time-limit 50", script).assert().code(1);
        judged.stdout(starts_with("TLE")).stdout(contains("over the CPU time limit of 0.2 s"));
    }
    let output =
        one_case().grade("--cpu-limit 0.5 --time-limit 50", "sleep 1; say ok").output().unwrap();
    let words: Vec<_> = text(&output.stdout).split_whitespace().collect();
    assert!(words[0] == "AC" && words[2].parse::<f64>().unwrap() < 0.5, "{words:?}");
}

#[test]
fn cpu_time_that_is_small_points_to_the_cpu_limit() {
    let judged = one_case().grade("--time-limit 0.5", "sleep 100").assert().code(1);
    judged.stdout(contains("over the time limit of 0.5 s")).stdout(contains("--cpu-limit"));
}

#[test]
fn large_input_and_output_and_a_flood_on_stderr_do_not_deadlock() {
    let large = "0123456789\n".repeat(500_000);
    Folder::with_case(&large, &large)
        .grade("--time-limit 50", "flood-stderr 5; cat")
        .assert()
        .success();
    Folder::with_case(&large, "ok\n").grade("", "say ok").assert().success();
}

#[test]
fn the_output_limit_is_exact() {
    let folder = Folder::with_case("", "y\n".repeat(1 << 19));
    assert_eq!(verdicts(&mut folder.grade("--output-limit 1", "flood 1")), "AC");
    assert_eq!(verdicts(&mut folder.grade("--output-limit 1", "flood 1; say")), "OLE");
}

#[test]
fn too_much_memory_is_caught_however_it_is_held() {
    let mut scripts =
        vec![format!("hoard 100; {UNTIL_MEASURED}"), format!("call hoard 100, {UNTIL_MEASURED}")];
    if cfg!(unix) {
        scripts.push("hoard 100".into());
    }
    if cfg!(all(target_os = "linux", not(posix))) {
        let child = "start hoard 35, sleep 100";
        scripts.push(format!("{child}; {child}; hoard 35; sleep 100"));
    }
    for script in &scripts {
        let judged = one_case().grade("--memory-limit 80 --time-limit 50", script).assert().code(1);
        judged.stdout(starts_with("MLE")).stdout(contains("memory limit of 80 MB"));
    }
    let output =
        one_case().grade("--time-limit 50", "hoard 60; sleep 0.3; say ok").output().unwrap();
    let words: Vec<_> = text(&output.stdout).split_whitespace().collect();
    assert!(
        words[0] == "AC" && (60.0..90.0).contains(&words[4].parse::<f64>().unwrap()),
        "{words:?}"
    );
}

#[cfg(unix)]
#[test]
fn pages_that_a_child_shares_count_once() {
    for step in ["call-often sleep 0", "fork sleep 0; fork sleep 0"] {
        let script = format!("hoard 50; {step}; say ok");
        assert_eq!(verdict("--memory-limit 64 --time-limit 50", &script), "AC", "{step}");
    }
}

#[cfg(unix)]
#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    assert_eq!(verdict("--memory-limit 100 --time-limit 50", "recurse 40; say ok"), "AC");
}

#[test]
fn a_runtime_error_tells_how_the_program_ended() {
    let many: String = (1..=100).map(|number| format!("warn {number};")).collect();
    let scripts =
        ["say ok; exit 3", "say no; exit 3", &format!("{many} exit 1"), "warn \x1b[2J\r; exit 1"];
    let folder = one_case();
    insta::assert_snapshot!(scripts.map(|script| report(&mut folder.grade("", script))).join("\n"));
}

#[test]
fn with_the_exit_code_ignored_only_a_right_output_passes() {
    for (script, expected) in [
        ("say ok; exit 3", "AC"),
        ("say ok; warn Traceback; exit 1", "AC"),
        ("say no; exit 46", "WA"),
        ("say no; warn Traceback; exit 1", "RE"),
        ("say no", "WA"),
    ] {
        assert_eq!(verdict("--ignore-exit-code", script), expected, "{script}");
        let folder = one_case();
        let mut checked = folder.grade("--ignore-exit-code --checker CHECKER", script);
        checked.env("CHECKER", "exit-if-same $2 $3 0; exit 1");
        assert_eq!(verdicts(&mut checked), expected, "{script}");
    }
}

#[test]
fn the_command_never_goes_through_a_shell() {
    let folder = Folder::with_case("", "a$HOME * --help > x\n");

    let mut judge = folder.judge("run -- ACTOR a$HOME * --help > x");

    judge.env("ACTOR", "say $1 $2 $3 $4 $5").assert().success();
}

#[cfg(all(target_os = "linux", not(posix)))]
mod linux {
    use super::*;
    use std::path::Path;

    /// Notes the peak memory of the program's parent, which is `judge`.
    const NOTE_PEAK: &str = "grep VmHWM /proc/$PPID/status > peak";

    fn peak_in_megabytes(folder: &Folder) -> u32 {
        folder.read("peak").split_whitespace().nth(1).unwrap().parse::<u32>().unwrap() / 1024
    }

    #[test]
    fn a_child_that_leaves_the_group_does_not_outlive_the_run() {
        for leave in ["setsid", "timeout 100", "setsid setsid -f"] {
            for (ending, verdict) in [("echo ok", "AC"), ("exec yes", "OLE")] {
                let script = format!(
                    "{leave} sh -c 'echo $$ > new; mv new pid; exec sleep 100' >&2 &
                     until [ -e pid ]; do :; done; {ending}"
                );
                let folder = Folder::with_case(script, "ok\n");

                let mut judge = folder.judge("run --time-limit 50 --output-limit 1 -- sh");

                assert_eq!(verdicts(&mut judge), verdict);
                assert!(!Path::new("/proc").join(folder.read("pid").trim()).exists(), "{leave}");
            }
        }
    }

    #[test]
    fn a_child_that_gets_away_unseen_is_ended_before_the_next_case() {
        // The child leaves its group and its parent at once.
        let leave = "setsid -f sh -c 'echo $$ > new; mv new pid; exec sleep 100' >&- 2>&-
                     until [ -e pid ]; do :; done";
        let look = "[ -s pid ] && [ ! -e /proc/$(cat pid) ]";
        let folder = Folder::with(&[("1.in", leave), ("1.out", ""), ("2.in", look), ("2.out", "")]);
        assert_eq!(verdicts(&mut folder.judge("run . -j 1 --time-limit 50 -- sh")), "AC AC");
    }

    #[test]
    fn a_child_that_leaves_the_group_is_ended_while_an_older_program_runs() {
        // The first case ends only when the child of the second one closes the named pipe.
        let leave = "exec 3> pipe; setsid sleep 100 >&3 & exec 3>&-; while :; do :; done";
        let folder =
            Folder::with(&[("1.in", "cat pipe"), ("1.out", ""), ("2.in", leave), ("2.out", "")]);
        assert_cmd::Command::new("mkfifo").arg(folder.path("pipe")).assert().success();
        let mut judge = folder.judge("run . -j 2 --cpu-limit 0.3 --time-limit 30 -- sh");
        assert_eq!(verdicts(&mut judge), "AC TLE");
    }

    #[test]
    fn a_program_keeps_its_id_until_its_group_has_been_ended() {
        // The child sees its parent as a zombie, which has ended but has not been reaped.
        let script =
            "(until grep -q zombie /proc/$$/status; do :; done; grep -c zombie /proc/$$/status) &";
        Folder::with_case(script, "1\n").judge("run -- sh").assert().success();
    }

    #[test]
    fn a_child_that_leaves_the_group_is_still_measured() {
        let folder = Folder::with_case("timeout 100 sh -c 'while :; do :; done'; echo ok", "ok\n");
        let judged = folder.judge("run --cpu-limit 0.2 --time-limit 50 -- sh").assert();
        judged.stdout(contains("over the CPU time limit"));
    }

    #[test]
    fn a_child_that_judge_was_started_with_is_left_alone() {
        let folder = one_case();
        let script = "(until [ -e asked ]; do sleep 0.01; done; touch alive) >&- 2>&- & exec \"$0\" run -- echo ok";
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script]).arg(crate::support::binary("judge"));
        shell.current_dir(folder.path("")).assert().success();
        folder.write("asked", "");
        wait_until("it answers", || folder.path("alive").exists());
    }

    #[test]
    fn endless_output_fills_neither_memory_nor_the_terminal() {
        for (options, script, verdict) in [
            ("--time-limit 50", "yes", "OLE"),
            ("--time-limit 50 --cpu-limit 0.3", "exec yes >&2", "TLE"),
            ("--time-limit 50", "head -c 60000000 /dev/zero", "WA"),
            ("--time-limit 50 --tolerance 1", "head -c 60000000 /dev/zero", "WA"),
            ("--time-limit 50", "head -c 60000000 /dev/zero >&2; exit 1", "RE"),
        ] {
            let folder = Folder::with(&[("1.in", script), ("2.in", NOTE_PEAK), ("2.out", "")]);
            folder.write("1.out", vec![0; 3_000_000]);
            let stdout =
                folder.judge(&format!("run . -j 1 {options} -- sh")).output().unwrap().stdout;
            assert!(text(&stdout).starts_with(verdict) && stdout.len() < 4000, "{script}");
            assert!(peak_in_megabytes(&folder) < 30, "{script}");
        }
    }

    #[test]
    fn a_peak_that_hides_behind_that_of_judge_is_not_charged_and_not_passed_in_silence() {
        // Many long names make `judge` grow past the limit.
        let folder = Folder::with_case(NOTE_PEAK, "");
        for number in 0..8000 {
            folder.write(format!("cases/{number:0200}.output"), "");
        }
        let judged = folder.judge("run --memory-limit 5 -- sh").assert().success();
        judged.stderr(contains("warning: cases/1.in: the memory limit was not checked"));
        assert!(peak_in_megabytes(&folder) > 5);
        folder.judge("run --memory-limit 5 --strict -- sh").assert().code(2);
    }
}
