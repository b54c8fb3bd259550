//! `chess --random`: some of the 32 pieces of a chess set, on random squares.

use super::piece_limits::LIMITS;
use crate::cli::random::{MAX_SIZE, Random};
use crate::problems::chess::read::SQUARES;
use crate::problems::chess::rules::{Board, SIDE};
use std::{array, iter};

/// With no size, 1 to 32 pieces, all equally likely.
pub(super) fn board(random: &mut Random, size: Option<usize>) -> Board {
    let mut codes = pieces(|limit| limit);
    random.shuffle(&mut codes);
    let most = size.map(|size| (size * codes.len()).div_ceil(MAX_SIZE));
    match most {
        None => codes.truncate(1 + random.below(codes.len())),
        Some(most) if random.one_in(2) => codes.truncate(random.below(most + 1)),
        // Drawn for each kind, a count such as 16 pawns and no king is as likely as any other.
        Some(most) => {
            codes = pieces(|limit| random.below(limit + 1));
            random.shuffle(&mut codes);
            codes.truncate(most);
        }
    }
    codes.resize(SQUARES, 0);
    random.shuffle(&mut codes);
    // A loop that is off by one misses the first square or the last.
    let a_piece = codes.iter().position(|&code| code != 0);
    if let Some(piece) = a_piece.filter(|_| size.is_some() && random.one_in(3)) {
        codes.swap(piece, random.pick(&[0, SQUARES - 1]));
    }
    Board { codes: array::from_fn(|y| array::from_fn(|x| codes[y * SIDE + x])) }
}

/// `count` says how many of a kind there are, given the most that there may be.
fn pieces(mut count: impl FnMut(usize) -> usize) -> Vec<u8> {
    LIMITS.iter().flat_map(|&(piece, _, limit)| iter::repeat_n(piece as u8, count(limit))).collect()
}

/// The board as `chess` reads it: 8 lines of 8 codes.
pub(super) fn as_input(board: &Board) -> String {
    board.codes.map(|row| row.map(|code| code.to_string()).join(" ") + "\n").concat()
}
