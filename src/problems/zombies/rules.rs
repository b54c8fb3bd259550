//! Zombies: how does Joe's walk end? ("Aventuras com moedas e zumbis", IComp/UFAM)
//!
//! Joe starts at the top left of a map with 0 coins and 100 life, and follows the moves `A`
//! (left), `D` (right), `W` (up) and `S` (down). After each move his cell takes effect: he
//! takes a coin (11), or loses 5 life to a zombie (22).
//!
//! # The idea
//!
//! 1. Keep the map in one array, row after row: column `x` of row `y` is at `y * width + x`.
//! 2. For each move, step first and look at the cell afterwards. So the start cell does
//!    nothing until Joe comes back to it.
//! 3. Erase a coin when he takes it, so that it counts once. Leave a zombie, to bite again.
//! 4. No move is needed twice, so apply each one as it is read, and store none.
//!
//! # Constraints and cost
//!
//! No move leaves the map, and life may go below zero. Time is linear in cells plus moves.
//! Memory is one byte per cell, however long the walk.

use crate::input::error::{Error, found};
use crate::input::grid::read_grid;
use crate::input::legend::Legend;
use crate::input::letters::read_letters;
use crate::input::reader::Reader;
use std::fmt;
use std::io::Read;

pub(crate) const FULL_LIFE: i64 = 100;
pub(crate) const BITE: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty,
    Coin,
    Zombie,
    /// Only in the course's follow-up exercise.
    Wall,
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
    fn from_letter(letter: char) -> Option<Move> {
        match letter {
            'A' | 'a' => Some(Move::Left),
            'D' | 'd' => Some(Move::Right),
            'W' | 'w' => Some(Move::Up),
            'S' | 's' => Some(Move::Down),
            _ => None,
        }
    }
}

/// A column and a row: `(x, y)`.
pub(crate) type Point = (usize, usize);

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    cells: Vec<Cell>,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Map {
    /// A map defined in code, or `None` unless the rows make a rectangle of 0, 11 and 22.
    pub fn new(rows: &[&[u8]]) -> Option<Map> {
        let width = rows.first()?.len();
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return None;
        }
        let codes = rows.iter().flat_map(|row| row.iter());
        let cells = codes.map(|&code| Course.legend().cell(code.into())).collect::<Option<_>>()?;
        Some(Map { cells, width, height: rows.len() })
    }

    pub(crate) fn cell(&self, (x, y): Point) -> Cell {
        self.cells[y * self.width + x]
    }

    fn set(&mut self, (x, y): Point, cell: Cell) {
        self.cells[y * self.width + x] = cell;
    }

    /// The point one step away, if it is on the map.
    pub(crate) fn neighbour(&self, (x, y): Point, step: Move) -> Option<Point> {
        // A table, because the processor cannot predict a branch on a random move.
        const OFFSETS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let (dx, dy) = OFFSETS[step as usize];
        // -1 becomes a huge `usize`, so one comparison guards both edges.
        let (x, y) = ((x as isize + dx) as usize, (y as isize + dy) as usize);
        if x < self.width && y < self.height { Some((x, y)) } else { None }
    }
}

/// What differs from one version of the exercise to another.
pub(crate) trait Rules {
    fn legend(&self) -> Legend<Cell>;

    /// Where a move takes Joe, or `None` if it is not allowed.
    fn destination(&self, map: &Map, from: Point, step: Move) -> Option<Point>;
}

/// The exercise as the course first sets it.
pub(crate) struct Course;

impl Rules for Course {
    fn legend(&self) -> Legend<Cell> {
        Legend {
            cells: &[(0, Cell::Empty), (11, Cell::Coin), (22, Cell::Zombie)],
            expected: "0, 11 or 22",
            foreign: &[(33, " (walls need --walls)")],
        }
    }

    fn destination(&self, map: &Map, from: Point, step: Move) -> Option<Point> {
        map.neighbour(from, step)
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
    /// 100, less 5 for each bite.
    pub life: i64,
}

impl Joe {
    pub(crate) const AT_START: Joe = Joe { x: 0, y: 0, coins: 0, life: FULL_LIFE };

    /// Makes one move, and returns what he met. A move that is not allowed changes nothing.
    fn step(&mut self, rules: &impl Rules, map: &mut Map, step: Move) -> Option<Cell> {
        let (x, y) = rules.destination(map, (self.x, self.y), step)?;
        let cell = map.cell((x, y));
        self.x = x;
        self.y = y;
        if cell == Cell::Coin {
            self.coins += 1;
            map.set((x, y), Cell::Empty);
        }
        // Coins soon run out, but zombies stay, so an `if` on them could not be predicted.
        self.life -= BITE * i64::from(cell == Cell::Zombie);
        Some(cell)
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
        joe.step(&Course, &mut map, step)?;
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

pub(crate) fn read_map<R: Read>(rules: &impl Rules, reader: &mut Reader<R>) -> Result<Map, Error> {
    let (cells, width) = read_grid(reader, &rules.legend())?;
    Ok(Map { height: cells.len() / width, width, cells })
}

/// `walk`, over moves that are still arriving. `watch` sees what Joe met in each, and Joe.
pub(crate) fn follow_moves<R: Read>(
    rules: &impl Rules,
    reader: &mut Reader<R>,
    mut map: Map,
    mut watch: impl FnMut(Cell, Joe),
) -> Result<Joe, Error> {
    let mut joe = Joe::AT_START;
    let mut moves_made = 0u64;
    let refused = read_letters(reader, Move::from_letter, |step| {
        let met = joe.step(rules, &mut map, step);
        if let Some(cell) = met {
            watch(cell, joe);
            moves_made += 1;
        }
        met.is_some()
    })?;
    let (letter, position) = match refused {
        Some(refused) => refused,
        None => return Ok(joe),
    };
    let fault = match Move::from_letter(letter) {
        Some(_) => format!("({}) leaves the map from x={}, y={}", letter, joe.x, joe.y),
        None => format!("must be A, D, W or S, found {}", found(&letter.to_string())),
    };
    Err(Error::at(position, format!("move {} {}", moves_made + 1, fault)))
}

/// Reads a map and its moves and answers them, or says where the input is wrong.
pub fn solve<R: Read>(reader: &mut Reader<R>) -> Result<Joe, Error> {
    let map = read_map(&Course, reader)?;
    follow_moves(&Course, reader, map, |_, _| ())
}
