//! Zombies: how does Joe's walk end? ("Aventuras com moedas e zumbis", IComp/UFAM)
//!
//! Joe starts at the top left of a map with 0 coins and 100 life, and follows a list of moves.
//! After each move his cell takes effect: he takes a coin, or loses 5 life to a zombie.
//!
//! # The idea
//!
//! 1. Keep the map in one array, row after row: column `x` of row `y` is at `y * width + x`.
//! 2. For each move, step first and then look at the cell. The start cell counts only on a return.
//! 3. Erase a coin when he takes it, so that it counts once. Leave a zombie, to bite again.
//!
//! # Constraints and cost
//!
//! No move leaves the map, and life may go below zero. Time is linear, and a cell takes one byte.

use std::fmt;

pub(crate) const BITE: i64 = 5;

/// What a place on the map holds. Its number is its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty = 0,
    Coin = 11,
    Zombie = 22,
}

impl Cell {
    pub(crate) fn from_code(code: u8) -> Option<Cell> {
        [Cell::Empty, Cell::Coin, Cell::Zombie].iter().copied().find(|&cell| cell as u8 == code)
    }
}

/// One step of the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `A`.
    Left,
    /// `D`.
    Right,
    /// `W`.
    Up,
    /// `S`.
    Down,
}

impl Move {
    pub(crate) fn from_letter(letter: char) -> Option<Move> {
        match letter {
            'A' => Some(Move::Left),
            'D' => Some(Move::Right),
            'W' => Some(Move::Up),
            'S' => Some(Move::Down),
            _ => None,
        }
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) cells: Vec<Cell>,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Map {
    /// Makes a map, or gives `None` unless the rows make a rectangle of 0, 11 and 22.
    pub fn new(rows: &[&[u8]]) -> Option<Map> {
        let width = rows.first()?.len();
        let is_rectangle = width > 0 && rows.iter().all(|row| row.len() == width);
        let cells = rows.concat().into_iter().map(Cell::from_code).collect::<Option<_>>()?;
        if is_rectangle { Some(Map { cells, width, height: rows.len() }) } else { None }
    }
}

/// Where Joe is and what he has. He displays as the exact output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joe {
    /// His column, from 0 at the left.
    pub x: usize,
    /// His row, from 0 at the top.
    pub y: usize,
    /// The coins that he has taken.
    pub coins: u64,
    /// It starts at 100, and each bite takes 5.
    pub life: i64,
}

impl Joe {
    pub(crate) const AT_START: Joe = Joe { x: 0, y: 0, coins: 0, life: 100 };

    /// Gives Joe one step away, or `None` if that is off a map of this size.
    pub(crate) fn moved(self, step: Move, width: usize, height: usize) -> Option<Joe> {
        const OFFSETS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let (dx, dy) = OFFSETS[step as usize];
        // -1 becomes a huge `usize`, so one comparison guards both edges.
        let x = (self.x as isize + dx) as usize;
        let y = (self.y as isize + dy) as usize;
        if x < width && y < height { Some(Joe { x, y, ..self }) } else { None }
    }

    pub(crate) fn meet(&mut self, cell: &mut Cell) {
        // True counts as 1. This is faster than an `if` that the processor cannot predict.
        self.life -= BITE * i64::from(*cell == Cell::Zombie);
        if *cell == Cell::Coin {
            self.coins += 1;
            *cell = Cell::Empty;
        }
    }

    /// Gives Joe after one whole turn: he moves, and then his cell takes effect.
    pub(crate) fn step(self, map: &mut Map, step: Move) -> Option<Joe> {
        let mut joe = self.moved(step, map.width, map.height)?;
        joe.meet(&mut map.cells[joe.y * map.width + joe.x]);
        Some(joe)
    }
}

/// The rule: walks Joe over a map. Returns `None` if a move leaves it.
///
/// ```
/// use gabarito::problems::zombies::{Joe, Map, Move::{Left, Right}, walk};
///
/// let map = Map::new(&[&[0, 11, 22]]).unwrap();
/// // The coin, the zombie, the empty cell where the coin was, the zombie again.
/// let joe = walk(map.clone(), &[Right, Right, Left, Right]);
/// assert_eq!(joe, Some(Joe { x: 2, y: 0, coins: 1, life: 90 }));
/// assert_eq!(walk(map, &[Left]), None);
/// ```
pub fn walk(mut map: Map, moves: &[Move]) -> Option<Joe> {
    let mut joe = Joe::AT_START;
    for &step in moves {
        joe = joe.step(&mut map, step)?;
    }
    Some(joe)
}

impl fmt::Display for Joe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Two spaces after each colon, as the course's own program prints them.
        writeln!(f, "posicao x:  {}", self.x)?;
        writeln!(f, "posicao y:  {}", self.y)?;
        writeln!(f, "moedas:  {}", self.coins)?;
        writeln!(f, "life:  {}", self.life)
    }
}
