//! Bytes to characters, through one fixed buffer.
//!
//! A byte-order mark selects UTF-16. Anything else is UTF-8, in which a byte that does not fit
//! is taken as Latin-1. No byte is asked for before it is needed, so a terminal is never kept
//! waiting, and it makes no difference where one read ends and the next begins.

use std::char;
use std::io::{self, ErrorKind, Read};
use std::str;

const BUFFER_SIZE: usize = 64 * 1024;

/// The end-of-file mark of DOS and Windows.
pub(crate) const CTRL_Z: char = '\u{1a}';

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    NotYetKnown,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// A character, and the number of bytes that it takes in the input.
pub(crate) type Decoded = (char, usize);

pub(crate) struct Decoder<R> {
    source: R,
    /// The unread bytes are `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Remembered, because a terminal would wait for a second Ctrl-D.
    ended: bool,
    encoding: Encoding,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let buffer = vec![0; BUFFER_SIZE];
        let encoding = Encoding::NotYetKnown;
        Decoder { source, buffer, start: 0, end: 0, ended: false, encoding }
    }

    /// The character that starts `offset` bytes ahead.
    pub fn char_at(&mut self, offset: usize) -> io::Result<Option<Decoded>> {
        if self.encoding == Encoding::NotYetKnown {
            self.encoding = self.take_byte_order_mark()?;
        }
        match self.byte_at(offset)? {
            None => Ok(None),
            Some(_) if self.encoding != Encoding::Utf8 => self.utf16_at(offset).map(Some),
            Some(byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            Some(byte) => self.utf8_at(offset, byte).map(Some),
        }
    }

    /// The bytes at hand, for loops that take ASCII in bulk. UTF-16 has none to offer.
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
        let (encoding, length) = if self.starts_with(b"\xff\xfe")? {
            (Encoding::Utf16LittleEndian, 2)
        } else if self.starts_with(b"\xfe\xff")? {
            (Encoding::Utf16BigEndian, 2)
        } else if self.starts_with(b"\xef\xbb\xbf")? {
            (Encoding::Utf8, 3)
        } else {
            (Encoding::Utf8, 0)
        };
        self.consume(length);
        Ok(encoding)
    }

    fn starts_with(&mut self, mark: &[u8]) -> io::Result<bool> {
        for (offset, &byte) in mark.iter().enumerate() {
            if self.byte_at(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn utf8_at(&mut self, offset: usize, first: u8) -> io::Result<Decoded> {
        let mut bytes = [first; 4];
        for length in 2..=4 {
            match self.byte_at(offset + length - 1)? {
                Some(byte @ 0x80..=0xbf) => bytes[length - 1] = byte,
                _ => break,
            }
            let text = str::from_utf8(&bytes[..length]).unwrap_or("");
            if let Some(c) = text.chars().next() {
                return Ok((c, length));
            }
        }
        // Windows extends Latin-1 with curly quotes.
        let c = match first {
            0x91..=0x94 => ['‘', '’', '“', '”'][usize::from(first - 0x91)],
            _ => char::from(first),
        };
        Ok((c, 1))
    }

    fn utf16_at(&mut self, offset: usize) -> io::Result<Decoded> {
        let unit = match (self.byte_at(offset)?, self.byte_at(offset + 1)?) {
            (Some(a), Some(b)) if self.encoding == Encoding::Utf16BigEndian => [a, b],
            (Some(a), Some(b)) => [b, a],
            // Windows' `copy` appends a one-byte Ctrl-Z whatever the encoding.
            (Some(a), None) if char::from(a) == CTRL_Z => return Ok((CTRL_Z, 1)),
            _ => {
                let cause = "the UTF-16 text stops in the middle of a character";
                return Err(io::Error::new(ErrorKind::InvalidData, cause));
            }
        };
        // What takes two units, such as an emoji, is never data, so it need not be put together.
        let c = char::from_u32(u32::from(u16::from_be_bytes(unit)));
        Ok((c.unwrap_or('\u{fffd}'), 2))
    }

    fn byte_at(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.start + offset >= self.end {
            if self.ended {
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
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
