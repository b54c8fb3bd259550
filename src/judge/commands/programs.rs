//! Which program answers each case: the one that follows `--`, or else one of our solvers.

use super::arguments::{Arguments, CommandLine};
use crate::bundle::problem_names;
use crate::fault::Fault;
use crate::grade::{Batch, Exercise, Job, Standing};
use crate::printable::shown;
use crate::program::{Recipe, Toolbox, looks_like_a_program, solvers};
use crate::suite::is_named_like_a_case;
use std::collections::HashMap;
use std::path::Path;

/// Takes the command that follows `--`. Call it once all options are taken: with no `--`, a program
/// among the words that are left is a mistake, and our own solver must not pass in its place.
pub fn take_command(arguments: &mut Arguments) -> Result<Option<CommandLine>, Fault> {
    if let Some(command) = arguments.command()? {
        return Ok(Some(command));
    }
    let is_program = |word: &Path| looks_like_a_program(word) && !is_named_like_a_case(word);
    let from_program = arguments.unread().skip_while(|word| !is_program(word.as_ref()));
    let words: Vec<_> = from_program.map(shown).collect();
    match words.first() {
        Some(program) => Err(Fault::usage(format!(
            "{program} is a program, not a folder of cases; put -- before it: -- {}",
            words.join(" ")
        ))),
        None => Ok(None),
    }
}

/// Makes the batch that runs the cases of an exercise on `command`, or else on our solvers.
pub fn batch<'a>(
    exercise: &'a Exercise,
    command: Option<&CommandLine>,
    toolbox: &'a Toolbox,
    faults: &mut Vec<Fault>,
) -> Result<Batch<'a>, Fault> {
    let mut batch = Batch::new(toolbox);
    let cases = &exercise.suite.cases;
    match command {
        _ if cases.is_empty() => {}
        Some(command) => {
            let program = batch.add_program(Recipe::named(&command.program, &command.arguments));
            batch.jobs.push(Job { program, exercise, cases, standing: Standing::Counts });
        }
        None => add_solvers(&mut batch, exercise, faults)?,
    }
    Ok(batch)
}

/// A case that has no solver is left out, with a fault.
fn add_solvers<'a>(
    batch: &mut Batch<'a>,
    exercise: &'a Exercise,
    faults: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let mut program_of_solver = HashMap::new();
    for cases in exercise.suite.cases.chunk_by(|case, next| case.folder() == next.folder()) {
        let folder = cases[0].folder();
        let Some(solver) = solvers::named_by(folder) else {
            let known = problem_names();
            let reason =
                format!("not in a folder named for a solver ({known}); give a command after --");
            faults.push(Fault::new(folder, reason));
            continue;
        };
        let program = match program_of_solver.get(solver) {
            Some(&program) => program,
            None => batch.add_program(solvers::find(solver)?),
        };
        program_of_solver.insert(solver, program);
        batch.jobs.push(Job { program, exercise, cases, standing: Standing::Counts });
    }
    Ok(())
}
