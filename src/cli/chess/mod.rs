//! The options of `chess`.

mod picture;
mod piece_limits;
mod random;

use super::flags::{Flag, Flags};
use super::{Solver, print, show, stdin};
use crate::problems::chess::read::read_board;
use crate::problems::chess::{Board, count};
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const VALIDATE: Flag = Flag::switch("--validate");
const RANDOM: Flag = Flag::switch("--random");
const SEED: Flag = Flag { spelling: "--seed", values: Some(0..=u64::MAX) };

const SOLVER: Solver = Solver {
    name: "chess",
    help: include_str!("help.txt"),
    flags: &[EXPLAIN, VALIDATE, RANDOM, SEED],
};

enum Mode {
    Explain,
    Validate { explain: bool },
    Random { seed: Option<u64>, explain: bool },
}

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(choose, run)
}

fn choose(flags: &Flags) -> Result<Mode, String> {
    let explain = flags.has(&EXPLAIN);
    if flags.has(&SEED) && !flags.has(&RANDOM) {
        return Err("--seed needs --random".into());
    }
    match (flags.has(&RANDOM), flags.has(&VALIDATE)) {
        (true, true) => {
            Err("--validate checks a board that is read, and --random reads none".into())
        }
        (true, false) => Ok(Mode::Random { seed: flags.value(&SEED), explain }),
        (false, true) => Ok(Mode::Validate { explain }),
        (false, false) => Ok(Mode::Explain),
    }
}

fn run(mode: Mode) -> ExitCode {
    match mode {
        Mode::Explain => {
            SOLVER.answer(stdin(), |reader| Ok(count(drawn_if(true, &read_board(reader)?.0))))
        }
        Mode::Validate { explain } => SOLVER
            .answer(stdin(), |reader| Ok(count(drawn_if(explain, &piece_limits::read(reader)?)))),
        Mode::Random { seed, explain } => {
            let (board, note) = random::generate(seed);
            print(SOLVER.name, note.as_slice(), Ok(random::as_input(drawn_if(explain, &board))))
        }
    }
}

fn drawn_if(explain: bool, board: &Board) -> &Board {
    if explain {
        show(&picture::draw(board));
    }
    board
}
