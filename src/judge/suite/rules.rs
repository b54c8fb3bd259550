//! The ways in which cases are named. `pairing.rs` applies them, from the top down.

/// These words name an input.
pub const INPUT_WORDS: &[&str] = &["in", "input", "entrada"];

/// These words name an answer. The best comes first.
pub const ANSWER_WORDS: &[&str] =
    &["ans", "answer", "expected", "sol", "out", "output", "saida", "saída", "res"];

/// An input such as `01` has no word in its name.
pub const NO_WORD: &str = "";

/// An input word, with the answer words that are its own. The first of them names a new answer.
const OWN_ANSWER_WORDS: [(&str, &[&str]); 5] = [
    ("in", &["out"]),
    ("input", &["output"]),
    ("entrada", &["saida", "saída"]),
    ("i", &["o"]),
    (NO_WORD, &["a"]),
];

/// An input with one of the `inputs` in its name pairs with the same name that has one of the
/// `answers` in that place.
pub struct Rule {
    pub kind: Kind,
    pub shape: Shape,
    pub inputs: &'static [&'static str],
    /// The best comes first.
    pub answers: &'static [&'static str],
}

/// Where a rule looks for the answer, and how sure it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The name leaves no doubt, so the input must have an answer. It is in the same folder.
    Strict,
    /// The answer is in a folder of answers, which stands beside a folder of inputs.
    TwoFolders,
    /// The answer is in the same folder, and no other input has taken it.
    Loose,
}

/// Where the word stands in the name.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// `NAME.in`
    Extension,
    /// `NAME.i1`
    NumberedExtension,
    /// `in` and `in1`
    WholeName,
    /// `entrada1.txt`, `t.in.1a` and `01`
    Anywhere,
    /// The answer has the very name of its input, so no word is needed.
    SameName,
}

use Kind::{Loose, Strict, TwoFolders};
use Shape::{Anywhere, Extension, NumberedExtension, SameName, WholeName};

pub const RULES: [Rule; 10] = [
    Rule { kind: Strict, shape: Extension, inputs: &["in"], answers: &["ans", "sol", "out"] },
    Rule { kind: Strict, shape: NumberedExtension, inputs: &["i"], answers: &["o"] },
    Rule { kind: Strict, shape: WholeName, inputs: &["in"], answers: &["out"] },
    Rule { kind: Strict, shape: WholeName, inputs: &["entrada"], answers: &["saida"] },
    Rule { kind: TwoFolders, shape: NumberedExtension, inputs: &["i"], answers: &["o"] },
    Rule { kind: TwoFolders, shape: Anywhere, inputs: INPUT_WORDS, answers: ANSWER_WORDS },
    Rule { kind: TwoFolders, shape: Anywhere, inputs: &[NO_WORD], answers: &["a"] },
    Rule { kind: TwoFolders, shape: SameName, inputs: &[], answers: &[] },
    Rule { kind: Loose, shape: Anywhere, inputs: INPUT_WORDS, answers: ANSWER_WORDS },
    Rule { kind: Loose, shape: Anywhere, inputs: &[NO_WORD], answers: &["a"] },
];

/// Gives the answer words that belong to an input word, as `saida` belongs to `entrada`.
pub fn own_answer_words(input_word: &str) -> &'static [&'static str] {
    for (input, answers) in OWN_ANSWER_WORDS {
        if input == input_word {
            return answers;
        }
    }
    &[]
}
