//! A rectangle of cell codes: bracketed rows or plain ones, with or without a size header.

use super::error::{Error, Position};
use super::fast_lane::take_short_numbers;
use super::first_line::{Vocabulary, is_size_header};
use super::gap::RowGaps;
use super::legend::Legend;
use super::reader::{Reader, Token};
use super::word::Word;
use std::io::Read;

const MAX_CELLS: usize = 100_000_000;

/// Reads a grid of at least one cell. Returns the cells, row after row, and the width.
pub(crate) fn read_grid<R: Read, T: Copy>(
    reader: &mut Reader<R>,
    legend: &Legend<T>,
    vocabulary: Vocabulary,
) -> Result<(Vec<T>, usize), Error> {
    reader.vocabulary = Some(vocabulary);
    let grid = GridReader {
        reader,
        legend,
        by_code: (0..=255).map(legend.cell).collect(),
        cells: Vec::new(),
        rows: 0,
        width: None,
        declared_rows: None,
        undecided: None,
        row: None,
        has_brackets: false,
        has_outer_pair: false,
    };
    grid.read()
}

struct GridReader<'a, R, T> {
    reader: &'a mut Reader<R>,
    legend: &'a Legend<T>,
    /// The legend as a table, so that decoding a cell takes no branch.
    by_code: Vec<Option<T>>,
    cells: Vec<T>,
    /// How many rows are complete.
    rows: usize,
    width: Option<usize>,
    declared_rows: Option<usize>,
    /// A first line such as `11 22`: a header or a row, as the next row will tell.
    undecided: Option<[Word; 2]>,
    /// Where the current row started, and what has stood between its cells.
    row: Option<(Position, RowGaps)>,
    has_brackets: bool,
    has_outer_pair: bool,
}

