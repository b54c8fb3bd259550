//! Says which of two monsters wins.

use gabarito::cli::{Flag, Program};
use gabarito::extras::{battle_picture, dialogue};
use gabarito::problems::battle;
use std::process::ExitCode;

const BATTLE: Program = Program {
    name: "battle",
    help: include_str!("../cli/help/battle.txt"),
    flags: &[Flag::Interactive, Flag::Explain],
};

fn main() -> ExitCode {
    BATTLE.run(|flags| {
        if flags.has(Flag::Interactive) {
            dialogue::play(&BATTLE, &flags)
        } else if flags.has(Flag::Explain) {
            BATTLE.answer(battle_picture::solve)
        } else {
            BATTLE.answer(|reader| Ok((battle::solve(reader)?, None)))
        }
    })
}
