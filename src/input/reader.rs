//! Words and brackets, and the rules for what may stand between them.

use super::cursor::{Cursor, is_blank};
use super::error::{Error, Position};
use super::titles::skip_title;
use super::word::Word;
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_BRACKET_DEPTH: usize = 2;

/// What comes next, once blanks, separators and titles are out of the way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Token {
    /// A word that starts with this character.
    Word(char),
    Open,
    Close,
    LineEnd,
    End,
}

/// What was read last, which decides whether a separator or a `]` may follow.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Previous {
    /// A word or a `]`.
    Item,
    /// A separator, or the start of a row.
    Boundary,
    Open,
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
    /// A line may end in any number of separators, not just one.
    pub(super) allow_padding: bool,
    /// What to tell someone who gives a code from another version of the problem.
    pub(crate) advice: &'static str,
    notes: Vec<String>,
    previous: Previous,
    last_data_line: Option<u64>,
    open_brackets: Vec<Position>,
    /// A separator with nothing before it: a mistake, if data follows on its line.
    stray_separator: Option<Position>,
}

impl<R: Read> Reader<R> {
    /// A reader for a file or a pipe. It reads to the end, and refuses data that is left over.
    pub fn new(source: R) -> Self {
        Reader {
            cursor: Cursor::new(source),
            typed: false,
            allow_padding: false,
            advice: "",
            notes: Vec::new(),
            previous: Previous::Boundary,
            last_data_line: None,
            open_brackets: Vec::new(),
            stray_separator: None,
        }
    }

    /// A reader for a terminal. It stops at the end of the line that completes the input.
    pub fn typed(source: R) -> Self {
        Reader { typed: true, ..Reader::new(source) }
    }

    /// A note for each title line that was skipped, for the user to see.
    pub fn notes(&self) -> &[String] {
        &self.notes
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
                Token::Word(_) | Token::Open => {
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
                Some(']') => break self.check_close()?,
                Some(c) if is_blank(c) => self.cursor.advance()?,
                Some(c) if is_separator(c) => self.skip_separator()?,
                Some(c) => {
                    let above_data = self.last_data_line.is_none();
                    if !(above_data && skip_title(&mut self.cursor, &mut self.notes)?) {
                        break Token::Word(c);
                    }
                }
            }
        };
        self.stray_separator.map_or(Ok(token), |position| Err(empty_cell(position)))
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
            Token::Word(_) => self.saw(Previous::Item),
            Token::Open => {
                self.open_brackets.push(self.cursor.position());
                self.saw(Previous::Open);
            }
            Token::Close => {
                self.open_brackets.pop();
                self.saw(Previous::Item);
            }
            Token::LineEnd | Token::End => {
                self.stray_separator = None;
                // Inside brackets a line end is only blank space, as in Python.
                if self.open_brackets.is_empty() {
                    self.previous = Previous::Boundary;
                }
            }
        }
        self.cursor.advance()
    }

    /// Takes the word that `peek` has just found. A bracket is taken as a word of its own,
    /// so that whoever did not expect it can quote it.
    pub(crate) fn word(&mut self) -> Result<Word, Error> {
        let mut word = Word::new(self.cursor.position());
        self.saw(Previous::Item);
        while let Some(c) = self.cursor.peek()? {
            let is_bracket = c == '[' || c == ']';
            if is_bracket && word.bytes().is_empty() {
                word.push(c);
            }
            if is_bracket || c == '\n' || is_blank(c) || is_separator(c) || !word.push(c) {
                break;
            }
            self.cursor.advance()?;
        }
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
                Token::Word(_) | Token::End => return self.next_word(),
                token => self.skip(token)?,
            }
        }
    }

    /// The error for input that stops too soon. It points at the last line that had data.
    pub(crate) fn ends_early(&self, when: &str) -> Error {
        Error::on_line(self.last_data_line.unwrap_or(1), format!("the input ends {}", when))
    }

    /// Records that data was read on this line.
    pub(super) fn saw(&mut self, previous: Previous) {
        self.previous = previous;
        self.last_data_line = Some(self.cursor.position().line);
    }

    fn skip_separator(&mut self) -> Result<(), Error> {
        let position = self.cursor.position();
        if self.previous == Previous::Item {
            self.previous = Previous::Boundary;
        } else if self.last_data_line == Some(position.line) && !self.allow_padding {
            return Err(empty_cell(position));
        } else {
            self.stray_separator.get_or_insert(position);
        }
        self.cursor.advance()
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
        if self.previous == Previous::Open {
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

pub(super) fn is_separator(c: char) -> bool {
    c == ',' || c == ';'
}

fn empty_cell(separator: Position) -> Error {
    Error::at(separator, "expected a value before this separator, found an empty cell".to_string())
}
