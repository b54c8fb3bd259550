//! The order in which a person would list paths: 2 before 10, whatever the letter case or accents.

use std::path::Path;

/// Below every character of a name.
const END_OF_NAME: u8 = 0;
const NUMBER: u8 = 1;

const ACCENTED: &str = "áàâãäéèêëíìîïóòôõöúùûüçñ";
const PLAIN: &str = "aaaaaeeeeiiiiooooouuuucn";

/// A key to sort by. Names that tie, such as `1` and `01`, fall back on their bytes.
pub fn sort_key(path: &Path) -> Vec<u8> {
    let mut key = Vec::new();
    for name in path {
        let plain: String =
            name.to_string_lossy().to_lowercase().chars().filter_map(plain).collect();
        for run in plain.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            // With no leading zeros, a longer number is a larger one, so none can overflow.
            let run_start = run.iter().take_while(|&&byte| byte == b'0').count();
            if run[0].is_ascii_digit() {
                key.extend([NUMBER, u8::try_from(run.len() - run_start).unwrap_or(u8::MAX)]);
            }
            key.extend(&run[run_start..]);
        }
        key.push(END_OF_NAME);
        key.extend(name.as_encoded_bytes());
        key.push(END_OF_NAME);
    }
    key
}

/// An accent that is stored apart from its letter has no place in the order.
fn plain(c: char) -> Option<char> {
    match c {
        '\0'..='\x7f' => Some(c),
        '\u{300}'..='\u{36f}' => None,
        _ => ACCENTED
            .chars()
            .zip(PLAIN.chars())
            .find(|pair| pair.0 == c)
            .map_or(Some(c), |pair| Some(pair.1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_sort_as_a_person_lists_them() {
        let paths = "0 01 1 2 003 10 99999999999999999999999 a a/2 a/10 a1 Álvaro ana A\u{301}tila \
                     B b t9/1 t10/1 zé ω";
        let keys: Vec<_> = paths.split(' ').map(|path| (sort_key(Path::new(path)), path)).collect();
        for pair in keys.windows(2) {
            assert!(pair[0].0 < pair[1].0, "{} and {}", pair[0].1, pair[1].1);
        }
    }
}
