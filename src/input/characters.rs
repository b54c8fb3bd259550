//! The kinds of character that stand around values.

/// Space within a line, in the kinds that web pages and PDFs leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    match c {
        ' ' | '\t' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => true,
        _ => is_zero_width(c),
    }
}

/// A blank that cannot be seen. The last is a byte-order mark, left where two files were joined.
pub(crate) fn is_zero_width(c: char) -> bool {
    match c {
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => true,
        _ => false,
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    c == ',' || c == ';'
}

pub(crate) fn is_quote(c: char) -> bool {
    straightened(c).is_some()
}

/// Both are single quotes, or both double.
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

/// Includes an accent stored apart from its letter, as PDFs often have it.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_loose_accent(c)
}

pub(crate) fn is_loose_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// Signs and points count, so that `-1` is refused as a number and not as what follows them.
pub(crate) fn starts_number(c: char) -> bool {
    c.is_ascii_digit() || c == '+' || c == '-' || c == '.'
}
