//! What a line at the top of the input is: a comment, a title, a labelled list, a size header
//! or a row. These functions only decide. They read nothing.

use super::characters::{is_blank, is_loose_accent, is_quote, is_separator};
use super::word::digits;

/// What the data of a problem with lists looks like, so that it is not taken for a title.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    /// Whether a run of digits may stand in a list.
    pub is_code: fn(&str) -> bool,
    /// Only a problem with moves has this.
    pub is_move: Option<fn(char) -> bool>,
}

pub(crate) enum Line<'a> {
    Comment,
    Title,
    /// This label, and then a list.
    Labelled(&'a str),
    Data,
}

pub(crate) fn classify(line: &str, vocabulary: Option<Vocabulary>) -> Line<'_> {
    let mut start = line.trim_start_matches(is_quote).chars().filter(|&c| !is_loose_accent(c));
    let mut next_is_letter = || start.next().map_or(false, char::is_alphabetic);
    if line.starts_with('#') {
        Line::Comment
    } else if !next_is_letter() {
        Line::Data
    } else if let Some(bracket) = labelled_bracket(line) {
        let (label, list) = line.split_at(bracket);
        let is_list = vocabulary.map_or(false, |vocabulary| vocabulary.is_list(list));
        if is_list { Line::Labelled(label) } else { Line::Title }
    } else if next_is_letter() || is_header_row(line) || line.trim_end().ends_with(&['=', '('][..])
    {
        Line::Title
    } else {
        // One letter is more likely a typo, as in `l2` for 12.
        Line::Data
    }
}

/// Whether two numbers alone on the first line are `ROWS COLUMNS`, and not a row of two cells.
pub(crate) fn is_size_header(are_both_codes: bool, next_row_length: Option<usize>) -> bool {
    !are_both_codes || next_row_length.map_or(false, |length| length != 2)
}

/// The place of the first `[` that follows `:`, `=` or `(`.
fn labelled_bracket(line: &str) -> Option<usize> {
    let has_label = |&at: &usize| line[..at].trim_end_matches(is_blank).ends_with(is_label_end);
    line.match_indices('[').map(|(at, _)| at).find(has_label)
}

/// The names of columns. `O O O` is more likely a row of mistyped zeros.
fn is_header_row(line: &str) -> bool {
    let names = line.split(is_padding);
    let names: Vec<_> = names.filter(|name| !name.is_empty()).map(str::to_lowercase).collect();
    names.iter().all(|name| name.starts_with(char::is_alphabetic))
        && names.iter().any(|name| *name != names[0])
}

impl Vocabulary {
    /// Whether text that starts with `[` is data, and not a remark such as the size `[2, 3]`.
    fn is_list(&self, text: &str) -> bool {
        let first_pair = text.split(']').next().unwrap_or("");
        let goes_on_below = words(text).next().is_none() && !text.contains(']');
        let has_rows = first_pair.matches('[').count() > 1 && holds_numbers(text);
        goes_on_below || has_rows || words(first_pair).any(|word| self.is_cell(word))
    }

    fn is_cell(&self, word: &str) -> bool {
        digits(word).map_or(false, self.is_code)
    }

    /// Whether a title may be a label and then a row of this width.
    pub fn may_end_in_row(&self, title: &str, width: usize) -> bool {
        let rest: Vec<_> = words(after_label(title)).collect();
        let codes = rest.iter().rev().take_while(|word| self.is_cell(word)).count();
        // With no mark to end the label, its last word may be a code too, as in `Caso 11 0 22`.
        width >= 2 && (codes == width || (codes > width && codes < rest.len()))
    }

    /// The cells of a line that may be a spreadsheet's row with an error in it, as `#N/D,0,22` is.
    /// It has two codes or more, and each cell is one word.
    pub fn damaged_row<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let separators = if line.contains(is_separator) { ",;" } else { "\t" };
        let row = line.trim_end_matches(is_padding);
        let cells = row.split(|c| separators.contains(c));
        let cells: Vec<_> = cells.map(|cell| cell.trim_matches(is_padding)).collect();
        let codes = cells.iter().filter(|cell| self.is_cell(cell)).count();
        let is_word = |cell: &&str| !cell.is_empty() && !cell.contains(is_blank);
        // `#[0,0,0,0]` is a row that was commented out.
        if codes >= 2 && cells.iter().all(is_word) && !row.contains('[') {
            Some(cells)
        } else {
            None
        }
    }

    pub fn is_only_moves(&self, title: &str) -> bool {
        let letters: String = words(after_label(title)).collect();
        self.is_move.map_or(false, |is_move| !letters.is_empty() && letters.chars().all(is_move))
    }
}

pub(crate) fn holds_numbers(text: &str) -> bool {
    words(text).any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

/// The label at the start of a line of moves, such as `mov =` or `Movimentos:`.
pub(crate) fn label_of_moves(line: &str, is_move: impl Fn(char) -> bool) -> Option<&str> {
    let (label, rest) = line.split_at(label_ends(line).next()?);
    // `DD:SS` is more likely a walk with a typo in it, but `s = "DS"` is a variable.
    let may_be_moves = words(label).next()?.chars().all(is_move);
    let is_variable =
        words(label).count() == 1 && rest.trim_start_matches(is_blank).starts_with(is_quote);
    let starts_with_letter = label.trim_start_matches(is_quote).starts_with(char::is_alphabetic);
    Some(label).filter(|_| starts_with_letter && (is_variable || !may_be_moves))
}

fn after_label(title: &str) -> &str {
    &title[label_ends(title).last().unwrap_or(0)..]
}

/// Where a label may end. A `(` with no quote after it is a remark, as in `Item (a)`.
fn label_ends<'a>(line: &'a str) -> impl Iterator<Item = usize> + 'a {
    let ends = line.match_indices(is_label_end).map(|(at, _)| at + 1);
    ends.filter(move |&end| !line[..end].ends_with('(') || line[end..].starts_with(is_quote))
}

fn is_label_end(c: char) -> bool {
    c == ':' || c == '=' || c == '('
}

fn is_padding(c: char) -> bool {
    is_blank(c) || is_separator(c) || is_quote(c)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c| is_padding(c) || ":=()[]".contains(c);
    text.split(is_mark).filter(|word| !word.is_empty())
}
