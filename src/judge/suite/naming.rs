//! What the name of one file or folder says about it.
//!
//! A name is read by taking a word out: `input_7.txt` is the word `input` in the pattern
//! `/_7.txt`. An input and its answer have the same pattern.

use super::rules::{
    ANSWER_WORDS, INPUT_WORDS, Kind, NO_WORD, RULES, Rule, Shape, own_answer_words,
};
use crate::program::is_source_name;
use crate::text;
use std::ffi::{OsStr, OsString};
use std::ops::Range;

/// An exercise keeps its own rules in a file of this name.
pub const RULES_FILE: &str = "judge.options";

/// This stands in the place of the word in a pattern. No file name has one.
const HOLE: &str = "/";

/// Besides source files, these are never cases, even in a folder of inputs.
const OTHER_EXTENSIONS: [&str; 13] =
    ["bak", "orig", "swp", "tmp", "md", "sh", "h", "hpp", "exe", "class", "zip", "db", "ini"];

#[derive(Clone, Copy, PartialEq)]
pub enum LetterCase {
    Lower,
    Capital,
    Upper,
}

/// One way to read a name: a word in a pattern.
pub struct Reading {
    pub word: &'static str,
    pub letter_case: LetterCase,
    pub pattern: String,
}

impl Reading {
    /// Gives what an input and its answer share, whatever their letter case.
    pub fn key(&self) -> String {
        self.pattern.to_lowercase()
    }

    pub fn has_shape(&self, shape: Shape) -> bool {
        let Some((before, after)) = self.pattern.split_once(HOLE) else { return false };
        match shape {
            Shape::Extension => before.ends_with('.') && after.is_empty(),
            Shape::NumberedExtension => before.ends_with('.') && is_number(after),
            Shape::WholeName => before.is_empty() && (after.is_empty() || is_number(after)),
            Shape::Anywhere | Shape::SameName => true,
        }
    }

    /// Finds the strict rule that names this file, as an input or as an answer.
    pub fn strict_rule(&self) -> Option<&'static Rule> {
        RULES.iter().find(|rule| {
            let has_word = rule.inputs.contains(&self.word) || rule.answers.contains(&self.word);
            rule.kind == Kind::Strict && has_word && self.has_shape(rule.shape)
        })
    }

    /// Gives the name `original` with another word in place of this one.
    pub fn renamed(&self, original: &OsStr, word: &str) -> OsString {
        let word = match self.letter_case {
            LetterCase::Lower => word.to_string(),
            LetterCase::Capital => word[..1].to_uppercase() + &word[1..],
            LetterCase::Upper => word.to_uppercase(),
        };
        let name = self.pattern.replace(HOLE, &word);
        if original.to_str().is_some() { name.into() } else { with_a_byte_per_character(name) }
    }
}

/// Undoes what `as_text` does to a name that is not UTF-8.
#[cfg(unix)]
fn with_a_byte_per_character(name: String) -> OsString {
    let bytes = name.chars().map(|character| character as u8).collect();
    std::os::unix::ffi::OsStringExt::from_vec(bytes)
}

#[cfg(not(unix))]
fn with_a_byte_per_character(name: String) -> OsString {
    name.into()
}

pub fn as_text(name: &OsStr) -> String {
    text::from_bytes(name.as_encoded_bytes())
}

/// Lists the ways to read a name as that of an input.
pub fn as_input(name: &OsStr) -> Vec<Reading> {
    let name = as_text(name);
    if is_number(&name) {
        let pattern = format!("{name}.{HOLE}");
        return vec![Reading { word: NO_WORD, letter_case: LetterCase::Lower, pattern }];
    }
    readings(&name, INPUT_WORDS, "i")
}

/// Lists the ways to read a name as that of an answer.
pub fn as_answer(name: &OsStr) -> Vec<Reading> {
    let name = as_text(name);
    match name.split_once('.') {
        Some((number, "a" | "A")) if is_number(number) => {
            let pattern = format!("{number}.{HOLE}");
            vec![Reading { word: "a", letter_case: LetterCase::Lower, pattern }]
        }
        _ => readings(&name, ANSWER_WORDS, "o"),
    }
}

