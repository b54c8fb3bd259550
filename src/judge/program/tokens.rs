//! A rough split of a source in a language like C into its tokens.
//!
//! It is enough to find names and imports. The compiler has the last word on all the rest.

/// What starts a comment or a literal, and what ends it. A longer start comes before a shorter one.
const ENCLOSED: [(&str, &str); 6] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("`", "`"), ("\"", "\""), ("'", "'")];

/// Splits a source into names, single symbols, and literals with their quotes. Comments are left
/// out.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let enclosed = ENCLOSED.iter().find(|(start, _)| text.starts_with(start));
        let length = match enclosed {
            Some((start, end)) => start.len() + length_through(&text[start.len()..], end),
            None if is_in_name(first) => {
                text.find(|character| !is_in_name(character)).unwrap_or(text.len())
            }
            None => first.len_utf8(),
        };
        let (token, rest) = text.split_at(length);
        let is_comment = enclosed.is_some() && first == '/';
        if !is_comment && !first.is_whitespace() {
            tokens.push(token);
        }
        text = rest;
    }
    tokens
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(is_in_name)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// Counts the bytes up to and with the `end` of a comment or a literal.
fn length_through(text: &str, end: &str) -> usize {
    let has_escapes = end.starts_with(['"', '\'', '`']);
    // A quote that is not closed on its line, as in `1'000`, must not hide the rest of the file.
    let ends_with_line = end == "\"" || end == "'";
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if text[index..].starts_with(end) {
            return index + end.len();
        }
        if character == '\n' && ends_with_line {
            return index;
        }
        if character == '\\' && has_escapes {
            characters.next();
        }
    }
    text.len()
}