impl<R: Read, T: Copy> GridReader<'_, R, T> {
    fn read(mut self) -> Result<(Vec<T>, usize), Error> {
        match self.reader.peek_past_lines()? {
            Token::End => return Err(self.reader.ends_early("before the map")),
            Token::Open => {}
            _ => self.first_line()?,
        }
        if self.rows == 0 && self.reader.peek_past_lines()? == Token::Open {
            // A list is never the second of some plain rows.
            self.settle(Some(0))?;
            self.bracketed_rows()?;
        } else {
            while self.reader.peek_past_lines()? == Token::Number {
                self.plain_row()?;
            }
            self.settle(None)?;
        }
        if let Some(declared) = self.declared_rows.filter(|&declared| self.rows < declared) {
            self.reader.skipped.check_damaged_rows(self.width.unwrap_or(0))?;
            let when = format!("after {} of the header's {} rows", self.rows, declared);
            return Err(match self.reader.next_word()? {
                Some(word) => {
                    let error = word.refuse(&format!("expected another row {}", when));
                    self.reader.skipped.blame_title(error)
                }
                None => self.reader.ends_early(&when),
            });
        }
        let width = self.cells.len() / self.rows;
        // A header or an outer pair of brackets shows where the map starts.
        let start_is_clear = self.declared_rows.is_some() || self.has_outer_pair;
        if let Some(vocabulary) = self.reader.vocabulary.filter(|_| !start_is_clear) {
            self.reader.skipped.check_first_row(vocabulary, width)?;
            self.reader.skipped.check_damaged_rows(width)?;
        }
        Ok((self.cells, width))
    }

    /// Reads a first line that has no bracket. Exactly two numbers may be the header.
    fn first_line(&mut self) -> Result<(), Error> {
        note_cell(&mut self.row, self.reader);
        let is_text = self.reader.peek()? == Token::Text;
        let first = self.reader.word()?;
        if first.number().is_none() || self.reader.peek()? != Token::Number {
            // Text here is most likely the moves, under a map that shares a line with its title.
            self.push(&first).map_err(|error| {
                if is_text { self.reader.skipped.blame_title(error) } else { error }
            })?;
            return self.plain_row();
        }
        note_cell(&mut self.row, self.reader);
        let second = self.reader.word()?;
        if second.number().is_none() || !ends_line(self.reader.peek()?) {
            self.push(&first)?;
            self.push(&second)?;
            return self.plain_row();
        }
        self.row = None;
        self.undecided = Some([first, second]);
        // Some pairs are a header whatever follows, and a huge one must be refused at once.
        if is_size_header(self.are_codes(&[first, second]), None) {
            self.settle(None)
        } else {
            Ok(())
        }
    }

    fn are_codes(&self, words: &[Word]) -> bool {
        words.iter().all(|word| word.number().map_or(false, |code| self.legend.knows(code)))
    }

    /// Takes an undecided first line as the header or as a row.
    fn settle(&mut self, next_row_length: Option<usize>) -> Result<(), Error> {
        match self.undecided.take() {
            Some(pair) if is_size_header(self.are_codes(&pair), next_row_length) => {
                self.declare_size(&pair[0], &pair[1])?;
            }
            Some([left, right]) => {
                self.cells.insert(0, self.legend.decode(&left, self.reader.advice)?);
                self.cells.insert(1, self.legend.decode(&right, self.reader.advice)?);
                self.rows += 1;
            }
            None => {}
        }
        Ok(())
    }

    fn declare_size(&mut self, rows: &Word, columns: &Word) -> Result<(), Error> {
        let (height, width) = (rows.number().unwrap_or(0), columns.number().unwrap_or(0));
        if !(1..=MAX_CELLS as u64).contains(&height.saturating_mul(width)) {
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

    fn plain_row(&mut self) -> Result<(), Error> {
        while !ends_line(self.reader.peek()?) {
            self.take_cells()?;
        }
        self.end_row(self.reader.cursor.position())
    }

    /// Reads `[[0, 0], [0, 0]]`, or the same rows with no outer pair of brackets.
    fn bracketed_rows(&mut self) -> Result<(), Error> {
        self.reader.skip(Token::Open)?;
        self.has_brackets = true;
        self.has_outer_pair = self.reader.peek_past_lines()? == Token::Open;
        if !self.has_outer_pair {
            self.rest_of_bracketed_row()?;
        }
        while self.reader.peek_past_lines()? == Token::Open {
            self.reader.skip(Token::Open)?;
            self.rest_of_bracketed_row()?;
        }
        match self.reader.peek()? {
            Token::Close => self.reader.skip(Token::Close),
            _ if self.has_outer_pair => {
                Err(self.reader.word()?.refuse("expected [ to start a row or ] to end the map"))
            }
            _ => Ok(()),
        }
    }

    fn rest_of_bracketed_row(&mut self) -> Result<(), Error> {
        loop {
            match self.reader.peek_past_lines()? {
                Token::Close => break,
                Token::Number => self.take_cells()?,
                _ => {
                    let expected = format!("expected a cell ({}) or ]", self.legend.expected);
                    return Err(self.reader.word()?.refuse(&expected));
                }
            }
        }
        let end = self.reader.cursor.position();
        self.reader.skip(Token::Close)?;
        self.end_row(end)
    }

    /// Takes as many cells as the fast lane can, or else one with every check and message.
    fn take_cells(&mut self) -> Result<(), Error> {
        let capacity = self.capacity();
        let (cells, by_code) = (&mut self.cells, &self.by_code);
        let accept = |code| match by_code[usize::from(code)] {
            Some(cell) if cells.len() < capacity => {
                cells.push(cell);
                true
            }
            _ => false,
        };
        let gaps = note_cell(&mut self.row, self.reader);
        if take_short_numbers(self.reader, gaps, accept) {
            return Ok(());
        }
        let word = self.reader.word()?;
        self.push(&word)
    }

    /// How many cells there may be by the end of the current row.
    fn capacity(&self) -> usize {
        match self.width {
            _ if self.declared_rows == Some(self.rows) => self.cells.len(),
            Some(width) => MAX_CELLS.min((self.rows + 1) * width),
            None => MAX_CELLS,
        }
    }

    fn push(&mut self, word: &Word) -> Result<(), Error> {
        let cell = self.legend.decode(word, self.reader.advice)?;
        if self.cells.len() < self.capacity() {
            self.cells.push(cell);
            return Ok(());
        }
        self.check_one_reading()?;
        let cause = match self.width {
            _ if self.declared_rows == Some(self.rows) => {
                format!("the header declares ROWS = {}, found one more row", self.rows)
            }
            Some(width) if self.cells.len() < MAX_CELLS => self.wrong_width(width, "more"),
            _ => format!("a map may have at most {} cells, found more", MAX_CELLS),
        };
        Err(Error::at(word.position, cause))
    }

    fn end_row(&mut self, end: Position) -> Result<(), Error> {
        let length = self.cells.len() - self.rows * self.width.unwrap_or(0);
        self.check_one_reading()?;
        self.row = None;
        self.settle(Some(length))?;
        let width = *self.width.get_or_insert(length);
        if length != width {
            return Err(Error::at(end, self.wrong_width(width, &length.to_string())));
        }
        self.rows += 1;
        Ok(())
    }

    fn check_one_reading(&self) -> Result<(), Error> {
        let (start, gaps) = match &self.row {
            Some(row) => row,
            None => return Ok(()),
        };
        gaps.second_reading(self.has_brackets).map_or(Ok(()), |doubt| Err(Error::at(*start, doubt)))
    }

    fn wrong_width(&self, width: usize, found: &str) -> String {
        let source = if self.declared_rows.is_some() { "the header says" } else { "row 1 has" };
        let row = self.rows + 1;
        format!("row {} must have as many cells as {} ({}), found {}", row, source, width, found)
    }
}

/// Records that the reader is at a cell: the start of a row, or the end of a gap in it.
fn note_cell<'a, R: Read>(
    row: &'a mut Option<(Position, RowGaps)>,
    reader: &Reader<R>,
) -> &'a mut RowGaps {
    let gaps_before = usize::from(row.is_some());
    let (_, gaps) = row.get_or_insert_with(|| (reader.cursor.position(), RowGaps::default()));
    gaps.add(reader.gap, gaps_before);
    gaps
}

fn ends_line(token: Token) -> bool {
    token == Token::LineEnd || token == Token::End
}
