//! `judge class`: many submissions on one suite, as a table.

use super::arguments::{Arguments, usage};
use super::options::{Checking, Points, Running};
use super::{Refusal, Status};
use crate::grade::{Grader, class};
use crate::report::table::{self, Row};
use crate::report::terminal::Terminal;
use crate::report::{Progress, ReportFile, troubles};
use crate::suite::{Submission, Suite};
use std::path::PathBuf;
use std::{iter, slice};

pub fn run(mut arguments: Arguments) -> Result<Status, Refusal> {
    let (running, checking) = (Running::take(&mut arguments)?, Checking::take(&mut arguments)?);
    let (points, csv) =
        (Points::take(&mut arguments)?, arguments.value("--csv")?.map(PathBuf::from));
    let is_separator = |c: &char| *c == '\t' || (c.is_ascii_punctuation() && !"\"'".contains(*c));
    let separator = arguments.read("--separator", "one character, such as ';'", |it| {
        it.parse().ok().filter(is_separator)
    })?;
    if separator.is_some() && csv.is_none() {
        return Err(usage("--separator needs --csv"));
    }
    let operands = arguments.operands()?;
    let Some((cases, paths @ [_, ..])) = operands.split_first() else {
        return Err(usage("class needs a folder of cases, and then the submissions"));
    };
    let report =
        csv.clone().map(|file| ReportFile::claim(file, table::is_csv_report)).transpose()?;

    let mut troubles = running.set_up()?;
    let suite = Suite::find(slice::from_ref(cases), checking.answers(), &mut troubles);
    if suite.cases.is_empty() {
        troubles::print(&troubles);
        return Ok(Status::WrongSetUp);
    }
    let points = points.share_out(&suite)?;
    let grader = Grader { check: checking.prepare()?, limits: running.limits };
    let submissions = Submission::find(paths, csv.as_deref(), &mut troubles);

    let (mut rows, mut progress) = (Vec::new(), Progress::new());
    progress.show("Submissions graded", 0, submissions.len());
    let scoring = (&suite, points.as_deref());
    class::grade_all(&submissions, scoring, &grader, running.threads, |submission, results| {
        rows.push(Row::of(&submission.name, &results));
        troubles.append(results.troubles);
        progress.show("Submissions graded", rows.len(), submissions.len());
    });
    drop(progress);

    troubles::print(&troubles);
    let mut terminal = Terminal::new(&grader.limits, iter::empty());
    table::print(&rows, &mut terminal);
    terminal.close(&mut troubles);
    report.map(|file| file.write(&table::csv(&rows, separator.unwrap_or(',')))).transpose()?;
    Ok(Status::of(&troubles, rows.iter().filter(|row| row.passed() == Some(false)).count()))
}
