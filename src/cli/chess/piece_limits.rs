//! `chess --validate`: no more pieces than a chess set has.

use crate::input::error::{Error, Position};
use crate::problems::chess::{Board, Piece};

/// Codes carry no colour, so these count both sides. Promotion is not considered.
pub(super) const LIMITS: [(Piece, &str, usize); 6] = [
    (Piece::Pawn, "pawns", 16),
    (Piece::Bishop, "bishops", 4),
    (Piece::Knight, "knights", 4),
    (Piece::Rook, "rooks", 4),
    (Piece::Queen, "queens", 2),
    (Piece::King, "kings", 2),
];

/// Checks a board whose squares were written at these `places`. The error points at the first
/// piece that is one too many.
pub(super) fn check(board: &Board, places: &[Position]) -> Result<(), Error> {
    let mut first_extras = Vec::new();
    let mut faults = Vec::new();
    for (piece, plural, limit) in LIMITS {
        let found = places_of(piece, board, places);
        if found.len() > limit {
            first_extras.push(found[limit]);
            faults.push(format!("{} {plural} ({}, limit {limit})", found.len(), piece.name()));
        }
    }
    let Some(&position) = first_extras.iter().min() else { return Ok(()) };
    Err(Error::at(position, format!("more pieces than a chess set has: {}", faults.join(", "))))
}

fn places_of(piece: Piece, board: &Board, places: &[Position]) -> Vec<Position> {
    let mut found = Vec::new();
    for (&code, &place) in board.codes.iter().flatten().zip(places) {
        if code == piece as u8 {
            found.push(place);
        }
    }
    found
}
