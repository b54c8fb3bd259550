//! What the name of one file or folder says about it.
//!
//! A name is read by taking a word out: `input_7.txt` is the word `input` in the pattern
//! `/_7.txt`. An input and its answer have the same pattern.

use crate::program::is_source_name;
use std::ffi::{OsStr, OsString};
use std::ops::Range;

/// Each with the answer words that are its own. The first of them names a new answer.
const INPUT_WORDS: [(&str, &[&str]); 3] =
    [("in", &["out"]), ("input", &["output"]), ("entrada", &["saida", "saída"])];

/// The best comes first.
const ANSWER_WORDS: [&str; 9] =
    ["ans", "answer", "expected", "sol", "out", "output", "saida", "saída", "res"];

/// Marks the place of the word. No file name has one.
const HOLE: char = '/';

/// A way to name cases that leaves no doubt: such an input must have an answer.
pub struct Scheme {
    fits: fn(&str) -> bool,
    input: &'static str,
    /// The best comes first, and the one that names a new answer comes last.
    pub answers: &'static [&'static str],
}

const SCHEMES: [Scheme; 4] = [
    Scheme { fits: is_extension, input: "in", answers: &["ans", "sol", "out"] },
    Scheme { fits: is_numbered_extension, input: "i", answers: &["o"] },
    Scheme { fits: is_whole_name, input: "in", answers: &["out"] },
    Scheme { fits: is_whole_name, input: "entrada", answers: &["saida"] },
];

/// `01` is an input with no word in it, and `01.a` is its answer.
const NO_WORD: &str = "";
const NO_WORD_ANSWER: &str = "a";

/// Besides source files, these are never cases, even in a folder of inputs.
const OTHER_EXTENSIONS: [&str; 13] =
    ["bak", "orig", "swp", "tmp", "md", "sh", "h", "hpp", "exe", "class", "zip", "db", "ini"];

/// `NAME.in`
fn is_extension(pattern: &str) -> bool {
    pattern.ends_with("./")
}

/// `NAME.i1`
fn is_numbered_extension(pattern: &str) -> bool {
    pattern.rsplit_once("./").is_some_and(|(_, number)| is_number(number))
}

/// `in` and `in1`
fn is_whole_name(pattern: &str) -> bool {
    pattern.strip_prefix(HOLE).is_some_and(|number| number.is_empty() || is_number(number))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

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
    /// What an input and its answer share, whatever their letter case.
    pub fn key(&self) -> String {
        self.pattern.to_lowercase()
    }

    pub fn scheme(&self) -> Option<&'static Scheme> {
        let has_word = |it: &Scheme| it.input == self.word || it.answers.contains(&self.word);
        let has_one_hole = self.pattern.matches(HOLE).count() == 1;
        SCHEMES.iter().find(|it| has_one_hole && has_word(it) && (it.fits)(&self.pattern))
    }

    /// For an input: the words that its answer may have outside a scheme.
    pub fn answer_words(&self) -> &'static [&'static str] {
        if self.word == NO_WORD { &[NO_WORD_ANSWER] } else { &ANSWER_WORDS }
    }

    /// For an input: the answer words that belong to its word.
    pub fn own_answer_words(&self) -> &'static [&'static str] {
        let own = INPUT_WORDS.iter().find(|(input, _)| *input == self.word).map(|(_, own)| *own);
        own.or(self.scheme().map(|scheme| scheme.answers)).unwrap_or(&[NO_WORD_ANSWER])
    }

    /// The name `original`, with another word in place of this one.
    pub fn renamed(&self, original: &OsStr, word: &str) -> OsString {
        let word = match self.letter_case {
            LetterCase::Lower => word.to_string(),
            LetterCase::Capital => word[..1].to_uppercase() + &word[1..],
            LetterCase::Upper => word.to_uppercase(),
        };
        let name = self.pattern.replace(HOLE, &word);
        #[cfg(unix)]
        if original.to_str().is_none() {
            let bytes = name.chars().map(|c| c as u8).collect();
            return std::os::unix::ffi::OsStringExt::from_vec(bytes);
        }
        let _ = original;
        name.into()
    }
}

pub fn as_input(name: &OsStr) -> Vec<Reading> {
    let text = decoded(name);
    if is_number(&text) {
        let pattern = format!("{text}.{HOLE}");
        return vec![Reading { word: NO_WORD, letter_case: LetterCase::Lower, pattern }];
    }
    let words = INPUT_WORDS.map(|(word, _)| word);
    readings(&text, &words, &SCHEMES.map(|scheme| scheme.input))
}

