//! The order in which a person would list paths: 2 before 10, whatever the letter case.

use std::ffi::OsStr;
use std::path::Path;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// With no leading zeros, a longer number is a larger one, so none can overflow.
    Number {
        length: usize,
        digits: Vec<u8>,
    },
    Text(Vec<u8>),
}

/// A key to sort by. Names that tie, such as `1` and `01`, fall back on their bytes.
pub fn sort_key(path: &Path) -> impl Ord + use<> {
    path.iter().map(|name| (pieces(name), name.to_owned())).collect::<Vec<_>>()
}

fn pieces(name: &OsStr) -> Vec<Piece> {
    let runs = name.as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let piece = |run: &[u8]| {
        if run[0].is_ascii_digit() {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            Piece::Number { length: digits.len(), digits }
        } else {
            Piece::Text(run.to_ascii_lowercase())
        }
    };
    runs.map(piece).collect()
}
