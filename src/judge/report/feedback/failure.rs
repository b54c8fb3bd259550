//! One failure, told to a beginner.

use super::{Page, name_within};
use crate::check::Wrong;
use crate::grade::{Column, Graded, Judgement, Verdict};
use crate::process::Limit;
use crate::report::details::{MAX_MESSAGE_LINES, one_line};
use crate::report::difference::Style;
use crate::report::hints::Hint;
use crate::report::phrases::{self, Phrase};

impl Page {
    /// Shows the open failure with the smallest input, or else only the verdict of a secret one.
    pub(super) fn failure(&mut self, failures: &[Graded], column: &Column) {
        let Some(first) = failures.first() else { return };
        if matches!(first.judgement.verdict, Verdict::CompileError(_)) {
            return self.compile_error(&first.judgement);
        }
        let open = failures.iter().find(|failure| !column.is_secret[failure.case.group]);
        let Some(Graded { case, judgement }) = open else {
            return self.say(&phrases::IN_SECRET_CASE, &[&self.verdict(&first.judgement)]);
        };
        self.say(&phrases::IN_CASE, &[&self.verdict(judgement), &name_within(&case.input, column)]);
        match &judgement.input {
            Some(input) => self.quote(&phrases::INPUT, input),
            None => self.block(&phrases::INPUT, &[self.language.of(&phrases::TOO_LONG).into()]),
        }
        match &judgement.verdict {
            Verdict::WrongAnswer(wrong) => self.wrong_answer(wrong),
            Verdict::RuntimeError(crash) if !crash.stderr.is_empty() => {
                self.quote(&phrases::ERROR, &crash.stderr.join(&b'\n'));
            }
            _ => {}
        }
        self.hint(judgement);
    }

    pub(super) fn compile_error(&mut self, judgement: &Judgement) {
        let Verdict::CompileError(error) = &judgement.verdict else { return };
        self.line(&self.verdict(judgement));
        self.quote(&phrases::ERROR, error.message.as_bytes());
        self.hint(judgement);
    }

    fn verdict(&self, judgement: &Judgement) -> String {
        let code = judgement.verdict.code();
        let words = match judgement.verdict {
            Verdict::Accepted { .. } => return code.into(),
            Verdict::WrongAnswer(_) => phrases::WRONG_ANSWER,
            Verdict::RuntimeError(_) | Verdict::Over(Limit::Processes) => phrases::RUNTIME_ERROR,
            Verdict::Over(Limit::Time | Limit::Cpu) => phrases::OVER_TIME,
            Verdict::Over(Limit::Memory) => phrases::OVER_MEMORY,
            Verdict::Over(Limit::Output | Limit::File | Limit::Folder | Limit::Entries) => {
                phrases::OVER_OUTPUT
            }
            Verdict::CompileError(_) => phrases::COMPILE_ERROR,
        };
        format!("{} ({code})", self.language.of(&words))
    }

    fn wrong_answer(&mut self, wrong: &Wrong) {
        match wrong {
            Wrong::Differs(difference) => {
                let style = Style::of(difference, self.language.of(&phrases::END));
                self.block(&phrases::EXPECTED, &style.draw(&difference.expected));
                self.block(&phrases::OUTPUT, &style.draw(&difference.actual));
            }
            Wrong::Ending(ending) => {
                self.quote(&phrases::EXPECTED_END, &ending.expected);
                self.quote(&phrases::END_OF_OUTPUT, &ending.actual);
            }
            Wrong::Rejected { message, output } => {
                self.quote(&phrases::OUTPUT, output);
                self.quote(&phrases::CHECKER, message);
            }
        }
    }

    fn hint(&mut self, judgement: &Judgement) {
        if let Some(hint) = Hint::on(judgement) {
            self.say(&phrases::HINT, &[&hint.for_student(judgement, self.language)]);
        }
    }

    /// Shows the first lines of a text under a heading.
    fn quote(&mut self, heading: &Phrase, text: &[u8]) {
        let mut lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').map(one_line).collect();
        if lines.is_empty() {
            lines.push(self.language.of(&phrases::EMPTY).into());
        }
        if lines.len() > MAX_MESSAGE_LINES {
            lines.truncate(MAX_MESSAGE_LINES);
            lines.push("...".into());
        }
        self.block(heading, &lines);
    }

    fn block(&mut self, heading: &Phrase, lines: &[String]) {
        self.say(heading, &[]);
        for line in lines {
            self.line(&format!("    {line}"));
        }
    }
}
