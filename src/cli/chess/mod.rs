//! The options of `chess`.

mod picture;
mod piece_limits;
mod random;

use super::flags::{Flag, Flags};
use super::random::{Order, RANDOM, SEED, SIZE};
use super::{Solver, show, stdin};
use crate::problems::chess::read::read_board;
use crate::problems::chess::{Board, count};
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const VALIDATE: Flag = Flag::switch("--validate");

const SOLVER: Solver = Solver {
    name: "chess",
    help: include_str!("help.txt"),
    flags: &[EXPLAIN, VALIDATE, RANDOM, SEED, SIZE],
};

enum Mode {
    Explain,
    Validate { explain: bool },
    Random { order: Order, explain: bool },
}

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(choose, run)
}

fn choose(flags: &Flags) -> Result<Mode, String> {
    let explain = flags.has(&EXPLAIN);
    match (Order::from(flags)?, flags.has(&VALIDATE)) {
        (Some(_), true) => {
            Err("--validate checks a board that is read, and --random reads none".into())
        }
        (Some(order), false) => Ok(Mode::Random { order, explain }),
        (None, true) => Ok(Mode::Validate { explain }),
        (None, false) => Ok(Mode::Explain),
    }
}

fn run(mode: Mode) -> ExitCode {
    match mode {
        Mode::Explain => {
            SOLVER.answer(stdin(), |reader| Ok(count(drawn_if(true, &read_board(reader)?.0))))
        }
        Mode::Validate { explain } => SOLVER
            .answer(stdin(), |reader| Ok(count(drawn_if(explain, &piece_limits::read(reader)?)))),
        Mode::Random { order, explain } => order.fill(SOLVER.name, "board", |random| {
            random::as_input(drawn_if(explain, &random::board(random, order.size)))
        }),
    }
}

fn drawn_if(explain: bool, board: &Board) -> &Board {
    if explain {
        show(&picture::draw(board));
    }
    board
}
