//! The options of `battle`.

mod dialogue;
mod picture;
mod random;

use super::flags::{Flag, Flags};
use super::random::{Order, RANDOM, SEED, SIZE, USUAL_SIZE};
use super::{Solver, show, stdin};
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

enum Mode {
    Explain,
    Dialogue { explain: bool },
    Random { order: Order, explain: bool },
}

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(choose, run)
}

fn choose(flags: &Flags) -> Result<Mode, String> {
    let explain = flags.has(&EXPLAIN);
    match (Order::from(flags)?, flags.has(&INTERACTIVE)) {
        (Some(_), true) => Err("--interactive asks for a battle, and --random makes one".into()),
        (Some(order), false) => Ok(Mode::Random { order, explain }),
        (None, true) => Ok(Mode::Dialogue { explain }),
        (None, false) => Ok(Mode::Explain),
    }
}

fn run(mode: Mode) -> ExitCode {
    match mode {
        Mode::Dialogue { explain } => dialogue::play(explain),
        Mode::Random { order, explain } => order.fill(SOLVER.name, "battle", |random| {
            let [first, second] = random::monsters(random, order.size.unwrap_or(USUAL_SIZE));
            if explain {
                show(&picture::draw(first, second));
            }
            random::as_input([first, second])
        }),
        Mode::Explain => SOLVER.answer(stdin(), |reader| {
            let (first, second) = read_monsters(reader)?;
            show(&picture::draw(first, second));
            Ok(fight(first, second))
        }),
    }
}
