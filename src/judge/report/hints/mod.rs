//! The likely cause of a failure, and what to do about it. No hint is better than a wrong one.

mod rounding;
mod signs;
mod table;

pub use signs::missing_module;

use super::phrases::{HumanLanguage, Phrase};
use crate::check::Leniency;
use crate::grade::Judgement;
use crate::printable::shown;
use crate::process::{self, MAX_PROCESSES};
use signs::{leniencies, windows_function};
use table::HINTS;

pub struct Hint {
    fits: fn(&Judgement) -> bool,
    /// The word or two that go in a teacher's note.
    brief: &'static str,
    /// What probably happened.
    cause: Phrase,
    /// What the student can do about it. It may be empty.
    advice: Phrase,
    /// What only the terminal says, such as what an option of `judge` can do. It goes at `{option}`.
    /// In it, `{lenient}` stands for the options that would pass the output.
    option: Phrase,
}

impl Hint {
    pub fn on(judgement: &Judgement) -> Option<&'static Hint> {
        HINTS.iter().find(|hint| (hint.fits)(judgement))
    }

    pub fn in_brief(&self, judgement: &Judgement) -> String {
        filled_in(self.brief, judgement)
    }

    pub fn in_full(&self, judgement: &Judgement, language: HumanLanguage) -> String {
        self.worded(judgement, language, self.option_for(judgement, language))
    }

    /// Says only what probably happened.
    pub fn cause(&self, judgement: &Judgement) -> String {
        let language = HumanLanguage::English;
        let option = self.option_for(judgement, language);
        filled_in(&language.of(&self.cause).replace("{option}", option), judgement)
    }

    pub fn for_student(&self, judgement: &Judgement, language: HumanLanguage) -> String {
        self.worded(judgement, language, "")
    }

    fn option_for(&self, judgement: &Judgement, language: HumanLanguage) -> &'static str {
        let option = language.of(&self.option);
        let has_no_use = option.contains("{lenient}") && leniencies(judgement).is_empty();
        if has_no_use { "" } else { option }
    }

    fn worded(&self, judgement: &Judgement, language: HumanLanguage, option: &str) -> String {
        let mut text = language.of(&self.cause).replace("{option}", option);
        let advice = language.of(&self.advice).replace("{option}", option);
        if !advice.is_empty() {
            text += &format!("; {advice}");
        }
        filled_in(&text, judgement)
    }
}

fn filled_in(text: &str, judgement: &Judgement) -> String {
    let options: Vec<_> = leniencies(judgement).iter().map(|&option| flag_of(option)).collect();
    let mut text = text.to_string();
    for (placeholder, value) in [
        ("{lenient}", options.join(" ")),
        ("{prompt}", judgement.language.map_or("Digite: ", |language| language.prompt).into()),
        ("{stack}", process::stack_limit().unwrap_or_default().to_string()),
        ("{processes}", MAX_PROCESSES.to_string()),
        ("{call}", judgement.clearing_call.unwrap_or_default().into()),
        ("{function}", windows_function(judgement).unwrap_or_default().into()),
        ("{module}", shown(missing_module(judgement).unwrap_or_default())),
    ] {
        text = text.replace(placeholder, &value);
    }
    text
}

fn flag_of(option: Leniency) -> &'static str {
    match option {
        Leniency::Tokens => "--compare tokens",
        Leniency::Case => "--ignore-case",
        Leniency::Accents => "--ignore-accents",
        Leniency::Prompts => "--ignore-prompts",
        Leniency::Ending => "--compare ending",
    }
}
