//! The options of `zombies`.

mod picture;
mod random;
mod trail;
mod walls;

use super::Solver;
use super::flags::{Flag, Flags};
use super::random::{Order, RANDOM, SEED, SIZE, USUAL_SIZE};
use crate::input::Reader;
use std::io::Stdin;
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const WALLS: Flag = Flag::switch("--walls");

const SOLVER: Solver = Solver {
    name: "zombies",
    help: include_str!("help.txt"),
    flags: &[EXPLAIN, WALLS, RANDOM, SEED, SIZE],
};

enum Mode {
    Walls,
    Explain(Rules),
    Random { order: Order, rules: Rules, explain: bool },
}

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Plain,
    Walls,
}

/// A reader of stdin that, on finding a wall, names the flag for it.
pub fn stdin() -> Reader<Stdin> {
    let mut reader = super::stdin();
    reader.advice = " (walls need --walls)";
    reader
}

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(choose, run)
}

fn choose(flags: &Flags) -> Result<Mode, String> {
    let explain = flags.has(&EXPLAIN);
    let rules = if flags.has(&WALLS) { Rules::Walls } else { Rules::Plain };
    Ok(match Order::from(flags)? {
        Some(order) => Mode::Random { order, rules, explain },
        None if explain => Mode::Explain(rules),
        None => Mode::Walls,
    })
}

fn run(mode: Mode) -> ExitCode {
    match mode {
        Mode::Walls => SOLVER.answer(stdin(), walls::solve),
        Mode::Explain(rules) => SOLVER.answer(stdin(), |reader| picture::solve(reader, rules)),
        Mode::Random { order, rules, explain } => order.fill(SOLVER.name, "walk", |random| {
            let input = random::input(random, order.size.unwrap_or(USUAL_SIZE), rules);
            if explain {
                // Only its picture is wanted, and a generated input has no mistake.
                let _ = picture::solve(&mut Reader::new(input.as_bytes()), rules);
            }
            input
        }),
    }
}
