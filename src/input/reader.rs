//! Words and brackets, and the rules for what may stand between them.

use super::characters::{are_quote_pair, is_blank, is_quote, is_separator, starts_number};
use super::cursor::Cursor;
use super::error::{Error, Position};
use super::first_line::Vocabulary;
use super::gap::Gap;
use super::skipped::{Skipped, peek_line};
use super::word::Word;
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_BRACKET_DEPTH: usize = 2;

/// What comes next, once blanks, separators and titles are out of the way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Token {
    /// A word that starts as a number does, inside quotes or not.
    Number,
    /// Any other word.
    Text,
    Open,
    Close,
    LineEnd,
    End,
}

impl Token {
    pub fn ends_line(self) -> bool {
        self == Token::LineEnd || self == Token::End
    }
}

/// A cell with no value. It is only padding if its row has no more data.
#[derive(Clone, Copy)]
struct EmptyCell {
    position: Position,
    /// Where the value should have been, in words.
    place: &'static str,
}

/// One problem's input, in any of the forms in which people save or type it.
///
/// It reads through a fixed buffer of its own, so the source needs no `BufReader`.
///
/// ```
/// use gabarito::{input::Reader, problems::battle};
///
/// let mut reader = Reader::new("Entrada:\r\n21; 7; 101; 12\r\n".as_bytes());
/// let error = battle::solve(&mut reader).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 8: A2 must be from 1 to 100, found 101");
/// assert_eq!(reader.notes(), ["skipped the title on line 1: Entrada:"]);
/// ```
pub struct Reader<R> {
    cursor: Cursor<R>,
    /// A person is typing, so there is no end of file to wait for.
    is_typed: bool,
    /// Only a problem that takes lists has this.
    vocabulary: Option<Vocabulary>,
    advice: &'static str,
    /// The moves have begun, so quotes and letters are left to whoever reads them.
    is_in_moves: bool,
    skipped: Skipped,
    gap: Gap,
    last_data_line: Option<u64>,
    open_brackets: Vec<Position>,
    empty_cell: Option<EmptyCell>,
}

impl<R: Read> Reader<R> {
    /// Makes a reader for a file or a pipe. It reads to the end, and refuses leftover data.
    pub fn new(source: R) -> Self {
        Reader {
            cursor: Cursor::new(source),
            is_typed: false,
            vocabulary: None,
            advice: "",
            is_in_moves: false,
            skipped: Skipped::default(),
            gap: Gap::LineStart,
            last_data_line: None,
            open_brackets: Vec::new(),
            empty_cell: None,
        }
    }

    /// Makes a reader for a terminal. It stops at the end of the line that completes the input.
    pub fn typed(source: R) -> Self {
        Reader { is_typed: true, ..Reader::new(source) }
    }

    /// Gives a note for each title, comment or label that was skipped, for the user to see.
    pub fn notes(&self) -> &[String] {
        self.skipped.notes()
    }

    /// Reads the next whole number, which the statement calls `name` and limits to `range`.
    ///
    /// `T` is any integer type. A minus sign is taken only if the range has negative numbers.
    ///
    /// ```
    /// use gabarito::input::Reader;
    ///
    /// let mut reader = Reader::new("-40\n300\n".as_bytes());
    /// assert_eq!(reader.whole_number("T", -50..=50), Ok(-40));
    /// let error = reader.whole_number::<u8>("N", 1..=200).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 1: N must be from 1 to 200, found 300");
    /// assert_eq!(reader.finish("N"), Ok(()));
    /// ```
    pub fn whole_number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        match self.next_word()? {
            Some(word) => word.number_in(name, range),
            None => {
                let (low, high) = range.into_inner();
                Err(self.ends_early(&format!("before {} (from {} to {})", name, low, high)))
            }
        }
    }

    /// Checks that the input has ended. The error calls the value that was read last `last`.
    pub fn finish(&mut self, last: &str) -> Result<(), Error> {
        loop {
            let token = self.peek()?;
            match token {
                Token::End => return Ok(()),
                Token::LineEnd if self.is_typed && !self.is_in_brackets() => return Ok(()),
                Token::LineEnd | Token::Close => self.skip(token)?,
                Token::Number | Token::Text | Token::Open => {
                    let word = self.word()?;
                    return Err(word.refuse(&format!("expected the input to end after {}", last)));
                }
            }
        }
    }
}

/// What the rest of the crate may tell a reader, and ask of it.
impl<R: Read> Reader<R> {
    /// Sets what to tell someone who gives a code from another version of the problem.
    pub(crate) fn with_advice(self, advice: &'static str) -> Self {
        Reader { advice, ..self }
    }

    /// From here on, `mapa = [0, 11]` is data with a label, and no title.
    pub(crate) fn expect_lists(&mut self, vocabulary: Vocabulary) {
        self.vocabulary = Some(vocabulary);
    }

