//! Why a run got its verdict: a reason, the evidence and a hint, worded once in both languages.
//!
//! `details.rs` lays it out for the terminal, and `feedback/` for a student. Every line is printable.

use super::difference::{self, Style, brief};
use super::hints::Hint;
use super::phrases::{self, HumanLanguage, Label, Phrase};
use crate::check::{Mistake, Wrong, WrongEnding};
use crate::grade::{Judgement, Verdict};
use crate::printable::{beginning_of, end_of, printable};
use crate::process::{Exit, Limit, Limits, MAX_ENTRIES, MAX_PROCESSES};
use crate::program::{Complaint, Reading};
use std::process::ExitStatus;

const MAX_LINES: usize = 12;
const MAX_ITEM_LENGTH: usize = 30;

pub struct Explanation {
    /// The first line can stand alone. A compile error has none, since the compiler gives its own.
    pub reason: Vec<String>,
    pub evidence: Vec<Exhibit>,
    pub hint: Option<&'static Hint>,
    language: HumanLanguage,
}

/// Some lines of a text that show what went wrong.
pub struct Exhibit {
    pub label: &'static Label,
    pub lines: Vec<String>,
    /// The lines have their numbers, and a `^` under the difference.
    pub is_drawn: bool,
}

impl Verdict {
    pub fn code(&self) -> &'static str {
        self.code_and_name().0
    }

    pub(super) fn code_and_name(&self) -> (&'static str, Phrase) {
        match self {
            Verdict::Accepted { .. } => ("AC", phrases::ACCEPTED),
            Verdict::WrongAnswer(_) => ("WA", phrases::WRONG_ANSWER),
            Verdict::RuntimeError(_) | Verdict::Over(Limit::Processes) => {
                ("RE", phrases::RUNTIME_ERROR)
            }
            Verdict::Over(Limit::Time | Limit::Cpu) => ("TLE", phrases::OVER_TIME),
            Verdict::Over(Limit::Memory) => ("MLE", phrases::OVER_MEMORY),
            Verdict::Over(Limit::Output | Limit::File | Limit::Folder | Limit::Entries) => {
                ("OLE", phrases::OVER_OUTPUT)
            }
            Verdict::CompileError(_) => ("CE", phrases::COMPILE_ERROR),
        }
    }
}

impl Explanation {
    pub fn of(judgement: &Judgement, language: HumanLanguage) -> Explanation {
        let hint = Hint::on(judgement);
        let mut told = Explanation { reason: Vec::new(), evidence: Vec::new(), hint, language };
        match &judgement.verdict {
            Verdict::Accepted { message, .. } => told.quote_any(&phrases::CHECKER, message),
            Verdict::WrongAnswer(wrong) => told.wrong_answer(wrong),
            Verdict::RuntimeError(crash) => {
                told.reason.push(exit_in_words(crash.status, language));
                told.quote_any(&phrases::STDERR, &crash.stderr.join(&b'\n'));
            }
            Verdict::Over(limit) => {
                told.limit(*limit, &judgement.limits);
                told.quote_any(&phrases::START_OF_OUTPUT, &judgement.start_of_output);
            }
            Verdict::CompileError(error) => {
                let words = complaint_in_words(&error.complaint, language);
                told.quote(&phrases::COMPILER, words.as_bytes());
            }
        }
        if judgement.reading == Reading::AtKeyboard && !judgement.passed() {
            told.say(&phrases::AT_KEYBOARD, &[]);
        }
        told
    }

    fn wrong_answer(&mut self, wrong: &Wrong) {
        match wrong {
            Wrong::Differs(difference) => {
                self.reason.push(difference::describe(difference, self.language));
                if difference.numbers.is_none() {
                    self.tolerance(difference.tolerance);
                }
                let style = Style::of(difference, self.language.of(&phrases::END));
                for (label, excerpt) in [
                    (&phrases::EXPECTED, &difference.expected),
                    (&phrases::OUTPUT, &difference.actual),
                ] {
                    self.evidence.push(Exhibit {
                        label,
                        lines: style.draw(excerpt),
                        is_drawn: true,
                    });
                }
            }
            Wrong::Ending(ending) => self.wrong_ending(ending),
            Wrong::Rejected { message, output } => {
                let phrase =
                    if message.is_empty() { phrases::REJECTED_SILENTLY } else { phrases::REJECTED };
                self.say(&phrase, &[]);
                self.quote(&phrases::OUTPUT, output);
                self.quote_any(&phrases::CHECKER, message);
            }
        }
    }

