//! One of two texts that are being compared, read through a fixed buffer.

use std::io::{self, Read};

const BUFFER_SIZE: usize = 32 * 1024;

pub struct Side<'a> {
    source: &'a mut dyn Read,
    /// ASCII letters are made small as they come in.
    ignore_case: bool,
    /// The unread bytes are `buffer[start..]`.
    buffer: Vec<u8>,
    start: usize,
    has_ended: bool,
    /// How many bytes have been taken.
    pub offset: u64,
}

impl<'a> Side<'a> {
    pub fn new(source: &'a mut dyn Read, ignore_case: bool) -> Side<'a> {
        let buffer = Vec::with_capacity(BUFFER_SIZE);
        Side { source, ignore_case, buffer, start: 0, has_ended: false, offset: 0 }
    }

    /// The unread bytes at hand: at least `wanted`, unless the text ends first.
    #[inline]
    pub fn window(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.start < wanted && !self.has_ended {
            self.refill()?;
        }
        Ok(&self.buffer[self.start..])
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let room = BUFFER_SIZE - self.buffer.len();
        self.has_ended = self.source.take(room as u64).read_to_end(&mut self.buffer)? < room;
        if self.ignore_case {
            self.buffer.make_ascii_lowercase();
        }
        Ok(())
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.window(1)?.first().copied())
    }

    pub fn advance(&mut self, bytes: usize) {
        self.start += bytes;
        self.offset += bytes as u64;
    }

    /// Takes these bytes if they come next, and says whether they did.
    pub fn take(&mut self, bytes: &[u8]) -> io::Result<bool> {
        let found = self.window(bytes.len())?.starts_with(bytes);
        self.advance(if found { bytes.len() } else { 0 });
        Ok(found)
    }

    /// Skips a run of bytes, and says whether there was one.
    pub fn skip(&mut self, belongs: impl Fn(u8) -> bool) -> io::Result<bool> {
        let start = self.offset;
        while self.peek()?.is_some_and(&belongs) {
            self.advance(1);
        }
        Ok(self.offset > start)
    }
}

pub fn is_spacing(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
