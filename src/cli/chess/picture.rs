//! `chess --explain`: the board with piece symbols, beside the count of each.

use crate::problems::chess::{Board, Piece, count};

/// There is one for each code. They are outlined, since terminals draw a filled pawn as an emoji.
const SYMBOLS: [char; 7] = ['·', '♙', '♗', '♘', '♖', '♕', '♔'];

pub(super) fn draw(board: &Board) -> String {
    let tally = count(board);
    let mut picture = String::from("   1 2 3 4 5 6 7 8\n");
    for (index, row) in board.codes.iter().enumerate() {
        picture += &format!("{} ", index + 1);
        for &code in row {
            picture += &format!(" {}", SYMBOLS[usize::from(code)]);
        }
        if let Some(&piece) = Piece::ALL.get(index) {
            let code = piece as usize;
            let symbol = SYMBOLS[code];
            picture +=
                &format!("   {symbol} {:<6} (code {code}) x {}", piece.name(), tally.of(piece));
        }
        picture += "\n";
    }
    picture
}
