//! The outcome of `judge stress` in words.

use super::details;
use super::terminal::indented;
use crate::fault::Fault;
use crate::grade::stress::{Breakdown, Cause, Find, Round, Stress, helper_limits};
use crate::program::Program;
use crate::text::start_of;
use std::fs::File;

/// More than `judge run` shows of a case, because this input is in no file.
const INPUT_BYTES_SHOWN: u64 = 2000;
const INPUT_LINES_SHOWN: usize = 40;

pub fn nothing_found(rounds: usize) -> String {
    format!("No difference found in {rounds} round(s). Other inputs may still show one.\n")
}

/// The line that stands where `judge run` has the path of a case.
pub fn title(Round { seed, size }: Round) -> String {
    format!("seed {seed}, size {size}")
}

/// What follows the verdict: the input, and how to make it again.
pub fn input_and_command(find: &Find, stress: &Stress) -> String {
    let [file, _] = find.files();
    let start = File::open(file).and_then(|it| start_of(it, INPUT_BYTES_SHOWN)).unwrap_or_default();
    let mut lines = details::quote("input", &start, INPUT_LINES_SHOWN + 1);
    if lines.len() > INPUT_LINES_SHOWN || find.input.length > INPUT_BYTES_SHOWN {
        lines.truncate(INPUT_LINES_SHOWN);
        lines.push("... and more; --save NAME writes all of it".into());
    }
    let (length, command) = (find.input.length, command(find.input.round, stress));
    format!(
        "{}\nThis is the shortest input found: {length} bytes. To make it again:\n    {command}\n",
        indented(&lines)
    )
}

fn command(round: Round, Stress { generator, .. }: &Stress) -> String {
    generator.program.by_hand(&generator.arguments(round))
}

pub fn as_fault(Breakdown { round, cause }: Breakdown, stress: &Stress) -> Fault {
    let place = format!("on {} (`{}`)", title(round), command(round, stress));
    let (role, program, grade) = match cause {
        Cause::Generator(grade) => ("generator", Some(stress.generator.program), grade),
        Cause::Reference(grade) => ("reference", stress.reference, grade),
        Cause::Fault(fault) => {
            let is_named = |it: Option<&Program>| it.is_some_and(|it| it.name == fault.path);
            let roles = [
                ("the generator ", Some(stress.generator.program)),
                ("the reference ", stress.reference),
            ];
            let role =
                roles.into_iter().find(|(_, program)| is_named(*program)).map_or("", |it| it.0);
            return Fault { reason: format!("{role}{}, {place}", fault.reason), ..fault };
        }
    };
    let (code, note) =
        (grade.verdict.code(), details::note(&grade, &helper_limits(&stress.grader.limits)));
    let name = program.map(|program| program.name.clone()).unwrap_or_default();
    Fault::new(name, format!("the {role} failed {place}: {code}, {note}"))
}
