//! What a judgement shows about the cause of a failure.

use crate::check::{Difference, ESCAPE, Excerpt, Leniency, Wrong};
use crate::grade::{Crash, Judgement, Printed, Verdict};
use crate::printable::Glyph;
use crate::process::{self, Limit, is_segmentation_fault};
use crate::text;

/// A program that used less than this part of its time on the CPU was mostly waiting.
const BUSY_PART: f64 = 0.6;

const WINDOWS_HEADERS: [&str; 5] = ["conio.h", "windows.h", "dos.h", "direct.h", "tchar.h"];

/// JavaScript, Python, Java and Rust say one of these when a file is not there.
const MISSING_FILE_WORDS: [&str; 4] =
    ["ENOENT", "FileNotFound", "NoSuchFileException", "kind: NotFound"];

/// Tools and programs say one of these when the system refuses an action.
const REFUSAL_WORDS: [&str; 5] =
    ["ermission denied", "peration not permitted", "AccessDeniedException", "EACCES", "EPERM"];

/// Python, Java and Rust say one of these when the input has ended.
pub const END_OF_INPUT_WORDS: [&str; 4] =
    ["EOFError", "NoSuchElementException", "base 10: ''", "kind: Empty"];

pub fn leniencies(judgement: &Judgement) -> &[Leniency] {
    difference(judgement).map_or(&[], |difference| &difference.passes_with)
}

pub fn missing_module(judgement: &Judgement) -> Option<&str> {
    crash(judgement)?.missing_module.as_deref()
}

pub fn difference(judgement: &Judgement) -> Option<&Difference> {
    let Verdict::WrongAnswer(wrong) = &judgement.verdict else { return None };
    match &**wrong {
        Wrong::Differs(difference) => Some(difference),
        Wrong::Ending(_) | Wrong::Rejected { .. } => None,
    }
}

pub fn is_wrong_answer(judgement: &Judgement) -> bool {
    matches!(judgement.verdict, Verdict::WrongAnswer(_))
}

pub fn crash(judgement: &Judgement) -> Option<&Crash> {
    match &judgement.verdict {
        Verdict::RuntimeError(crash) => Some(crash),
        _ => None,
    }
}

/// Says whether the program or its compiler failed with one of these words.
pub fn says(judgement: &Judgement, words: &[&str]) -> bool {
    let message = match &judgement.verdict {
        Verdict::RuntimeError(crash) => &text::from_output(&crash.stderr.join(&b'\n')),
        Verdict::CompileError(error) => &error.message,
        _ => return false,
    };
    words.iter().any(|word| message.contains(word))
}

pub fn has_a_colour(difference: &Difference) -> bool {
    let has_escape = |text: &Excerpt| text.after.contains(&Glyph::Char(ESCAPE));
    has_escape(&difference.actual) && !has_escape(&difference.expected)
}

pub fn is_a_decimal_comma(difference: &Difference) -> bool {
    is_between_digits('.', &difference.expected) && is_between_digits(',', &difference.actual)
}

pub fn is_between_digits(sign: char, text: &Excerpt) -> bool {
    let is_digit = |glyph: Option<&Glyph>| matches!(glyph, Some(Glyph::Char('0'..='9')));
    let is_at_sign = text.after.first() == Some(&Glyph::Char(sign));
    is_at_sign && is_digit(text.before.last()) && is_digit(text.after.get(1))
}

pub fn opens_a_missing_file(judgement: &Judgement) -> bool {
    let has_said_so = crash(judgement).is_some() && says(judgement, &MISSING_FILE_WORDS);
    has_said_so || (judgement.wanted_a_file && !judgement.passed())
}

pub fn lacks_a_windows_header(judgement: &Judgement) -> bool {
    let Verdict::CompileError(error) = &judgement.verdict else { return false };
    let message = error.message.to_lowercase();
    WINDOWS_HEADERS.iter().any(|header| {
        let as_gcc_says = format!(" {header}: no such file");
        let as_clang_says = format!("'{header}' file not found");
        message.contains(&as_gcc_says) || message.contains(&as_clang_says)
    })
}

pub fn was_refused_by_the_sandbox(judgement: &Judgement) -> bool {
    judgement.was_confined && says(judgement, &REFUSAL_WORDS)
}

pub fn reads_after_the_answer(judgement: &Judgement) -> bool {
    let has_answered = crash(judgement).is_some_and(|crash| crash.printed != Printed::Other);
    has_answered && says(judgement, &END_OF_INPUT_WORDS)
}

pub fn has_only_a_wrong_exit_code(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| crash.printed == Printed::Answer)
}

/// A `void main` leaves any exit code, and says nothing.
pub fn may_be_in_c(judgement: &Judgement) -> bool {
    let is_silent = crash(judgement).is_some_and(|crash| crash.stderr.is_empty());
    is_silent && (judgement.language.is_none() || is_in_c(judgement))
}

pub fn is_in_c(judgement: &Judgement) -> bool {
    judgement.language.is_some_and(|language| matches!(language.name, "C" | "C++"))
}

pub fn has_segmentation_fault(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| is_segmentation_fault(crash.status))
}

pub fn may_have_filled_a_small_stack(judgement: &Judgement) -> bool {
    let usual_stack = process::stack_for(judgement.limits.memory);
    let is_small = process::stack_limit().is_some_and(|stack| stack < usual_stack);
    is_small && has_segmentation_fault(judgement)
}

pub fn was_waiting(judgement: &Judgement) -> bool {
    let was_idle =
        judgement.usage.cpu.is_some_and(|cpu| cpu < judgement.limits.time.mul_f64(BUSY_PART));
    was_idle && matches!(judgement.verdict, Verdict::Over(Limit::Time))
}
