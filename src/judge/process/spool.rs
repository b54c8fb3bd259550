//! A place where bytes wait, such as a program's output before it is compared.
//!
//! Many bytes go to a temporary file. That keeps `judge` small, which matters twice over: on Linux,
//! a program's peak memory can be told only if it is above that of `judge`.

use super::scratch::unused_path;
use super::undisturbed;
use crate::fault::Fault;
use crate::printable::shown;
use crate::text::Text;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Seek, Write};
use std::path::Path;

const MAX_IN_MEMORY: usize = 256 * 1024;

/// Bytes that are written once, and may then be read many times.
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
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Spool {
    /// Reads the bytes from their start.
    pub fn read(&self) -> io::Result<Box<dyn Text + '_>> {
        match self {
            Spool::Memory(held) => Ok(Box::new(Cursor::new(held))),
            Spool::File(file) => {
                let mut reader = BufReader::new(file);
                reader.rewind()?;
                Ok(Box::new(reader))
            }
        }
    }

    /// Writes a new file, and its folder. It replaces nothing, and leaves no half of a file.
    pub fn save(&self, path: &Path) -> Result<(), Fault> {
        let saved = undisturbed(|| self.write_new_file(path));
        saved.map_err(|error| Fault::new(path, format!("cannot be written: {error}")))
    }

    fn write_new_file(&self, path: &Path) -> io::Result<()> {
        let mut text = self.read()?;
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = File::create_new(path)?;
        if let Err(error) = io::copy(&mut text, &mut file) {
            drop(file);
            let _ = fs::remove_file(path);
            return Err(error);
        }
        Ok(())
    }
}

/// Creates a temporary file and removes its name at once. The system frees it when it is closed.
pub(super) fn nameless_file() -> io::Result<File> {
    let path = unused_path();
    undisturbed(|| {
        let file = File::create_new(&path).map_err(|error| {
            io::Error::other(format!("cannot create {}: {error}", shown(&path)))
        })?;
        fs::remove_file(&path)?;
        Ok(file)
    })
}
