//! One of two texts that are being compared, read through a fixed buffer.

use std::io::{self, Read};

const BUFFER_SIZE: usize = 64 * 1024;

pub struct Side<'a> {
    source: Box<dyn Read + 'a>,
    /// The unread bytes are `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    has_ended: bool,
    /// This many bytes have been taken.
    pub offset: u64,
}

impl<'a> Side<'a> {
    pub fn new(source: impl Read + 'a) -> Side<'a> {
        let buffer = vec![0; BUFFER_SIZE];
        Side { source: Box::new(source), buffer, start: 0, end: 0, has_ended: false, offset: 0 }
    }

    /// Gives the unread bytes at hand: at least `wanted`, unless the text ends first.
    #[inline]
    pub fn window(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.end - self.start < wanted && !self.has_ended {
            self.refill()?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        let count = self.source.read(&mut self.buffer[self.end..])?;
        self.has_ended = count == 0;
        self.end += count;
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
