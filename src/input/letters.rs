//! One-letter moves up to the end of the input, made as they arrive and never stored.

use super::error::{Error, found};
use super::reader::{Reader, Token};
use std::io::Read;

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
    let expected = alphabet.expected;
    let mut by_byte = [None; 256];
    for byte in 0..128u8 {
        by_byte[usize::from(byte)] = (alphabet.meaning)(char::from(byte));
    }
    let mut walk = Walk { by_byte, step, walker: start, moves_made: 0 };
    // A spreadsheet pads this line with separators to the width of the grid above it.
    reader.allow_padding = true;
    let mut open_quote = None;
    let mut token = reader.peek_past_lines()?;
    loop {
        let position = reader.cursor.position();
        match reader.cursor.peek()? {
            None => break,
            Some('\n') if reader.typed && open_quote.is_none() => break,
            Some('\n') => {}
            Some(c) if is_quote(c) => open_quote = open_quote.xor(Some(position)),
            Some(c) => {
                if !c.is_ascii() || walk.take(&[c as u8]) == 0 {
                    let fault = match (alphabet.meaning)(c) {
                        Some(_) => format!("({}) {}", c, obstacle(walk.walker)),
                        None => format!("must be {}, found {}", expected, found(&c.to_string())),
                    };
                    let number = walk.moves_made + 1;
                    return Err(Error::at(position, format!("move {} {}", number, fault)));
                }
            }
        }
        reader.skip(token)?;
        if token != Token::LineEnd {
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

fn is_quote(c: char) -> bool {
    ['\'', '"', '‘', '’', '“', '”'].contains(&c)
}
