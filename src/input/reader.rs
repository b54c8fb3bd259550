//! Words and brackets, and the rules for what may stand between them.

use super::characters::{are_quote_pair, is_blank, is_quote, is_separator};
use super::characters::{is_zero_width, starts_number};
use super::cursor::Cursor;
use super::error::{Error, Position};
use super::first_line::Vocabulary;
use super::gap::Gap;
use super::skipped::Skipped;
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
    pub(super) cursor: Cursor<R>,
    /// A person is typing, so there is no end of file to wait for.
    pub(super) typed: bool,
    /// A problem that takes lists sets this before it reads.
    pub(crate) vocabulary: Option<Vocabulary>,
    /// What to tell someone who gives a code from another version of the problem.
    pub(crate) advice: &'static str,
    /// The moves have begun, so quotes and letters are left to whoever reads them.
    pub(super) in_moves: bool,
    pub(super) skipped: Skipped,
    pub(super) gap: Gap,
    last_data_line: Option<u64>,
    open_brackets: Vec<Position>,
    /// A cell with no value, and its place in words. It is padding if its row has no more data.
    empty_cell: Option<(Position, &'static str)>,
}

impl<R: Read> Reader<R> {
    /// A reader for a file or a pipe. It reads to the end, and refuses data that is left over.
    pub fn new(source: R) -> Self {
        Reader {
            cursor: Cursor::new(source),
            typed: false,
            vocabulary: None,
            advice: "",
            in_moves: false,
            skipped: Skipped::default(),
            gap: Gap::LineStart,
            last_data_line: None,
            open_brackets: Vec::new(),
            empty_cell: None,
        }
    }

    /// A reader for a terminal. It stops at the end of the line that completes the input.
    pub fn typed(source: R) -> Self {
        Reader { typed: true, ..Reader::new(source) }
    }

