//! `judge class`: many submissions on one suite, as a table.

use super::Status;
use super::arguments::Arguments;
use super::options::{Rules, Running, SheetOptions, rules_for};
use super::set_up::set_up;
use crate::fault::Fault;
use crate::grade::{Batch, Exercise, Job, Tally};
use crate::report::class::{self, Row};
use crate::report::{self, Progress, Terminal};
use crate::students::Submission;
use std::collections::BTreeMap;
use std::slice;

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let rules = Rules::take(&mut arguments)?;
    let running = Running::take(&mut arguments)?;
    let sheet = SheetOptions::take(&mut arguments)?;
    let operands = arguments.operands()?;
    let [cases, paths @ ..] = &operands[..] else { return Err(missing_operands()) };
    if paths.is_empty() {
        return Err(missing_operands());
    }
    let sheet = sheet.claim(class::columns())?;

    let cases = slice::from_ref(cases);
    let rules = rules_for(cases, &rules)?;
    let mut faults = set_up(rules.limits.largest_memory())?;
    let exercise = match rules.exercise(cases, &mut faults) {
        Ok(exercise) if !exercise.suite.cases.is_empty() => exercise,
        other => {
            faults.extend(other.err());
            report::faults::print(&faults, running.strict);
            return Ok(Status::WrongSetUp);
        }
    };
    let sheet_path = sheet.as_ref().map(|sheet| sheet.file.path());
    let submissions = Submission::find(paths, sheet_path, &mut faults);
    let mut tally = Tally::default();
    let mut rows = grade(&submissions, &exercise, running.threads, &mut tally, &mut faults);
    faults.extend(exercise.doubt_checker());
    if let Some(remark) = report::unchecked_cases(&exercise.suite) {
        for row in &mut rows {
            row.add_to_note(&remark);
        }
    }

    report::faults::print(&faults, running.strict);
    let mut terminal = Terminal::new();
    class::print(&rows, &exercise, &mut terminal);
    terminal.close(&mut faults);
    if let Some(sheet) = sheet {
        sheet.write(&class::lines(&rows), tally.has_real_marks())?;
    }
    Ok(running.status(&faults, rows.iter().any(Row::has_failed)))
}

fn missing_operands() -> Fault {
    Fault::usage("class needs a folder of cases, and then the submissions")
}

/// Makes a row for each submission, in their order.
fn grade(
    submissions: &[Submission],
    exercise: &Exercise,
    threads: usize,
    tally: &mut Tally,
    faults: &mut Vec<Fault>,
) -> Vec<Row> {
    let mut rows = BTreeMap::new();
    let mut batch = Batch::new(threads);
    let mut submission_of_job = Vec::new();
    for (index, submission) in submissions.iter().enumerate() {
        match &submission.recipe {
            Ok(recipe) => {
                let program = batch.add_program(recipe.clone());
                batch.jobs.push(Job { program, exercise, cases: &exercise.suite.cases });
                submission_of_job.push(index);
            }
            Err(fault) => {
                rows.insert(index, Row::skipped(&submission.name, fault));
                faults.push(fault.clone());
            }
        }
    }
    let mut progress = Progress::new();
    batch.grade(
        |count| progress.show_batch(count),
        |job, results, _| {
            let index = submission_of_job[job];
            rows.insert(index, Row::of(&submissions[index].name, &results));
            tally.add(&results);
            faults.extend(results.faults);
        },
    );
    rows.into_values().collect()
}
