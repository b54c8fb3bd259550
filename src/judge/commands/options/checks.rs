//! The options that say how an output is checked.

use crate::check::{Check, Checker, Comparison, STYLES, Style, Unit};
use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::program::{Recipe, find_from};
use crate::suite::AnswerNeed;
use crate::text::Form;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Checks {
    unit: Option<Unit>,
    tolerance: Option<f64>,
    ignore_case: bool,
    ignore_accents: bool,
    ignore_prompts: bool,
    checker: Option<PathBuf>,
    style: Option<&'static Style>,
    raw_input: bool,
    pub ignore_exit_code: bool,
}

impl Checks {
    pub fn take(arguments: &mut Arguments) -> Result<Checks, Fault> {
        let checks = Checks {
            unit: take_unit(arguments)?,
            tolerance: arguments.read(
                "--tolerance",
                "a number from 0 up, such as 1e-6",
                tolerance,
            )?,
            style: arguments.read("--checker-style", "testlib, kattis or cms", style_named)?,
            checker: arguments.path("--checker")?,
            ignore_case: arguments.switch("--ignore-case"),
            ignore_accents: arguments.switch("--ignore-accents"),
            ignore_prompts: arguments.switch("--ignore-prompts"),
            raw_input: arguments.switch("--raw-input"),
            ignore_exit_code: arguments.switch("--ignore-exit-code"),
        };
        if let Some(conflict) = checks.conflict() {
            return Err(Fault::usage(conflict));
        }
        Ok(checks)
    }

    /// Takes only the options that say in which form a program gets its input, and whether its
    /// prompts are a part of the answer.
    pub fn take_for_answers(arguments: &mut Arguments) -> Result<Checks, Fault> {
        Ok(Checks {
            unit: take_unit(arguments)?,
            ignore_prompts: arguments.switch("--ignore-prompts"),
            raw_input: arguments.switch("--raw-input"),
            ..Checks::default()
        })
    }

    /// Finds two options that cannot go together.
    pub fn conflict(&self) -> Option<&'static str> {
        let folds_letters = self.ignore_case || self.ignore_accents;
        let compares = self.unit.is_some() || self.tolerance.is_some() || folds_letters;
        if self.checker.is_some() && compares {
            Some(
                "--checker decides alone, so it cannot go with --compare, --tolerance, \
                 --ignore-case or --ignore-accents",
            )
        } else if self.tolerance.is_some() && matches!(self.unit, Some(Unit::Bytes | Unit::Lines)) {
            Some("--tolerance compares tokens, so it cannot go with --compare exact or lines")
        } else if self.ignore_case && self.unit == Some(Unit::Bytes) {
            Some("--ignore-case cannot go with --compare exact")
        } else if self.ignore_accents && self.unit == Some(Unit::Bytes) {
            Some("--ignore-accents cannot go with --compare exact")
        } else if self.ignore_prompts && (self.has_checker() || self.unit == Some(Unit::Bytes)) {
            Some("--ignore-prompts cannot go with --checker or --compare exact")
        } else {
            None
        }
    }

    /// Fails if there is a style and no checker. Call it only when the command line and every
    /// `judge.options` have been added up.
    pub fn require_checker_for_style(&self) -> Result<(), Fault> {
        if self.has_style() && !self.has_checker() {
            return Err(Fault::usage("--checker-style needs --checker"));
        }
        Ok(())
    }

    /// Drops each option that cannot go with those of the `winner`. If the checker is dropped, so is
    /// its style.
    pub fn give_way_to(&mut self, winner: &Checks) {
        let clashes = |option: Checks| winner.clone().over(option).conflict().is_some();
        let is_replaced = self.has_checker() && winner.has_checker();
        if is_replaced || clashes(Checks { checker: self.checker.clone(), ..Checks::default() }) {
            self.checker = None;
            self.style = None;
        }
        if clashes(Checks { unit: self.unit, ..Checks::default() }) {
            self.unit = None;
        }
        if clashes(Checks { tolerance: self.tolerance, ..Checks::default() }) {
            self.tolerance = None;
        }
        if clashes(Checks { ignore_case: self.ignore_case, ..Checks::default() }) {
            self.ignore_case = false;
        }
        if clashes(Checks { ignore_accents: self.ignore_accents, ..Checks::default() }) {
            self.ignore_accents = false;
        }
        if clashes(Checks { ignore_prompts: self.ignore_prompts, ..Checks::default() }) {
            self.ignore_prompts = false;
        }
    }

    /// Drops the comparisons of a whole list where they would replace the checker of an exercise.
    pub fn spare_checker_of(&mut self, exercise: &Checks) {
        if exercise.has_checker() && !self.has_checker() {
            self.give_way_to(exercise);
        }
    }

    /// Fills in the options that were not given from `earlier` ones.
    pub fn over(self, earlier: Checks) -> Checks {
        Checks {
            unit: self.unit.or(earlier.unit),
            tolerance: self.tolerance.or(earlier.tolerance),
            ignore_case: self.ignore_case || earlier.ignore_case,
            ignore_accents: self.ignore_accents || earlier.ignore_accents,
            ignore_prompts: self.ignore_prompts || earlier.ignore_prompts,
            checker: self.checker.or(earlier.checker),
            style: self.style.or(earlier.style),
            raw_input: self.raw_input || earlier.raw_input,
            ignore_exit_code: self.ignore_exit_code || earlier.ignore_exit_code,
        }
    }

    /// Looks for the checker in a folder, and not in the current one.
    pub fn start_paths_from(&mut self, folder: &Path) {
        if let Some(name) = &self.checker {
            self.checker = Some(find_from(folder, name));
        }
    }

    pub fn has_style(&self) -> bool {
        self.style.is_some()
    }

    fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    pub fn answers(&self) -> AnswerNeed {
        if self.has_checker() { AnswerNeed::Optional } else { AnswerNeed::Required }
    }

    pub fn form(&self) -> Form {
        if self.raw_input || self.unit == Some(Unit::Bytes) { Form::Raw } else { Form::Plain }
    }

    /// Makes the check, which may have to build a checker.
    pub fn prepare(&self) -> Result<Check, Fault> {
        if let Some(name) = &self.checker {
            let program =
                Recipe::for_grading(name).build_as("checker", Checker::limits().memory)?;
            return Ok(Check::Checker(Checker::new(program, self.style)));
        }
        Ok(Check::Compare(self.comparison()))
    }

    pub fn comparison(&self) -> Comparison {
        let unit = match (self.unit.unwrap_or_default(), self.tolerance) {
            (Unit::Ending { .. }, tolerance) => Unit::Ending { tolerance },
            (_, Some(tolerance)) => Unit::Numbers { tolerance },
            (unit, None) => unit,
        };
        let Checks { ignore_case, ignore_accents, ignore_prompts, .. } = *self;
        Comparison { unit, ignore_case, ignore_accents, ignore_prompts }
    }
}

fn take_unit(arguments: &mut Arguments) -> Result<Option<Unit>, Fault> {
    arguments.read("--compare", "lines, exact, tokens or ending", |name| match name {
        "lines" => Some(Unit::Lines),
        "exact" => Some(Unit::Bytes),
        "tokens" => Some(Unit::Tokens),
        "ending" => Some(Unit::Ending { tolerance: None }),
        _ => None,
    })
}

fn tolerance(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    if number.is_finite() && number >= 0.0 { Some(number) } else { None }
}

fn style_named(name: &str) -> Option<&'static Style> {
    STYLES.iter().find(|style| style.name == name)
}
