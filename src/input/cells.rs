//! The cells of a grid as they come in, and the checks that keep them a rectangle.

use super::error::{Error, Position};
use super::fast_lane::{Stretch, take_stretch};
use super::legend::Legend;
use super::word::Word;

const MAX_CELLS: usize = 100_000_000;

/// A rectangle of at least one cell.
pub(crate) struct Grid<T> {
    /// The cells are row after row.
    pub cells: Vec<T>,
    pub width: usize,
    pub height: usize,
}

pub(crate) struct Cells<'a, T> {
    legend: &'a Legend<T>,
    /// This is for someone who gives a code from another version of the problem.
    advice: &'static str,
    /// The legend is also kept as a table, so that decoding a cell takes no branch.
    by_code: Vec<Option<T>>,
    cells: Vec<T>,
    complete_rows: usize,
    width: Option<usize>,
    declared_rows: Option<usize>,
    /// A first line such as `11 22` is a header or a row, as the next row will tell.
    undecided: Option<[Word; 2]>,
}

impl<'a, T: Copy> Cells<'a, T> {
    pub fn new(legend: &'a Legend<T>, advice: &'static str) -> Self {
        Cells {
            legend,
            advice,
            by_code: (0..=255).map(legend.cell).collect(),
            cells: Vec::new(),
            complete_rows: 0,
            width: None,
            declared_rows: None,
            undecided: None,
        }
    }

    pub fn complete_rows(&self) -> usize {
        self.complete_rows
    }

    /// Gives the number of rows in the header, if there is one.
    pub fn declared_rows(&self) -> Option<usize> {
        self.declared_rows
    }

    /// Gives the width, or 0 while it is not known.
    pub fn width(&self) -> usize {
        self.width.unwrap_or(0)
    }

    /// Takes two numbers that stand alone on the first line.
    pub fn start_with_pair(&mut self, pair: [Word; 2]) -> Result<(), Error> {
        self.undecided = Some(pair);
        if pair.iter().all(|word| self.legend.knows(word.number().unwrap_or(0))) {
            return Ok(());
        }
        self.take_pair_as_header()
    }

    pub fn take_pair_as_header(&mut self) -> Result<(), Error> {
        let [rows, columns] = match self.undecided.take() {
            Some(pair) => pair,
            None => return Ok(()),
        };
        let height = rows.number().unwrap_or(0);
        let width = columns.number().unwrap_or(0);
        let count = height.saturating_mul(width);
        if count == 0 || count > MAX_CELLS as u64 {
            let cause = format!(
                "the header ROWS COLUMNS must declare from 1 to {} cells, found {} by {}",
                MAX_CELLS,
                rows.quoted(),
                columns.quoted()
            );
            return Err(Error::at(rows.position, cause));
        }
        self.declared_rows = Some(height as usize);
        self.width = Some(width as usize);
        Ok(())
    }

    pub fn take_pair_as_row(&mut self) -> Result<(), Error> {
        if let Some([left, right]) = self.undecided.take() {
            self.cells.insert(0, self.decode(&left)?);
            self.cells.insert(1, self.decode(&right)?);
            self.complete_rows += 1;
            self.width = Some(2);
        }
        Ok(())
    }

    pub fn decode(&self, word: &Word) -> Result<T, Error> {
        self.legend.decode(word, self.advice)
    }

    pub fn has_room(&self) -> bool {
        self.cells.len() < self.capacity()
    }

    pub fn push(&mut self, cell: T) {
        self.cells.push(cell);
    }

    /// Takes as many cells as the fast lane can.
    pub fn push_stretch(&mut self, bytes: &[u8]) -> Option<Stretch> {
        let capacity = self.capacity();
        let cells = &mut self.cells;
        let by_code = &self.by_code;
        take_stretch(bytes, |code| match by_code[usize::from(code)] {
            Some(cell) if cells.len() < capacity => {
                cells.push(cell);
                true
            }
            _ => false,
        })
    }

    /// Says how many cells there may be by the end of the current row.
    fn capacity(&self) -> usize {
        if self.has_all_rows() {
            return self.cells.len();
        }
        match self.width {
            Some(width) => MAX_CELLS.min((self.complete_rows + 1) * width),
            None => MAX_CELLS,
        }
    }

    fn has_all_rows(&self) -> bool {
        self.declared_rows == Some(self.complete_rows)
    }

    /// Says why there is no room for one more cell.
    pub fn lack_of_room(&self) -> String {
        if self.has_all_rows() {
            format!("the header declares ROWS = {}, found one more row", self.complete_rows)
        } else if self.cells.len() < MAX_CELLS {
            self.wrong_width("more")
        } else {
            format!("a map may have at most {} cells, found more", MAX_CELLS)
        }
    }

    pub fn end_row(&mut self, end: Position) -> Result<(), Error> {
        let length = self.cells.len() - self.complete_rows * self.width();
        if length == 2 {
            self.take_pair_as_row()?;
        } else {
            self.take_pair_as_header()?;
        }
        if self.width.is_none() {
            self.width = Some(length);
        }
        if length != self.width() {
            return Err(Error::at(end, self.wrong_width(&length.to_string())));
        }
        self.complete_rows += 1;
        Ok(())
    }

    fn wrong_width(&self, found: &str) -> String {
        let row = self.complete_rows + 1;
        let source = if self.declared_rows.is_some() { "the header says" } else { "row 1 has" };
        let width = self.width();
        format!("row {} must have as many cells as {} ({}), found {}", row, source, width, found)
    }

    pub fn into_grid(self) -> Grid<T> {
        Grid { width: self.width(), height: self.complete_rows, cells: self.cells }
    }
}