/// Takes each of the `words` out of a name, from the last to the first. The `letter` is too short
/// to be a word, so it counts only where a strict rule has it.
fn readings(name: &str, words: &[&'static str], letter: &'static str) -> Vec<Reading> {
    let mut found = Vec::new();
    if name.ends_with('~') {
        return found;
    }
    let mut without_any_word = name.to_string();
    for place in letter_runs(name).into_iter().rev() {
        let written = &name[place.clone()];
        let Some(word) = word_among(written, words).or(word_among(written, &[letter])) else {
            continue;
        };
        let pattern = format!("{}{HOLE}{}", &name[..place.start], &name[place.end..]);
        let reading = Reading { word, letter_case: letter_case(written), pattern };
        let is_data = has_extension_of_data(name) || place.end == name.len();
        if (word != letter && is_data) || reading.strict_rule().is_some() {
            found.push(reading);
        }
        if word != letter {
            without_any_word.replace_range(place, HOLE);
        }
    }
    // A name with several words, such as `input1.in`, may also have all of them swapped.
    if let Some(&Reading { word, letter_case, .. }) = found.first() {
        if without_any_word.matches(HOLE).count() > 1 {
            found.push(Reading { word, letter_case, pattern: without_any_word });
        }
    }
    found
}

fn has_extension_of_data(name: &str) -> bool {
    let Some((_, extension)) = name.rsplit_once('.') else { return true };
    extension.eq_ignore_ascii_case("txt")
        || extension.eq_ignore_ascii_case("dat")
        || extension.starts_with(|first: char| first.is_ascii_digit())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn letter_runs(name: &str) -> Vec<Range<usize>> {
    let is_letter = |character: char| character.is_alphabetic() || character == '\u{301}';
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (start, letter) in name.match_indices(is_letter) {
        match runs.last_mut() {
            Some(run) if run.end == start => run.end += letter.len(),
            _ => runs.push(start..start + letter.len()),
        }
    }
    runs
}

fn word_among(written: &str, words: &[&'static str]) -> Option<&'static str> {
    // macOS stores an accent apart from its letter.
    let written = written.to_lowercase().replace("i\u{301}", "í");
    words.iter().copied().find(|word| *word == written)
}

fn letter_case(word: &str) -> LetterCase {
    if !word.starts_with(char::is_uppercase) {
        LetterCase::Lower
    } else if word.contains(char::is_lowercase) {
        LetterCase::Capital
    } else {
        LetterCase::Upper
    }
}

/// Names a new folder for the answers, if this is a folder of inputs.
pub fn answer_folder_for(folder: &OsStr) -> Option<OsString> {
    let reading = folder_reading(folder, INPUT_WORDS)?;
    Some(reading.renamed(folder, own_answer_words(reading.word)[0]))
}

/// Says how good the word of a folder of answers is, from 0 for the best.
pub fn answer_folder_rank(folder: &OsStr) -> Option<usize> {
    let reading = folder_reading(folder, ANSWER_WORDS)?;
    ANSWER_WORDS.iter().position(|word| *word == reading.word)
}

/// In the name of a folder, the word is the whole name, in the singular or the plural.
fn folder_reading(folder: &OsStr, words: &[&'static str]) -> Option<Reading> {
    let name = as_text(folder);
    let singular = name.strip_suffix(['s', 'S']).unwrap_or(&name);
    for written in [&name, singular] {
        if let Some(word) = word_among(written, words) {
            let pattern = format!("{HOLE}{}", &name[written.len()..]);
            return Some(Reading { word, letter_case: letter_case(written), pattern });
        }
    }
    None
}

/// Says whether a file holds the rules of an exercise. Notepad adds `.txt`, and Windows hides that.
pub fn is_rules_file(name: &OsStr) -> bool {
    name.eq_ignore_ascii_case(RULES_FILE) || name.eq_ignore_ascii_case("judge.options.txt")
}

/// Says whether a file is a backup, a source file, a document or the rules.
pub fn is_never_a_case(name: &OsStr) -> bool {
    let text = as_text(name).to_lowercase();
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_other = text.ends_with('~') || OTHER_EXTENSIONS.contains(&extension);
    is_other || is_source_name(name.as_ref()) || is_rules_file(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_are_named_by_one_word() {
        for (inputs, answers) in [("in", "out"), ("Inputs", "Outputs"), ("ENTRADAS", "SAIDAS")] {
            assert_eq!(answer_folder_for(inputs.as_ref()), Some(answers.into()));
        }
        for other in ["input1", "my input", "out", "s", "inn"] {
            assert_eq!(answer_folder_for(other.as_ref()), None, "{other}");
        }
        let ranks = ["ans", "Answers", "sai\u{301}das", "res", "in"];
        let ranks = ranks.map(|name| answer_folder_rank(name.as_ref()));
        assert_eq!(ranks, [Some(0), Some(1), Some(7), Some(8), None]);
    }

    #[cfg(unix)]
    #[test]
    fn a_name_in_latin_1_keeps_its_bytes() {
        use std::os::unix::ffi::OsStrExt;
        let name = OsStr::from_bytes(b"a\xe7o.in");
        assert_eq!(as_input(name)[0].renamed(name, "out").as_bytes(), b"a\xe7o.out");
        assert_eq!(as_answer(OsStr::from_bytes(b"sa\xedda1.txt"))[0].word, "saída");
    }
}
