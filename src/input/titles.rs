//! The headings that get copied along with an example, such as `Entrada:`.

use super::cursor::Cursor;
use super::error::{Error, excerpt, found};
use std::io::Read;

const MAX_TITLE_BYTES: usize = 4096;
/// Without this limit, an endless stream of text would be skipped for ever.
const MAX_TITLES: usize = 10_000;

/// Skips the rest of the line if it is a title, and leaves a note that it did.
pub(crate) fn skip_title<R: Read>(
    cursor: &mut Cursor<R>,
    notes: &mut Vec<String>,
) -> Result<bool, Error> {
    if !starts_title(cursor)? {
        return Ok(false);
    }
    let start = cursor.position();
    let refuse = |expected: String, title: &str| {
        Err(Error::at(start, format!("{}, found {}", expected, found(title))))
    };
    let mut title = String::new();
    while let Some(c) = cursor.peek()?.filter(|&c| c != '\n') {
        title.push(c);
        if c == '\0' {
            return refuse("expected a title line".to_string(), &title);
        }
        if title.len() > MAX_TITLE_BYTES {
            return refuse(format!("a title may have at most {} bytes", MAX_TITLE_BYTES), &title);
        }
        cursor.advance()?;
    }
    if notes.len() == MAX_TITLES {
        return refuse(format!("expected the data after {} title lines", MAX_TITLES), &title);
    }
    notes.push(format!("skipped the title on line {}: {}", start.line, excerpt(&title)));
    Ok(true)
}

/// A title starts with `#` or two letters. One letter is more likely a typo, as in `l2` for 12.
fn starts_title<R: Read>(cursor: &mut Cursor<R>) -> Result<bool, Error> {
    match cursor.peek()? {
        Some('#') => Ok(true),
        Some(first) if first.is_alphabetic() => {
            let second = match cursor.peek_ahead(1)? {
                // An accent stored apart from its letter, as PDFs often have it.
                Some('\u{300}'..='\u{36f}') => cursor.peek_ahead(2)?,
                other => other,
            };
            Ok(second.map_or(false, char::is_alphabetic))
        }
        _ => Ok(false),
    }
}
