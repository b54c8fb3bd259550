//! `judge class`: many submissions on one suite, as a table.

use super::Status;
use super::arguments::Arguments;
use super::exclusions::Exclusions;
use super::options::{Rules, Running, SheetOptions, Trust, rules_for, toolbox_for_students};
use super::set_up::set_up;
use crate::fault::Fault;
use crate::grade::{Batch, Exercise, Job, Standing, Tally, Votes, alternatives};
use crate::program::Toolbox;
use crate::report::class::{self, Row};
use crate::report::{self, Progress, Terminal};
use crate::students::Submission;
use std::collections::BTreeMap;
use std::slice;

/// What came of grading the class.
#[derive(Default)]
struct Table {
    /// There is a row for each submission, in their order.
    rows: Vec<Row>,
    tally: Tally,
    votes: Votes,
}

pub fn run(mut arguments: Arguments) -> Result<Status, Fault> {
    let rules = Rules::take(&mut arguments)?;
    let running = Running::take(&mut arguments)?;
    let sheet = SheetOptions::take(&mut arguments)?;
    let trust = Trust::take(&mut arguments);
    let operands = arguments.operands()?;
    let [cases, paths @ ..] = &operands[..] else { return Err(missing_operands()) };
    if paths.is_empty() {
        return Err(missing_operands());
    }
    let confinement = trust.confinement()?;
    let sheet = sheet.claim(vec![class::columns()])?;

    let cases = slice::from_ref(cases);
    let mut faults = Vec::new();
    let rules = rules_for(cases, &rules, &mut faults)?;
    faults.extend(set_up(rules.limits.largest_memory())?);
    let exercise = match rules.exercise(cases, &mut faults) {
        Ok(exercise) if !exercise.suite.cases.is_empty() => exercise,
        other => {
            faults.extend(other.err());
            report::faults::print(&faults, running.strict);
            return Ok(Status::WrongSetUp);
        }
    };
    let mut exclusions = Exclusions::default();
    if let Some(sheet) = &sheet {
        exclusions.add(sheet.file.path());
    }
    let submissions = Submission::find(paths, &|path| exclusions.has(path), &mut faults);
    let mut private: Vec<_> = submissions.iter().map(|submission| &*submission.path).collect();
    private.extend(sheet.iter().map(|sheet| sheet.file.path()));
    let toolbox =
        toolbox_for_students(confinement, slice::from_ref(&exercise), &private, running.threads)?;
    let Table { mut rows, tally, votes } = grade(&submissions, &exercise, &toolbox, &mut faults);
    faults.extend(exercise.doubt_checker());
    if let Some(remark) = report::unchecked_cases(&exercise.suite) {
        for row in &mut rows {
            row.add_to_note(&remark);
        }
    }

    report::faults::print(&faults, running.strict);
    report::tell_suspect_cases(&exercise.suite, &votes);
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

fn grade(
    submissions: &[Submission],
    exercise: &Exercise,
    toolbox: &Toolbox,
    faults: &mut Vec<Fault>,
) -> Table {
    let mut table = Table::default();
    let mut rows = BTreeMap::new();
    let mut batch = Batch::new(toolbox);
    let mut submission_of_job = Vec::new();
    for (index, submission) in submissions.iter().enumerate() {
        match &submission.recipe {
            Ok(recipe) => {
                let program = batch.add_program(recipe.clone());
                let cases = &exercise.suite.cases;
                batch.jobs.push(Job { program, exercise, cases, standing: Standing::Counts });
                submission_of_job.push(index);
            }
            Err(fault) => {
                rows.insert(index, Row::skipped(&submission.name, fault));
                faults.push(fault.clone());
            }
        }
    }
    let mut progress = Progress::new();
    alternatives::grade(
        batch,
        |count| progress.show_batch(count),
        |job, results, _| {
            let index = submission_of_job[job];
            rows.insert(index, Row::of(&submissions[index].name, &results));
            table.tally.add(&results);
            if results.merit().is_ok() {
                table.votes.add(&results.votes());
            }
            faults.extend(results.faults);
        },
    );
    table.rows = rows.into_values().collect();
    table
}
