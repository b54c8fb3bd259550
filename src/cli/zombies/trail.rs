//! What `zombies --explain` remembers of a walk. Its size is bounded, whatever the input.

use super::walls::Tile;
use crate::problems::zombies::rules::Joe;
use std::collections::BTreeSet;

/// This much of the map is drawn, from the top left. Ten columns fit a terminal's 80.
const MAX_COLUMNS: usize = 10;
const MAX_ROWS: usize = 12;
const MAX_EVENTS: usize = 12;

/// A column and a row: `(x, y)`.
pub(super) type Point = (usize, usize);

pub(super) struct Trail {
    pub map_width: usize,
    pub map_height: usize,
    /// The drawn part of the map as it was at the start, by row.
    pub spots: Vec<Vec<Spot>>,
    /// The steps that ended on a drawn cell.
    pub steps: BTreeSet<(Point, Point)>,
    /// The first moves on which something happened.
    pub events: Vec<Event>,
    pub events_left_out: u64,
    pub moves: u64,
    pub joe: Joe,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub tile: Tile,
    /// How many moves ended here.
    pub visits: u64,
}

pub(super) struct Event {
    pub move_number: u64,
    pub before: Joe,
    pub after: Joe,
}

impl Trail {
    /// `tile` gives what is at an index, counting row after row.
    pub fn new(map_width: usize, map_height: usize, tile: impl Fn(usize) -> Tile) -> Trail {
        let mut spots = Vec::new();
        for y in 0..map_height.min(MAX_ROWS) {
            let mut row = Vec::new();
            for x in 0..map_width.min(MAX_COLUMNS) {
                row.push(Spot { tile: tile(y * map_width + x), visits: 0 });
            }
            spots.push(row);
        }
        Trail {
            map_width,
            map_height,
            spots,
            steps: BTreeSet::new(),
            events: Vec::new(),
            events_left_out: 0,
            moves: 0,
            joe: Joe::AT_START,
        }
    }

    /// Records one move, given Joe after it.
    pub fn record(&mut self, joe: Joe) {
        let before = self.joe;
        let from = (before.x, before.y);
        let to = (joe.x, joe.y);
        self.moves += 1;
        self.joe = joe;
        if joe.x < MAX_COLUMNS && joe.y < MAX_ROWS {
            self.spots[joe.y][joe.x].visits += 1;
            self.steps.insert((from, to));
        }

        let is_event = from == to || joe.coins != before.coins || joe.life != before.life;
        if !is_event {
            return;
        }
        if self.events.len() < MAX_EVENTS {
            self.events.push(Event { move_number: self.moves, before, after: joe });
        } else {
            self.events_left_out += 1;
        }
    }
}
