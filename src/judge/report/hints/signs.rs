//! What a judgement shows about the cause of a failure.

use crate::check::{Difference, ESCAPE, Excerpt, Leniency, Wrong};
use crate::grade::{Crash, Judgement, Printed, Verdict};
use crate::printable::Glyph;
use crate::process::{
    self, Limit, is_division_by_zero, is_illegal_instruction, is_segmentation_fault,
};
use crate::program::Language;
use crate::text;

/// A program that used less than this part of its time on the CPU was mostly waiting.
const BUSY_PART: f64 = 0.6;

const WINDOWS_HEADERS: &str = "conio.h windows.h dos.h direct.h tchar.h stdafx.h pch.h";
const WINDOWS_FUNCTIONS: &str = "scanf_s printf_s gets_s strcpy_s strcat_s strupr strlwr strrev \
                                 stricmp strcmpi itoa getch getche";
/// `<string>` and `<locale>` are left out, since in C they are more often a `.h` that was forgotten.
const CPP_HEADERS: &str = "iostream bits/stdc++.h iomanip fstream sstream cstdio cstdlib cstring \
                           cmath algorithm vector map set queue stack";

/// A linker or a compiler says one of these on the line that names what it does not know.
const UNKNOWN_NAME_WORDS: [&str; 4] =
    ["undefined reference to", "undefined symbol", "was not declared", "undeclared identifier"];

/// JavaScript, Python, Java and Rust say one of these when a file is not there.
const MISSING_FILE_WORDS: [&str; 4] =
    ["ENOENT", "FileNotFound", "NoSuchFileException", "kind: NotFound"];

/// Tools and programs say one of these when the system refuses an action.
const REFUSAL_WORDS: [&str; 5] =
    ["ermission denied", "peration not permitted", "AccessDeniedException", "EACCES", "EPERM"];

/// Python refuses these spaces, which look like plain ones or like nothing.
const ODD_SPACES: [&str; 4] = ["U+00A0", "U+2007", "U+200B", "U+202F"];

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

fn crash(judgement: &Judgement) -> Option<&Crash> {
    match &judgement.verdict {
        Verdict::RuntimeError(crash) => Some(crash),
        _ => None,
    }
}

/// Says whether the program or its compiler failed with one of these words.
pub fn says(judgement: &Judgement, words: &[&str]) -> bool {
    let message = match &judgement.verdict {
        Verdict::RuntimeError(crash) => &text::from_output(&crash.stderr.join(&b'\n')),
        Verdict::CompileError(error) => error.complaint.message(),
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

fn is_between_digits(sign: char, text: &Excerpt) -> bool {
    let is_digit = |glyph: Option<&Glyph>| matches!(glyph, Some(Glyph::Char('0'..='9')));
    let is_at_sign = text.after.first() == Some(&Glyph::Char(sign));
    is_at_sign && is_digit(text.before.last()) && is_digit(text.after.get(1))
}

pub fn opens_a_missing_file(judgement: &Judgement) -> bool {
    let has_said_so = crash(judgement).is_some() && says(judgement, &MISSING_FILE_WORDS);
    has_said_so || (judgement.wanted_a_file && !judgement.passed())
}

pub fn lacks_a_windows_header(judgement: &Judgement) -> bool {
    lacks_a_header(judgement, WINDOWS_HEADERS)
}

pub fn is_cpp_saved_as_c(judgement: &Judgement) -> bool {
    let Verdict::CompileError(error) = &judgement.verdict else { return false };
    let is_c = Language::of(&error.source).is_some_and(|language| language.name == "C");
    is_c && lacks_a_header(judgement, CPP_HEADERS)
}

fn lacks_a_header(judgement: &Judgement, headers: &str) -> bool {
    let Verdict::CompileError(error) = &judgement.verdict else { return false };
    let message = error.complaint.message().to_lowercase();
    headers.split(' ').any(|header| {
        let as_gcc_says = format!(" {header}: no such file");
        let as_clang_says = format!("'{header}' file not found");
        message.contains(&as_gcc_says) || message.contains(&as_clang_says)
    })
}

/// Finds the function that kept a source from building, if only Windows has it.
pub fn windows_function(judgement: &Judgement) -> Option<&str> {
    let Verdict::CompileError(error) = &judgement.verdict else { return None };
    let is_of_windows = |name: &&str| {
        WINDOWS_FUNCTIONS.split(' ').any(|function| function == name.trim_start_matches('_'))
    };
    for line in error.complaint.message().lines() {
        // The name of the file comes before the words, and a compiler's own guess after a `;`.
        let line = line.split(';').next().unwrap_or_default();
        let complaint = line.rsplit(": ").next().unwrap_or_default();
        let mut names = complaint.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
        if UNKNOWN_NAME_WORDS.iter().any(|words| line.contains(words)) {
            if let Some(name) = names.find(is_of_windows) {
                return Some(name);
            }
        }
    }
    None
}

pub fn has_odd_spaces(judgement: &Judgement) -> bool {
    says(judgement, &["invalid non-printable character"]) && says(judgement, &ODD_SPACES)
}

pub fn has_run_out_of_input(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| crash.ran_out_of_input)
}

/// The first `Scanner` takes a whole block of a file, so a second one finds nothing.
pub fn needs_one_scanner(judgement: &Judgement) -> bool {
    let needs_a_person = ["java.io.Console", "System.console()", "HeadlessException"];
    let has_crashed_for_it = crash(judgement).is_some() && says(judgement, &needs_a_person);
    has_crashed_for_it || (judgement.makes_several_scanners && has_run_out_of_input(judgement))
}

pub fn was_refused_by_the_sandbox(judgement: &Judgement) -> bool {
    judgement.was_confined && says(judgement, &REFUSAL_WORDS)
}

pub fn reads_after_the_answer(judgement: &Judgement) -> bool {
    let has_answered = crash(judgement).is_some_and(|crash| crash.printed != Printed::Other);
    has_answered && has_run_out_of_input(judgement)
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

pub fn has_divided_by_zero(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| is_division_by_zero(crash.status))
}

/// GCC puts such an instruction in place of a division that it knows to be by zero.
pub fn has_met_a_trap(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| is_illegal_instruction(crash.status))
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
