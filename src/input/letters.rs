//! One-letter commands up to the end of the input, handed over as they arrive and never stored.

use super::error::{Error, Position};
use super::reader::{Reader, Token};
use std::io::Read;

/// Gives `accept` the `meaning` of each letter, passing over quotes, separators and blank space.
/// Stops at a character that has no meaning or is declined, and returns it with its position.
///
/// A declined command may be offered a second time, so declining must change nothing.
pub(crate) fn read_letters<R: Read, T: Copy>(
    reader: &mut Reader<R>,
    meaning: impl Fn(char) -> Option<T>,
    mut accept: impl FnMut(T) -> bool,
) -> Result<Option<(char, Position)>, Error> {
    // A table, because the processor cannot predict a branch on a random letter.
    let mut by_byte = [None; 256];
    for byte in 0..128u8 {
        by_byte[usize::from(byte)] = meaning(char::from(byte));
    }
    let mut take_run = |bytes: &[u8]| {
        let stops = |&byte: &u8| !by_byte[usize::from(byte)].map_or(false, &mut accept);
        bytes.iter().position(stops).unwrap_or(bytes.len())
    };
    // A spreadsheet pads this line with separators to the width of the grid above it.
    reader.allow_padding = true;
    let mut open_quote = None;
    let mut token = reader.peek_past_lines()?;
    loop {
        let position = reader.cursor.position();
        match token {
            Token::End => break,
            Token::LineEnd if reader.typed && open_quote.is_none() => break,
            Token::LineEnd => {}
            Token::Open => return Ok(Some(('[', position))),
            Token::Close => return Ok(Some((']', position))),
            Token::Word(c) if is_quote(c) => open_quote = open_quote.xor(Some(position)),
            Token::Word(c) => {
                if !c.is_ascii() || take_run(&[c as u8]) == 0 {
                    return Ok(Some((c, position)));
                }
            }
        }
        reader.skip(token)?;
        if token != Token::LineEnd {
            // The rest of an unbroken run needs none of the checks above.
            reader.cursor.advance_in_bulk(&mut take_run);
        }
        token = reader.peek()?;
    }
    match open_quote {
        // Most likely the line was cut short when it was copied.
        Some(quote) => Err(Error::at(quote, "the input ends with this quote open".to_string())),
        None => Ok(None),
    }
}

fn is_quote(c: char) -> bool {
    ['\'', '"', '‘', '’', '“', '”'].contains(&c)
}