pub fn as_answer(name: &OsStr) -> Vec<Reading> {
    let text = decoded(name);
    match text.strip_suffix(['a', 'A']).filter(|rest| rest.strip_suffix('.').is_some_and(is_number))
    {
        Some(rest) => {
            let pattern = format!("{rest}{HOLE}");
            vec![Reading { word: NO_WORD_ANSWER, letter_case: LetterCase::Lower, pattern }]
        }
        None => {
            let in_schemes: Vec<_> = SCHEMES.iter().flat_map(|it| it.answers).copied().collect();
            readings(&text, &ANSWER_WORDS, &in_schemes)
        }
    }
}

/// The last word comes first. Where one word is there twice, as in `in1.in`, the last reading
/// takes all of them out.
fn readings(name: &str, words: &[&'static str], scheme_words: &[&'static str]) -> Vec<Reading> {
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    let is_data = extension.is_none_or(|extension| {
        extension == "txt"
            || extension == "dat"
            || extension.starts_with(|c: char| c.is_ascii_digit())
    });
    let (mut found, mut all_out) = (Vec::new(), name.to_string());
    for place in letter_runs(name).into_iter().rev().filter(|_| !name.ends_with('~')) {
        let written = &name[place.clone()];
        let Some(word) = word_among(written, words).or(word_among(written, scheme_words)) else {
            continue;
        };
        let pattern = format!("{}{HOLE}{}", &name[..place.start], &name[place.end..]);
        let reading = Reading { word, letter_case: letter_case(written), pattern };
        let is_word = words.contains(&word);
        if is_word {
            all_out.replace_range(place.clone(), "/");
        }
        if (is_word && (is_data || place.end == name.len())) || reading.scheme().is_some() {
            found.push(reading);
        }
    }
    if let Some(&Reading { word, letter_case, .. }) = found.first() {
        if all_out.matches(HOLE).count() > 1 {
            found.push(Reading { word, letter_case, pattern: all_out });
        }
    }
    found
}

fn letter_runs(name: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (start, letter) in name.match_indices(|c: char| c.is_alphabetic() || c == '\u{301}') {
        match runs.last_mut().filter(|run| run.end == start) {
            Some(run) => run.end += letter.len(),
            None => runs.push(start..start + letter.len()),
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
    match (word.starts_with(char::is_uppercase), word.contains(char::is_lowercase)) {
        (false, _) => LetterCase::Lower,
        (true, true) => LetterCase::Capital,
        (true, false) => LetterCase::Upper,
    }
}

/// A name that is not UTF-8 most likely comes from an old archive, in Latin-1.
pub fn decoded(name: &OsStr) -> String {
    crate::text::from_bytes(name.as_encoded_bytes())
}

/// For a folder of inputs, the name of a new folder for its answers.
pub fn answer_folder_for(folder: &OsStr) -> Option<OsString> {
    let reading = folder_reading(folder, &INPUT_WORDS.map(|(word, _)| word))?;
    Some(reading.renamed(folder, reading.own_answer_words()[0]))
}

/// For a folder of answers, the place of its word among `ANSWER_WORDS`.
pub fn answer_folder_rank(folder: &OsStr) -> Option<usize> {
    let reading = folder_reading(folder, &ANSWER_WORDS)?;
    ANSWER_WORDS.iter().position(|word| *word == reading.word)
}

/// The word is the whole name, in the singular or the plural.
fn folder_reading(folder: &OsStr, words: &[&'static str]) -> Option<Reading> {
    let name = decoded(folder);
    [name.as_str(), name.strip_suffix(['s', 'S']).unwrap_or("")].into_iter().find_map(|written| {
        let pattern = format!("{HOLE}{}", &name[written.len()..]);
        Some(Reading {
            word: word_among(written, words)?,
            letter_case: letter_case(written),
            pattern,
        })
    })
}

/// A backup, a source file or a document.
pub fn is_never_a_case(name: &OsStr) -> bool {
    let text = decoded(name).to_lowercase();
    let is_other = |(_, extension)| OTHER_EXTENSIONS.contains(&extension);
    text.ends_with('~')
        || text.rsplit_once('.').is_some_and(is_other)
        || is_source_name(name.as_ref())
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