    pub(super) fn expect_moves(&mut self) {
        self.is_in_moves = true;
    }

    pub(super) fn advice(&self) -> &'static str {
        self.advice
    }

    pub(super) fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub(super) fn position(&self) -> Position {
        self.cursor.position()
    }

    /// Gives what has stood since the last value.
    pub(super) fn gap(&self) -> Gap {
        self.gap
    }

    pub(super) fn skipped(&mut self) -> &mut Skipped {
        &mut self.skipped
    }

    /// Moves up to the next token, which stays unread.
    pub(super) fn peek(&mut self) -> Result<Token, Error> {
        let token = self.find_token()?;
        let is_data = token == Token::Number || token == Token::Text || token == Token::Open;
        match self.empty_cell {
            Some(cell) if is_data => Err(self.refuse_empty_cell(cell)),
            _ => Ok(token),
        }
    }

    /// Does what `peek` does, but goes on past line ends.
    pub(super) fn peek_past_lines(&mut self) -> Result<Token, Error> {
        loop {
            match self.peek()? {
                Token::LineEnd => self.skip(Token::LineEnd)?,
                token => return Ok(token),
            }
        }
    }

    pub(super) fn peek_character(&mut self) -> Result<Option<char>, Error> {
        self.cursor.peek()
    }

    pub(super) fn peek_line(&mut self) -> Result<String, Error> {
        peek_line(&mut self.cursor)
    }

    pub(super) fn peek_into(
        &mut self,
        characters: &mut [Option<char>],
        belongs: fn(char) -> bool,
    ) -> Result<(), Error> {
        self.cursor.peek_into(characters, belongs)
    }

    pub(super) fn bytes_at_hand(&self) -> &[u8] {
        self.cursor.bytes_at_hand()
    }

    /// Steps over data among the bytes at hand, which ends in this gap.
    pub(super) fn skip_bytes(&mut self, count: usize, gap: Gap) {
        self.cursor.advance_bytes(count);
        self.saw_data(gap);
    }

    pub(super) fn skip_label(&mut self, label: &str) -> Result<(), Error> {
        self.skipped.skip_label(&mut self.cursor, label)?;
        self.saw_data(Gap::Nothing);
        Ok(())
    }

    /// Steps over one character: the token that `peek` has just returned, or a word's first.
    pub(super) fn skip(&mut self, token: Token) -> Result<(), Error> {
        match token {
            Token::Number | Token::Text => self.saw_data(Gap::Nothing),
            Token::Open => {
                self.open_brackets.push(self.position());
                self.saw_data(Gap::ListStart);
            }
            Token::Close => {
                self.open_brackets.pop();
                self.empty_cell = None;
                self.saw_data(Gap::Nothing);
            }
            Token::LineEnd | Token::End => self.saw_line_end(),
        }
        self.cursor.advance()
    }

    /// Takes the word that `peek` has just found.
    pub(super) fn word(&mut self) -> Result<Word, Error> {
        let word = Word::read(&mut self.cursor)?;
        // A comma next to a quote is never a decimal one.
        let gap = if word.ends_as_a_number() { Gap::Nothing } else { Gap::Blank };
        self.saw_data(gap);
        Ok(word)
    }

    /// Takes the next word, on whatever line it is.
    pub(super) fn next_word(&mut self) -> Result<Option<Word>, Error> {
        match self.peek_past_lines()? {
            Token::End => Ok(None),
            _ => Ok(Some(self.word()?)),
        }
    }

    /// Takes the next word of an input in which brackets only have to balance.
    pub(crate) fn next_word_past_brackets(&mut self) -> Result<Option<Word>, Error> {
        loop {
            match self.peek()? {
                Token::Number | Token::Text | Token::End => return self.next_word(),
                token => self.skip(token)?,
            }
        }
    }

    /// Makes the error for input that stops too soon. It points at the last line that had data.
    pub(crate) fn ends_early(&self, when: &str) -> Error {
        let line = self.last_data_line.unwrap_or(1);
        self.skipped.blame_title(Error::on_line(line, format!("the input ends {}", when)))
    }
}

/// How a reader finds the next token.
impl<R: Read> Reader<R> {
    fn find_token(&mut self) -> Result<Token, Error> {
        while let Some(character) = self.cursor.peek()? {
            match character {
                '\n' => return Ok(Token::LineEnd),
                '[' => return self.check_open(),
                ']' => return self.check_close(),
                _ if starts_number(character) => return Ok(Token::Number),
                _ if is_blank(character) || is_separator(character) => {
                    self.skip_in_gap(character)?;
                }
                _ => {
                    let has_skipped = self.skip_text(character)?;
                    if !has_skipped {
                        return self.kind_of_word(character);
                    }
                }
            }
        }
        self.check_end()
    }