    fn wrong_ending(&mut self, ending: &WrongEnding) {
        let short = |item: &str| end_of(&printable(item.as_bytes()), MAX_ITEM_LENGTH);
        match &ending.mistake {
            Mistake::TooShort => self.say(&phrases::TOO_SHORT, &[]),
            Mistake::Other { expected, found, following } => {
                let mut found = short(found);
                if !following.is_empty() {
                    let following = beginning_of(&printable(following.as_bytes()), MAX_ITEM_LENGTH);
                    found = self.language.fill(&phrases::BEFORE, &[&found, &following]);
                }
                self.say(&phrases::OTHER_ENDING, &[&short(expected), &found]);
                self.tolerance(ending.tolerance);
            }
            Mistake::Negated => self.say(&phrases::NEGATED, &[]),
            Mistake::InQuestion => self.say(&phrases::IN_QUESTION, &[]),
            Mistake::InPrompt => self.say(&phrases::IN_PROMPT, &[]),
            Mistake::LongerList { earlier, .. } => {
                self.say(&phrases::LONGER_LIST, &[&short(earlier)])
            }
        }
        self.quote(&phrases::EXPECTED_END, &ending.expected);
        self.quote(&phrases::END_OF_OUTPUT, &ending.actual);
    }

    /// Names the tolerance, if there is one. Otherwise a student would think that each decimal of the
    /// answer must be right.
    fn tolerance(&mut self, tolerance: Option<f64>) {
        if let Some(tolerance) = tolerance {
            self.say(&phrases::WITHIN_TOLERANCE, &[&brief(tolerance)]);
        }
    }

    fn limit(&mut self, limit: Limit, limits: &Limits) {
        let cpu = limits.cpu.unwrap_or_default();
        match limit {
            Limit::Time => self.say(&phrases::TIME_LIMIT, &[&limits.time.as_secs_f64()]),
            Limit::Cpu => self.say(&phrases::CPU_LIMIT, &[&cpu.as_secs_f64()]),
            Limit::Memory => self.say(&phrases::MEMORY_LIMIT, &[&limits.memory]),
            Limit::Output => self.say(&phrases::OUTPUT_LIMIT, &[&limits.output]),
            Limit::File => self.say(&phrases::FILE_LIMIT, &[&limits.file()]),
            Limit::Folder => self.say(&phrases::FOLDER_LIMIT, &[&limits.folder()]),
            Limit::Entries => self.say(&phrases::ENTRY_LIMIT, &[&MAX_ENTRIES]),
            Limit::Processes => self.say(&phrases::PROCESS_LIMIT, &[&MAX_PROCESSES]),
        }
    }

    fn say(&mut self, phrase: &Phrase, values: &[&dyn ToString]) {
        self.reason.push(self.language.fill(phrase, values));
    }

    fn quote(&mut self, label: &'static Label, text: &[u8]) {
        self.evidence.push(Exhibit::quoting(label, text, MAX_LINES));
    }

    /// Quotes a text unless it is empty.
    fn quote_any(&mut self, label: &'static Label, text: &[u8]) {
        if !text.is_empty() {
            self.quote(label, text);
        }
    }
}

impl Exhibit {
    /// Takes the first lines of a text, and `...` for the rest.
    pub fn quoting(label: &'static Label, text: &[u8], most_lines: usize) -> Exhibit {
        let mut all = text.split_inclusive(|&byte| byte == b'\n');
        let mut lines: Vec<_> = all.by_ref().take(most_lines).map(one_line).collect();
        if all.next().is_some() {
            lines.push("...".into());
        }
        Exhibit { label, lines, is_drawn: false }
    }

    /// Gives the input of a failed case, if it was short enough to keep.
    pub fn input_of(judgement: &Judgement) -> Option<Exhibit> {
        Some(Exhibit::quoting(&phrases::INPUT, judgement.input.as_deref()?, usize::MAX))
    }
}

pub fn complaint_in_words(complaint: &Complaint, language: HumanLanguage) -> String {
    match complaint {
        Complaint::Said(message) => message.clone(),
        Complaint::Silent(status) => {
            language.fill(&phrases::COMPILER_FAILED, &[&exit_in_words(*status, language)])
        }
        Complaint::NoMain => language.fill(&phrases::NO_MAIN, &[]),
        Complaint::OverTime(limit) => language.fill(&phrases::BUILD_TIME, &[&limit.as_secs()]),
        Complaint::OverMemoryOrOutput => language.fill(&phrases::BUILD_MEMORY, &[]),
        Complaint::OverFileSize(limit) => language.fill(&phrases::BUILD_FILE, &[limit]),
    }
}

fn exit_in_words(status: ExitStatus, language: HumanLanguage) -> String {
    match Exit::of(status) {
        Exit::Code(code) => language.fill(&phrases::EXIT_CODE, &[&code]),
        Exit::Signal(name) => language.fill(&phrases::ENDED_BY_SIGNAL, &[&name]),
        Exit::Exception(name) => language.fill(&phrases::ENDED_BY, &[&name]),
    }
}

/// Makes a line printable, with spaces for its tabs.
pub fn one_line(line: &[u8]) -> String {
    let pieces = line.trim_ascii_end().split(|&byte| byte == b'\t');
    pieces.map(printable).collect::<Vec<_>>().join("    ")
}
