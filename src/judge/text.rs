//! The one place where bytes become text.
//!
//! A byte-order mark says that a text is in UTF-16. Any other text is taken as UTF-8, and a byte
//! that is not UTF-8 is taken as Windows-1252, which editors of Windows call "ANSI".

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The byte-order mark as UTF-8 writes it.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// This much of a long text is in memory at a time.
pub const CHUNK_SIZE: usize = 64 * 1024;

/// These are the bytes from 0x80 to 0x9f in Windows-1252. Its other bytes, and the five here that it
/// leaves unused, stand for the character with the same number.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Bytes that can be read more than once, such as a file.
pub trait Text: BufRead + Seek {}

impl<T: BufRead + Seek> Text for T {}

/// The form in which a text is handed to a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// It is in UTF-8 with no byte-order mark, and each line ends in LF, as on a real judge. Binary
    /// data stays as it is.
    Plain,
    /// It has the very bytes of its file.
    Raw,
}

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

/// Turns a name or a small file into a string. If it is not UTF-8, each byte becomes its character
/// in Windows-1252, so that nothing is lost.
pub fn from_bytes(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_string(),
        Err(_) => bytes.iter().copied().map(in_windows_1252).collect(),
    }
}

/// Turns what a tool printed into a string. It may be cut in the middle of a character, so only
/// the bytes that are not UTF-8 are replaced.
pub fn from_output(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Reads the first `length` bytes of a file that a person saved, as plain text.
pub fn read_plain(file: &Path, length: u64) -> io::Result<String> {
    let mut saved = io::Cursor::new(start_of_file(file, length)?);
    let mut plain = Vec::new();
    copy_in_form(Form::Plain, &mut saved, &mut plain)?;
    Ok(from_bytes(&plain))
}

/// Says whether a text that starts with these bytes is in UTF-16.
pub fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Says whether a text must change to get into a form. It leaves the text at its start.
pub fn differs_from_form(form: Form, source: &mut impl Text) -> io::Result<bool> {
    if form == Form::Raw {
        return Ok(false);
    }
    let start = source.fill_buf()?;
    if is_utf16(start) {
        return Ok(true);
    }
    let mut is_from_windows = start.starts_with(BYTE_ORDER_MARK.as_bytes());
    let mut is_binary = false;
    let mut last_byte = None;
    for_each_whole_chunk(source, |chunk| {
        is_from_windows =
            is_from_windows || chunk.contains(&b'\r') || std::str::from_utf8(chunk).is_err();
        is_binary = is_binary || chunk.contains(&0);
        last_byte = chunk.last().copied().or(last_byte);
        Ok(())
    })?;
    source.rewind()?;
    Ok((is_from_windows || leaves_line_open(last_byte)) && !is_binary)
}

pub fn copy_in_form(form: Form, source: &mut impl Text, target: &mut impl Write) -> io::Result<()> {
    // Most texts need no change, and so are read only once.
    let mut copied = 0;
    let mut last_byte = None;
    loop {
        let chunk = source.fill_buf()?;
        let may_change = chunk.contains(&b'\r')
            || !chunk.is_ascii()
            || (chunk.is_empty() && leaves_line_open(last_byte));
        if form == Form::Plain && may_change {
            break;
        }
        if chunk.is_empty() {
            return Ok(());
        }
        target.write_all(chunk)?;
        last_byte = chunk.last().copied();
        let length = chunk.len();
        source.consume(length);
        copied += length as u64;
    }
    source.rewind()?;
    let must_change = differs_from_form(form, source)?;
    source.seek(SeekFrom::Start(copied))?;
    if !must_change {
        return for_each_chunk(source, |chunk| target.write_all(chunk));
    }
    let mut plain = PlainWriter { target, is_at_start: copied == 0, last_byte };
    if copied == 0 && is_utf16(source.fill_buf()?) {
        copy_as_utf8(source, &mut plain)?;
    } else {
        for_each_piece(source, |piece| plain.write_all(piece.as_bytes()))?;
    }
    plain.finish()
}

fn leaves_line_open(last_byte: Option<u8>) -> bool {
    last_byte.is_some_and(|byte| byte != b'\n')
}

/// Copies a text, and converts it if it is in UTF-16. Two texts that differ still differ
/// afterwards, even where they are damaged.
pub fn copy_as_utf8(source: &mut impl BufRead, target: &mut impl Write) -> io::Result<()> {
    let to_unit = match source.fill_buf()? {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return for_each_chunk(source, |chunk| target.write_all(chunk)),
    };
    let mut bytes = Vec::new();
    for_each_chunk(source, |chunk| {
        bytes.extend_from_slice(chunk);
        let pairs = bytes.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| to_unit([pair[0], pair[1]])).collect();
        // The first half of a character waits for its other half, in the next chunk.
        if matches!(units.last(), Some(0xd800..0xdc00)) {
            units.pop();
        }
        bytes.drain(..2 * units.len());
        target.write_all(&units_as_utf8(units))
    })?;
    target.write_all(&escaped_as_damaged(&bytes))
}

