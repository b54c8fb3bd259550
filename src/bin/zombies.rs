//! Follows Joe over a map of coins and zombies.

use gabarito::cli::{Flag, Program};
use gabarito::extras::{walls, zombies_picture};
use gabarito::problems::zombies;
use std::process::ExitCode;

const ZOMBIES: Program = Program {
    name: "zombies",
    help: include_str!("../cli/help/zombies.txt"),
    flags: &[Flag::Walls, Flag::Explain],
};

fn main() -> ExitCode {
    ZOMBIES.run(|flags| {
        ZOMBIES.answer(|reader| match (flags.has(Flag::Walls), flags.has(Flag::Explain)) {
            (false, false) => Ok((zombies::solve(reader)?, None)),
            (true, false) => Ok((walls::solve(reader)?, None)),
            (false, true) => zombies_picture::solve(reader),
            (true, true) => zombies_picture::solve_with_walls(reader),
        })
    })
}
