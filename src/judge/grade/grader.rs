//! One program on one input: run it, and then decide its verdict.

use super::{Digest, Judgement, LimitRules, Printed, Verdict};
use crate::check::{Assessment, Check, Comparison, Unit, Wrong};
use crate::fault::Fault;
use crate::process::{Execution, Input, Limits, Size, Termination, is_crash};
use crate::program::Program;
use crate::suite::Case;
use crate::text::{Form, Text};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::sync::Arc;

/// What a program must do to pass.
pub struct Grader {
    pub check: Check,
    pub limits: LimitRules,
    /// The form in which programs get their input.
    pub form: Form,
    /// A right output passes whatever the exit code, unless the program crashed.
    pub ignores_exit_code: bool,
    /// The programs were written for a person, so they are also tried as they run at a keyboard.
    pub tries_keyboard: bool,
}

impl Grader {
    pub fn input<'a>(&self, file: &'a Path) -> Input<'a> {
        Input { file, form: self.form }
    }

    pub fn grade_case(&self, program: &Program, case: &Case) -> Result<Judgement, Fault> {
        let judgement = self.grade(program, &case.input, case.answer.file());
        case.check_unchanged()?;
        judgement
    }

    /// Says whether a program may have another build to try. This builds nothing.
    pub fn has_alternative(&self, program: &Program) -> bool {
        let may_differ_at_keyboard = self.tries_keyboard && program.clearing_call().is_some();
        may_differ_at_keyboard || program.with_other_helpers.is_some()
    }

    /// Gives the build to try after this one has failed. If a fault kept the keyboard's build from
    /// being made, `grade` has already reported it.
    pub fn alternative_to(&self, program: &Program) -> Option<Arc<Program>> {
        match self.at_keyboard(program) {
            Ok(Some(at_keyboard)) => Some(at_keyboard),
            Ok(None) | Err(_) => program.with_other_helpers.clone(),
        }
    }

    fn at_keyboard(&self, program: &Program) -> Result<Option<Arc<Program>>, Fault> {
        if self.tries_keyboard { program.at_keyboard() } else { Ok(None) }
    }

    /// Runs a program whose output becomes the answer. Nothing could choose between two readings of
    /// it, so they must agree.
    pub fn run_for_answer(
        &self,
        program: &Program,
        input: Input,
        limits: &Limits,
    ) -> Result<Execution, Fault> {
        let usual = program.run(&[], Some(input), limits)?;
        let Some(second) = self.at_keyboard(program)? else { return Ok(usual) };
        let at_keyboard = second.run(&[], Some(input), limits)?;
        if !usual.status.success() && !at_keyboard.status.success() {
            return Ok(usual);
        }
        let cannot = |error| Fault::new(&program.name, error);
        let mut first = usual.stdout.read().map_err(cannot)?;
        let mut second = at_keyboard.stdout.read().map_err(cannot)?;
        let exact = Check::Compare(Comparison { unit: Unit::Bytes, ..Comparison::default() });
        if let Assessment::Wrong(_) = exact.assess(input, &mut first, &mut second)? {
            let reason = format!(
                "prints one answer at a keyboard and another from a file, because it calls {} on \
                 stdin; remove that call, and skip a line end with scanf(\" \")",
                program.clearing_call().unwrap_or_default()
            );
            return Err(Fault::new(&program.name, reason));
        }
        drop(first);
        Ok(usual)
    }

    /// Grades a program on any input. A missing `answer` counts as an empty one. The first failure
    /// also makes the build for a keyboard, since the hint depends on whether that works.
    pub fn grade(
        &self,
        program: &Program,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement, Fault> {
        let input = self.input(input);
        let mut judgement = program.turns.take(|| self.grade_in_turn(program, input, answer))?;
        if !judgement.passed() && self.at_keyboard(program)?.is_none() {
            judgement.clearing_call = program.clearing_call();
        }
        Ok(judgement)
    }

    fn grade_in_turn(
        &self,
        program: &Program,
        input: Input,
        answer: Option<&Path>,
    ) -> Result<Judgement, Fault> {
        let (mut answer, answer_size) = open_answer(answer)?;
        let limits = self.limits.for_case(program.language(), answer_size);
        let execution = program.run_in_turn(&[], Some(input), &limits)?;
        let verdict = self.decide(&execution, input, &mut answer)?;
        let mut judgement = Judgement::new(verdict, &execution, Some(input));
        judgement.language = program.language();
        judgement.reading = program.reading;
        judgement.linked = program.linked().to_vec();
        if let Some(outline) = program.outline() {
            judgement.wanted_a_file = execution.left_input_unread && outline.opens_a_file;
            judgement.makes_several_scanners = outline.makes_several_scanners;
        }
        Ok(judgement)
    }

    fn decide(
        &self,
        execution: &Execution,
        input: Input,
        answer: &mut dyn Text,
    ) -> Result<Verdict, Fault> {
        let has_ended_well = match execution.termination() {
            Termination::Over(limit) => return Ok(Verdict::Over(limit)),
            Termination::Success => true,
            Termination::Failure(status) if is_crash(status) => {
                return Ok(Verdict::runtime_error(execution, Printed::Other));
            }
            Termination::Failure(_) => false,
        };
        let may_pass = has_ended_well || self.ignores_exit_code;
        // A checker is written for programs that end well, so it is not asked just for a hint.
        if !may_pass && self.check.checker().is_some() {
            return Ok(Verdict::runtime_error(execution, Printed::Other));
        }
        // A `void main` leaves any exit code, but a traceback shows that the program did fail.
        let is_silent = execution.stderr.end.trim_ascii().is_empty();
        let has_finished = has_ended_well || (self.ignores_exit_code && is_silent);
        let cannot = |error| Fault::new(input.file, error);
        let mut output = execution.stdout.read().map_err(cannot)?;
        match self.check.assess(input, answer, &mut output)? {
            Assessment::Right { message } if may_pass => {
                let output = match self.check.checker() {
                    Some(_) => Digest::of(&mut output).map_err(cannot)?,
                    None => None,
                };
                Ok(Verdict::Accepted { message, output })
            }
            Assessment::Right { .. } => Ok(Verdict::runtime_error(execution, Printed::Answer)),
            Assessment::Wrong(wrong) if has_finished => Ok(Verdict::WrongAnswer(wrong)),
            Assessment::Wrong(wrong) => Ok(Verdict::runtime_error(execution, printed(&wrong))),
        }
    }
}

fn printed(wrong: &Wrong) -> Printed {
    match wrong {
        Wrong::Differs(difference) if difference.has_whole_answer() => Printed::AnswerAndMore,
        _ => Printed::Other,
    }
}

/// Opens an answer, and reads its start before the program runs. A program could otherwise rewrite
/// the file so quickly that its time of last change stays the same.
fn open_answer(answer: Option<&Path>) -> Result<(Box<dyn Text>, Size), Fault> {
    let Some(path) = answer else { return Ok((Box::new(io::empty()), Size(0))) };
    let cannot = |error| Fault::new(path, error);
    let file = File::open(path).map_err(cannot)?;
    let size = Size(file.metadata().map_err(cannot)?.len());
    let mut answer = BufReader::new(file);
    answer.fill_buf().map_err(cannot)?;
    Ok((Box::new(answer), size))
}
