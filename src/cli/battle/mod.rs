//! The options of `battle`.

mod dialogue;
mod picture;
mod random;

use super::flags::{Flag, Flags};
use super::random::{Order, RANDOM, SEED, SIZE, USUAL_SIZE};
use super::{Solver, print, show, stdin};
use crate::problems::battle::fight;
use crate::problems::battle::read::read_monsters;
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const INTERACTIVE: Flag = Flag::switch("--interactive");

const SOLVER: Solver = Solver {
    name: "battle",
    help: include_str!("help.txt"),
    flags: &[EXPLAIN, INTERACTIVE, RANDOM, SEED, SIZE],
};

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(run)
}

fn run(flags: &Flags) -> Result<ExitCode, String> {
    let explain = flags.has(&EXPLAIN);
    match (Order::from(flags)?, flags.has(&INTERACTIVE)) {
        (Some(_), true) => Err("--interactive asks for a battle, and --random makes one".into()),
        (Some(order), false) => Ok(generate(&order, explain)),
        (None, true) => Ok(dialogue::play(explain)),
        (None, false) => Ok(solve_and_draw()),
    }
}

fn generate(order: &Order, explain: bool) -> ExitCode {
    let size = order.size.unwrap_or(USUAL_SIZE);
    let (first, second) = random::monsters(&mut order.random(), size);
    if explain {
        show(&picture::draw(first, second));
    }
    order.deliver(SOLVER.name, "battle", &random::as_input(first, second))
}

fn solve_and_draw() -> ExitCode {
    let mut reader = stdin();
    let monsters = read_monsters(&mut reader);
    if let Ok((first, second)) = monsters {
        show(&picture::draw(first, second));
    }
    let outcome = monsters.map(|(first, second)| fight(first, second));
    print(SOLVER.name, reader.notes(), outcome)
}
