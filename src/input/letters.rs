//! One-letter commands up to the end of the input, handed over as they arrive and never stored.

use super::error::{Error, Position};
use super::reader::{Reader, Token};
use std::io::Read;

/// Gives `accept` every character but quotes, separators and blank space. If it declines one,
/// reading stops, and that character is returned with its position.
///
/// A character may be offered again after it was declined, so declining must change nothing.
pub(crate) fn read_letters<R: Read>(
    reader: &mut Reader<R>,
    mut accept: impl FnMut(char) -> bool,
) -> Result<Option<(char, Position)>, Error> {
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
                if !accept(c) {
                    return Ok(Some((c, position)));
                }
            }
        }
        reader.skip(token)?;
        if token != Token::LineEnd {
            // The rest of an unbroken run needs none of the checks above.
            reader.cursor.advance_in_bulk(|bytes| {
                let declined = |&byte: &u8| !byte.is_ascii_alphabetic() || !accept(byte.into());
                bytes.iter().position(declined).unwrap_or(bytes.len())
            });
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
