//! Counts the pieces on a board.

use gabarito::cli::{Flag, Program};
use gabarito::extras::{chess_picture, piece_limits, random_board};
use gabarito::problems::chess;
use std::process::ExitCode;

const CHESS: Program = Program {
    name: "chess",
    help: include_str!("../cli/help/chess.txt"),
    flags: &[Flag::Validate, Flag::Random, Flag::Seed, Flag::Explain],
};

fn main() -> ExitCode {
    CHESS.run(|flags| {
        let picture = |board: &_| flags.has(Flag::Explain).then(|| chess_picture::draw(board));
        if flags.has(Flag::Random) {
            let (board, note) = random_board::generate(flags.seed);
            CHESS.conclude(note.as_slice(), Ok((random_board::as_input(&board), picture(&board))))
        } else if flags.has(Flag::Validate) {
            CHESS.answer(|reader| {
                let board = piece_limits::read(reader)?;
                Ok((chess::count(&board), picture(&board)))
            })
        } else if flags.has(Flag::Explain) {
            CHESS.answer(chess_picture::solve)
        } else {
            CHESS.answer(|reader| Ok((chess::solve(reader)?, None)))
        }
    })
}
