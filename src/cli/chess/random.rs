//! `chess --random`: some of the 32 pieces of a chess set, on random squares.

use super::piece_limits::LIMITS;
use crate::cli::random::{MAX_SIZE, Random};
use crate::problems::chess::read::SQUARES;
use crate::problems::chess::rules::{Board, SIDE};

pub(super) fn board(random: &mut Random, size: Option<usize>) -> Board {
    let mut squares = pieces(random, size);
    squares.resize(SQUARES, 0);
    random.shuffle(&mut squares);
    if size.is_some() {
        sometimes_fill_a_corner(random, &mut squares);
    }

    let mut codes = [[0; SIDE]; SIDE];
    for (square, &code) in squares.iter().enumerate() {
        codes[square / SIDE][square % SIDE] = code;
    }
    Board { codes }
}

/// Chooses the codes of the pieces. With no size, 1 to 32 pieces are all equally likely.
fn pieces(random: &mut Random, size: Option<usize>) -> Vec<u8> {
    let mut codes = Vec::new();
    for (piece, _, limit) in LIMITS {
        codes.extend(vec![piece as u8; limit]);
    }
    random.shuffle(&mut codes);

    let Some(size) = size else {
        let count = 1 + random.below(codes.len());
        codes.truncate(count);
        return codes;
    };
    let most = (size * codes.len()).div_ceil(MAX_SIZE);
    if random.one_in(2) {
        let count = random.below(most + 1);
        codes.truncate(count);
    } else {
        codes = some_of_each_kind(random);
        codes.truncate(most);
    }
    codes
}

/// With a draw for each kind, a count such as 16 pawns and no king is as likely as any other.
fn some_of_each_kind(random: &mut Random) -> Vec<u8> {
    let mut codes = Vec::new();
    for (piece, _, limit) in LIMITS {
        let count = random.below(limit + 1);
        codes.extend(vec![piece as u8; count]);
    }
    random.shuffle(&mut codes);
    codes
}

/// A loop that is off by one misses the first square or the last.
fn sometimes_fill_a_corner(random: &mut Random, squares: &mut [u8]) {
    let Some(piece) = squares.iter().position(|&code| code != 0) else { return };
    if random.one_in(3) {
        let corner = random.pick(&[0, SQUARES - 1]);
        squares.swap(piece, corner);
    }
}

/// Writes the board as `chess` reads it: 8 lines of 8 codes.
pub(super) fn as_input(board: &Board) -> String {
    let mut text = String::new();
    for row in board.codes {
        text += &row.map(|code| code.to_string()).join(" ");
        text += "\n";
    }
    text
}
