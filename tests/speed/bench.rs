//! Times our programs against baselines, as whole processes. `README.md` has the method.

mod inputs;
mod judge;
mod measure;
mod program;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../support/random.rs"]
mod random;
mod solvers;

use std::env;
use std::path::Path;
use tempfile::TempDir;

const BATTLE: &str = env!("CARGO_BIN_EXE_battle");
const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
const ZOMBIES: &str = env!("CARGO_BIN_EXE_zombies");

/// Each works in a scratch folder.
type Part = fn(&Path);

const PARTS: [(&str, Part); 10] = [
    ("zombies", solvers::zombies),
    ("battle", solvers::battle),
    ("cases", judge::many_cases),
    ("scale", judge::scale),
    ("lines", judge::many_lines),
    ("tolerance", judge::many_numbers),
    ("stress", judge::stress),
    ("class", judge::class),
    ("cpp", judge::cpp_class),
    ("gradebook", judge::gradebook),
];

fn main() {
    // `cargo test --all-targets` runs this too, on a debug build and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let chosen: Vec<_> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    println!("{:<44} {:>10} {:>10} {:>8} {:>8}", "work", "ours", "baseline", "result", "target");
    for (name, part) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            part(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder").path());
        }
    }
}
