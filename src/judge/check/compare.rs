//! Whether an output matches an answer. Both are streamed, so neither has to fit in memory.
//!
//! Every comparison works the same way: skip the bytes that agree, and where the two part,
//! ask whether what comes next may be forgiven.

use crate::process::Text;
use std::io;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Comparison {
    #[default]
    Lines,
    Exact,
    Tokens,
}

/// Where two texts first differ: an offset in bytes into each.
pub struct Mismatch {
    pub expected: u64,
    pub actual: u64,
}

pub fn first_mismatch(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Mismatch>> {
    let mut expected = Side::new(expected, comparison)?;
    let mut actual = Side::new(actual, comparison)?;
    loop {
        let last_shared = skip_shared(&mut expected, &mut actual)?;
        let next = [expected.peek()?, actual.peek()?];
        if next == [None, None] {
            return Ok(None);
        }
        let mismatch = Mismatch { expected: expected.offset, actual: actual.offset };
        let forgiven = match comparison {
            Comparison::Exact => false,
            // That CR is half of a line end on one side, and a stray character on the other.
            Comparison::Lines if last_shared == Some(b'\r') && next.contains(&Some(b'\n')) => false,
            Comparison::Lines => expected.take_line_end()? && actual.take_line_end()?,
            Comparison::Tokens => {
                let cuts_no_word = last_shared.is_none_or(is_spacing)
                    || next.iter().all(|byte| byte.is_none_or(is_spacing));
                cuts_no_word && (expected.skip(is_spacing)? | actual.skip(is_spacing)?)
            }
        };
        if !forgiven {
            return Ok(Some(mismatch));
        }
    }
}

/// Skips the bytes that the two sides share, and returns the last of them.
fn skip_shared(left: &mut Side, right: &mut Side) -> io::Result<Option<u8>> {
    let mut last = None;
    loop {
        let (a, b) = (left.text.fill_buf()?, right.text.fill_buf()?);
        let at_hand = a.len().min(b.len());
        let shared = if a[..at_hand] == b[..at_hand] {
            at_hand
        } else {
            a.iter().zip(b).take_while(|(a, b)| a == b).count()
        };
        let Some(&byte) = a[..shared].last() else { return Ok(last) };
        last = Some(byte);
        left.advance(shared);
        right.advance(shared);
    }
}

fn is_spacing(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

struct Side<'a> {
    text: &'a mut dyn Text,
    offset: u64,
}

impl<'a> Side<'a> {
    fn new(text: &'a mut dyn Text, comparison: Comparison) -> io::Result<Side<'a>> {
        let mut side = Side { text, offset: 0 };
        if comparison != Comparison::Exact && side.text.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
            side.advance(BYTE_ORDER_MARK.len());
        }
        Ok(side)
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.text.fill_buf()?.first().copied())
    }

    fn advance(&mut self, bytes: usize) {
        self.text.consume(bytes);
        self.offset += bytes as u64;
    }

    fn take(&mut self, byte: u8) -> io::Result<bool> {
        let found = self.peek()? == Some(byte);
        self.advance(usize::from(found));
        Ok(found)
    }

    /// Skips a run of bytes, and says whether there was one.
    fn skip(&mut self, belongs: impl Fn(u8) -> bool) -> io::Result<bool> {
        let start = self.offset;
        while self.peek()?.is_some_and(&belongs) {
            self.advance(1);
        }
        Ok(self.offset > start)
    }

    /// Takes spaces and a line end. The end of the text counts as any number of line ends,
    /// which is what forgives blank lines there and nowhere else.
    fn take_line_end(&mut self) -> io::Result<bool> {
        self.skip(|byte| byte == b' ')?;
        if self.peek()?.is_none() {
            return Ok(true);
        }
        self.take(b'\r')?;
        self.take(b'\n')
    }
}
