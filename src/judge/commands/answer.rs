//! `judge answer`: write the answers that are missing, from a reference program.

use super::arguments::Arguments;
use super::options::{Checks, Rules, Running, rules_for, take_limits};
use super::set_up::set_up;
use super::{Status, programs};
use crate::check::{Check, first_question};
use crate::fault::{Cause, Fault};
use crate::grade::{Batch, Event, Exercise, Graded, Grader, Judgement};
use crate::printable::shown;
use crate::process::{Confinement, Spool};
use crate::program::{Program, Toolbox};
use crate::report::{self, Terminal};
use crate::suite::{AnswerNeed, Case, Suite};
use crate::text::start_of_file;

/// This many characters of a prompt are quoted.
const MAX_QUOTED: usize = 80;

/// An answer that starts with this much spacing counts as empty.
const BYTES_READ: u64 = 64 * 1024;

#[derive(Default)]
struct Totals {
    written: usize,
    failed: usize,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let limits = take_limits(&mut arguments)?;
    let checks = Checks::take_for_answers(&mut arguments)?;
    let rules = Rules { limits, checks, ..Rules::default() };
    let running = Running::take(&mut arguments)?;
    let command = programs::take_command(&mut arguments)?;
    let paths = arguments.operands()?;
    if paths.is_empty() {
        return Err(Fault::usage("answer needs a folder or an input file"));
    }

    let mut faults = Vec::new();
    let rules = rules_for(&paths, &rules, &mut faults)?;
    faults.extend(set_up(rules.limits.largest_memory())?);
    let mut suite = Suite::find(&paths, AnswerNeed::Optional, &mut faults);
    let all = suite.cases.len();
    suite.cases.retain(|case| case.answer.file().is_none());
    let kept = all - suite.cases.len();
    // No output is checked here, so a checker is not even built.
    let grader = rules.grader_with(Check::Compare(rules.checks.comparison()));
    let exercise = Exercise { suite, grader, points: None };

    let mut terminal = Terminal::new();
    terminal.align(&exercise.suite.cases);
    let mut totals = Totals::default();
    let toolbox = Toolbox::new(Confinement::Trusted, running.threads);
    match programs::batch(&exercise, command.as_ref(), &toolbox, &mut faults) {
        Ok(batch) => totals = write_answers(&batch, &mut terminal, &mut faults),
        Err(fault) => faults.push(fault),
    }

    report::faults::print(&faults, running.strict);
    let Totals { written, failed } = totals;
    terminal.print(&format!("{written} written, {failed} failed, {kept} already there\n"));
    terminal.close(&mut faults);
    Ok(running.status(&faults, failed > 0))
}

fn write_answers(batch: &Batch, terminal: &mut Terminal, faults: &mut Vec<Fault>) -> Totals {
    let mut totals = Totals::default();
    let _ = batch.for_each_case(write_answer, |event| {
        let Event::Part(part) = event else { return terminal.may_go_on() };
        for result in part.results {
            match result {
                Ok(Graded { case, judgement }) if judgement.passed() => {
                    let answer = case.answer.path();
                    terminal.print(&format!("wrote {}\n", shown(answer)));
                    faults.extend(judgement.unchecked_limits(&case.input));
                    if start_of_file(answer, BYTES_READ)
                        .is_ok_and(|start| start.trim_ascii().is_empty())
                    {
                        faults.push(Fault::warning(answer, Cause::EmptyAnswer));
                    }
                    totals.written += 1;
                }
                Ok(Graded { case, judgement }) => {
                    terminal.print_judgement(&case.input, &judgement);
                    totals.failed += 1;
                }
                Err(fault) => faults.push(fault),
            }
        }
        terminal.may_go_on()
    });
    totals
}

fn write_answer(grader: &Grader, program: &Program, case: &Case) -> Result<Judgement, Fault> {
    let limits = grader.limits.for_language(program.language());
    let input = grader.input(&case.input);
    let execution = grader.run_for_answer(program, input, &limits)?;
    case.check_unchanged()?;
    let judgement = Judgement::of_unchecked(&execution, Some(input));
    if judgement.passed() {
        if grader.check.forgives_prompts() {
            refuse_questions(program, &execution.stdout)?;
        }
        execution.stdout.save(case.answer.path())?;
    }
    Ok(judgement)
}

/// Students may word their prompts as they like, so none of them would match one in the answer.
fn refuse_questions(program: &Program, output: &Spool) -> Result<(), Fault> {
    let question = output.read().and_then(|mut text| first_question(&mut text));
    let Some(question) = question.map_err(|error| Fault::new(&program.name, error))? else {
        return Ok(());
    };
    let start: String = question.chars().take(MAX_QUOTED).collect();
    let reason = format!(
        "it prints the prompt \"{}\", which would become a part of the answer and fail every \
         student; remove its prompts, and run this again",
        shown(start)
    );
    Err(Fault::new(&program.name, reason))
}
