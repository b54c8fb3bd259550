//! Text in another encoding, turned into UTF-8.

use crate::process::{Spool, Text};
use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Utf16LittleEndian,
    Utf16BigEndian,
    /// Windows' Latin-1.
    Windows1252,
    /// What a Windows console uses in Brazil.
    Dos850,
}

/// From the byte 0x80. The rest is as in Unicode.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
const DOS_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                       └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

impl Encoding {
    pub const ALL: [Encoding; 4] = [
        Encoding::Utf16LittleEndian,
        Encoding::Utf16BigEndian,
        Encoding::Windows1252,
        Encoding::Dos850,
    ];

    /// The whole text as UTF-8. Different texts stay different, even if they are not valid.
    pub fn decode(self, text: &mut dyn Text) -> io::Result<Box<dyn Text>> {
        const CHUNK: u64 = 64 * 1024;
        text.rewind()?;
        let (mut decoded, mut bytes) = (Spool::default(), Vec::new());
        while text.take(CHUNK).read_to_end(&mut bytes)? > 0 {
            let (piece, used) = match self {
                Encoding::Utf16LittleEndian => from_utf16(&bytes, u16::from_le_bytes),
                Encoding::Utf16BigEndian => from_utf16(&bytes, u16::from_be_bytes),
                Encoding::Windows1252 => from_table(&bytes, WINDOWS_1252),
                Encoding::Dos850 => from_table(&bytes, DOS_850),
            };
            decoded.append(&piece)?;
            bytes.drain(..used);
        }
        decoded.append(&not_utf8(&bytes))?;
        decoded.into_text()
    }
}

/// The text as UTF-8, if it starts with the mark of UTF-16.
pub fn decode_if_utf16(text: &mut Box<dyn Text>) -> io::Result<bool> {
    let encoding = match text.fill_buf()? {
        [0xff, 0xfe, ..] => Encoding::Utf16LittleEndian,
        [0xfe, 0xff, ..] => Encoding::Utf16BigEndian,
        _ => return Ok(false),
    };
    *text = encoding.decode(text)?;
    Ok(true)
}

/// Also returns how many bytes it used: half a character waits for its other half.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Vec<u8>, usize) {
    let mut units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    if units.last().is_some_and(|last| (0xd800..0xdc00).contains(last)) {
        units.pop();
    }
    let mut piece = Vec::new();
    for decoded in char::decode_utf16(units.iter().copied()) {
        match decoded {
            Ok(c) => piece.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            Err(error) => piece.extend(not_utf8(&error.unpaired_surrogate().to_le_bytes())),
        }
    }
    (piece, 2 * units.len())
}

/// Bytes that stand for no character, behind one that UTF-8 never has.
fn not_utf8(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().flat_map(|&byte| [0xff, byte]).collect()
}

fn from_table(bytes: &[u8], table: &str) -> (Vec<u8>, usize) {
    let table: Vec<char> = table.chars().collect();
    let decode = |&byte: &u8| {
        let listed = usize::from(byte).checked_sub(0x80).and_then(|index| table.get(index));
        listed.map_or(char::from(byte), |&c| c)
    };
    (bytes.iter().map(decode).collect::<String>().into(), bytes.len())
}
