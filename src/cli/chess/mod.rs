//! The options of `chess`.

mod picture;
mod piece_limits;
mod random;

use super::flags::{Flag, Flags};
use super::random::{Order, RANDOM, SEED, SIZE};
use super::{Solver, print, show, stdin};
use crate::input::{Error, Reader};
use crate::problems::chess::read::read_board;
use crate::problems::chess::{Tally, count};
use std::io::Read;
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const VALIDATE: Flag = Flag::switch("--validate");

const SOLVER: Solver = Solver {
    name: "chess",
    help: include_str!("help.txt"),
    flags: &[EXPLAIN, VALIDATE, RANDOM, SEED, SIZE],
};

/// Does what the command line asks for.
pub fn run_with_options() -> ExitCode {
    SOLVER.dispatch(run)
}

fn run(flags: &Flags) -> Result<ExitCode, String> {
    match Order::from(flags)? {
        Some(_) if flags.has(&VALIDATE) => {
            Err("--validate checks a board that is read, and --random reads none".into())
        }
        Some(order) => Ok(generate(&order, flags.has(&EXPLAIN))),
        None => {
            let mut reader = stdin();
            let tally = solve(&mut reader, flags);
            Ok(print(SOLVER.name, reader.notes(), tally))
        }
    }
}

fn generate(order: &Order, explain: bool) -> ExitCode {
    let board = random::board(&mut order.random(), order.size);
    if explain {
        show(&picture::draw(&board));
    }
    order.deliver(SOLVER.name, "board", &random::as_input(&board))
}

fn solve(reader: &mut Reader<impl Read>, flags: &Flags) -> Result<Tally, Error> {
    let (board, places) = read_board(reader)?;
    if flags.has(&VALIDATE) {
        piece_limits::check(&board, &places)?;
    }
    if flags.has(&EXPLAIN) {
        show(&picture::draw(&board));
    }
    Ok(count(&board))
}
