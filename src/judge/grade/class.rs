//! Many programs on one suite.

use super::{Grade, Grader, Results, parallel};
use crate::fault::Fault;
use crate::program::{Program, Unready};
use crate::suite::{Obstacle, Submission, Suite};
use std::mem;
use std::ops::ControlFlow;
use std::sync::OnceLock;

/// Gives `take` the results of each submission in turn.
///
/// All builds and all cases are in one queue, so no core waits for the end of a submission.
pub fn grade_all<'a>(
    submissions: &[Submission],
    (suite, points): (&'a Suite, Option<&'a [u32]>),
    grader: &'a Grader,
    threads: usize,
    mut take: impl FnMut(&Submission, Results<'a>) + Send,
) {
    let builds: Vec<_> = submissions.iter().map(|_| OnceLock::new()).collect();
    let program = |index: usize| builds[index].get_or_init(|| build(&submissions[index], grader));
    let cases = &suite.cases;
    // The builds come first. The tasks after them are each submission's cases.
    let task = |index: usize| {
        index.checked_sub(submissions.len()).map(|it| (it / cases.len(), it % cases.len()))
    };
    let work = |index| match task(index) {
        None => {
            program(index);
            None
        }
        Some((submission, case)) => program(submission).as_ref().map(|program| match program {
            Ok(program) => grader.grade_case(program, &cases[case]),
            Err(Unready::DoesNotCompile(error)) => Ok(Grade::not_compiled(error)),
            Err(Unready::Fault(fault)) => Err(fault.clone()),
        }),
    };
    let empty = || Results::new(suite, &grader.limits, points);
    let mut results = empty();
    let count = submissions.len() * (1 + cases.len());
    parallel::in_order(count, threads, work, |index, result: Option<Result<Grade, Fault>>| {
        let Some((submission, case)) = task(index) else { return ControlFlow::Continue(()) };
        result.into_iter().for_each(|result| results.record(&cases[case], result));
        if case + 1 == cases.len() {
            let submission = &submissions[submission];
            if let Some(Obstacle::Warning(concern)) = &submission.obstacle {
                results.troubles.warn(&submission.path, concern.clone());
            }
            take(submission, mem::replace(&mut results, empty()));
        }
        ControlFlow::Continue(())
    });
}

/// `None` for a file that is not a source.
fn build(submission: &Submission, grader: &Grader) -> Option<Result<Program, Unready>> {
    match &submission.obstacle {
        None => Program::submission(&submission.path, &grader.limits),
        Some(Obstacle::Fault(fault)) => Some(Err(fault.clone().into())),
        Some(Obstacle::Warning(_)) => None,
    }
}
