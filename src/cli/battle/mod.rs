//! The options of `battle`.

mod dialogue;
mod picture;

use super::flags::{Flag, Flags};
use super::{Solver, show, stdin};
use crate::problems::battle::fight;
use crate::problems::battle::read::read_monsters;
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const INTERACTIVE: Flag = Flag::switch("--interactive");

const SOLVER: Solver =
    Solver { name: "battle", help: include_str!("help.txt"), flags: &[EXPLAIN, INTERACTIVE] };

enum Mode {
    Explain,
    Dialogue { explain: bool },
}

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(choose, run)
}

fn choose(flags: &Flags) -> Result<Mode, String> {
    Ok(if flags.has(&INTERACTIVE) {
        Mode::Dialogue { explain: flags.has(&EXPLAIN) }
    } else {
        Mode::Explain
    })
}

fn run(mode: Mode) -> ExitCode {
    match mode {
        Mode::Dialogue { explain } => dialogue::play(explain),
        Mode::Explain => SOLVER.answer(stdin(), |reader| {
            let (first, second) = read_monsters(reader)?;
            show(&picture::draw(first, second));
            Ok(fight(first, second))
        }),
    }
}
