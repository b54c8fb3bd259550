//! What a program gets on stdin.
//!
//! It is a file and not a pipe, so a program may seek in it, and nothing blocks on one that does
//! not read it. It is a copy, because on Linux a program can open `/dev/stdin` again for writing.

use super::spool::nameless_file;
use super::system;
use crate::fault::Fault;
use crate::text::{self, Form};
use std::fs::File;
use std::io::{self, BufReader, Seek};
use std::path::Path;

/// For an input up to this size, creating a file on a disk would take longer than the copy. So
/// on Linux it goes to a file in memory, which needs glibc 2.27 or later.
const MAX_IN_MEMORY: u64 = 1 << 20;

/// An input file, and the form in which a program must get it.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub file: &'a Path,
    pub form: Form,
}

impl Input<'_> {
    pub fn open(&self) -> io::Result<BufReader<File>> {
        Ok(BufReader::with_capacity(text::CHUNK_SIZE, File::open(self.file)?))
    }

    /// Makes a copy that nobody else has, ready to be read from its start.
    pub fn private_copy(&self) -> Result<File, Fault> {
        let mut source = self.open().map_err(|error| Fault::new(self.file, error))?;
        let copied = self.copy(&mut source);
        copied.map_err(|error| Fault::new(self.file, format!("cannot be copied: {error}")))
    }

    fn copy(&self, source: &mut BufReader<File>) -> io::Result<File> {
        let is_small = source.get_ref().metadata()?.len() <= MAX_IN_MEMORY;
        let in_memory = if is_small { system::file_in_memory() } else { None };
        let mut copy = match in_memory {
            Some(file) => file,
            None => nameless_file()?,
        };
        text::copy_in_form(self.form, source, &mut copy)?;
        copy.rewind()?;
        Ok(copy)
    }
}
