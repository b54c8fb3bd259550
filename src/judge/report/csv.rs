//! A table as CSV that a spreadsheet opens as it is.

use crate::text::BYTE_ORDER_MARK;

/// Writes the lines of a table. Without the byte-order mark, Excel would not read it as UTF-8.
pub fn render(lines: &[Vec<String>], separator: char) -> String {
    let mut text = String::from(BYTE_ORDER_MARK);
    for cells in lines {
        text += &line(cells, separator);
        text += "\r\n";
    }
    text
}

pub fn can_separate(character: char) -> bool {
    character == '\t' || (character.is_ascii_punctuation() && !matches!(character, '"' | '\''))
}

/// Says whether a text starts with exactly these columns, whatever separates them.
pub fn has_header(text: &str, columns: &[String]) -> bool {
    let header = text.lines().next().unwrap_or_default();
    let mut separators = header.chars().filter(|&character| can_separate(character));
    separators.any(|separator| header == line(columns, separator))
}

fn line(cells: &[String], separator: char) -> String {
    let fields: Vec<_> = cells.iter().map(|cell| field(cell, separator)).collect();
    fields.join(&separator.to_string())
}

/// The text is already printable, so it has no line end or tab.
fn field(text: &str, separator: char) -> String {
    let mut field = text.to_string();
    // A spreadsheet would run it as a formula.
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        field.insert(0, '\'');
    }
    // A spreadsheet may split at the separator that its locale prefers, and not at ours.
    if field.contains([separator, ',', ';', '"']) {
        field = format!("\"{}\"", field.replace('"', "\"\""));
    }
    field
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_stays_one_cell_of_text() {
        for (text, expected) in [
            ("João Sá.c", "João Sá.c"),
            ("a,b", "\"a,b\""),
            ("a;=b", "\"a;=b\""),
            ("a|b", "\"a|b\""),
            ("say \"x\"", "\"say \"\"x\"\"\""),
            ("=1+1", "'=1+1"),
            ("+a", "'+a"),
            ("-a", "'-a"),
            ("@a,b", "\"'@a,b\""),
        ] {
            assert_eq!(field(text, '|'), expected);
        }
    }
}
