//! `chess --validate`: no more pieces than a chess set has.

use crate::input::{Error, Reader};
use crate::problems::chess::read::read_board;
use crate::problems::chess::{Board, Piece};
use std::io::Read;

/// Codes carry no colour, so these count both sides. Promotion is not considered.
pub(super) const LIMITS: [(Piece, &str, usize); 6] = [
    (Piece::Pawn, "pawns", 16),
    (Piece::Bishop, "bishops", 4),
    (Piece::Knight, "knights", 4),
    (Piece::Rook, "rooks", 4),
    (Piece::Queen, "queens", 2),
    (Piece::King, "kings", 2),
];

/// Reads a board within the limits. The error points at the first piece that is one too many.
pub(super) fn read(reader: &mut Reader<impl Read>) -> Result<Board, Error> {
    let (board, places) = read_board(reader)?;
    let squares: Vec<_> = board.codes.into_iter().flatten().zip(places).collect();
    let mut first_extras = Vec::new();
    let mut faults = Vec::new();
    for (piece, plural, limit) in LIMITS {
        let places: Vec<_> = squares.iter().filter(|(code, _)| *code == piece as u8).collect();
        if let Some((_, position)) = places.get(limit) {
            first_extras.push(*position);
            faults.push(format!("{} {plural} ({}, limit {limit})", places.len(), piece.name()));
        }
    }
    match first_extras.into_iter().min() {
        Some(position) => Err(Error::at(
            position,
            format!("more pieces than a chess set has: {}", faults.join(", ")),
        )),
        None => Ok(board),
    }
}