    /// A note for each title, comment or label that was skipped, for the user to see.
    pub fn notes(&self) -> &[String] {
        &self.skipped.notes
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
            match self.peek()? {
                Token::End => return Ok(()),
                Token::LineEnd if self.typed && self.open_brackets.is_empty() => return Ok(()),
                token @ Token::LineEnd | token @ Token::Close => self.skip(token)?,
                Token::Number | Token::Text | Token::Open => {
                    let expected = format!("expected the input to end after {}", last);
                    return Err(self.word()?.refuse(&expected));
                }
            }
        }
    }

    /// Moves up to the next token, which stays unread.
    pub(crate) fn peek(&mut self) -> Result<Token, Error> {
        let token = loop {
            match self.cursor.peek()? {
                None => return self.check_end(),
                Some('\n') => return Ok(Token::LineEnd),
                Some('[') => break self.check_open()?,
                Some(']') => return self.check_close(),
                Some(c) if is_blank(c) || is_separator(c) => self.skip_in_gap(c)?,
                Some(c) if starts_number(c) => break Token::Number,
                Some(c) => {
                    if !self.skip_text(c)? {
                        let is_quoted_number = is_quote(c) && self.number_follows_quote()?;
                        break if is_quoted_number { Token::Number } else { Token::Text };
                    }
                }
            }
        };
        self.empty_cell.map_or(Ok(token), |(position, place)| {
            let cause = format!("expected a value {}, found an empty cell", place);
            let error = Error::at(position, cause);
            // Under a label in a spreadsheet, the cells of the first column are empty.
            Err(if self.last_data_line.is_none() { self.skipped.blame_title(error) } else { error })
        })
    }

    /// Like `peek`, but goes on past line ends.
    pub(crate) fn peek_past_lines(&mut self) -> Result<Token, Error> {
        loop {
            match self.peek()? {
                Token::LineEnd => self.skip(Token::LineEnd)?,
                token => return Ok(token),
            }
        }
    }

    /// Steps over one character: the token that `peek` has just returned, or a word's first.
    pub(crate) fn skip(&mut self, token: Token) -> Result<(), Error> {
        match token {
            Token::Number | Token::Text => self.saw(Gap::Nothing),
            Token::Open => {
                self.open_brackets.push(self.cursor.position());
                self.saw(Gap::ListStart);
            }
            Token::Close => {
                self.open_brackets.pop();
                self.empty_cell = None;
                self.saw(Gap::Nothing);
            }
            Token::LineEnd | Token::End => {
                // Inside brackets a line end is only blank space, as in Python, and ends no row.
                let in_list = !self.open_brackets.is_empty();
                self.gap = if in_list { self.gap.with(' ') } else { Gap::LineStart };
                if !(in_list && self.line_has_data()) {
                    self.empty_cell = None;
                }
            }
        }
        self.cursor.advance()
    }

    /// Takes the word that `peek` has just found. A bracket is taken as a word of its own,
    /// so that whoever did not expect it can quote it.
    pub(crate) fn word(&mut self) -> Result<Word, Error> {
        let mut word = Word::new(self.cursor.position());
        let (mut last, mut in_quotes) = (None, false);
        while let Some(c) = self.cursor.peek()? {
            let is_bracket = c == '[' || c == ']';
            // Nobody can see such a blank, so it must not cut a number in two.
            let is_hidden = is_zero_width(c) && last.map_or(false, starts_number);
            let is_gap = (is_blank(c) && !is_hidden) || is_separator(c);
            if is_bracket && last.is_none() {
                word.push(c);
            }
            if is_bracket || c == '\n' || (is_gap && !in_quotes) || !word.push(c) {
                break;
            }
            if is_quote(c) {
                in_quotes = last.is_none();
            }
            last = if is_hidden { last } else { Some(c) };
            self.cursor.advance()?;
        }
        // A comma next to a quote is never a decimal one.
        self.saw(if last.map_or(false, starts_number) { Gap::Nothing } else { Gap::Blank });
        Ok(word)
    }

    /// Takes the next word, on whatever line it is.
    pub(crate) fn next_word(&mut self) -> Result<Option<Word>, Error> {
        match self.peek_past_lines()? {
            Token::End => Ok(None),
            _ => self.word().map(Some),
        }
    }

    /// Like `next_word`, for input in which brackets only have to balance.
    pub(crate) fn next_word_past_brackets(&mut self) -> Result<Option<Word>, Error> {
        loop {
            match self.peek()? {
                Token::Number | Token::Text | Token::End => return self.next_word(),
                token => self.skip(token)?,
            }
        }
    }

    /// The error for input that stops too soon. It points at the last line that had data.
    pub(crate) fn ends_early(&self, when: &str) -> Error {
        let line = self.last_data_line.unwrap_or(1);
        self.skipped.blame_title(Error::on_line(line, format!("the input ends {}", when)))
    }

    /// Records that data was read on this line, and what has followed it.
    pub(super) fn saw(&mut self, gap: Gap) {
        self.gap = gap;
        self.last_data_line = Some(self.cursor.position().line);
    }

    fn line_has_data(&self) -> bool {
        self.last_data_line == Some(self.cursor.position().line)
    }

    fn skip_in_gap(&mut self, c: char) -> Result<(), Error> {
        if is_separator(c) && !self.gap.may_take_separator() {
            self.empty_cell.get_or_insert((self.cursor.position(), "before this separator"));
        }
        self.gap = self.gap.with(c);
        self.cursor.advance()
    }

    /// Skips text that starts with `c` and is not data. Says whether there was any.
    fn skip_text(&mut self, c: char) -> Result<bool, Error> {
        let is_above_data = self.last_data_line.is_none();
        let starts_line = is_above_data || (!self.line_has_data() && self.empty_cell.is_none());
        let may_open_line = starts_line && (c == '#' || !self.in_moves);
        Ok(self.skip_end_of_call(c)?
            || (is_quote(c) && !self.in_moves && self.skip_empty_quotes(c)?)
            || (may_open_line
                && self.skipped.line_start(&mut self.cursor, self.vocabulary, is_above_data)?))
    }

    /// The `)` of `array([…])`, and the type that numpy may print before it.
    fn skip_end_of_call(&mut self, c: char) -> Result<bool, Error> {
        if self.skipped.open_parentheses == 0 || !self.open_brackets.is_empty() {
            return Ok(false);
        }
        let word =
            self.cursor.look_ahead(30, |c| c.is_ascii_alphanumeric() || "=._".contains(c))?;
        if c == ')' {
            self.skipped.open_parentheses -= 1;
            self.cursor.advance()?;
        } else if word.starts_with("dtype=") {
            self.cursor.advance_over(&word)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn skip_empty_quotes(&mut self, open: char) -> Result<bool, Error> {
        let [_, close, after] = self.cursor.next_three()?;
        let has_moves = self.vocabulary.map_or(false, |vocabulary| vocabulary.is_move.is_some());
        // On a line of its own, `""` is the way to write no moves.
        let may_be_moves = has_moves && !self.line_has_data() && self.empty_cell.is_none();
        let is_cell = close.map_or(false, |close| are_quote_pair(open, close))
            && (after.map_or(false, |c| is_separator(c) || c == ']')
                || (after.map_or(true, is_blank) && !may_be_moves));
        if is_cell {
            self.empty_cell.get_or_insert((self.cursor.position(), "inside these quotes"));
            self.cursor.advance_over("''")?;
        }
        Ok(is_cell)
    }

    fn number_follows_quote(&mut self) -> Result<bool, Error> {
        let [_, second, third] = self.cursor.next_three()?;
        Ok(second.filter(|&c| !is_blank(c)).or(third).map_or(false, starts_number))
    }

    fn check_open(&mut self) -> Result<Token, Error> {
        if self.open_brackets.len() == MAX_BRACKET_DEPTH {
            let expected = format!("brackets may be at most {} deep", MAX_BRACKET_DEPTH);
            return Err(self.word()?.refuse(&expected));
        }
        Ok(Token::Open)
    }

    fn check_close(&mut self) -> Result<Token, Error> {
        if self.open_brackets.is_empty() {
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
