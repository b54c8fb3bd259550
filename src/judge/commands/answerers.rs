//! Who answers each case: the program that follows `--`, or else one of our solvers.

use super::Refusal;
use super::arguments::{Arguments, usage};
use crate::bundle::problem_names;
use crate::fault::{Fault, Troubles};
use crate::printable::shown;
use crate::process::Limits;
use crate::program::{Program, Unready, looks_like_a_program, solvers};
use crate::suite::{Case, is_named_like_a_case};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

/// The command that follows `--`. Call it once all options are taken: with no `--`, a program
/// among the words that are left is a mistake, and our own solver must not pass in its place.
pub fn take_command(arguments: &mut Arguments) -> Result<Option<Vec<OsString>>, Refusal> {
    if let Some(command) = arguments.command()? {
        return Ok(Some(command));
    }
    let is_program = |word: &Path| looks_like_a_program(word) && !is_named_like_a_case(word);
    let rest: Vec<_> =
        arguments.unread().skip_while(|it| !is_program(it.as_ref())).map(shown).collect();
    match rest.first() {
        Some(program) => Err(usage(format!(
            "{program} is a program, not a folder of cases; put -- before it: -- {}",
            rest.join(" ")
        ))),
        None => Ok(None),
    }
}

/// A case that has no solver is left out, with a fault.
pub fn assign<'a>(
    cases: &[&'a Case],
    command: Option<&[OsString]>,
    limits: &Limits,
    troubles: &mut Troubles,
) -> Result<Vec<(&'a Case, Arc<Program>)>, Unready> {
    if let (Some([name, arguments @ ..]), [_, ..]) = (command, cases) {
        let program = Arc::new(Program::prepare(name.as_ref(), arguments, limits)?);
        return Ok(cases.iter().map(|&case| (case, Arc::clone(&program))).collect());
    }
    let mut assigned = Vec::new();
    for neighbours in cases.chunk_by(|a, b| a.folder() == b.folder()) {
        let folder = neighbours[0].folder();
        match solvers::named_by(folder) {
            Some(solver) => assigned.extend(neighbours.iter().map(|&case| (case, solver))),
            None => {
                let known = problem_names();
                let reason = format!(
                    "not in a folder named for a solver ({known}); give a command after --"
                );
                troubles.faults.push(Fault::new(folder, reason));
            }
        }
    }
    let programs = solvers::prepare(&assigned.iter().map(|&(_, solver)| solver).collect())?;
    Ok(assigned.into_iter().map(|(case, solver)| (case, Arc::clone(&programs[solver]))).collect())
}
