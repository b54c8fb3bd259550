//! A number that stands for the words of a text, whatever its spacing and its letter case.

use crate::check::is_spacing;
use crate::text::{self, Form, Text};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    /// A text with no word has none.
    pub fn of(source: &mut impl Text) -> io::Result<Option<Digest>> {
        let mut words = Words::default();
        source.rewind()?;
        text::copy_in_form(Form::Plain, source, &mut words)?;
        Ok(if words.has_any { Some(Digest(words.hasher.finish())) } else { None })
    }
}

#[derive(Default)]
struct Words {
    hasher: DefaultHasher,
    has_any: bool,
    is_in_word: bool,
}

impl Write for Words {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            if is_spacing(byte) {
                self.is_in_word = false;
                continue;
            }
            if !self.is_in_word {
                self.hasher.write_u8(b' ');
            }
            self.hasher.write_u8(byte.to_ascii_lowercase());
            self.is_in_word = true;
            self.has_any = true;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
