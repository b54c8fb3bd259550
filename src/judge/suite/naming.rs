//! Which files of one folder are inputs, and which answer goes with each.

use crate::printable::printable;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::str;

/// One way to name a case: `[NAME.]WORD[N]`.
struct Scheme {
    has_name: bool,
    number: Number,
    input: &'static str,
    /// The first of these that exists is the answer.
    answers: &'static [&'static str],
}

#[derive(Clone, Copy)]
enum Number {
    Never,
    Always,
    Optional,
}

const SCHEMES: [Scheme; 4] = [
    Scheme { has_name: true, number: Number::Never, input: "in", answers: &["ans", "sol", "out"] },
    Scheme { has_name: true, number: Number::Always, input: "i", answers: &["o"] },
    Scheme { has_name: false, number: Number::Optional, input: "in", answers: &["out"] },
    Scheme { has_name: false, number: Number::Optional, input: "entrada", answers: &["saida"] },
];

/// What a file turns out to be, among the others in its folder.
pub enum Role {
    Input {
        answer: OsString,
    },
    /// `wanted` lists the names that its answer could have.
    InputAlone {
        wanted: String,
    },
    AnswerAlone,
}

/// By file name.
pub type Roles = BTreeMap<OsString, Role>;

/// Gives a role to every input, and to every answer that has none.
pub fn pair(files: &[OsString]) -> Roles {
    let mut groups: BTreeMap<_, Vec<FileName>> = BTreeMap::new();
    for file in files.iter().filter_map(|file| FileName::parse(file)) {
        groups.entry((file.scheme, lower_case(file.name), file.number)).or_default().push(file);
    }
    let mut roles = Roles::new();
    for group in groups.into_values() {
        let (inputs, answers): (Vec<_>, Vec<_>) =
            group.into_iter().partition(|file| file.answer_rank.is_none());
        if inputs.is_empty() {
            roles.extend(answers.iter().map(|answer| (answer.whole.into(), Role::AnswerAlone)));
        }
        for input in &inputs {
            let best = answers
                .iter()
                // Where `a.in` and `A.in` both exist, `a.out` belongs to the first alone.
                .filter(|answer| {
                    answer.name == input.name
                        || inputs.iter().all(|other| other.name != answer.name)
                })
                .min_by_key(|answer| (answer.answer_rank, answer.name != input.name, answer.whole));
            let role = match best {
                Some(answer) => Role::Input { answer: answer.whole.into() },
                None => Role::InputAlone { wanted: input.answer_names() },
            };
            roles.insert(input.whole.into(), role);
        }
    }
    roles
}

/// A file name that fits a scheme.
struct FileName<'a> {
    whole: &'a OsStr,
    /// An index into `SCHEMES`.
    scheme: usize,
    /// `NAME.` with its dot, or nothing.
    name: &'a [u8],
    number: &'a [u8],
    /// An index into the scheme's `answers`. An input has none.
    answer_rank: Option<usize>,
}

impl FileName<'_> {
    fn parse(whole: &OsStr) -> Option<FileName<'_>> {
        let bytes = whole.as_encoded_bytes();
        let after_dot = bytes.iter().rposition(|&byte| byte == b'.').map_or(0, |dot| dot + 1);
        let (name, ending) = bytes.split_at(after_dot);
        let digits = ending.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let (word, number) = ending.split_at(ending.len() - digits);
        let is_word = |candidate: &&str| word.eq_ignore_ascii_case(candidate.as_bytes());
        SCHEMES.iter().enumerate().find_map(|(index, scheme)| {
            let number_fits = match scheme.number {
                Number::Never => number.is_empty(),
                Number::Always => !number.is_empty(),
                Number::Optional => true,
            };
            let answer_rank = scheme.answers.iter().position(is_word);
            let word_fits = is_word(&scheme.input) || answer_rank.is_some();
            let fits = scheme.has_name != name.is_empty() && word_fits && number_fits;
            fits.then_some(FileName { whole, scheme: index, name, number, answer_rank })
        })
    }

    fn answer_names(&self) -> String {
        let name = |word: &&str| printable(&[self.name, word.as_bytes(), self.number].concat());
        SCHEMES[self.scheme].answers.iter().map(name).collect::<Vec<_>>().join(" or ")
    }
}

fn lower_case(name: &[u8]) -> Vec<u8> {
    str::from_utf8(name)
        .map_or_else(|_| name.to_ascii_lowercase(), |text| text.to_lowercase().into())
}
