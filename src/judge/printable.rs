//! Any bytes as one line of text that is safe on a terminal and in XML.

use std::ffi::OsStr;

/// A path or an argument, for a message.
pub fn shown(name: impl AsRef<OsStr>) -> String {
    printable(name.as_ref().as_encoded_bytes())
}

/// Escapes what is invisible, a control character or not UTF-8.
pub fn printable(bytes: &[u8]) -> String {
    let show = |glyph| match glyph {
        // An accent stored apart from its letter, as in file names from macOS.
        Glyph::Char(accent @ '\u{300}'..='\u{36f}') => accent.to_string(),
        _ => glyph.escaped(),
    };
    glyphs(bytes).map(show).collect()
}

/// What takes one column of a text.
#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Char(char),
    NotUtf8(u8),
}

impl Glyph {
    /// How many bytes it takes.
    pub fn width(self) -> u64 {
        match self {
            Glyph::Char(c) => c.len_utf8() as u64,
            Glyph::NotUtf8(_) => 1,
        }
    }

    /// Itself if it can be seen on its own, or else an escape such as `\t` or `\u{a0}`.
    pub fn escaped(self) -> String {
        match self {
            Glyph::Char(c @ ('\\' | '\'' | '"')) => c.to_string(),
            Glyph::Char(c) => c.escape_debug().to_string(),
            Glyph::NotUtf8(byte) => format!("\\x{byte:02x}"),
        }
    }
}

pub fn glyphs(bytes: &[u8]) -> impl Iterator<Item = Glyph> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let invalid = chunk.invalid().iter().map(|&byte| Glyph::NotUtf8(byte));
        chunk.valid().chars().map(Glyph::Char).chain(invalid)
    })
}
