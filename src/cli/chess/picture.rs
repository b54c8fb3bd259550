//! `chess --explain`: the board with piece symbols, beside the count of each.

use crate::problems::chess::{Board, Piece, count};

/// By code. The outlined set, because terminals turn the filled pawn into a wide emoji.
const SYMBOLS: [char; 7] = ['·', '♙', '♗', '♘', '♖', '♕', '♔'];

pub(super) fn draw(board: &Board) -> String {
    let tally = count(board);
    let mut legend = Piece::ALL.into_iter().map(|piece| {
        let code = piece as usize;
        format!("   {} {:<6} (code {code}) x {}", SYMBOLS[code], piece.name(), tally.of(piece))
    });
    let mut picture = String::from("   1 2 3 4 5 6 7 8\n");
    for (number, row) in (1..).zip(&board.codes) {
        let squares: String =
            row.iter().flat_map(|&code| [' ', SYMBOLS[usize::from(code)]]).collect();
        picture += &format!("{number} {squares}{}\n", legend.next().unwrap_or_default());
    }
    picture
}
