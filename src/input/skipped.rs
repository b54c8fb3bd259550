//! The comments, titles and labels that were skipped.
//!
//! Each gets a note. A title is also remembered for as long as it may turn out to have held data.

use super::characters::is_blank;
use super::cursor::Cursor;
use super::error::{Error, Position, excerpt, found};
use super::first_line::{Line, Vocabulary, classify, holds_numbers};
use std::io::Read;

const MAX_TITLE_BYTES: usize = 4096;
/// Without this limit, an endless stream of text would be skipped for ever.
const MAX_NOTES: usize = 10_000;
/// This is enough for any `dtype=…` of numpy.
const MAX_TYPE_BYTES: usize = 30;

#[derive(Default)]
pub(crate) struct Skipped {
    notes: Vec<String>,
    /// For each note, this has the line that it is about.
    lines_of_notes: Vec<u64>,
    /// Labels such as `array(` leave this many `)` to skip.
    open_parentheses: usize,
    last_title: Option<Title>,
    title_of_moves: Option<Title>,
    title_with_numbers: Option<Position>,
    damaged_rows: Vec<DamagedRow>,
}

enum Kind {
    Title,
    Comment,
    Label,
}

#[derive(Clone)]
struct Title {
    start: Position,
    text: String,
}

/// A line that was skipped, and that is a row of the map if the map is as wide.
struct DamagedRow {
    width: usize,
    error: Error,
}

/// Gives the rest of the line, or enough of it to show that it is too long for a title.
pub(crate) fn peek_line<R: Read>(cursor: &mut Cursor<R>) -> Result<String, Error> {
    cursor.look_ahead(MAX_TITLE_BYTES, |_| true)
}

