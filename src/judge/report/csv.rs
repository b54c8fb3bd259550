//! A table as CSV that a spreadsheet opens as it is, and the way back.

use crate::text::BYTE_ORDER_MARK;
use std::iter::{self, Peekable};
use std::mem;
use std::str::Chars;

/// A spreadsheet has no more columns than this. The rest of a longer line stays in one cell.
const MAX_CELLS: usize = 16_384;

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

/// Reads the cells of each line that is not empty, one line at a time.
pub fn parse(text: &str, separator: char) -> impl Iterator<Item = Vec<String>> {
    let mut characters = text.trim_start_matches(BYTE_ORDER_MARK).chars().peekable();
    let lines = iter::from_fn(move || {
        characters.peek()?;
        Some(next_line(&mut characters, separator))
    });
    lines.filter(|cells| cells.iter().any(|cell| !cell.trim().is_empty()))
}

/// A cell in quotes may hold separators, line ends and `""`.
fn next_line(characters: &mut Peekable<Chars>, separator: char) -> Vec<String> {
    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut is_quoted = false;
    while let Some(character) = characters.next() {
        match character {
            '"' if is_quoted && characters.peek() == Some(&'"') => {
                cell.push('"');
                characters.next();
            }
            '"' if is_quoted || cell.is_empty() => is_quoted = !is_quoted,
            _ if is_quoted => cell.push(character),
            '\r' | '\n' => break,
            _ if character == separator && cells.len() < MAX_CELLS => {
                cells.push(mem::take(&mut cell));
            }
            _ => cell.push(character),
        }
    }
    if !cell.is_empty() || !cells.is_empty() {
        cells.push(cell);
    }
    cells
}

/// Says whether a text starts with exactly these columns, whatever separates them.
pub fn has_header(text: &str, columns: &[String]) -> bool {
    let header = text.lines().next().unwrap_or_default();
    let mut separators = header.chars().filter(|&character| can_separate(character));
    separators.any(|separator| header == line(columns, separator))
}

/// Says whether a text starts with these columns, and perhaps more.
pub fn starts_with_columns(text: &str, columns: &[&str]) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    let Some(separator) = first_line.chars().find(|&sign| can_separate(sign)) else { return false };
    let header = parse(first_line, separator).next().unwrap_or_default();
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
    // A spreadsheet would run it as a formula.
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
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
        assert_eq!(
            Vec::from_iter(parse(text, ';')),
            [["a", "b;\"c\"\r\nd", ""], ["5\" disk", "", "\""]]
        );
    }
}
