//! The one place where bytes become text.
//!
//! A byte-order mark says that a text is in UTF-16. Any other text is taken as UTF-8.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, Write};
use std::path::Path;

/// The byte-order mark as UTF-8 writes it.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How much of a long text is converted at a time.
const CHUNK_SIZE: u64 = 64 * 1024;

/// Bytes that can be read more than once, such as a file.
pub trait Text: BufRead + Seek {}

impl<T: BufRead + Seek> Text for T {}

/// Reads the first `length` bytes, or all of them if there are fewer.
pub fn start_of(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    source.take(length).read_to_end(&mut start)?;
    Ok(start)
}

/// Reads the first `length` bytes of a file, or all of them if there are fewer.
pub fn start_of_file(file: &Path, length: u64) -> io::Result<Vec<u8>> {
    start_of(File::open(file)?, length)
}

/// Turns a name or a small file into a string. If it is not UTF-8, each byte becomes the character
/// with the same number, so that nothing is lost.
pub fn from_bytes(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_string(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

/// Says whether a text that starts with these bytes is in UTF-16.
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Copies a text that is in UTF-16 as UTF-8. Two texts that differ still differ afterwards, even
/// where they are damaged.
pub fn copy_utf16(source: &mut dyn BufRead, target: &mut dyn Write) -> io::Result<()> {
    let is_big_endian = source.fill_buf()?.starts_with(&[0xfe]);
    let to_unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut bytes = Vec::new();
    while source.take(CHUNK_SIZE).read_to_end(&mut bytes)? > 0 {
        let pairs = bytes.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| to_unit([pair[0], pair[1]])).collect();
        // The first half of a character waits for its other half, in the next chunk.
        if matches!(units.last(), Some(0xd800..0xdc00)) {
            units.pop();
        }
        bytes.drain(..2 * units.len());
        target.write_all(&units_as_utf8(units))?;
    }
    target.write_all(&marked_as_damaged(&bytes))
}

fn units_as_utf8(units: Vec<u16>) -> Vec<u8> {
    let mut utf8 = Vec::new();
    for decoded in char::decode_utf16(units) {
        match decoded {
            Ok(character) => utf8.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            Err(error) => utf8.extend(marked_as_damaged(&error.unpaired_surrogate().to_le_bytes())),
        }
    }
    utf8
}

/// Puts each byte behind one that UTF-8 never has.
fn marked_as_damaged(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().flat_map(|&byte| [0xff, byte]).collect()
}
