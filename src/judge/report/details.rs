//! An explanation, laid out for the terminal, for JUnit and for one cell of a table.

use super::explanation::{Exhibit, Explanation, one_line};
use super::hints::Hint;
use super::phrases::{self, HumanLanguage};
use crate::check::Wrong;
use crate::grade::{Crash, Judgement, Verdict};
use std::time::Duration;

/// Gives the time that the limits are about: CPU time if that is limited, or else the wall clock.
pub fn time_shown(judgement: &Judgement) -> Duration {
    match (judgement.limits.cpu, judgement.usage.cpu) {
        (Some(_), Some(cpu)) => cpu,
        _ => judgement.usage.wall,
    }
}

/// Says why a run got its verdict, with a hint at the end. A failure has at least one line.
pub fn reasons(judgement: &Judgement, language: HumanLanguage) -> Vec<String> {
    let Explanation { reason: mut lines, evidence, hint, .. } =
        Explanation::of(judgement, language);
    lines.extend(labelled(&evidence, language));
    if let Some(hint) = hint {
        lines.push(language.fill(&phrases::HINT, &[&hint.in_full(judgement, language)]));
    }
    lines
}

/// Quotes the input of a failed case, if it was short enough to keep.
pub fn input(judgement: &Judgement, language: HumanLanguage) -> Vec<String> {
    labelled(Exhibit::input_of(judgement).as_slice(), language)
}

/// Puts the label of each exhibit to the left of its lines.
pub fn labelled(evidence: &[Exhibit], language: HumanLanguage) -> Vec<String> {
    let label_of = |exhibit: &Exhibit| language.of(&exhibit.label.short);
    let width = evidence.iter().map(|exhibit| label_of(exhibit).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for exhibit in evidence {
        for (index, line) in exhibit.lines.iter().enumerate() {
            let label = if exhibit.is_drawn && index > 0 { "" } else { label_of(exhibit) };
            let bar = if exhibit.is_drawn { "" } else { "| " };
            lines.push(format!("{label:<width$} {bar}{line}").trim_end().into());
        }
    }
    lines
}

/// Says why a run failed, in one line of English.
pub fn gist(judgement: &Judgement) -> String {
    match &judgement.verdict {
        Verdict::CompileError(error) => return error.note(),
        Verdict::WrongAnswer(wrong) => match &**wrong {
            Wrong::Rejected { message, .. } if !message.is_empty() => {
                let first_line = message.split(|&byte| byte == b'\n').next().unwrap_or_default();
                return format!("checker | {}", one_line(first_line));
            }
            _ => {}
        },
        _ => {}
    }
    let reason = Explanation::of(judgement, HumanLanguage::English).reason;
    reason.into_iter().next().unwrap_or_default()
}

/// Gives the gist, and what a teacher would want beside it: the exception, and a hint.
pub fn note(judgement: &Judgement) -> String {
    let mut parts = vec![gist(judgement)];
    if let Verdict::RuntimeError(crash) = &judgement.verdict {
        parts.extend(exception(crash));
    }
    parts.extend(Hint::on(judgement).map(|hint| hint.cause(judgement)));
    parts.join("; ")
}

/// Finds the last line of the program's stderr that names an error.
fn exception(crash: &Crash) -> Option<String> {
    let names_error =
        |line: &String| ["Error", "Exception", "panicked"].iter().any(|word| line.contains(word));
    crash.stderr.iter().rev().map(|line| one_line(line)).find(names_error)
}
