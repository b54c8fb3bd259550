//! Chess: how many of each piece are on the board? ("Contando peças de xadrez", DevChallenge)
//!
//! Each of the 64 squares holds a code: 0 for empty, or 1 to 6 for a piece. The statement's
//! challenge is to count the pieces with no conditional, and this file has none.
//!
//! # The idea
//!
//! 1. Keep one counter per code, in an array.
//! 2. Do not ask what a square holds: use its code as the index of the counter to raise.
//!    Empty squares raise counter 0, which is never printed.
//! 3. Choose between `peça(s)` and `peça` the same way: "the count is 1" is false or true,
//!    which as a number is 0 or 1, an index into the two words.
//!
//! # Constraints and cost
//!
//! The board is 8 by 8, with any number of each piece. Time and memory are constant.

use std::fmt;

pub(crate) const SIDE: usize = 8;
pub(crate) const MAX_CODE: u8 = Piece::King as u8;

/// A kind of piece. Its number is its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Peão.
    Pawn = 1,
    /// Bispo.
    Bishop = 2,
    /// Cavalo.
    Knight = 3,
    /// Torre.
    Rook = 4,
    /// Rainha.
    Queen = 5,
    /// Rei.
    King = 6,
}

impl Piece {
    pub(crate) const ALL: [Piece; 6] =
        [Piece::Pawn, Piece::Bishop, Piece::Knight, Piece::Rook, Piece::Queen, Piece::King];

    pub(crate) fn name(self) -> &'static str {
        ["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"][self as usize - 1]
    }
}

/// Eight rows of eight valid codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) codes: [[u8; SIDE]; SIDE],
}

impl Board {
    /// Makes a board from its codes, or gives `None` when a code is above 6.
    pub fn new(codes: [[u8; 8]; 8]) -> Option<Board> {
        let is_valid = |board: &Board| board.codes.iter().flatten().all(|&code| code <= MAX_CODE);
        Some(Board { codes }).filter(is_valid)
    }
}

/// How many there are of each piece. It displays as the exact output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    by_code: [usize; MAX_CODE as usize + 1],
}

impl Tally {
    /// The count of one kind of piece.
    pub fn of(&self, piece: Piece) -> usize {
        self.by_code[piece as usize]
    }
}

/// The rule: counts the pieces on a board.
///
/// ```
/// use gabarito::problems::chess::{Board, Piece, count};
///
/// let board = Board::new([
///     [0, 0, 0, 0, 0, 0, 0, 0],
///     [0, 0, 0, 0, 0, 0, 0, 0],
///     [0, 0, 0, 0, 0, 0, 0, 0],
///     [0, 0, 0, 1, 1, 0, 0, 0],
///     [0, 0, 0, 1, 1, 0, 0, 0],
///     [0, 0, 0, 0, 0, 0, 0, 0],
///     [4, 0, 0, 0, 0, 0, 0, 4],
///     [0, 0, 0, 0, 0, 6, 0, 0],
/// ]);
/// let tally = count(&board.unwrap());
/// assert_eq!(tally.of(Piece::Pawn), 4);
/// assert!(tally.to_string().ends_with("- Rainha: 0 peça(s)\n- Rei: 1 peça\n"));
/// assert_eq!(Board::new([[7; 8]; 8]), None);
/// ```
pub fn count(board: &Board) -> Tally {
    let mut by_code = [0; MAX_CODE as usize + 1];
    for &code in board.codes.iter().flatten() {
        by_code[usize::from(code)] += 1;
    }
    Tally { by_code }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &piece in &Piece::ALL {
            let count = self.of(piece);
            let noun = ["peça(s)", "peça"][usize::from(count == 1)];
            writeln!(f, "- {}: {} {}", piece.name(), count, noun)?;
        }
        Ok(())
    }
}
