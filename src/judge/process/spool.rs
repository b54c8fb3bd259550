//! Where a program's output waits to be compared.
//!
//! A large one goes to a temporary file. That keeps `judge` small, which matters twice over:
//! on Linux, a program's peak memory can be told only if it is above that of `judge`.

use super::scratch::unused_path;
use super::system::READ_SIZE;
use super::undisturbed;
use crate::fault::Fault;
use crate::printable::shown;
use crate::text::Text;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Seek, Write};
use std::path::Path;

const MAX_IN_MEMORY: usize = 256 * 1024;

pub enum Spool {
    Memory(Vec<u8>),
    File(File),
}

impl Default for Spool {
    fn default() -> Spool {
        Spool::Memory(Vec::new())
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Spool {
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Spool::File(file) => file.write_all(bytes)?,
            Spool::Memory(held) => {
                held.extend_from_slice(bytes);
                if held.len() > MAX_IN_MEMORY {
                    let mut file = nameless_file()?;
                    file.write_all(held)?;
                    *self = Spool::File(file);
                }
            }
        }
        Ok(())
    }

    /// Writes a new file, and its folder. It replaces nothing, and leaves no half of a file.
    pub fn save(self, path: &Path) -> Result<(), Fault> {
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let mut file = File::create_new(path)?;
            let copied = self.into_text().and_then(|mut text| io::copy(&mut text, &mut file));
            drop(file);
            copied.map(drop).inspect_err(|_| drop(fs::remove_file(path)))
        };
        undisturbed(write).map_err(|error| Fault::new(path, format!("cannot be written: {error}")))
    }

    pub fn read(&mut self) -> io::Result<Box<dyn BufRead + '_>> {
        match self {
            Spool::Memory(held) => Ok(Box::new(&held[..])),
            Spool::File(file) => file.rewind().map(|()| Box::new(BufReader::new(file)) as _),
        }
    }

    pub fn into_text(self) -> io::Result<Box<dyn Text>> {
        match self {
            Spool::Memory(held) => Ok(Box::new(Cursor::new(held))),
            Spool::File(mut file) => {
                file.rewind()?;
                Ok(Box::new(BufReader::with_capacity(READ_SIZE, file)))
            }
        }
    }
}

/// Its name is removed at once, so nothing is left behind however `judge` ends.
fn nameless_file() -> io::Result<File> {
    let path = unused_path();
    let file = File::create_new(&path)
        .map_err(|error| io::Error::other(format!("cannot create {}: {error}", shown(&path))))?;
    fs::remove_file(&path)?;
    Ok(file)
}
