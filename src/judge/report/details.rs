//! An explanation, laid out for the terminal, for JUnit and for one cell of a table.

use super::explanation::{Exhibit, Explanation, complaint_in_words, one_line};
use super::hints::Hint;
use super::phrases::{self, HumanLanguage};
use crate::check::Wrong;
use crate::grade::{Crash, Judgement, Verdict};
use crate::printable::shown;
use crate::program::{self, CompileError};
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
        Verdict::CompileError(error) => return note_on_build(error),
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

/// Gives the line that says most, with the name of the student's file.
fn note_on_build(error: &CompileError) -> String {
    let gist = program::gist(&complaint_in_words(&error.complaint, HumanLanguage::English));
    let name = shown(error.source.file_name().unwrap_or_default());
    if gist.contains(&name) { gist } else { format!("{name}: {gist}") }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Complaint;

    #[test]
    fn a_note_names_the_file_once_and_the_symbol_of_a_link_error() {
        for (message, note) in [
            ("ana.c: In function 'main':\nana.c:3:1: error: no", "ana.c:3:1: error: no"),
            ("  File \"ana.c\", line 1\nSyntaxError: no", "ana.c: SyntaxError: no"),
            (
                "ld: x.o: in function `main':\nana.c:(.text+0x5): undefined reference to `soma'\n\
                 collect2: error: ld returned 1 exit status",
                "ana.c: undefined reference to `soma'",
            ),
            (
                "Undefined symbols for architecture arm64:\n  \"_soma\", referenced from:\n\
                 clang: error: linker command failed",
                "ana.c: undefined symbol \"_soma\"",
            ),
        ] {
            let complaint = Complaint::Said(message.into());
            let error = CompileError { source: "turma/ana.c".into(), complaint };
            assert_eq!(note_on_build(&error), note);
        }
    }
}
