//! Any bytes as one line of text that is safe on a terminal and in XML.

use std::ffi::OsStr;
use std::process::ExitStatus;

/// A path or an argument, for a message.
pub fn shown(name: impl AsRef<OsStr>) -> String {
    printable(name.as_ref().as_encoded_bytes())
}

/// How a process ended. Windows tells a crash by a large exit code.
pub fn ending(status: ExitStatus) -> String {
    status.code().map_or(format!("ended by {status}"), exit_code)
}

fn exit_code(code: i32) -> String {
    let name = match code as u32 {
        0xC000_0005 => "access violation",
        0xC000_0017 => "out of memory",
        0xC000_001D => "illegal instruction",
        0xC000_008E | 0xC000_0094 => "division by zero",
        0xC000_0095 => "integer overflow",
        0xC000_00FD => "stack overflow",
        0xC000_0135 => "a DLL was not found",
        0xC000_013A => "Ctrl-C",
        0xC000_0374 => "heap corruption",
        0xC000_0409 => "abort, or stack buffer overrun",
        0x8000_0003 => "breakpoint",
        0xE06D_7363 => "uncaught C++ exception",
        0xC000_0000..=0xCFFF_FFFF => "crash",
        _ => return format!("exit code {code}"),
    };
    format!("ended by 0x{code:08X} ({name})")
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
