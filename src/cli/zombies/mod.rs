//! The options of `zombies`.

mod picture;
mod random;
mod trail;
mod walls;

use super::flags::{Flag, Flags};
use super::random::{Order, RANDOM, SEED, SIZE, USUAL_SIZE};
use super::{Solver, print};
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

#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Plain,
    Walls,
}

/// Makes a reader of stdin that, on finding a wall, names the flag for it.
pub fn stdin() -> Reader<Stdin> {
    super::stdin().with_advice(" (walls need --walls)")
}

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(run)
}

fn run(flags: &Flags) -> Result<ExitCode, String> {
    let explain = flags.has(&EXPLAIN);
    let rules = if flags.has(&WALLS) { Rules::Walls } else { Rules::Plain };
    if let Some(order) = Order::from(flags)? {
        return Ok(generate(&order, rules, explain));
    }
    let mut reader = stdin();
    // With no `--explain`, the flag that was given can only be `--walls`.
    let joe = if explain { picture::solve(&mut reader, rules) } else { walls::solve(&mut reader) };
    Ok(print(SOLVER.name, reader.notes(), joe))
}

fn generate(order: &Order, rules: Rules, explain: bool) -> ExitCode {
    let input = random::input(&mut order.random(), order.size.unwrap_or(USUAL_SIZE), rules);
    if explain {
        // Only its picture is wanted, and a generated input has no mistake.
        let _ = picture::solve(&mut Reader::new(input.as_bytes()), rules);
    }
    order.deliver(SOLVER.name, "walk", &input)
}
