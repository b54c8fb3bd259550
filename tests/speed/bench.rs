//! Times our programs against baselines, as whole processes. `README.md` has the method.

mod inputs;
mod program;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../support/random.rs"]
mod random;

use program::Program;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::TempDir;

const BATTLE: &str = env!("CARGO_BIN_EXE_battle");
const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
const ZOMBIES: &str = env!("CARGO_BIN_EXE_zombies");

const SIDE: usize = 3000;
const MOVES: usize = 10_000_000;

/// What people write when they have no test runner.
const SHELL_LOOP: &str =
    r#"for f in "$2"/*.in; do "$1" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done"#;

fn main() {
    // `cargo test --all-targets` runs this too, on a debug build and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let scratch = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    println!("{:<44} {:>10} {:>10} {:>8} {:>8}", "work", "ours", "baseline", "result", "target");
    zombies(scratch.path());
    battle_and_judge(scratch.path());
}

fn zombies(scratch: &Path) {
    let baseline = compile("cc", "zombies.c", scratch);
    let save = |name: &str, text: String| {
        let path = scratch.join(name).with_extension("in");
        fs::write(&path, text).expect("room for the input");
        path
    };
    let walk = inputs::walk(SIDE, MOVES);
    let rows = save("rows", inputs::as_plain_rows(&walk));
    let list = save("list", walk);
    // 949 squared is a tenth of 3000 squared.
    let tenth = save("tenth", inputs::walk(949, MOVES / 10));
    let long = save("long", inputs::walk(SIDE, MOVES * 10));

    let ours = |input| Program::new(ZOMBIES).reading(input);
    let in_c = |input| Program::new(&baseline).reading(input);
    for (input, as_list) in [(&list, &list), (&rows, &list), (&tenth, &tenth), (&long, &long)] {
        let answer = in_c(as_list).output();
        assert_eq!(ours(input).output(), answer, "the answers to {input:?} differ");
        fs::write(input.with_extension("out"), answer).expect("room for the answer");
    }
    race("zombies, list / C", &ours(&list), &in_c(&list), 21, 0.7);
    race("zombies, plain rows / C on the list", &ours(&rows), &in_c(&list), 21, 0.7);
    race("zombies, list / a tenth of it", &ours(&list), &ours(&tenth), 21, 12.0);
    let short = Program::new(short_entry(scratch)).reading(&list);
    assert_eq!(short.output(), in_c(&list).output(), "the short entry's answer differs");
    race("zombies --short, list / C", &short, &in_c(&list), 11, 3.0);
    weigh("zombies memory, list", &list);
    weigh("zombies memory, plain rows", &rows);
    weigh("zombies memory, ten times the moves", &long);
}

fn battle_and_judge(scratch: &Path) {
    let baseline = compile("c++", "battle.cpp", scratch);
    let cases = scratch.join("battle");
    fs::create_dir(&cases).expect("a folder for the cases");
    for (number, battle) in inputs::battles().take(1000).enumerate() {
        let input = cases.join(format!("{number}.in"));
        fs::write(&input, battle).expect("room for the input");
        let answer = Program::new(&baseline).reading(&input).output();
        fs::write(input.with_extension("out"), answer).expect("room for the answer");
    }
    let [ours, in_cpp] =
        [Path::new(BATTLE), &baseline].map(|path| Program::new(path).reading(&cases.join("0.in")));
    assert_eq!(ours.output(), in_cpp.output(), "the answers differ");
    race("battle, one case / C++", &ours, &in_cpp, 1001, 0.8);

    // Both exit with 0 only if all cases pass, and every run checks that they do.
    let shell = Program::new("sh").with(["-c", SHELL_LOOP, "sh", BATTLE]).with([&cases]);
    for (jobs, target) in [("1", 1.0), ("2", 0.5)] {
        let judge = Program::new(JUDGE).with(["run", "-j", jobs]).with([&cases]);
        assert!(judge.output().ends_with("\n1000 passed, 0 failed\n"));
        race(&format!("judge -j {jobs}, 1,000 cases / sh loop"), &judge, &shell, 11, target);
    }
}

fn compile(compiler: &str, source: &str, scratch: &Path) -> PathBuf {
    let binary = scratch.join(source.replace('.', "-"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/speed").join(source);
    Program::new(compiler).with(["-O2", "-o"]).with([&binary, &source]).output();
    binary
}

fn short_entry(scratch: &Path) -> PathBuf {
    let (source, binary) = (scratch.join("short.rs"), scratch.join("short"));
    Program::new(JUDGE).with(["bundle", "zombies", "--short", "-o"]).with([&source]).output();
    Program::new("rustc").with(["-O", "-o"]).with([&binary, &source]).output();
    binary
}

/// The two take turns, so that whatever else the machine does falls on both.
fn race(work: &str, ours: &Program, baseline: &Program, rounds: usize, target: f64) {
    let times: Vec<_> =
        (0..rounds).map(|_| (ours.milliseconds(), baseline.milliseconds())).collect();
    let median = |of: fn(&(f64, f64)) -> f64| {
        let mut values: Vec<_> = times.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[rounds / 2]
    };
    let (ours, baseline) = (median(|pair| pair.0), median(|pair| pair.1));
    let ratio = median(|pair| pair.0 / pair.1);
    let verdict = verdict(ratio, target);
    println!(
        "{work:<44} {ours:>7.2} ms {baseline:>7.2} ms {ratio:>7.2}x {target:>7.1}x  {verdict}"
    );
}

fn weigh(work: &str, input: &Path) {
    let report = Program::new(JUDGE)
        .with(["run", "--time-limit=60"])
        .with([input])
        .with(["--", ZOMBIES])
        .output();
    let figure = report.split(" MB").next().and_then(|line| line.split(' ').next_back());
    let Some(peak) = figure.and_then(|figure| figure.parse::<f64>().ok()) else {
        return println!("{work:<44} not measured on this platform");
    };
    let target = (SIDE * SIDE) as f64 / (1024.0 * 1024.0) + 8.0;
    println!("{work:<66} {peak:>5.1} MB {target:>5.1} MB  {}", verdict(peak, target));
}

fn verdict(result: f64, target: f64) -> &'static str {
    if result <= target { "met" } else { "MISSED" }
}
