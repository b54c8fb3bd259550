//! `zombies --walls`: the course's follow-up exercise.
//!
//! A move into a wall or off the map leaves Joe where he is. It still counts as a move, so the
//! cell that he is on takes effect again.

use crate::input::grid::read_grid;
use crate::input::legend::Legend;
use crate::input::{Error, Reader};
use crate::problems::zombies::read::{VOCABULARY, WALL_CODE, follow_moves};
use crate::problems::zombies::rules::{Cell, Joe, Move};
use std::io::Read;

/// What a place in a maze holds. Like a `Cell`, it takes one byte.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Floor(Cell),
    Wall,
}

const TILES: Legend<Tile> = Legend { cell: tile_of, expected: "0, 11, 22 or 33", foreign: &[] };

fn tile_of(code: u8) -> Option<Tile> {
    match code {
        WALL_CODE => Some(Tile::Wall),
        _ => Cell::from_code(code).map(Tile::Floor),
    }
}

/// A map that may have walls.
pub(super) struct Maze {
    pub tiles: Vec<Tile>,
    pub width: usize,
    pub height: usize,
}

impl Maze {
    pub fn read(reader: &mut Reader<impl Read>) -> Result<Maze, Error> {
        let grid = read_grid(reader, &TILES, VOCABULARY)?;
        Ok(Maze { tiles: grid.cells, width: grid.width, height: grid.height })
    }

    pub fn step(&mut self, mut joe: Joe, step: Move) -> Joe {
        if let Some(moved) = joe.moved(step, self.width, self.height) {
            if self.tiles[moved.y * self.width + moved.x] != Tile::Wall {
                joe = moved;
            }
        }
        if let Tile::Floor(cell) = &mut self.tiles[joe.y * self.width + joe.x] {
            joe.meet(cell);
        }
        joe
    }
}

pub(super) fn solve(reader: &mut Reader<impl Read>) -> Result<Joe, Error> {
    let mut maze = Maze::read(reader)?;
    follow_moves(reader, |joe, step| Some(maze.step(joe, step)))
}
