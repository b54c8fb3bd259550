//! `judge stress`. The actor is the generator and the reference too.

use crate::support::folder::{Folder, report};
use crate::support::model::{MISTAKES, Mistake};
use crate::support::sample::PROBLEMS;
use crate::support::{command, text};
use predicates::str::contains;
use std::collections::HashSet;

fn custom(
    folder: &Folder,
    options: &str,
    [generator, reference, program]: [&str; 3],
) -> assert_cmd::Command {
    let mut judge = folder
        .judge(&format!("stress --generator GENERATOR --reference REFERENCE {options} -- ACTOR"));
    judge.envs([("GENERATOR", generator), ("REFERENCE", reference), ("ACTOR", program)]);
    judge
}

fn on_problem(folder: &Folder, line: &str, script: &str) -> assert_cmd::Command {
    let mut judge = folder.judge(&format!("stress {line} -- ACTOR"));
    judge.env("ACTOR", script);
    judge
}

#[test]
fn a_failure_has_the_verdict_the_input_and_the_command_that_makes_it() {
    // The input is the size, and the program is wrong from 13 up. The search first meets 21.
    let folder = Folder::with(&[]);
    let scripts = ["say $2", "cat", "at-most 12"];
    let one_at_a_time = report(&mut custom(&folder, "--rounds 5 -j 1", scripts));
    assert_eq!(report(&mut custom(&folder, "--rounds 5 -j 4", scripts)), one_at_a_time);
    insta::assert_snapshot!(one_at_a_time.replace('"', ""));
}

#[test]
fn a_generator_may_ignore_the_size() {
    // The input is the seed, and a shorter one is a smaller number.
    let folder = Folder::with(&[]);
    custom(&folder, "--save a", ["say $1", "cat", "say 0"]).assert().code(1);
    assert!(folder.read("a.in").len() <= 8, "{}", folder.read("a.in"));
}

#[test]
fn a_smaller_failure_is_looked_for_among_new_inputs_and_only_shorter_ones_are_played() {
    let folder = Folder::with(&[]);
    let scripts = ["log seeds $1; say 1", "cat", "log plays x; exit 1"];
    custom(&folder, "--rounds 1 -j 1", scripts).assert().code(1);
    let seeds = folder.read("seeds");
    assert_eq!(seeds.lines().collect::<HashSet<_>>().len(), 1 + 3 * 100);
    assert_eq!(folder.read("plays"), "x\n");
}

#[test]
fn a_failure_is_kept_if_the_generator_does_not_repeat_itself() {
    // Each input gains a line whenever it is made again. Only that of size 1 passes.
    let folder = Folder::with(&[]);
    let scripts = ["log $1 x; show $1; exit-if-above $2 1 0; say y", "cat", "say x; say y"];
    let found = custom(&folder, "--rounds 2 -j 1", scripts).assert().code(1);
    found.stdout(contains("size 100")).stdout(contains(": 2 bytes"));
}

#[test]
fn a_saved_failure_is_a_case_and_replaces_nothing() {
    let folder = Folder::with(&[]);
    let wrong = "solve zombies ZombieRemoved";
    let found = on_problem(&folder, "zombies --save t/v1.2", wrong).assert().code(1);
    let again = text(&found.get_output().stdout).split_once(" --random").unwrap().1;
    let again = format!("zombies --random{}", again.lines().next().unwrap());
    command(&again).assert().stdout(folder.read("t/v1.2.in"));
    folder.grade("t", wrong).assert().code(1);
    folder.grade("t", "solve zombies").assert().success();

    std::fs::remove_file(folder.path("t/v1.2.in")).unwrap();
    let refusal = on_problem(&folder, "zombies --save t/v1.2", "write ran").assert().code(2);
    refusal.stderr(contains("v1.2.out: exists"));
    assert_eq!(folder.list(), ["t/v1.2.out"]);
}

#[test]
fn the_folder_of_a_problem_stands_for_its_name() {
    let folder = Folder::passing(&["cases/Battle/extra/1", "cases/soma/1"]);
    for path in ["cases/Battle", "cases/Battle/", "cases/Battle/extra"] {
        on_problem(&folder, &format!("{path} --rounds 3"), "solve battle").assert().success();
    }
    for path in ["cases/soma", "missing/battle"] {
        on_problem(&folder, path, "cat").assert().code(2).stderr(contains("unknown problem"));
    }
}

