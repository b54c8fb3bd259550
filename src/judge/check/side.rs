//! One of two texts that are being compared, read through a fixed buffer.

use std::io::{self, Read};

const BUFFER_SIZE: usize = 64 * 1024;

pub struct Side<'a> {
    source: Box<dyn Read + 'a>,
    /// Letters are made small as they come in.
    ignore_case: bool,
    /// The unread bytes are `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// This many bytes after `end` start a character whose rest has not come yet.
    held_back: usize,
    has_ended: bool,
    /// This many bytes have been taken.
    pub offset: u64,
}

impl<'a> Side<'a> {
    pub fn new(source: impl Read + 'a, ignore_case: bool) -> Side<'a> {
        let buffer = vec![0; BUFFER_SIZE];
        let source = Box::new(source);
        Side {
            source,
            ignore_case,
            buffer,
            start: 0,
            end: 0,
            held_back: 0,
            has_ended: false,
            offset: 0,
        }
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
        self.buffer.copy_within(self.start..self.end + self.held_back, 0);
        self.end -= self.start;
        self.start = 0;
        let count = self.source.read(&mut self.buffer[self.end + self.held_back..])?;
        self.has_ended = count == 0;
        let new_bytes = &mut self.buffer[self.end..self.end + self.held_back + count];
        self.held_back = 0;
        if self.ignore_case {
            make_small(new_bytes);
            if let (Some(last), false) = (new_bytes.utf8_chunks().last(), self.has_ended) {
                self.held_back = last.invalid().len();
            }
        }
        self.end += new_bytes.len() - self.held_back;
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

/// Makes letters small. The very few that would then take another number of bytes stay as they are,
/// so that each place in the text stays the same.
pub fn make_small(bytes: &mut [u8]) {
    bytes.make_ascii_lowercase();
    if bytes.is_ascii() {
        return;
    }
    let mut small = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            let lower = letter.to_lowercase().next().unwrap_or(letter);
            let kept = if lower.len_utf8() == letter.len_utf8() { lower } else { letter };
            small.extend(kept.encode_utf8(&mut [0; 4]).bytes());
        }
        small.extend(chunk.invalid());
    }
    bytes.copy_from_slice(&small);
}
