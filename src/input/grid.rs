//! The forms of a grid: bracketed rows or plain ones, with or without a size header.

use super::cells::{Cells, Grid};
use super::error::{Error, Position};
use super::first_line::Vocabulary;
use super::gap::RowGaps;
use super::legend::Legend;
use super::reader::{Reader, Token};
use super::word::Word;
use std::io::Read;

pub(crate) fn read_grid<R: Read, T: Copy>(
    reader: &mut Reader<R>,
    legend: &Legend<T>,
    vocabulary: Vocabulary,
) -> Result<Grid<T>, Error> {
    reader.expect_lists(vocabulary);
    let cells = Cells::new(legend, reader.advice());
    let mut grid = GridReader {
        reader,
        cells,
        legend,
        brackets: Brackets::Nowhere,
        row_start: None,
        row_gaps: RowGaps::default(),
    };
    grid.read_rows()?;
    grid.check_no_row_is_missing(vocabulary)?;
    Ok(grid.cells.into_grid())
}

#[derive(Clone, Copy, PartialEq)]
enum Brackets {
    Nowhere,
    AroundEachRow,
    AroundTheMapToo,
}

struct GridReader<'a, R, T> {
    reader: &'a mut Reader<R>,
    cells: Cells<'a, T>,
    legend: &'a Legend<T>,
    brackets: Brackets,
    /// Where the current row started, once it has a cell.
    row_start: Option<Position>,
    row_gaps: RowGaps,
}

impl<R: Read, T: Copy> GridReader<'_, R, T> {
    fn read_rows(&mut self) -> Result<(), Error> {
        match self.reader.peek_past_lines()? {
            Token::End => return Err(self.reader.ends_early("before the map")),
            Token::Open => {}
            _ => self.first_line()?,
        }
        let next = self.reader.peek_past_lines()?;
        if next == Token::Open && self.cells.complete_rows() == 0 {
            // A list is never the second of some plain rows.
            self.cells.take_pair_as_header()?;
            return self.bracketed_rows();
        }
        while self.reader.peek_past_lines()? == Token::Number {
            self.plain_row()?;
        }
        self.cells.take_pair_as_row()
    }

    fn check_no_row_is_missing(&mut self, vocabulary: Vocabulary) -> Result<(), Error> {
        let width = self.cells.width();
        match self.cells.declared_rows() {
            Some(declared) if self.cells.complete_rows() < declared => {
                self.refuse_short_map(declared)
            }
            // A header or an outer pair of brackets shows where the map starts.
            Some(_) => Ok(()),
            None if self.brackets == Brackets::AroundTheMapToo => Ok(()),
            None => {
                self.reader.skipped().check_first_row(vocabulary, width)?;
                self.reader.skipped().check_damaged_rows(width)
            }
        }
    }

    fn refuse_short_map(&mut self, declared_rows: usize) -> Result<(), Error> {
        self.reader.skipped().check_damaged_rows(self.cells.width())?;
        let rows = self.cells.complete_rows();
        let when = format!("after {} of the header's {} rows", rows, declared_rows);
        match self.reader.next_word()? {
            Some(word) => {
                let error = word.refuse(&format!("expected another row {}", when));
                Err(self.reader.skipped().blame_title(error))
            }
            None => Err(self.reader.ends_early(&when)),
        }
    }

    /// Reads a first line that has no bracket. Exactly two numbers may be the header.
    fn first_line(&mut self) -> Result<(), Error> {
        self.note_start_of_cell();
        let token = self.reader.peek()?;
        let first = self.reader.word()?;
        if first.number().is_none() {
            let error = self.legend.refuse(&first, "");
            // Text here is most likely the moves, under a map that shares a line with its title.
            if token == Token::Text {
                return Err(self.reader.skipped().blame_title(error));
            }
            return Err(error);
        }
        if self.reader.peek()? != Token::Number {
            self.push(&first)?;
            return self.plain_row();
        }

        self.note_start_of_cell();
        let second = self.reader.word()?;
        if second.number().is_some() && self.reader.peek()?.ends_line() {
            self.forget_row();
            return self.cells.start_with_pair([first, second]);
        }
        self.push(&first)?;
        self.push(&second)?;
        self.plain_row()
    }

    fn plain_row(&mut self) -> Result<(), Error> {
        while !self.reader.peek()?.ends_line() {
            self.take_cells()?;
        }
        self.end_row(self.reader.position())
    }

    /// Reads `[[0, 0], [0, 0]]`, or the same rows with no outer pair of brackets.
    fn bracketed_rows(&mut self) -> Result<(), Error> {
        self.reader.skip(Token::Open)?;
        if self.reader.peek_past_lines()? == Token::Open {
            self.brackets = Brackets::AroundTheMapToo;
        } else {
            self.brackets = Brackets::AroundEachRow;
            self.rest_of_bracketed_row()?;
        }
        while self.reader.peek_past_lines()? == Token::Open {
            self.reader.skip(Token::Open)?;
            self.rest_of_bracketed_row()?;
        }
        if self.brackets == Brackets::AroundEachRow {
            return Ok(());
        }
        if self.reader.peek()? != Token::Close {
            let word = self.reader.word()?;
            return Err(word.refuse("expected [ to start a row or ] to end the map"));
        }
        self.reader.skip(Token::Close)
    }

    fn rest_of_bracketed_row(&mut self) -> Result<(), Error> {
        loop {
            match self.reader.peek_past_lines()? {
                Token::Close => break,
                Token::Number => self.take_cells()?,
                _ => {
                    let word = self.reader.word()?;
                    let expected = format!("expected a cell ({}) or ]", self.legend.expected);
                    return Err(word.refuse(&expected));
                }
            }
        }
        let end = self.reader.position();
        self.reader.skip(Token::Close)?;
        self.end_row(end)
    }

    /// Takes as many cells as the fast lane can, or else one with every check and message.
    fn take_cells(&mut self) -> Result<(), Error> {
        self.note_start_of_cell();
        if let Some(stretch) = self.cells.push_stretch(self.reader.bytes_at_hand()) {
            self.row_gaps.add_many(stretch.first_gap, stretch.numbers - 1);
            self.reader.skip_bytes(stretch.bytes, stretch.last_gap);
            return Ok(());
        }
        let word = self.reader.word()?;
        self.push(&word)
    }

    /// A cell starts a row, or else it ends a gap in one.
    fn note_start_of_cell(&mut self) {
        match self.row_start {
            Some(_) => self.row_gaps.add(self.reader.gap()),
            None => self.row_start = Some(self.reader.position()),
        }
    }

    fn push(&mut self, word: &Word) -> Result<(), Error> {
        let cell = self.cells.decode(word)?;
        if !self.cells.has_room() {
            self.check_one_reading()?;
            return Err(Error::at(word.position, self.cells.lack_of_room()));
        }
        self.cells.push(cell);
        Ok(())
    }

    fn end_row(&mut self, end: Position) -> Result<(), Error> {
        self.check_one_reading()?;
        self.forget_row();
        self.cells.end_row(end)
    }

    fn forget_row(&mut self) {
        self.row_start = None;
        self.row_gaps = RowGaps::default();
    }

    fn check_one_reading(&self) -> Result<(), Error> {
        let doubt = self.row_gaps.second_reading(self.brackets != Brackets::Nowhere);
        match (self.row_start, doubt) {
            (Some(start), Some(doubt)) => Err(Error::at(start, doubt)),
            _ => Ok(()),
        }
    }
}
