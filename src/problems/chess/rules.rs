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

use crate::input::error::{Error, Position};
use crate::input::reader::Reader;
use crate::input::word::Word;
use std::fmt;
use std::io::Read;

pub(crate) const SIDE: usize = 8;
pub(crate) const SQUARES: usize = SIDE * SIDE;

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

const MAX_CODE: u8 = Piece::King as u8;

/// Eight rows of eight valid codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) codes: [[u8; SIDE]; SIDE],
}

impl Board {
    /// A board defined in code, or `None` when a code is above 6.
    pub fn new(codes: [[u8; 8]; 8]) -> Option<Board> {
        Some(Board { codes }).filter(|_| codes.iter().flatten().all(|&code| code <= MAX_CODE))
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

/// Reads 64 codes in any layout, and shows `watch` each one with the place where it was written.
pub(crate) fn read<R: Read>(
    reader: &mut Reader<R>,
    mut watch: impl FnMut(u8, Position),
) -> Result<Board, Error> {
    let mut codes = [[0; SIDE]; SIDE];
    let mut filled = 0;
    while filled < SQUARES {
        let word = reader.next_word_past_brackets()?.ok_or_else(|| {
            reader.ends_early(&format!("after {} of {} squares", filled, SQUARES))
        })?;
        for square in squares_in(word) {
            let row = codes
                .get_mut(filled / SIDE)
                .ok_or_else(|| square.refuse("expected the input to end after 64 squares"))?;
            let code = square.number_in("a square", 0..=MAX_CODE)?;
            row[filled % SIDE] = code;
            watch(code, square.position);
            filled += 1;
        }
    }
    reader.finish("64 squares")?;
    Ok(Board { codes })
}

/// A word is one square, but a run of exactly 8 or 64 digits is a square per digit.
fn squares_in(word: Word) -> impl Iterator<Item = Word> {
    let length = word.bytes().len();
    let is_packed = [SIDE, SQUARES].contains(&length) && word.number().is_some();
    let step = [length, 1][usize::from(is_packed)];
    (0..length).step_by(step).map(move |start| word.part(start..start + step))
}

/// Reads a board and answers it, or says where the input is wrong.
pub fn solve<R: Read>(reader: &mut Reader<R>) -> Result<Tally, Error> {
    read(reader, |_, _| ()).map(|board| count(&board))
}
