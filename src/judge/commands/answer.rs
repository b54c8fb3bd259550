//! `judge answer`: write the answers that are missing, from a reference program.

use super::arguments::{Arguments, usage};
use super::options::Running;
use super::{Refusal, Status, answerers};
use crate::fault::Fault;
use crate::grade::{Grade, attempt, parallel};
use crate::printable::shown;
use crate::process::Limits;
use crate::program::{Program, Unready};
use crate::report::terminal::Terminal;
use crate::report::troubles;
use crate::suite::{Answers, Case, Suite};

pub fn run(mut arguments: Arguments) -> Result<Status, Refusal> {
    let running = Running::take(&mut arguments)?;
    let command = answerers::take_command(&mut arguments)?;
    let paths = arguments.operands()?;
    if paths.is_empty() {
        return Err(usage("answer needs a folder or an input file"));
    }
    let limits = &running.limits;
    let mut troubles = running.set_up()?;
    let suite = Suite::find(&paths, Answers::Optional, &mut troubles);
    let cases: Vec<_> = suite.cases.iter().filter(|case| case.answer.file().is_none()).collect();
    let mut terminal = Terminal::new(limits, cases.iter().map(|case| case.input.as_path()));

    let (mut written, mut failed) = (0, 0);
    let jobs = answerers::assign(&cases, command.as_deref(), limits, &mut troubles);
    let jobs = jobs.unwrap_or_else(|unready| {
        match unready {
            Unready::Fault(fault) => troubles.faults.push(fault),
            Unready::DoesNotCompile(error) => {
                terminal.print_grade(&error.source, &Grade::not_compiled(&error));
                failed = cases.len();
            }
        }
        Vec::new()
    });
    let work = |index: usize| write_answer(&jobs[index].1, jobs[index].0, limits);
    parallel::in_order(jobs.len(), running.threads, work, |index, result| {
        let (case, _) = jobs[index];
        match result {
            Ok(grade) if grade.passed() => {
                grade.doubts(limits).for_each(|doubt| troubles.warn(&case.input, doubt));
                terminal.print(&format!("wrote {}\n", shown(case.answer.path())));
                written += 1;
            }
            Ok(grade) => {
                terminal.print_grade(&case.input, &grade);
                failed += 1;
            }
            Err(fault) => troubles.faults.push(fault),
        }
        terminal.may_go_on()
    });

    troubles::print(&troubles);
    let kept = suite.cases.len() - cases.len();
    terminal.print(&format!("{written} written, {failed} failed, {kept} already there\n"));
    terminal.close(&mut troubles);
    Ok(Status::of(&troubles, failed))
}

fn write_answer(program: &Program, case: &Case, limits: &Limits) -> Result<Grade, Fault> {
    let (grade, output) = attempt(program, &[], Some(&case.input), limits)?;
    case.check_unchanged()?;
    if grade.passed() {
        output.save(case.answer.path())?;
    }
    Ok(grade)
}
