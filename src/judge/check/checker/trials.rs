//! Trials of the checker itself: it must be able to say no, and to say yes.

use super::{Checker, Decision, Reply};
use crate::fault::{Cause, Fault};
use crate::process::{Input, Spool};
use crate::text;
use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

const JUNK: &str = "this junk is no answer\n";
/// The second number is for an answer that happens to end in the first.
const WRONG_NUMBERS: [&str; 2] = ["987654321", "123456789"];
/// Only this much of an answer is used to make a wrong output that looks like it.
const MAX_ANSWER_BYTES: u64 = 1 << 20;

/// A case on which a checker is tried.
#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub input: Input<'a>,
    pub answer: Option<&'a Path>,
}

impl Checker {
    /// A checker is tried on this many cases at most.
    pub const MAX_EXAMPLES: usize = 3;

    /// Fails if the checker passes wrong outputs, as one of CMS does when it is called as
    /// testlib's. A checker whose style was named is trusted.
    pub fn prove_it_can_say_no(&self, examples: &[Example]) -> Result<(), Fault> {
        if !self.style_is_a_guess || examples.is_empty() {
            return Ok(());
        }
        let finding = if self.accepts_all_junk(examples)? {
            "it accepts junk as an output"
        } else if self.scores_all_wrong_numbers(examples)? {
            "for a wrong output it exits with 0 and prints a score"
        } else {
            return Ok(());
        };
        let reason = format!(
            "this checker cannot say no: {finding}. A checker from CMS or OBI needs \
             --checker-style cms. If it is right as it is, give --checker-style testlib"
        );
        Err(Fault::new(&self.program.name, reason))
    }

    /// Warns if the checker has rejected every output so far, and rejects a case's own answer too.
    pub fn doubt_if_it_never_says_yes(&self, example: Example) -> Option<Fault> {
        if self.has_accepted.load(Relaxed) || !self.has_rejected.load(Relaxed) {
            return None;
        }
        let mut answer = BufReader::new(File::open(example.answer?).ok()?);
        let mut output = Spool::default();
        text::copy_in_form(example.input.form, &mut answer, &mut output).ok()?;
        if self.reply_to(example, &output).ok()?.decision == Decision::Right {
            return None;
        }
        Some(Fault::warning(&self.program.name, Cause::RejectsOwnAnswer))
    }

    fn accepts_all_junk(&self, examples: &[Example]) -> Result<bool, Fault> {
        for &example in examples {
            if self.reply_to(example, &Spool::Memory(JUNK.into()))?.decision != Decision::Right {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Junk makes some checkers crash, which looks like a no. A wrong number gets further.
    fn scores_all_wrong_numbers(&self, examples: &[Example]) -> Result<bool, Fault> {
        for &example in examples {
            let mut answer = String::new();
            if let Some(file) = example.answer {
                let read = text::read_plain(file, MAX_ANSWER_BYTES);
                answer = read.map_err(|error| Fault::new(file, error))?;
            }
            let output = Spool::Memory(with_a_wrong_number(&answer).into());
            let reply = self.reply_to(example, &output)?;
            if reply.decision != Decision::Right || reply.score.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn reply_to(&self, example: Example, output: &Spool) -> Result<Reply, Fault> {
        let mut output = output.read().map_err(|error| Fault::new(example.input.file, error))?;
        match example.answer {
            Some(file) => {
                let answer = File::open(file).map_err(|error| Fault::new(file, error))?;
                self.ask(example.input, &mut BufReader::new(answer), &mut output)
            }
            None => self.ask(example.input, &mut Cursor::new([]), &mut output),
        }
    }
}

/// Changes the last number of an answer. The earlier ones stay, because they may be counts.
fn with_a_wrong_number(answer: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let Some(last_digit) = answer.rfind(is_digit) else { return format!("{}\n", WRONG_NUMBERS[0]) };
    let (through_number, after) = answer.split_at(last_digit + 1);
    let before =
        through_number.trim_end_matches(|character| is_digit(character) || character == '.');
    let is_the_same = through_number.ends_with(WRONG_NUMBERS[0]);
    let wrong = if is_the_same { WRONG_NUMBERS[1] } else { WRONG_NUMBERS[0] };
    format!("{before}{wrong}{after}")
}

#[cfg(test)]
mod tests {
    use super::with_a_wrong_number;

    #[test]
    fn a_wrong_output_keeps_the_shape_of_the_answer() {
        for (answer, wrong) in [
            ("2\n10 20\nfim\n", "2\n10 987654321\nfim\n"),
            ("x = 0.50", "x = 987654321"),
            ("987654321\n", "123456789\n"),
            ("", "987654321\n"),
        ] {
            assert_eq!(with_a_wrong_number(answer), wrong);
        }
    }
}
