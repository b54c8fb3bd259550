//! The explanation of one failure, laid out for a beginner.

use super::{Page, name_within};
use crate::grade::{Column, Graded, Judgement, Verdict};
use crate::report::explanation::{Exhibit, Explanation};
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
        match Exhibit::input_of(judgement) {
            Some(input) => self.block(&input.label.heading, &input.lines),
            None => {
                self.block(&phrases::INPUT.heading, &[self.language.of(&phrases::TOO_LONG).into()])
            }
        }
        self.explain(judgement);
    }

    pub(super) fn compile_error(&mut self, judgement: &Judgement) {
        self.line(&self.verdict(judgement));
        self.explain(judgement);
    }

    fn verdict(&self, judgement: &Judgement) -> String {
        let (code, name) = judgement.verdict.code_and_name();
        format!("{} ({code})", self.language.of(&name))
    }

    fn explain(&mut self, judgement: &Judgement) {
        let Explanation { reason, evidence, hint, .. } = Explanation::of(judgement, self.language);
        if !reason.is_empty() {
            self.block(&phrases::REASON, &reason);
        }
        for exhibit in evidence {
            self.block(&exhibit.label.heading, &exhibit.lines);
        }
        if let Some(hint) = hint {
            self.say(&phrases::HINT, &[&hint.for_student(judgement, self.language)]);
        }
    }

    fn block(&mut self, heading: &Phrase, lines: &[String]) {
        self.say(heading, &[]);
        if lines.is_empty() {
            self.line(&format!("    {}", self.language.of(&phrases::EMPTY)));
        }
        for line in lines {
            self.line(&format!("    {line}"));
        }
    }
}
