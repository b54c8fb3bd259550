//! `zombies --walls`: the course's follow-up exercise.
//!
//! A move into a wall or off the map leaves Joe where he is. It still counts as a move, so the
//! cell that he is on takes effect again.

use crate::input::legend::Legend;
use crate::input::{Error, Reader};
use crate::problems::zombies::{Cell, Joe, Map, Move, Point, Rules, follow_moves, read_map};
use std::io::Read;

pub(super) struct Walls;

impl Rules for Walls {
    fn legend(&self) -> Legend<Cell> {
        Legend {
            cells: &[(0, Cell::Empty), (11, Cell::Coin), (22, Cell::Zombie), (33, Cell::Wall)],
            expected: "0, 11, 22 or 33",
            foreign: &[],
        }
    }

    fn destination(&self, map: &Map, from: Point, step: Move) -> Option<Point> {
        let open = map.neighbour(from, step).filter(|&point| map.cell(point) != Cell::Wall);
        Some(open.unwrap_or(from))
    }
}

/// Reads a map that may have walls, and its moves, and answers them.
pub fn solve(reader: &mut Reader<impl Read>) -> Result<Joe, Error> {
    let map = read_map(&Walls, reader)?;
    follow_moves(&Walls, reader, map, |_, _| ())
}
