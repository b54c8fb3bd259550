//! The solvers against contest entries in C and C++.

use crate::measure::{compile, race, verdict};
use crate::program::Program;
use crate::{BATTLE, JUDGE, ZOMBIES, inputs};
use std::fs;
use std::path::{Path, PathBuf};

const SIDE: usize = 3000;
const MOVES: usize = 10_000_000;

pub fn zombies(scratch: &Path) {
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

pub fn battle(scratch: &Path) {
    let (baseline, input) = (compile("c++", "battle.cpp", scratch), scratch.join("battle.in"));
    fs::write(&input, "21\n7\n7\n12\n").expect("room for the input");
    let [ours, in_cpp] = [Path::new(BATTLE), &baseline].map(|it| Program::new(it).reading(&input));
    assert_eq!(ours.output(), in_cpp.output(), "the answers differ");
    race("battle, one case / C++", &ours, &in_cpp, 1001, 0.8);
}

fn short_entry(scratch: &Path) -> PathBuf {
    let (source, binary) = (scratch.join("short.rs"), scratch.join("short"));
    Program::new(JUDGE).with(["bundle", "zombies", "--short", "-o"]).with([&source]).output();
    Program::new("rustc").with(["-O", "-o"]).with([&binary, &source]).output();
    binary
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
