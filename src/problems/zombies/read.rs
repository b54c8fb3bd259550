//! Reads a map and its moves in any form, and points at mistakes.
//!
//! No move is needed twice, so each is made as it is read. A walk may be of any length.

use super::rules::{Cell, Joe, Map, Move};
use crate::input::cells::Grid;
use crate::input::error::Error;
use crate::input::first_line::Vocabulary;
use crate::input::grid::read_grid;
use crate::input::legend::Legend;
use crate::input::letters::{Alphabet, read_moves};
use crate::input::reader::Reader;
use std::io::Read;

/// Only the course's follow-up exercise has walls.
pub(crate) const WALL_CODE: u8 = 33;

const CELLS: Legend<Cell> =
    Legend { cell: Cell::from_code, expected: "0, 11 or 22", foreign: &[WALL_CODE] };

const MOVES: Alphabet<Move> = Alphabet { meaning: move_of, expected: "A, D, W or S" };

pub(crate) const VOCABULARY: Vocabulary = Vocabulary { is_code, is_move: Some(is_move) };

/// Reads a map and its moves and answers them, or says where the input is wrong.
pub fn solve<R: Read>(reader: &mut Reader<R>) -> Result<Joe, Error> {
    let mut map = read_map(reader)?;
    follow_moves(reader, |joe, step| joe.step(&mut map, step))
}

pub(crate) fn read_map<R: Read>(reader: &mut Reader<R>) -> Result<Map, Error> {
    let Grid { cells, width, height } = read_grid(reader, &CELLS, VOCABULARY)?;
    Ok(Map { cells, width, height })
}

/// Walks Joe by `make_move`, which gives `None` for a move that leaves the map.
pub(crate) fn follow_moves<R: Read>(
    reader: &mut Reader<R>,
    make_move: impl FnMut(Joe, Move) -> Option<Joe>,
) -> Result<Joe, Error> {
    let obstacle = |joe: Joe| format!("leaves the map from x={}, y={}", joe.x, joe.y);
    read_moves(reader, &MOVES, Joe::AT_START, make_move, obstacle)
}

fn move_of(letter: char) -> Option<Move> {
    Move::from_letter(letter.to_ascii_uppercase())
}

fn is_move(letter: char) -> bool {
    move_of(letter).is_some()
}

fn is_code(digits: &str) -> bool {
    match digits.parse() {
        Ok(number) => CELLS.knows(number),
        Err(_) => false,
    }
}
