//! The outcome of `judge stress` in words.

use super::explanation::Exhibit;
use super::phrases::{self, HumanLanguage};
use super::terminal::indented;
use super::{counted, details};
use crate::fault::Fault;
use crate::grade::stress::{Breakdown, Generator, Played, Role, Round, Step};
use crate::text::start_of_file;

/// This is more than `judge run` shows of a case, because this input is in no file.
const INPUT_BYTES_SHOWN: u64 = 2000;
const INPUT_LINES_SHOWN: usize = 40;

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Role::Generator => "generator",
            Role::Reference => "reference",
        }
    }
}

pub fn progress(step: Step) -> String {
    let work = if step.is_shrinking { "Found one. Looking for a shorter one" } else { "Rounds" };
    format!("{work}: {} of {}", step.done, step.total)
}

pub fn nothing_found(rounds: usize) -> String {
    format!("No difference found in {rounds} round(s). Other inputs may still show one.\n")
}

/// Says how much a search that found nothing has really tried.
pub fn variety(rounds: usize, different_inputs: usize) -> String {
    format!("{}, {}", counted(rounds, "round"), counted(different_inputs, "different input"))
}

/// Names a round, for the place where `judge run` has the path of a case.
pub fn title(round: Round) -> String {
    format!("seed {}, size {}", round.seed, round.size)
}

/// Writes what follows the verdict: the input, and how to make it again.
pub fn input_and_command(failure: &Played, command: &str, language: HumanLanguage) -> String {
    let input = failure.sample.input;
    let start = start_of_file(&failure.sample.input_file, INPUT_BYTES_SHOWN).unwrap_or_default();
    let quoted = Exhibit::quoting(&phrases::INPUT, &start, INPUT_LINES_SHOWN);
    let mut lines = details::labelled(&[quoted], language);
    if lines.len() > INPUT_LINES_SHOWN || input.length > INPUT_BYTES_SHOWN {
        lines.truncate(INPUT_LINES_SHOWN);
        lines.push(language.of(&phrases::MORE_INPUT).into());
    }
    let shortest = language.fill(&phrases::SHORTEST_INPUT, &[&input.length]);
    format!("{}\n{shortest}\n    {command}\n", indented(&lines))
}

pub fn command(round: Round, generator: &Generator) -> String {
    generator.program.by_hand(&generator.arguments(round))
}

pub fn as_fault(breakdown: Breakdown, generator: &Generator) -> Fault {
    let place = |round| format!("on {} (`{}`)", title(round), command(round, generator));
    match breakdown {
        Breakdown::Failed { round, role, name, judgement } => {
            let failure = format!("{}, {}", judgement.verdict.code(), details::note(&judgement));
            Fault::new(name, format!("the {} failed {}: {failure}", role.name(), place(round)))
        }
        Breakdown::Fault { round, role, fault } => {
            let mut reason = format!("{}, {}", fault.cause, place(round));
            if let Some(role) = role {
                reason = format!("the {} {reason}", role.name());
            }
            Fault::new(fault.path, reason)
        }
    }
}