    /// Records that data was read on this line, and what has followed it.
    fn saw_data(&mut self, gap: Gap) {
        self.gap = gap;
        self.last_data_line = Some(self.position().line);
    }

    fn saw_line_end(&mut self) {
        // Inside brackets a line end is only blank space, as in Python, and ends no row.
        self.gap = if self.is_in_brackets() { self.gap.with(' ') } else { Gap::LineStart };
        let row_goes_on = self.is_in_brackets() && self.line_has_data();
        if !row_goes_on {
            self.empty_cell = None;
        }
    }

    fn saw_empty_cell(&mut self, place: &'static str) {
        if self.empty_cell.is_none() {
            self.empty_cell = Some(EmptyCell { position: self.position(), place });
        }
    }

    fn is_in_brackets(&self) -> bool {
        !self.open_brackets.is_empty()
    }

    fn is_above_data(&self) -> bool {
        self.last_data_line.is_none()
    }

    fn line_has_data(&self) -> bool {
        self.last_data_line == Some(self.position().line)
    }

    fn line_has_no_cell(&self) -> bool {
        !self.line_has_data() && self.empty_cell.is_none()
    }

    fn skip_in_gap(&mut self, character: char) -> Result<(), Error> {
        if is_separator(character) && !self.gap.may_take_separator() {
            self.saw_empty_cell("before this separator");
        }
        self.gap = self.gap.with(character);
        self.cursor.advance()
    }

    /// Skips text that starts with `first` and is not data. Says whether there was any.
    fn skip_text(&mut self, first: char) -> Result<bool, Error> {
        if !self.is_in_brackets() {
            let has_skipped = self.skipped.skip_end_of_call(&mut self.cursor, first)?;
            if has_skipped {
                return Ok(true);
            }
        }
        if is_quote(first) && !self.is_in_moves && self.is_at_empty_quotes(first)? {
            self.saw_empty_cell("inside these quotes");
            self.cursor.advance_over("''")?;
            return Ok(true);
        }
        let is_above_data = self.is_above_data();
        let starts_line = is_above_data || self.line_has_no_cell();
        if starts_line && (first == '#' || !self.is_in_moves) {
            return self.skipped.skip_line_start(&mut self.cursor, self.vocabulary, is_above_data);
        }
        Ok(false)
    }

    /// Says whether the quote that comes next starts a cell with nothing in it, as in `"",`.
    fn is_at_empty_quotes(&mut self, open: char) -> Result<bool, Error> {
        let [_, close, after] = self.next_three()?;
        if !close.map_or(false, |close| are_quote_pair(open, close)) {
            return Ok(false);
        }
        // On a line of its own, `""` is the way to write no moves.
        let has_moves = self.vocabulary.map_or(false, |vocabulary| vocabulary.is_move.is_some());
        let may_be_moves = has_moves && self.line_has_no_cell();
        match after {
            Some(after) if is_separator(after) || after == ']' => Ok(true),
            Some(after) if !is_blank(after) => Ok(false),
            _ => Ok(!may_be_moves),
        }
    }

    /// A number may stand in quotes, and even after a blank in them.
    fn kind_of_word(&mut self, first: char) -> Result<Token, Error> {
        if !is_quote(first) {
            return Ok(Token::Text);
        }
        let [_, second, third] = self.next_three()?;
        let inside = if second.map_or(false, is_blank) { third } else { second };
        Ok(if inside.map_or(false, starts_number) { Token::Number } else { Token::Text })
    }

    fn next_three(&mut self) -> Result<[Option<char>; 3], Error> {
        let mut characters = [None; 3];
        self.cursor.peek_into(&mut characters, |_| true)?;
        Ok(characters)
    }

    fn refuse_empty_cell(&self, cell: EmptyCell) -> Error {
        let cause = format!("expected a value {}, found an empty cell", cell.place);
        let error = Error::at(cell.position, cause);
        // Under a label in a spreadsheet, the cells of the first column are empty.
        if self.is_above_data() { self.skipped.blame_title(error) } else { error }
    }

    fn check_open(&mut self) -> Result<Token, Error> {
        if self.open_brackets.len() == MAX_BRACKET_DEPTH {
            let expected = format!("brackets may be at most {} deep", MAX_BRACKET_DEPTH);
            return Err(self.word()?.refuse(&expected));
        }
        Ok(Token::Open)
    }

    fn check_close(&mut self) -> Result<Token, Error> {
        if !self.is_in_brackets() {
            return Err(self.word()?.refuse("there is no open [ to close"));
        }
        if self.gap == Gap::ListStart {
            return Err(self.word()?.refuse("expected a number inside the brackets"));
        }
        Ok(Token::Close)
    }

    fn check_end(&self) -> Result<Token, Error> {
        match self.open_brackets.last() {
            Some(&open) => Err(Error::at(open, "the input ends with no ] for this [".to_string())),
            None => Ok(Token::End),
        }
    }
}
