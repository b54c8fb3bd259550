//! Reads a board in any form, and points at mistakes.

use super::rules::{Board, MAX_CODE, SIDE, Tally, count};
use crate::input::error::{Error, Position};
use crate::input::first_line::Vocabulary;
use crate::input::reader::Reader;
use crate::input::word::Word;
use std::io::Read;

pub(crate) const SQUARES: usize = SIDE * SIDE;

/// Reads a board and answers it, or says where the input is wrong.
pub fn solve<R: Read>(reader: &mut Reader<R>) -> Result<Tally, Error> {
    let (board, _) = read_board(reader)?;
    Ok(count(&board))
}

/// Reads 64 codes in any layout. Also returns the place where each one was written.
pub(crate) fn read_board<R: Read>(reader: &mut Reader<R>) -> Result<(Board, Vec<Position>), Error> {
    reader.expect_lists(Vocabulary { is_code, is_move: None });
    let mut codes = [[0; SIDE]; SIDE];
    let mut places = Vec::with_capacity(SQUARES);
    while places.len() < SQUARES {
        let word = match reader.next_word_past_brackets()? {
            Some(word) => word,
            None => {
                let when = format!("after {} of {} squares", places.len(), SQUARES);
                return Err(reader.ends_early(&when));
            }
        };
        for square in squares_in(word) {
            let filled = places.len();
            if filled == SQUARES {
                return Err(square.refuse("expected the input to end after 64 squares"));
            }
            codes[filled / SIDE][filled % SIDE] = square.number_in("a square", 0..=MAX_CODE)?;
            places.push(square.position);
        }
    }
    reader.finish("64 squares")?;
    Ok((Board { codes }, places))
}

fn squares_in(word: Word) -> Vec<Word> {
    match word.digits() {
        Some(digits) if is_packed(digits) => word.split_digits(),
        _ => vec![word],
    }
}

/// A run of exactly 8 or 64 digits is a square per digit.
fn is_packed(digits: &str) -> bool {
    digits.len() == SIDE || digits.len() == SQUARES
}

fn is_code(digits: &str) -> bool {
    match digits.parse::<u8>() {
        Ok(code) if code <= MAX_CODE => true,
        _ => is_packed(digits),
    }
}