impl Skipped {
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Skips what is not data at the start of a line, and says whether there was any.
    /// Titles stand only above the data.
    pub fn skip_line_start<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        vocabulary: Option<Vocabulary>,
        is_above_data: bool,
    ) -> Result<bool, Error> {
        let start = cursor.position();
        let line = peek_line(cursor)?;
        let kind = classify(&line, vocabulary);
        if let Line::Comment | Line::Title = kind {
            self.remember_if_damaged(start, &line, vocabulary);
        }
        match kind {
            Line::Labelled(label) => self.skip_label(cursor, label)?,
            Line::Comment => self.skip(cursor, Kind::Comment, &line)?,
            Line::Title if is_above_data => {
                self.skip(cursor, Kind::Title, &line)?;
                self.remember_title(Title { start, text: line }, vocabulary);
            }
            Line::Title | Line::Data => return Ok(false),
        }
        Ok(true)
    }

    pub fn skip_label<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        label: &str,
    ) -> Result<(), Error> {
        let opened = label.matches('(').count();
        let closed = label.matches(')').count();
        self.open_parentheses += opened.saturating_sub(closed);
        self.skip(cursor, Kind::Label, label)
    }

    /// Skips the `)` of `array([…])`, or the type that numpy may print before it. Says whether
    /// the text that starts with `first` was one of them.
    pub fn skip_end_of_call<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        first: char,
    ) -> Result<bool, Error> {
        if self.open_parentheses == 0 {
            return Ok(false);
        }
        if first == ')' {
            self.open_parentheses -= 1;
            cursor.advance()?;
            return Ok(true);
        }
        let is_in_type = |next: char| next.is_ascii_alphanumeric() || "=._".contains(next);
        let word = cursor.look_ahead(MAX_TYPE_BYTES, is_in_type)?;
        if !word.starts_with("dtype=") {
            return Ok(false);
        }
        cursor.advance_over(&word)?;
        Ok(true)
    }

    /// Steps over a text, and leaves a note of it.
    fn skip<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        kind: Kind,
        text: &str,
    ) -> Result<(), Error> {
        let start = cursor.position();
        let noun = match kind {
            Kind::Title => "title",
            Kind::Comment => "comment",
            Kind::Label => "label",
        };
        if let Some(expected) = self.reason_to_refuse(noun, text) {
            return Err(Error::at(start, format!("{}, found {}", expected, found(text))));
        }
        self.notes.push(format!("skipped the {} on line {}: {}", noun, start.line, quoted(text)));
        self.lines_of_notes.push(start.line);
        cursor.advance_over(text)
    }

    fn reason_to_refuse(&self, noun: &str, text: &str) -> Option<String> {
        if text.contains('\0') {
            Some(format!("expected a {} line", noun))
        } else if text.len() > MAX_TITLE_BYTES {
            Some(format!("a {} may have at most {} bytes", noun, MAX_TITLE_BYTES))
        } else if self.notes.len() == MAX_NOTES {
            Some(format!("expected the data after {} {} lines", MAX_NOTES, noun))
        } else {
            None
        }
    }

    fn remember_if_damaged(&mut self, start: Position, line: &str, vocabulary: Option<Vocabulary>) {
        if let Some(cells) = vocabulary.and_then(|vocabulary| vocabulary.damaged_row(line)) {
            let advice = "correct it, or start the line with # and a space";
            let cause = format!("expected a cell, found {}: {}", found(cells[0]), advice);
            let error = Error::at(start, cause);
            self.damaged_rows.push(DamagedRow { width: cells.len(), error });
        }
    }

    fn remember_title(&mut self, title: Title, vocabulary: Option<Vocabulary>) {
        if title.text.trim_end().ends_with('(') {
            self.open_parentheses += 1;
        }
        if holds_numbers(&title.text) {
            self.title_with_numbers = Some(title.start);
        }
        if vocabulary.map_or(false, |vocabulary| vocabulary.is_only_moves(&title.text)) {
            self.title_of_moves = Some(title.clone());
        }
        self.last_title = Some(title);
    }

    /// Adds to an error about missing data that a title may have held it.
    pub fn blame_title(&self, error: Error) -> Error {
        match self.title_with_numbers {
            Some(title) => {
                let remark = format!("line {} has numbers, but was skipped as a title", title.line);
                error.with_remark(&remark)
            }
            None => error,
        }
    }

    /// Fails if the last title may hold the first row. It is for a map with no brackets and no
    /// size.
    pub fn check_first_row(&mut self, vocabulary: Vocabulary, width: usize) -> Result<(), Error> {
        let doubt = "may hold the first row of the map: remove its label, or start the line with #";
        match &self.last_title {
            Some(title) if vocabulary.may_end_in_row(&title.text, width) => {
                let error = title.refuse(doubt);
                self.take_back_note(error)
            }
            _ => Ok(()),
        }
    }

    /// Fails if a line that was skipped looks like a row of this width, with an error in a cell.
    pub fn check_damaged_rows(&mut self, width: usize) -> Result<(), Error> {
        match self.damaged_rows.iter().find(|row| row.width == width) {
            Some(row) => {
                let error = row.error.clone();
                self.take_back_note(error)
            }
            None => Ok(()),
        }
    }

    /// Fails if a title looks like the moves. It is for a map with no moves below it.
    pub fn check_no_moves_above(&mut self) -> Result<(), Error> {
        let doubt =
            "looks like the moves, which go below the map: move it, or start the line with #";
        match &self.title_of_moves {
            Some(title) => {
                let error = title.refuse(doubt);
                self.take_back_note(error)
            }
            None => Ok(()),
        }
    }

    /// Fails with an error about a line that was skipped. That line then has no note.
    fn take_back_note(&mut self, error: Error) -> Result<(), Error> {
        if let Some(index) = self.lines_of_notes.iter().rposition(|&line| line == error.line) {
            self.lines_of_notes.remove(index);
            self.notes.remove(index);
        }
        Err(error)
    }
}

impl Title {
    fn refuse(&self, doubt: &str) -> Error {
        Error::at(self.start, format!("this title ({}) {}", quoted(&self.text), doubt))
    }
}

/// A web page leaves blanks at the end of a line, which would show as escapes.
fn quoted(text: &str) -> String {
    excerpt(text.trim_end_matches(is_blank))
}
