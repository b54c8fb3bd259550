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

/// It still takes one byte.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Floor(Cell),
    Wall,
}

const TILES: Legend<Tile> = Legend {
    cell: |code| match code {
        WALL_CODE => Some(Tile::Wall),
        _ => Cell::from_code(code).map(Tile::Floor),
    },
    expected: "0, 11, 22 or 33",
    foreign: &[],
};

/// A map that may have walls.
pub(super) struct Maze {
    pub tiles: Vec<Tile>,
    pub width: usize,
    pub height: usize,
}

impl Maze {
    pub fn read(reader: &mut Reader<impl Read>) -> Result<Maze, Error> {
        let (tiles, width) = read_grid(reader, &TILES, VOCABULARY)?;
        Ok(Maze { height: tiles.len() / width, width, tiles })
    }

    pub fn step(&mut self, joe: Joe, step: Move) -> Joe {
        let is_free = |to: &Joe| self.tiles[to.y * self.width + to.x] != Tile::Wall;
        let mut joe = joe.moved(step, self.width, self.height).filter(is_free).unwrap_or(joe);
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
