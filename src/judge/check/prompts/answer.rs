//! An answer that can be read at several places, with only the part between them in memory.

use super::MAX_LINE_BYTES;
use crate::text::Text;
use std::io;

pub struct Answer<'a> {
    source: &'a mut dyn Text,
    /// The bytes that have been read, from the offset `start` on.
    kept: Vec<u8>,
    start: u64,
}

impl<'a> Answer<'a> {
    /// Takes a text that has been read up to the offset `start`.
    pub fn new(source: &'a mut dyn Text, start: u64) -> Answer<'a> {
        Answer { source, kept: Vec::new(), start }
    }

    /// Gives the bytes from an offset on, up to and with the first that `is_last`. Without one, it
    /// stops at the end of the text, or past the longest line.
    pub fn through(&mut self, place: u64, is_last: fn(u8) -> bool) -> io::Result<&[u8]> {
        let first = (place - self.start) as usize;
        let mut end = first;
        while end - first <= MAX_LINE_BYTES {
            if end == self.kept.len() && !self.read_more()? {
                break;
            }
            end += 1;
            if is_last(self.kept[end - 1]) {
                break;
            }
        }
        Ok(&self.kept[first..end])
    }

    fn read_more(&mut self) -> io::Result<bool> {
        let chunk = self.source.fill_buf()?;
        let length = chunk.len();
        self.kept.extend_from_slice(chunk);
        self.source.consume(length);
        Ok(length > 0)
    }

    /// Frees the bytes before an offset, once they are half of those kept. That way each byte is
    /// moved only a few times.
    pub fn forget_before(&mut self, place: u64) {
        let needless = (place - self.start) as usize;
        if needless > self.kept.len() / 2 {
            self.kept.drain(..needless);
            self.start = place;
        }
    }
}
