//! One-letter moves up to the end of the input, made as they arrive and never stored.

use super::characters::{is_letter, is_quote};
use super::error::{Error, Position, found};
use super::first_line::label_of_moves;
use super::gap::Gap;
use super::reader::{Reader, Token};
use super::skipped::MAX_TITLE_BYTES;
use std::io::Read;

/// A longer run of letters is a walk, even with a wrong letter in it.
const LONGEST_WORD: usize = 20;

/// What the letters of a walk stand for.
pub(crate) struct Alphabet<M> {
    pub meaning: fn(char) -> Option<M>,
    /// The letters in words, for errors.
    pub expected: &'static str,
}

/// Takes a walker from `start` through each move, passing over quotes, separators and blanks.
///
/// `step` gives `None` for a move that is not allowed, and `obstacle` then says why. It may be
/// offered that move twice, so a refusal must change nothing.
pub(crate) fn read_moves<R: Read, M: Copy, W: Copy>(
    reader: &mut Reader<R>,
    alphabet: &Alphabet<M>,
    start: W,
    step: impl FnMut(W, M) -> Option<W>,
    obstacle: impl Fn(W) -> String,
) -> Result<W, Error> {
    let mut by_byte = [None; 256];
    for byte in 0..128u8 {
        by_byte[usize::from(byte)] = (alphabet.meaning)(char::from(byte));
    }
    let mut walk = Walk { by_byte, step, walker: start, moves_made: 0 };
    let mut open_quote = skip_label(reader, alphabet)?;
    let mut token = reader.peek_past_lines()?;
    if token == Token::End {
        reader.skipped.check_no_moves_above()?;
    }
    let mut checked_line = None;
    loop {
        let position = reader.cursor.position();
        match reader.cursor.peek()? {
            None => break,
            Some('\n') if reader.typed && open_quote.is_none() => break,
            Some('\n') => {}
            Some(c) if is_quote(c) => open_quote = open_quote.xor(Some(position)),
            Some(c) => {
                if checked_line != Some(position.line) {
                    check_not_a_word(reader, alphabet, checked_line.is_none())?;
                    checked_line = Some(position.line);
                }
                if !c.is_ascii() || walk.take(&[c as u8]) == 0 {
                    let fault = match (alphabet.meaning)(c) {
                        Some(_) => format!("({}) {}", c, obstacle(walk.walker)),
                        None => alphabet.refuse(&c.to_string()),
                    };
                    let number = walk.moves_made + 1;
                    return Err(Error::at(position, format!("move {} {}", number, fault)));
                }
            }
        }
        reader.skip(token)?;
        if checked_line == Some(reader.cursor.position().line) {
            // The rest of an unbroken run needs none of the checks above.
            reader.cursor.advance_in_bulk(|bytes| walk.take(bytes));
        }
        token = reader.peek()?;
    }
    match open_quote {
        // Most likely the line was cut short when it was copied.
        Some(quote) => Err(Error::at(quote, "the input ends with this quote open".to_string())),
        None => Ok(walk.walker),
    }
}

impl<M> Alphabet<M> {
    fn has(&self, letter: char) -> bool {
        (self.meaning)(letter).is_some()
    }

    fn refuse(&self, text: &str) -> String {
        format!("must be {}, found {}", self.expected, found(text))
    }
}

/// Skips a label before the first move. Returns its place if it leaves a quote open.
fn skip_label<R: Read, M>(
    reader: &mut Reader<R>,
    alphabet: &Alphabet<M>,
) -> Result<Option<Position>, Error> {
    reader.in_moves = true;
    reader.peek_past_lines()?;
    let start = reader.cursor.position();
    let line = reader.cursor.look_ahead(MAX_TITLE_BYTES, |_| true)?;
    let label = match label_of_moves(&line, |c| alphabet.has(c)) {
        Some(label) => label,
        None => return Ok(None),
    };
    reader.skipped.label(&mut reader.cursor, label)?;
    reader.saw(Gap::Nothing);
    Ok(Some(start).filter(|_| label.matches(is_quote).count() % 2 == 1))
}

/// Refuses a line that starts with a word, such as `Saída`, before its `S` and `a` are walked.
fn check_not_a_word<R: Read, M>(
    reader: &mut Reader<R>,
    alphabet: &Alphabet<M>,
    is_first_line: bool,
) -> Result<(), Error> {
    let (mut length, mut is_all_moves) = (0, true);
    reader.cursor.scan_ahead(|c| {
        is_all_moves &= alphabet.has(c) || !is_letter(c);
        length += usize::from(is_letter(c));
        is_letter(c) && length <= LONGEST_WORD
    })?;
    if is_all_moves || !(2..=LONGEST_WORD).contains(&length) {
        return Ok(());
    }
    let word = reader.cursor.look_ahead(MAX_TITLE_BYTES, is_letter)?;
    // Where the moves are expected, `DSX` is a walk with a typo, and its `X` is pointed at.
    if is_first_line && (word == word.to_uppercase() || word == word.to_lowercase()) {
        return Ok(());
    }
    let cause = format!("moves {}", alphabet.refuse(&word));
    Err(Error::at(reader.cursor.position(), cause))
}

struct Walk<M, F, W> {
    /// A table, because the processor cannot predict a branch on a random letter.
    by_byte: [Option<M>; 256],
    step: F,
    walker: W,
    moves_made: u64,
}

impl<M: Copy, F: FnMut(W, M) -> Option<W>, W: Copy> Walk<M, F, W> {
    /// Makes the moves at the start of `bytes`, and says how many there were.
    #[inline(never)]
    fn take(&mut self, bytes: &[u8]) -> usize {
        // A local copy, in a function of its own, stays in the processor's registers.
        let mut walker = self.walker;
        let mut taken = 0;
        for &byte in bytes {
            match self.by_byte[usize::from(byte)].and_then(|next| (self.step)(walker, next)) {
                Some(moved) => walker = moved,
                None => break,
            }
            taken += 1;
        }
        self.walker = walker;
        self.moves_made += taken as u64;
        taken
    }
}