/// Reads a text to its end, and shows `visit` each piece.
pub fn for_each_chunk(
    source: &mut impl BufRead,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    loop {
        let chunk = source.fill_buf()?;
        if chunk.is_empty() {
            return Ok(());
        }
        visit(chunk)?;
        let length = chunk.len();
        source.consume(length);
    }
}

/// Reads a text to its end, and shows `visit` each piece as characters.
pub fn for_each_piece(
    source: &mut impl BufRead,
    mut visit: impl FnMut(&str) -> io::Result<()>,
) -> io::Result<()> {
    for_each_whole_chunk(source, |bytes| {
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().copied().map(in_windows_1252));
        }
        visit(&text)
    })
}

/// Does the same as [`for_each_chunk`], but cuts no character of UTF-8 in two.
fn for_each_whole_chunk(
    source: &mut impl BufRead,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    for_each_chunk(source, |chunk| {
        bytes.extend_from_slice(chunk);
        // A character that starts in the last three bytes may go on in the next chunk.
        let mut last_places = bytes.len().saturating_sub(3)..bytes.len();
        let whole = last_places.find(|&place| bytes[place] >= 0xc0).unwrap_or(bytes.len());
        visit(&bytes[..whole])?;
        bytes.drain(..whole);
        Ok(())
    })?;
    visit(&bytes)
}

fn in_windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    }
}

fn units_as_utf8(units: Vec<u16>) -> Vec<u8> {
    let mut utf8 = Vec::new();
    for decoded in char::decode_utf16(units) {
        match decoded {
            Ok(character) => utf8.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            Err(error) => {
                utf8.extend(escaped_as_damaged(&error.unpaired_surrogate().to_le_bytes()))
            }
        }
    }
    utf8
}

/// Puts each byte behind one that UTF-8 never has.
fn escaped_as_damaged(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().flat_map(|&byte| [0xff, byte]).collect()
}

/// Passes UTF-8 on without its byte-order mark, with LF for each CRLF, and with an LF at its end.
struct PlainWriter<W> {
    target: W,
    is_at_start: bool,
    /// If this is a CR, it is not written yet, since an LF may follow.
    last_byte: Option<u8>,
}

impl<W: Write> Write for PlainWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut text = bytes;
        if self.is_at_start {
            text = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
            self.is_at_start = false;
        }
        let mut plain = Vec::with_capacity(text.len() + 1);
        for &byte in text {
            if self.last_byte == Some(b'\r') && byte != b'\n' {
                plain.push(b'\r');
            }
            self.last_byte = Some(byte);
            if byte != b'\r' {
                plain.push(byte);
            }
        }
        self.target.write_all(&plain)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.target.flush()
    }
}

impl<W: Write> PlainWriter<W> {
    fn finish(mut self) -> io::Result<()> {
        if leaves_line_open(self.last_byte) {
            self.target.write_all(b"\n")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every size of buffer cuts the text in other places.
    fn assert_plain(saved: &[u8], expected: &[u8]) {
        for size in 3..12 {
            let mut source = io::BufReader::with_capacity(size, io::Cursor::new(saved));
            let mut plain = Vec::new();
            copy_in_form(Form::Plain, &mut source, &mut plain).unwrap();
            assert_eq!(plain, expected, "{saved:?} in pieces of {size}");
        }
    }

    #[test]
    fn a_text_from_windows_becomes_plain() {
        let saved = "\u{feff}1 é\r\n\r\n🎄\ra\u{feff}\r\n\r";
        let plain = "1 é\n\n🎄\ra\u{feff}\n\n".as_bytes();
        assert_plain(saved.as_bytes(), plain);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_plain(&saved.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>(), plain);
        }
        assert_plain(b"12345678\xff\xfe\r\n", "12345678ÿþ\n".as_bytes());
        assert_plain(b"a\xe7\xe3o\r\n", "ação\n".as_bytes());
        assert_plain(b"Jo\xe3o \x96 \x93\x80 5\x94\n", "João – “€ 5”\n".as_bytes());
        assert_plain(b"12345678 caf\xe9", "12345678 café\n".as_bytes());
    }

    #[test]
    fn the_last_line_gets_its_end_and_an_empty_text_stays_empty() {
        assert_plain(b"a long last line", b"a long last line\n");
        assert_plain(b"a\r\nb", b"a\nb\n");
        assert_plain(b"\xff\xfea\0", b"a\n");
        for empty in [&b""[..], b"\xef\xbb\xbf", b"\xff\xfe"] {
            assert_plain(empty, b"");
        }
    }

    #[test]
    fn binary_data_stays_as_it_is_wherever_its_nul_is() {
        for binary in
            [&b"\0\r\n"[..], b"\xe3\0 and no line end", b"\xef\xbb\xbf1\r\n2\r\n3\r\n4\r\n5\r\n\0"]
        {
            assert_plain(binary, binary);
        }
    }
}
