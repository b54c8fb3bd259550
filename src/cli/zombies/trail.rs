//! What `zombies --explain` remembers of a walk. Its size is bounded, whatever the input.

use super::walls::Tile;
use crate::problems::zombies::rules::Joe;
use std::collections::BTreeSet;

/// The part of the map that is drawn, from the top left. Ten columns fit a terminal's 80.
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
        let spot = |x, y| Spot { tile: tile(y * map_width + x), visits: 0 };
        let row = |y| (0..map_width.min(MAX_COLUMNS)).map(|x| spot(x, y)).collect();
        Trail {
            map_width,
            map_height,
            spots: (0..map_height.min(MAX_ROWS)).map(row).collect(),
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
        let (from, to) = ((before.x, before.y), (joe.x, joe.y));
        self.moves += 1;
        self.joe = joe;
        if let Some(spot) = self.spots.get_mut(joe.y).and_then(|row| row.get_mut(joe.x)) {
            spot.visits += 1;
            self.steps.insert((from, to));
        }
        if from == to || (joe.coins, joe.life) != (before.coins, before.life) {
            if self.events.len() < MAX_EVENTS {
                self.events.push(Event { move_number: self.moves, before, after: joe });
            } else {
                self.events_left_out += 1;
            }
        }
    }
}
