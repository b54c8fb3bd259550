//! Keeps `unzip` from spoiling the names in a zip that are in UTF-8.
//!
//! Where a zip says that it was made on DOS or OS/2, `unzip` converts its names from a DOS code
//! page, even those in UTF-8, and has no option against that. Zips of Windows, Java and Moodle say
//! so. In our own copy of a zip, such an entry is changed to one made on another system.
//!
//! The layouts are those of PKWARE's APPNOTE.TXT, sections 4.3.12 to 4.3.16.

use crate::text::start_of;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";
const END_SIGNATURE: &[u8] = b"PK\x05\x06";
const ENTRY_SIZE: usize = 46;
/// The record at the end has 22 bytes and a comment. The 20 bytes before it lead to that of Zip64.
const LONGEST_END: u64 = 20 + 22 + u16::MAX as u64;

/// This byte of an entry names the system that made it.
const SYSTEM: usize = 5;
const DOS: u8 = 0;
const OS_2: u8 = 6;
/// It has the file attributes of DOS, and `unzip` leaves its names alone.
const WINDOWS_NT: u8 = 10;

/// Changes the list of entries in a zip. What does not look like a zip is left for the tool to
/// refuse.
pub fn protect_utf8_names(zip: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(zip)?;
    let Some(mut place) = start_of_entries(&mut file)? else { return Ok(()) };
    loop {
        let mut entry = read_at(&mut file, place, ENTRY_SIZE as u64)?;
        if entry.len() < ENTRY_SIZE || !entry.starts_with(ENTRY_SIGNATURE) {
            return Ok(());
        }
        let name_length = number(&entry[28..30]);
        let name = start_of(&file, name_length)?;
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
    }
}

fn start_of_entries(file: &mut File) -> io::Result<Option<u64>> {
    let size = file.metadata()?.len();
    let tail = read_at(file, size.saturating_sub(LONGEST_END), LONGEST_END)?;
    let Some(end) = tail.windows(22).rposition(|record| record.starts_with(END_SIGNATURE)) else {
        return Ok(None);
    };
    let mut start = number(&tail[end + 16..end + 20]);
    if start == u64::from(u32::MAX) && end >= 20 {
        let zip64_end = number(&tail[end - 12..end - 4]).min(size);
        start = number(&read_at(file, zip64_end + 48, 8)?);
    }
    Ok(Some(start.min(size)))
}

fn read_at(file: &mut File, place: u64, length: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(place))?;
    start_of(file, length)
}

/// A zip writes the lowest byte of a number first.
fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
