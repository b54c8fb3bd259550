//! An answer that can be read at several places, with only the part between them in memory.

use super::MAX_LINE_BYTES;
use crate::check::{Unit, is_spacing};
use crate::text::{self, Text};
use std::collections::HashMap;
use std::io::{self, SeekFrom};

/// Each prompt asks for the same piece again, so a piece longer than this is found only once.
const SHORT_PIECE: u64 = 100;

pub struct Answer<'a> {
    source: &'a mut dyn Text,
    unit: Unit,
    /// The bytes that have been read, from the offset `start` on.
    kept: Vec<u8>,
    start: u64,
    long_pieces: HashMap<u64, Piece>,
    /// The offset after its last word, if it has one.
    end: Option<u64>,
    pub has_arrow: bool,
}

/// A line without the spaces at its end, or a token. All three fields are offsets.
#[derive(Clone, Copy)]
struct Piece {
    start: u64,
    end: u64,
    next_place: u64,
}

impl<'a> Answer<'a> {
    /// Takes a text that has been read up to the offset `start`.
    pub fn new(mut source: &'a mut dyn Text, start: u64, unit: Unit) -> io::Result<Answer<'a>> {
        let mut offset = start;
        let mut end = None;
        let mut has_arrow = false;
        let mut previous = b' ';
        text::for_each_chunk(&mut source, |chunk| {
            for &byte in chunk {
                offset += 1;
                has_arrow |= [previous, byte] == *b"->";
                previous = byte;
                if !is_spacing(byte) {
                    end = Some(offset);
                }
            }
            Ok(())
        })?;
        source.seek(SeekFrom::Start(start))?;
        Ok(Answer {
            source,
            unit,
            kept: Vec::new(),
            start,
            long_pieces: HashMap::new(),
            end,
            has_arrow,
        })
    }

    pub fn is_over_at(&self, place: u64) -> bool {
        self.end.is_some_and(|end| place >= end)
    }

    /// Gives the line or the token that comes next from a place, and the place after it.
    pub fn piece_at(&mut self, place: u64) -> io::Result<(&[u8], u64)> {
        let piece = match self.long_pieces.get(&place) {
            Some(&piece) => piece,
            None if self.unit == Unit::Lines => self.find_line(place)?,
            None => self.find_token(place)?,
        };
        if piece.next_place - place > SHORT_PIECE {
            self.long_pieces.insert(place, piece);
        }
        let bytes =
            &self.kept[(piece.start - self.start) as usize..(piece.end - self.start) as usize];
        Ok((bytes, piece.next_place))
    }

    fn find_line(&mut self, start: u64) -> io::Result<Piece> {
        let line = self.through(start, |byte| byte == b'\n')?;
        let end = start + without_line_end(line).len() as u64;
        Ok(Piece { start, end, next_place: start + line.len() as u64 })
    }

    fn find_token(&mut self, place: u64) -> io::Result<Piece> {
        let spacing_and_more = self.through(place, |byte| !is_spacing(byte))?;
        let start =
            place + spacing_and_more.iter().take_while(|&&byte| is_spacing(byte)).count() as u64;
        let token_and_more = self.through(start, is_spacing)?;
        let end =
            start + token_and_more.iter().take_while(|&&byte| !is_spacing(byte)).count() as u64;
        Ok(Piece { start, end, next_place: end })
    }

    /// Gives the bytes from an offset on, up to and with the first that `is_last`. Without one, it
    /// stops at the end of the text, or past the longest line.
    fn through(&mut self, place: u64, is_last: fn(u8) -> bool) -> io::Result<&[u8]> {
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
            self.long_pieces.retain(|&start, _| start >= place);
        }
    }
}

pub fn without_line_end(line: &[u8]) -> &[u8] {
    let mut line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
    while let Some(shorter) = line.strip_suffix(b" ") {
        line = shorter;
    }
    line
}
