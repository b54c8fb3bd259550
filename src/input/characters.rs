//! The kinds of character that stand around values.

/// A blank is space within a line, in any of the kinds that web pages and PDFs leave behind.
pub(crate) fn is_blank(character: char) -> bool {
    match character {
        ' ' | '\t' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => true,
        _ => is_zero_width(character),
    }
}

/// These blanks cannot be seen. The last is a byte-order mark, left where two files were joined.
pub(crate) fn is_zero_width(character: char) -> bool {
    match character {
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => true,
        _ => false,
    }
}

pub(crate) fn is_separator(character: char) -> bool {
    character == ',' || character == ';'
}

pub(crate) fn is_bracket(character: char) -> bool {
    character == '[' || character == ']'
}

pub(crate) fn is_quote(character: char) -> bool {
    straightened(character).is_some()
}

/// Says whether both are single quotes, or both are double ones.
pub(crate) fn are_quote_pair(open: char, close: char) -> bool {
    is_quote(open) && straightened(open) == straightened(close)
}

fn straightened(quote: char) -> Option<char> {
    match quote {
        '\'' | '‘' | '’' => Some('\''),
        '"' | '“' | '”' => Some('"'),
        _ => None,
    }
}

/// An accent counts too where it is stored apart from its letter, as PDFs often have it.
pub(crate) fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_loose_accent(character)
}

pub(crate) fn is_loose_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// Signs and points count, so that `-1` is refused as a number and not as what follows them.
pub(crate) fn starts_number(character: char) -> bool {
    character.is_ascii_digit() || character == '+' || character == '-' || character == '.'
}
