//! Any bytes as one line of text that is safe on a terminal and in XML.

use std::ffi::OsStr;

/// Makes a path or an argument fit for a message.
pub fn shown(name: impl AsRef<OsStr>) -> String {
    printable(name.as_ref().as_encoded_bytes())
}

/// Escapes what is invisible, a control character or not UTF-8.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for glyph in glyphs(bytes) {
        match glyph {
            // File names from macOS store an accent apart from its letter.
            Glyph::Char(accent @ '\u{300}'..='\u{36f}') => text.push(accent),
            _ => text += &glyph.escaped(),
        }
    }
    text
}

/// Lists words as in "a, b or c".
pub fn one_of(words: &[&str]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => words.concat(),
    }
}

/// Cuts a long name down to its end, which says most.
pub fn end_of(name: &str, most_characters: usize) -> String {
    let length = name.chars().count();
    if length <= most_characters {
        return name.into();
    }
    let end: String = name.chars().skip(length - most_characters + "...".len()).collect();
    format!("...{end}")
}

/// Cuts a long text down to its beginning.
pub fn beginning_of(text: &str, most_characters: usize) -> String {
    if text.chars().count() <= most_characters {
        return text.into();
    }
    let beginning: String = text.chars().take(most_characters - "...".len()).collect();
    format!("{beginning}...")
}

/// What takes one column of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Char(char),
    NotUtf8(u8),
}

impl Glyph {
    /// Says how many bytes it takes.
    pub fn width(self) -> u64 {
        match self {
            Glyph::Char(character) => character.len_utf8() as u64,
            Glyph::NotUtf8(_) => 1,
        }
    }

    /// Gives the glyph itself if it can be seen, or else an escape such as `\t` or `\u{a0}`.
    pub fn escaped(self) -> String {
        match self {
            Glyph::Char(character @ ('\\' | '\'' | '"')) => character.to_string(),
            Glyph::Char(character) => character.escape_debug().to_string(),
            Glyph::NotUtf8(byte) => format!("\\x{byte:02x}"),
        }
    }
}

pub fn glyphs(bytes: &[u8]) -> impl Iterator<Item = Glyph> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(Glyph::Char);
        let invalid = chunk.invalid().iter().copied().map(Glyph::NotUtf8);
        valid.chain(invalid)
    })
}