#[test]
fn any_verdict_but_ac_is_a_failure() {
    for (options, program, verdict) in
        [("--rounds 1", "exit 1", "RE "), ("--rounds 1 --output-limit 0.5", "flood 1", "OLE")]
    {
        let found = custom(&Folder::with(&[]), options, ["say 1", "cat", program]).assert().code(1);
        found.stdout(predicates::str::starts_with(verdict));
    }
}

#[test]
fn with_no_failure_it_says_how_many_rounds_ran() {
    let folder = Folder::with(&[]);
    let mut close =
        custom(&folder, "--rounds 7 --tolerance 0.02 --save a", ["say $2", "cat", "at-most 99"]);
    assert!(report(&mut close).starts_with("[stdout]\nNo difference found in 7 round(s)."));
    assert!(!report(&mut close).contains("same input") && folder.list().is_empty());
    let constant = custom(&folder, "--rounds 2", ["say 1", "cat", "cat"]).assert().success();
    constant.stderr(contains("the same input every time"));
    assert!(
        !report(&mut custom(&folder, "--rounds 1", ["say 1", "cat", "cat"])).contains("same input")
    );
}

#[test]
fn with_no_failure_it_says_how_many_inputs_were_different() {
    // The sizes are 1, 17, 34, 51, 67 and 100, and only those up to 40 are printed.
    let scripts = ["say x; exit-if-above $2 40 0; say $2", "cat", "cat"];
    let passed = custom(&Folder::with(&[]), "--rounds 6", scripts).assert().success();
    passed
        .stderr("judge: 6 rounds, 4 different inputs\n")
        .stdout("No difference found in 6 round(s). Other inputs may still show one.\n");
}

#[test]
fn a_failure_of_the_generator_or_the_reference_is_never_blamed_on_the_program() {
    let folder = Folder::with(&[]);
    let reports = [
        ["exit-if-above $2 30 3; say $2", "cat", "cat"],
        ["say $2", "warn ValueError: 1; exit 1", "exit 1"],
    ];
    let reports = reports.map(|scripts| report(&mut custom(&folder, "--rounds 4", scripts)));
    insta::assert_snapshot!(reports.join("\n").replace('"', ""));
    let missing = on_problem(&folder, "battle --reference no-such-program", "cat").assert().code(2);
    missing.stderr(contains("the reference cannot be started"));
    // It fails only at size 2, which is first tried when the input is being made smaller.
    let late = ["say $2; exit-if-above $2 2 0; exit-if-above $2 1 3", "cat", "at-most 1"];
    custom(&folder, "--rounds 2", late).assert().code(2).stdout(contains("size 100"));
}

#[test]
#[ignore = "slow"]
fn each_usual_mistake_is_found_and_right_solutions_pass() {
    for (problem, mistake) in MISTAKES {
        let folder = Folder::with(&[]);
        let script = format!("solve {problem} {mistake:?}");
        on_problem(&folder, &format!("{problem} --save a"), &script)
            .assert()
            .code(1)
            .stdout(contains("WA"));
        let needs_long_walk =
            [Mistake::StopsAtZeroLife, Mistake::LifeStaysAtZero].contains(&mistake);
        let input = folder.read("a.in");
        assert!(
            problem != "zombies" || needs_long_walk || input.len() < 40,
            "{mistake:?}: {input}"
        );
    }
    for problem in PROBLEMS {
        let passed = on_problem(&Folder::with(&[]), problem, &format!("solve {problem}")).assert();
        passed.success().stdout(contains("1000 round"));
    }
}

#[cfg(all(unix, not(portable)))]
#[test]
fn ctrl_c_in_the_search_for_a_shorter_input_shows_and_saves_the_failure() {
    let folder = Folder::with(&[]);
    let line = "stress --generator GENERATOR --reference REFERENCE --save found -j 1 -- ACTOR";
    let mut judge = folder.judge_to_spawn(line);
    // The generator hangs once the program has run, which is in the search for a shorter input.
    folder.write("script", "say 7");
    judge.env("GENERATOR", "follow script").env("REFERENCE", "cat");
    judge.env("ACTOR", "write script hang-unless never; say 8");
    let judge = judge
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    crate::support::folder::wait_until("it looks further", || folder.path("hanging").exists());

    crate::signals::send("INT", &judge);

    let output = judge.wait_with_output().unwrap();
    let stdout = crate::support::text(&output.stdout);
    assert!(stdout.starts_with("WA ") && stdout.contains("input | 7"), "{stdout}");
    assert_eq!(output.status.code(), None);
    assert_eq!([folder.read("found.in"), folder.read("found.out")], ["7\n", "7\n"]);
}
