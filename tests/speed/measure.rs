//! One row of the table: a race against a baseline.

use crate::program::Program;
use std::path::{Path, PathBuf};

pub fn compile(compiler: &str, source: &str, scratch: &Path) -> PathBuf {
    let binary = scratch.join(source.replace('.', "-"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/speed").join(source);
    Program::new(compiler).with(["-O2", "-o"]).with([&binary, &source]).output();
    binary
}

/// The two take turns, so that whatever else the machine does falls on both.
pub fn race(work: &str, ours: &Program, baseline: &Program, rounds: usize, target: f64) {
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
        "{work:<44} {ours:>7.2} ms {baseline:>7.2} ms {ratio:>7.2}x {target:>7.2}x  {verdict}"
    );
}

pub fn verdict(result: f64, target: f64) -> &'static str {
    if result <= target { "met" } else { "MISSED" }
}
