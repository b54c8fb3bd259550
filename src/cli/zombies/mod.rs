//! The options of `zombies`.

mod picture;
mod trail;
mod walls;

use super::Solver;
use super::flags::{Flag, Flags};
use crate::input::Reader;
use std::io::Stdin;
use std::process::ExitCode;

const EXPLAIN: Flag = Flag::switch("--explain");
const WALLS: Flag = Flag::switch("--walls");

const SOLVER: Solver =
    Solver { name: "zombies", help: include_str!("help.txt"), flags: &[EXPLAIN, WALLS] };

enum Mode {
    Explain,
    Walls,
    ExplainWalls,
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
    Ok(match (flags.has(&WALLS), flags.has(&EXPLAIN)) {
        (true, true) => Mode::ExplainWalls,
        (true, false) => Mode::Walls,
        (false, _) => Mode::Explain,
    })
}

fn run(mode: Mode) -> ExitCode {
    match mode {
        Mode::Explain => SOLVER.answer(stdin(), picture::solve),
        Mode::Walls => SOLVER.answer(stdin(), walls::solve),
        Mode::ExplainWalls => SOLVER.answer(stdin(), picture::solve_with_walls),
    }
}
