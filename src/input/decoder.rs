//! Bytes to characters, through one fixed buffer.
//!
//! A byte-order mark selects UTF-16. Anything else is UTF-8, in which a byte that does not fit
//! is taken as Latin-1. No byte is asked for before it is needed, so a terminal is never kept
//! waiting, and it makes no difference where one read ends and the next begins.

use std::char;
use std::io::{self, ErrorKind, Read};
use std::str;

const BUFFER_SIZE: usize = 64 * 1024;

/// DOS and Windows may end a file with this.
pub(crate) const CTRL_Z: char = '\u{1a}';

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    NotYetKnown,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

const BYTE_ORDER_MARKS: [(&[u8], Encoding); 3] = [
    (b"\xff\xfe", Encoding::Utf16LittleEndian),
    (b"\xfe\xff", Encoding::Utf16BigEndian),
    (b"\xef\xbb\xbf", Encoding::Utf8),
];

/// A character, and the number of bytes that it takes in the input.
pub(crate) type Decoded = (char, usize);

pub(crate) struct Decoder<R> {
    source: R,
    /// The unread bytes are `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// This is remembered, because a terminal would wait for a second Ctrl-D.
    has_ended: bool,
    encoding: Encoding,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let buffer = vec![0; BUFFER_SIZE];
        let encoding = Encoding::NotYetKnown;
        Decoder { source, buffer, start: 0, end: 0, has_ended: false, encoding }
    }

    /// Gives the character that starts `offset` bytes ahead.
    pub fn char_at(&mut self, offset: usize) -> io::Result<Option<Decoded>> {
        if self.encoding == Encoding::NotYetKnown {
            self.encoding = self.take_byte_order_mark()?;
        }
        match self.byte_at(offset)? {
            None => Ok(None),
            Some(_) if self.encoding != Encoding::Utf8 => Ok(Some(self.utf16_at(offset)?)),
            Some(byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            Some(byte) => Ok(Some(self.utf8_at(offset, byte)?)),
        }
    }

    /// Gives the bytes at hand, for loops that take ASCII in bulk. UTF-16 has none to offer.
    pub fn buffered(&self) -> &[u8] {
        match self.encoding {
            Encoding::Utf8 => &self.buffer[self.start..self.end],
            _ => &[],
        }
    }

    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    fn take_byte_order_mark(&mut self) -> io::Result<Encoding> {
        for &(bytes, encoding) in &BYTE_ORDER_MARKS {
            if self.starts_with(bytes)? {
                self.consume(bytes.len());
                return Ok(encoding);
            }
        }
        Ok(Encoding::Utf8)
    }

    fn starts_with(&mut self, bytes: &[u8]) -> io::Result<bool> {
        for (offset, &byte) in bytes.iter().enumerate() {
            if self.byte_at(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn utf8_at(&mut self, offset: usize, first: u8) -> io::Result<Decoded> {
        let mut bytes = [first, 0, 0, 0];
        for length in 2..=4 {
            match self.byte_at(offset + length - 1)? {
                Some(byte @ 0x80..=0xbf) => bytes[length - 1] = byte,
                _ => break,
            }
            let text = str::from_utf8(&bytes[..length]).unwrap_or("");
            if let Some(character) = text.chars().next() {
                return Ok((character, length));
            }
        }
        Ok((from_latin_1(first), 1))
    }

    fn utf16_at(&mut self, offset: usize) -> io::Result<Decoded> {
        let first = self.byte_at(offset)?;
        let second = self.byte_at(offset + 1)?;
        let pair = match (first, second) {
            (Some(first), Some(second)) => [first, second],
            // Windows' `copy` appends a one-byte Ctrl-Z whatever the encoding.
            (Some(only), None) if char::from(only) == CTRL_Z => return Ok((CTRL_Z, 1)),
            _ => {
                let cause = "the UTF-16 text stops in the middle of a character";
                return Err(io::Error::new(ErrorKind::InvalidData, cause));
            }
        };
        let unit = match self.encoding {
            Encoding::Utf16BigEndian => u16::from_be_bytes(pair),
            _ => u16::from_le_bytes(pair),
        };
        // What takes two units, such as an emoji, is never data, so it need not be put together.
        let character = char::from_u32(u32::from(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
        Ok((character, 2))
    }

    fn byte_at(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.end {
            if self.has_ended {
                return Ok(None);
            }
            self.refill()?;
        }
        Ok(Some(self.buffer[self.start + offset]))
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.end += count,
            Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// Windows extends Latin-1 with curly quotes.
fn from_latin_1(byte: u8) -> char {
    match byte {
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        _ => char::from(byte),
    }
}
