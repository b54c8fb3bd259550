//! The comments, titles and labels that were skipped.
//!
//! Each gets a note. A title is also remembered for as long as it may turn out to have held data.

use super::cursor::Cursor;
use super::error::{Error, Position, excerpt, found};
use super::first_line::{Line, Vocabulary, classify, holds_numbers};
use std::io::Read;

pub(crate) const MAX_TITLE_BYTES: usize = 4096;
/// Without this limit, an endless stream of text would be skipped for ever.
const MAX_NOTES: usize = 10_000;

#[derive(Default)]
pub(crate) struct Skipped {
    pub notes: Vec<String>,
    /// Labels such as `array(` leave this many `)` to skip.
    pub open_parentheses: usize,
    last_title: Option<(Position, String)>,
    title_of_moves: Option<(Position, String)>,
    title_with_numbers: Option<Position>,
    /// The width of each line that may be a damaged row, and the error if the map is as wide.
    damaged_rows: Vec<(usize, Error)>,
}

impl Skipped {
    /// Skips what is not data at the start of a line, and says whether there was any.
    /// Titles stand only above the data.
    pub fn line_start<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        vocabulary: Option<Vocabulary>,
        is_above_data: bool,
    ) -> Result<bool, Error> {
        let line = cursor.look_ahead(MAX_TITLE_BYTES, |_| true)?;
        let kind = classify(&line, vocabulary);
        if let Line::Comment | Line::Title = kind {
            self.remember_if_damaged(cursor.position(), &line, vocabulary);
        }
        match kind {
            Line::Labelled(label) => self.label(cursor, label)?,
            Line::Comment if !is_above_data => self.skip(cursor, "comment", &line)?,
            Line::Comment => self.skip(cursor, "title", &line)?,
            Line::Title if is_above_data => self.title(cursor, line, vocabulary)?,
            Line::Title | Line::Data => return Ok(false),
        }
        Ok(true)
    }

    fn remember_if_damaged(&mut self, start: Position, line: &str, vocabulary: Option<Vocabulary>) {
        if let Some(cells) = vocabulary.and_then(|vocabulary| vocabulary.damaged_row(line)) {
            let advice = "correct it, or start the line with # and a space";
            let cause = format!("expected a cell, found {}: {}", found(cells[0]), advice);
            self.damaged_rows.push((cells.len(), Error::at(start, cause)));
        }
    }

    pub fn label<R: Read>(&mut self, cursor: &mut Cursor<R>, label: &str) -> Result<(), Error> {
        let count = |c| label.matches(c).count();
        self.open_parentheses += count('(').saturating_sub(count(')'));
        self.skip(cursor, "label", label)
    }

    fn title<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        title: String,
        vocabulary: Option<Vocabulary>,
    ) -> Result<(), Error> {
        let start = cursor.position();
        self.skip(cursor, "title", &title)?;
        self.open_parentheses += usize::from(title.trim_end().ends_with('('));
        if holds_numbers(&title) {
            self.title_with_numbers = Some(start);
        }
        if vocabulary.map_or(false, |vocabulary| vocabulary.is_only_moves(&title)) {
            self.title_of_moves = Some((start, title.clone()));
        }
        self.last_title = Some((start, title));
        Ok(())
    }

    fn skip<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        kind: &str,
        text: &str,
    ) -> Result<(), Error> {
        let start = cursor.position();
        let expected = if text.contains('\0') {
            format!("expected a {} line", kind)
        } else if text.len() > MAX_TITLE_BYTES {
            format!("a {} may have at most {} bytes", kind, MAX_TITLE_BYTES)
        } else if self.notes.len() == MAX_NOTES {
            format!("expected the data after {} {} lines", MAX_NOTES, kind)
        } else {
            let quoted = excerpt(if kind == "label" { text.trim_end() } else { text });
            self.notes.push(format!("skipped the {} on line {}: {}", kind, start.line, quoted));
            return cursor.advance_over(text);
        };
        Err(Error::at(start, format!("{}, found {}", expected, found(text))))
    }

    /// For an error about missing data: adds that a title may have held it.
    pub fn blame_title(&self, error: Error) -> Error {
        match self.title_with_numbers {
            Some(title) => error.with_remark(&format!(
                "line {} has numbers, but was skipped as a title",
                title.line
            )),
            None => error,
        }
    }

    /// For a map with nothing to show where it starts.
    pub fn check_first_row(&self, vocabulary: Vocabulary, width: usize) -> Result<(), Error> {
        let suspect = self.last_title.as_ref();
        refuse(
            suspect.filter(|(_, title)| vocabulary.may_end_in_row(title, width)),
            "may hold the first row of the map: remove its label, or start the line with #",
        )
    }

    /// For a map that may lack a row.
    pub fn check_damaged_rows(&self, width: usize) -> Result<(), Error> {
        match self.damaged_rows.iter().find(|row| row.0 == width) {
            Some((_, error)) => Err(error.clone()),
            None => Ok(()),
        }
    }

    /// For a map with nothing after it.
    pub fn check_no_moves_above(&self) -> Result<(), Error> {
        refuse(
            self.title_of_moves.as_ref(),
            "looks like the moves, which go below the map: move it, or start the line with #",
        )
    }
}

fn refuse(title: Option<&(Position, String)>, doubt: &str) -> Result<(), Error> {
    title.map_or(Ok(()), |(start, title)| {
        Err(Error::at(*start, format!("this title ({}) {}", excerpt(title), doubt)))
    })
}
