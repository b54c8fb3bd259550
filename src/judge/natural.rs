//! The order in which a person would list paths: 2 before 10, whatever the letter case or accents.

use std::path::Path;

/// These two bytes of a key sort below every character of a name.
const END_OF_NAME: u8 = 0;
const NUMBER: u8 = 1;

/// The checksum of a comment in Moodle depends on these letters, so none may be added.
const ACCENTED: &str = "áàâãäéèêëíìîïóòôõöúùûüçñÁÀÂÃÄÉÈÊËÍÌÎÏÓÒÔÕÖÚÙÛÜÇÑ";
const PLAIN: &str = "aaaaaeeeeiiiiooooouuuucnAAAAAEEEEIIIIOOOOOUUUUCN";

/// Makes a key to sort by. Names that tie, such as `1` and `01`, fall back on their bytes.
pub fn sort_key(path: &Path) -> Vec<u8> {
    let mut key = Vec::new();
    for name in path {
        let plain = plain_letters(&name.to_string_lossy());
        let same_kind = |left: &u8, right: &u8| left.is_ascii_digit() == right.is_ascii_digit();
        for run in plain.as_bytes().chunk_by(same_kind) {
            let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
            // With no leading zeros, a longer number is a larger one, so none can overflow.
            if run[0].is_ascii_digit() {
                key.push(NUMBER);
                key.push(u8::try_from(run.len() - zeros).unwrap_or(u8::MAX));
            }
            key.extend(&run[zeros..]);
        }
        key.push(END_OF_NAME);
        key.extend(name.as_encoded_bytes());
        key.push(END_OF_NAME);
    }
    key
}

/// Gives a name in small letters and with no accents.
pub fn plain_letters(name: &str) -> String {
    name.to_lowercase().chars().filter_map(without_accent).collect()
}

/// Gives the letter under an accent, and nothing for an accent that is stored apart from its letter.
pub fn without_accent(letter: char) -> Option<char> {
    match letter {
        '\0'..='\x7f' => Some(letter),
        '\u{300}'..='\u{36f}' => None,
        _ => match ACCENTED.chars().position(|accented| accented == letter) {
            Some(index) => PLAIN.chars().nth(index),
            None => Some(letter),
        },
    }
}

/// Gives what is left of a person's name however a site or a file system wrote it.
pub fn letters_and_digits(name: &str) -> String {
    plain_letters(name).chars().filter(|character| character.is_alphanumeric()).collect()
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
