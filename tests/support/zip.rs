//! Writes zips with no compression, as the systems of students and course sites write them.

/// What the entries of a zip say about the system that made them.
#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Dos = 0,
    Unix = 3,
    /// Moodle says this.
    Os2 = 6,
}

/// On Unix, a content that starts with this makes a link to the rest of it.
pub const LINK: &str = "-> ";

pub fn zip(system: System, files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut contents = Vec::new();
    let mut list = Vec::new();
    for (name, content) in files {
        let name = name.as_ref();
        let link = content.as_ref().strip_prefix(LINK.as_bytes());
        let content = link.unwrap_or(content.as_ref());
        let mode: u32 = match link {
            _ if system != System::Unix => 0,
            Some(_) => 0o120_777,
            None if name.ends_with(b"/") => 0o040_755,
            None => 0o100_644,
        };
        let utf8_flag = if std::str::from_utf8(name).is_ok() { 8 } else { 0 };
        let size = (content.len() as u32).to_le_bytes();
        let name_length = (name.len() as u16).to_le_bytes();
        let start = [20, 0, 0, utf8_flag, 0, 0, 0, 0, 0x21, 0];
        let shared =
            [&start[..], &crc(content).to_le_bytes(), &size, &size, &name_length, &[0; 2]].concat();
        let place = (contents.len() as u32).to_le_bytes();
        let attributes = (mode << 16).to_le_bytes();
        contents.extend([&b"PK\x03\x04"[..], &shared, name, content].concat());
        list.extend(
            [&b"PK\x01\x02"[..], &[20, system as u8], &shared, &[0; 6], &attributes, &place, name]
                .concat(),
        );
    }
    let count = (files.len() as u16).to_le_bytes();
    let list_size = (list.len() as u32).to_le_bytes();
    let list_place = (contents.len() as u32).to_le_bytes();
    let end =
        [&b"PK\x05\x06"[..], &[0; 4], &count, &count, &list_size, &list_place, &[0; 2]].concat();
    [contents, list, end].concat()
}

/// Rewrites the end of a zip as Zip64, in which only a second record says where the list is.
pub fn as_zip64(mut zip: Vec<u8>) -> Vec<u8> {
    let end = zip.split_off(zip.len() - 22);
    let widened = |bytes: &[u8]| [bytes, &[0; 8][bytes.len()..]].concat();
    let count = widened(&end[10..12]);
    let list_size = widened(&end[12..16]);
    let list_place = widened(&end[16..20]);
    let record_place = (zip.len() as u64).to_le_bytes();

    zip.extend([&b"PK\x06\x06"[..], &44_u64.to_le_bytes(), &[45, 0, 45, 0], &[0; 8]].concat());
    zip.extend([&count[..], &count, &list_size, &list_place].concat());
    zip.extend([&b"PK\x06\x07"[..], &[0; 4], &record_place, &[1, 0, 0, 0]].concat());
    zip.extend([&end[..16], &[0xff; 4], &[0; 2]].concat());
    zip
}

fn crc(bytes: &[u8]) -> u32 {
    let mut remainder = u32::MAX;
    for &byte in bytes {
        remainder ^= u32::from(byte);
        for _ in 0..8 {
            remainder = (remainder >> 1) ^ (0xedb8_8320 * (remainder & 1));
        }
    }
    !remainder
}

/// Lists the names in a zip, as the list at its end has them.
pub fn names_in(zip: &[u8]) -> Vec<String> {
    let number = |place: usize| usize::from(u16::from_le_bytes([zip[place], zip[place + 1]]));
    let end = zip.len() - 22;
    let mut place = number(end + 16) + (number(end + 18) << 16);
    let mut names = Vec::new();
    while place < end {
        names.push(String::from_utf8(zip[place + 46..][..number(place + 28)].into()).unwrap());
        place += 46 + number(place + 28) + number(place + 30) + number(place + 32);
    }
    names
}
