//! One of two texts that are being compared, read through a fixed buffer.

use std::io::{self, Read};

const BUFFER_SIZE: usize = 32 * 1024;

pub struct Side<'a> {
    source: Box<dyn Read + 'a>,
    /// ASCII letters are made small as they come in.
    ignore_case: bool,
    /// The unread bytes are `buffer[start..]`.
    buffer: Vec<u8>,
    start: usize,
    has_ended: bool,
    /// This many bytes have been taken.
    pub offset: u64,
}

impl<'a> Side<'a> {
    pub fn new(source: impl Read + 'a, ignore_case: bool) -> Side<'a> {
        let buffer = Vec::with_capacity(BUFFER_SIZE);
        let source = Box::new(source);
        Side { source, ignore_case, buffer, start: 0, has_ended: false, offset: 0 }
    }

    /// Gives the unread bytes at hand: at least `wanted`, unless the text ends first.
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
        let count = self.source.by_ref().take(room as u64).read_to_end(&mut self.buffer)?;
        self.has_ended = count < room;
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
        if found {
            self.advance(bytes.len());
        }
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
