//! One-letter moves up to the end of the input, made as they arrive and never stored.

use super::characters::{is_letter, is_quote};
use super::error::{Error, Position, found};
use super::first_line::label_of_moves;
use super::gap::Gap;
use super::reader::{Reader, Token};
use std::io::Read;

/// A longer run of letters is a walk, even with a wrong letter in it.
const LONGEST_WORD: usize = 20;

/// What the letters of a walk stand for.
pub(crate) struct Alphabet<Move> {
    pub meaning: fn(char) -> Option<Move>,
    /// The letters in words, for errors.
    pub expected: &'static str,
}

/// Takes a walker from `start` through each move, passing over quotes, separators and blanks.
///
/// `step` gives `None` for a move that is not allowed, and `obstacle` then says why. It may be
/// offered that move twice, so a refusal must change nothing.
pub(crate) fn read_moves<R: Read, Move: Copy, Walker: Copy>(
    reader: &mut Reader<R>,
    alphabet: &Alphabet<Move>,
    start: Walker,
    step: impl FnMut(Walker, Move) -> Option<Walker>,
    obstacle: fn(Walker) -> String,
) -> Result<Walker, Error> {
    let mut walk = Walk::new(alphabet, start, step, obstacle);
    reader.expect_moves();
    let mut open_quote = skip_label(reader, alphabet)?;
    let mut token = reader.peek_past_lines()?;
    if token == Token::End {
        reader.skipped().check_no_moves_above()?;
    }

    let mut line_of_last_move = None;
    while let Some(character) = reader.peek_character()? {
        let position = reader.position();
        if character == '\n' {
            if reader.is_typed() && open_quote.is_none() {
                break;
            }
        } else if is_quote(character) {
            open_quote = if open_quote.is_none() { Some(position) } else { None };
        } else {
            if line_of_last_move != Some(position.line) {
                check_not_a_word(reader, alphabet, line_of_last_move.is_none())?;
            }
            line_of_last_move = Some(position.line);
            walk.take_one(character, position)?;
        }
        reader.skip(token)?;

        if line_of_last_move == Some(reader.position().line) {
            // The rest of an unbroken run needs none of the checks above.
            let taken = walk.take(reader.bytes_at_hand());
            reader.skip_bytes(taken, Gap::Nothing);
        }
        token = reader.peek()?;
    }
    match open_quote {
        // Most likely the line was cut short when it was copied.
        Some(quote) => Err(Error::at(quote, "the input ends with this quote open".to_string())),
        None => Ok(walk.walker),
    }
}

impl<Move> Alphabet<Move> {
    fn has(&self, letter: char) -> bool {
        (self.meaning)(letter).is_some()
    }

    fn refuse(&self, text: &str) -> String {
        format!("must be {}, found {}", self.expected, found(text))
    }
}

/// Skips a label before the first move. Returns its place if it leaves a quote open.
fn skip_label<R: Read, Move>(
    reader: &mut Reader<R>,
    alphabet: &Alphabet<Move>,
) -> Result<Option<Position>, Error> {
    reader.peek_past_lines()?;
    let start = reader.position();
    let line = reader.peek_line()?;
    let label = match label_of_moves(&line, |letter| alphabet.has(letter)) {
        Some(label) => label,
        None => return Ok(None),
    };
    reader.skip_label(label)?;
    let leaves_quote_open = label.matches(is_quote).count() % 2 == 1;
    Ok(if leaves_quote_open { Some(start) } else { None })
}

/// Refuses a line that starts with a word, such as `Saída`, before its `S` and `a` are walked.
fn check_not_a_word<R: Read, Move>(
    reader: &mut Reader<R>,
    alphabet: &Alphabet<Move>,
    is_first_line: bool,
) -> Result<(), Error> {
    let mut letters = [None; LONGEST_WORD + 1];
    reader.peek_into(&mut letters, is_letter)?;
    let length = letters.iter().flatten().count();
    let is_all_moves = letters.iter().flatten().all(|&letter| alphabet.has(letter));
    if is_all_moves || length == 1 || length > LONGEST_WORD {
        return Ok(());
    }
    let word: String = letters.iter().flatten().collect();
    // Where the moves are expected, `DSX` is a walk with a typo, and its `X` is pointed at.
    if is_first_line && (word == word.to_uppercase() || word == word.to_lowercase()) {
        return Ok(());
    }
    let cause = format!("moves {}", alphabet.refuse(&word));
    Err(Error::at(reader.position(), cause))
}

struct Walk<'a, Move, Walker, Step> {
    alphabet: &'a Alphabet<Move>,
    /// The alphabet is also kept as a table, since no processor can predict a random letter.
    by_byte: [Option<Move>; 256],
    step: Step,
    obstacle: fn(Walker) -> String,
    walker: Walker,
    moves_made: u64,
}

impl<'a, Move: Copy, Walker: Copy, Step> Walk<'a, Move, Walker, Step>
where
    Step: FnMut(Walker, Move) -> Option<Walker>,
{
    fn new(
        alphabet: &'a Alphabet<Move>,
        walker: Walker,
        step: Step,
        obstacle: fn(Walker) -> String,
    ) -> Self {
        let mut by_byte = [None; 256];
        for byte in 0..128_u8 {
            by_byte[usize::from(byte)] = (alphabet.meaning)(char::from(byte));
        }
        Walk { alphabet, by_byte, step, obstacle, walker, moves_made: 0 }
    }

    /// Makes one move, or says what is wrong with it.
    fn take_one(&mut self, letter: char, position: Position) -> Result<(), Error> {
        let taken = if letter.is_ascii() { self.take(&[letter as u8]) } else { 0 };
        if taken == 1 {
            return Ok(());
        }
        let mistake = if self.alphabet.has(letter) {
            format!("({}) {}", letter, (self.obstacle)(self.walker))
        } else {
            self.alphabet.refuse(&letter.to_string())
        };
        Err(Error::at(position, format!("move {} {}", self.moves_made + 1, mistake)))
    }

    /// Makes the moves at the start of `bytes`, and says how many there were.
    #[inline(never)]
    fn take(&mut self, bytes: &[u8]) -> usize {
        // A local copy, in a function of its own, stays in the processor's registers.
        let mut walker = self.walker;
        let mut taken = 0;
        for &byte in bytes {
            let next_move = match self.by_byte[usize::from(byte)] {
                Some(next_move) => next_move,
                None => break,
            };
            match (self.step)(walker, next_move) {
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
