//! A table as CSV that a spreadsheet opens as it is, and the way back.

use crate::text::BYTE_ORDER_MARK;
use std::mem;

/// Writes the lines of a table. Without the byte-order mark, Excel would not read it as UTF-8.
pub fn render(lines: &[Vec<String>], separator: char) -> String {
    let mut text = String::from(BYTE_ORDER_MARK);
    for cells in lines {
        text += &line(cells, separator);
        text += "\r\n";
    }
    text
}

/// The spreadsheets that separate with semicolons are those that write a decimal comma.
pub fn decimal_sign(separator: char) -> char {
    if separator == ';' { ',' } else { '.' }
}

pub fn can_separate(character: char) -> bool {
    character == '\t' || (character.is_ascii_punctuation() && !matches!(character, '"' | '\''))
}

/// Reads the cells of each line. A cell in quotes may hold separators, line ends and `""`.
pub fn parse(text: &str, separator: char) -> Vec<Vec<String>> {
    let mut lines = Vec::new();
    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut is_quoted = false;
    let mut characters = text.trim_start_matches(BYTE_ORDER_MARK).chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' if is_quoted && characters.peek() == Some(&'"') => {
                cell.push('"');
                characters.next();
            }
            '"' if is_quoted || cell.is_empty() => is_quoted = !is_quoted,
            _ if is_quoted => cell.push(character),
            '\r' | '\n' => {
                cells.push(mem::take(&mut cell));
                lines.push(mem::take(&mut cells));
            }
            _ if character == separator => cells.push(mem::take(&mut cell)),
            _ => cell.push(character),
        }
    }
    cells.push(cell);
    lines.push(cells);
    lines.retain(|cells| cells.iter().any(|cell| !cell.trim().is_empty()));
    lines
}

/// Reads a table that we wrote. Its separator is what follows the name of its first column.
pub fn parse_ours(text: &str) -> Vec<Vec<String>> {
    let separator = text.chars().find(|&character| can_separate(character));
    parse(text, separator.unwrap_or(','))
}

/// Says whether a text starts with exactly these columns, whatever separates them.
pub fn has_header(text: &str, columns: &[String]) -> bool {
    let header = text.lines().next().unwrap_or_default();
    let mut separators = header.chars().filter(|&character| can_separate(character));
    separators.any(|separator| header == line(columns, separator))
}

/// Says whether a text starts with these columns, and perhaps more.
pub fn starts_with_columns(text: &str, columns: &[&str]) -> bool {
    let lines = parse_ours(text.lines().next().unwrap_or_default());
    let Some(header) = lines.first() else { return false };
    header.get(..columns.len()).is_some_and(|start| start == columns)
}

fn line(cells: &[String], separator: char) -> String {
    let fields: Vec<_> = cells.iter().map(|cell| field(cell, separator)).collect();
    fields.join(&separator.to_string())
}

fn field(text: &str, separator: char) -> String {
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
    if is_number && decimal_sign(separator) == ',' {
        return text.into();
    }
    let mut field = text.to_string();
    // A spreadsheet would run it as a formula. A dash alone is none, and is Moodle's empty date.
    if text.trim_start().starts_with(['=', '+', '-', '@']) && text != "-" {
        field.insert(0, '\'');
    }
    // A spreadsheet may split at the separator that its locale prefers, and not at ours.
    if field.contains([separator, ',', ';', '"', '\r', '\n']) {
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

    #[test]
    fn reading_keeps_each_cell_whole_and_skips_empty_rows() {
        let text = "\u{feff}a;\"b;\"\"c\"\"\r\nd\";\"\"\r\n;;\n\r\n5\" disk;;\"\"\"\"";
        assert_eq!(parse(text, ';'), [["a", "b;\"c\"\r\nd", ""], ["5\" disk", "", "\""]]);
    }
}
