//! Reads the names in a zip, and keeps `unzip` from spoiling those that are in UTF-8.
//!
//! Where a zip says that it was made on DOS or OS/2, `unzip` converts its names from a DOS code
//! page, even those in UTF-8, and has no option against that. Zips of Windows, Java and Moodle say
//! so. In our own copy of a zip, such an entry is changed to one made on another system.
//!
//! The layouts are those of PKWARE's APPNOTE.TXT, sections 4.3.12 to 4.3.16.

use crate::text::start_of;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";
const END_SIGNATURE: &[u8] = b"PK\x05\x06";
const ZIP64_LOCATOR_SIGNATURE: &[u8] = b"PK\x06\x07";
const ENTRY_SIZE: usize = 46;
/// The record at the end has 22 bytes and a comment. The 20 bytes before it lead to that of Zip64.
const LONGEST_END: u64 = 20 + 22 + u16::MAX as u64;

/// This byte of an entry names the system that made it.
const SYSTEM: usize = 5;
const DOS: u8 = 0;
const OS_2: u8 = 6;
/// It has the file attributes of DOS, and `unzip` leaves its names alone.
const WINDOWS_NT: u8 = 10;

/// A name is kept only for messages, and no system could create a longer one.
const LONGEST_NAME: usize = 4096;

/// Lists the names of the entries, up to `most` of them, and protects each in the zip. It gives
/// none for a file whose list is missing or broken.
pub fn read_and_protect(zip: &Path, most: usize) -> io::Result<Option<Vec<Vec<u8>>>> {
    let mut file = File::options().read(true).write(true).open(zip)?;
    let Some(Range { start: mut place, end }) = place_of_list(&mut file)? else { return Ok(None) };
    let mut names = Vec::new();
    while place < end && names.len() < most {
        let mut entry = read_at(&mut file, place, ENTRY_SIZE as u64)?;
        if entry.len() < ENTRY_SIZE || !entry.starts_with(ENTRY_SIGNATURE) {
            return Ok(None);
        }
        let name_length = number(&entry[28..30]);
        let mut name = start_of(&file, name_length)?;
        let is_utf8 = !name.is_ascii() && std::str::from_utf8(&name).is_ok();
        if is_utf8 && matches!(entry[SYSTEM], DOS | OS_2) {
            entry[SYSTEM] = WINDOWS_NT;
            // `unzip` takes `\` for `/` only in an entry from DOS.
            entry.extend(name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }));
            file.seek(SeekFrom::Start(place))?;
            file.write_all(&entry)?;
        }
        let extra_length = number(&entry[30..32]);
        let comment_length = number(&entry[32..34]);
        place += ENTRY_SIZE as u64 + name_length + extra_length + comment_length;
        name.truncate(LONGEST_NAME);
        names.push(name);
    }
    Ok(Some(names))
}

/// The list ends where the last records start. Its own offset may be wrong, where a tool has put
/// something before the zip.
fn place_of_list(file: &mut File) -> io::Result<Option<Range<u64>>> {
    let size = file.metadata()?.len();
    let tail_start = size.saturating_sub(LONGEST_END);
    let tail = read_at(file, tail_start, LONGEST_END)?;
    let Some(record) = tail.windows(22).rposition(|record| record.starts_with(END_SIGNATURE))
    else {
        return Ok(None);
    };
    let mut end = tail_start + record as u64;
    let mut length = number(&tail[record + 12..record + 16]);
    if record >= 20 && tail[record - 20..].starts_with(ZIP64_LOCATOR_SIGNATURE) {
        end = number(&tail[record - 12..record - 4]).min(size);
        length = number(&read_at(file, end + 40, 8)?);
    }
    Ok(end.checked_sub(length).map(|start| start..end))
}

fn read_at(file: &mut File, place: u64, length: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(place))?;
    start_of(file, length)
}

/// A zip writes the lowest byte of a number first.
fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
