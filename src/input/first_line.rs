//! What a line at the top of the input is: a comment, a title, a labelled list or data.
//! These functions only decide. They read nothing.

use super::characters::{is_blank, is_loose_accent, is_quote, is_separator};
use super::word::digits;

/// What the data of a problem with lists looks like, so that it is not taken for a title.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    /// This says whether a run of digits may stand in a list.
    pub is_code: fn(&str) -> bool,
    /// Only a problem with moves has this.
    pub is_move: Option<fn(char) -> bool>,
}

pub(crate) enum Line<'a> {
    Comment,
    Title,
    /// The line has this label, and then a list.
    Labelled(&'a str),
    Data,
}

pub(crate) fn classify(line: &str, vocabulary: Option<Vocabulary>) -> Line<'_> {
    if line.starts_with('#') {
        return Line::Comment;
    }
    let letters = letters_at_start(line);
    if letters == 0 {
        return Line::Data;
    }
    if let Some(bracket) = labelled_bracket(line) {
        return match vocabulary {
            Some(vocabulary) if vocabulary.is_list(&line[bracket..]) => {
                Line::Labelled(&line[..bracket])
            }
            _ => Line::Title,
        };
    }
    let is_label = line.trim_end().ends_with(&['=', '('][..]);
    // One letter is more likely a typo, as in `l2` for 12.
    if letters > 1 || is_header_row(line) || is_label { Line::Title } else { Line::Data }
}

fn letters_at_start(line: &str) -> usize {
    let characters = line.trim_start_matches(is_quote).chars();
    let visible = characters.filter(|&character| !is_loose_accent(character));
    visible.take_while(|character| character.is_alphabetic()).count()
}

/// Finds the first `[` that follows `:`, `=` or `(`.
fn labelled_bracket(line: &str) -> Option<usize> {
    for (place, _) in line.match_indices('[') {
        if line[..place].trim_end_matches(is_blank).ends_with(is_label_end) {
            return Some(place);
        }
    }
    None
}

/// Says whether a line has the names of columns. `O O O` is more likely a row of mistyped zeros.
fn is_header_row(line: &str) -> bool {
    let names = line.split(is_padding).filter(|name| !name.is_empty());
    let names: Vec<_> = names.map(str::to_lowercase).collect();
    let are_words = names.iter().all(|name| name.starts_with(char::is_alphabetic));
    are_words && names.iter().any(|name| *name != names[0])
}

impl Vocabulary {
    /// Says whether text that starts with `[` is data, and not a remark such as the size `[2, 3]`.
    fn is_list(&self, text: &str) -> bool {
        let first_pair = text.split(']').next().unwrap_or("");
        let goes_on_below = words(text).is_empty() && !text.contains(']');
        let has_rows = first_pair.matches('[').count() > 1 && holds_numbers(text);
        goes_on_below || has_rows || words(first_pair).iter().any(|word| self.is_cell(word))
    }

    fn is_cell(&self, word: &str) -> bool {
        digits(word).map_or(false, self.is_code)
    }

    /// Says whether a title may be a label and then a row of this width.
    pub fn may_end_in_row(&self, title: &str, width: usize) -> bool {
        let rest = words(after_label(title));
        let codes = rest.iter().rev().take_while(|word| self.is_cell(word)).count();
        // With no sign to end the label, its last word may be a code too, as in `Caso 11 0 22`.
        let has_label_in_rest = codes < rest.len();
        width >= 2 && (codes == width || (codes > width && has_label_in_rest))
    }

    /// Gives the cells of a line that may be a spreadsheet's row with an error in it, as
    /// `#N/D,0,22` is. Such a row has two codes or more, and each cell is one word.
    pub fn damaged_row<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        // `#[0,0,0,0]` is a row that was commented out.
        if line.contains('[') {
            return None;
        }
        let separators: &[char] = if line.contains(is_separator) { &[',', ';'] } else { &['\t'] };
        let mut cells = Vec::new();
        for cell in line.trim_end_matches(is_padding).split(separators) {
            let cell = cell.trim_matches(is_padding);
            if cell.is_empty() || cell.contains(is_blank) {
                return None;
            }
            cells.push(cell);
        }
        let codes = cells.iter().filter(|cell| self.is_cell(cell)).count();
        if codes >= 2 { Some(cells) } else { None }
    }

    pub fn is_only_moves(&self, title: &str) -> bool {
        let letters = words(after_label(title)).concat();
        match self.is_move {
            Some(is_move) => !letters.is_empty() && letters.chars().all(is_move),
            None => false,
        }
    }
}

pub(crate) fn holds_numbers(text: &str) -> bool {
    words(text).iter().any(|word| word.as_bytes()[0].is_ascii_digit())
}

/// Finds the label at the start of a line of moves, such as `mov =` or `Movimentos:`.
pub(crate) fn label_of_moves(line: &str, is_move: impl Fn(char) -> bool) -> Option<&str> {
    let (label, rest) = line.split_at(*label_ends(line).first()?);
    if !label.trim_start_matches(is_quote).starts_with(char::is_alphabetic) {
        return None;
    }
    let words = words(label);
    // `DD:SS` is more likely a walk with a typo in it, but `s = "DS"` is a variable.
    let may_be_moves = words.first()?.chars().all(is_move);
    let is_variable = words.len() == 1 && rest.trim_start_matches(is_blank).starts_with(is_quote);
    if is_variable || !may_be_moves { Some(label) } else { None }
}

fn after_label(title: &str) -> &str {
    match label_ends(title).last() {
        Some(&end) => &title[end..],
        None => title,
    }
}

/// Lists where a label may end. A `(` with no quote after it starts a remark, as in `Item (a)`.
fn label_ends(line: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    for (place, sign) in line.match_indices(is_label_end) {
        let end = place + sign.len();
        if sign != "(" || line[end..].starts_with(is_quote) {
            ends.push(end);
        }
    }
    ends
}

fn is_label_end(character: char) -> bool {
    character == ':' || character == '=' || character == '('
}

fn is_padding(character: char) -> bool {
    is_blank(character) || is_separator(character) || is_quote(character)
}

fn words(text: &str) -> Vec<&str> {
    let is_between_words = |character| is_padding(character) || ":=()[]".contains(character);
    text.split(is_between_words).filter(|word| !word.is_empty()).collect()
}
