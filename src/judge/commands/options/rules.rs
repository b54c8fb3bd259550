//! The rules of an exercise: its limits, its checks and its points.

use super::{Checks, Secret, take_limits};
use crate::check::Check;
use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::grade::{Exercise, Grader, Hundredths, LimitRules, Points};
use crate::report::HumanLanguage;
use crate::suite::Suite;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Rules {
    pub limits: LimitRules,
    pub checks: Checks,
    pub points: Option<Points>,
    /// The language in which a failure is explained.
    pub language: Option<HumanLanguage>,
    /// Only `gradebook` uses these three.
    pub weight: Option<Hundredths>,
    pub secrets: Vec<Secret>,
    /// The folder with the work that is not in the download.
    pub late: Option<PathBuf>,
}

impl Rules {
    pub fn take(arguments: &mut Arguments) -> Result<Rules, Fault> {
        let limits = take_limits(arguments)?;
        let checks = Checks::take(arguments)?;
        let must_be = "whole numbers with commas, such as 0,30,70 or easy=30,hard=70";
        let points = arguments.read("--points", must_be, Points::parse)?;
        Ok(Rules { limits, checks, points, ..Rules::default() })
    }

    /// Only the commands that explain a failure to a student take this option.
    pub fn take_language(&mut self, arguments: &mut Arguments) -> Result<(), Fault> {
        self.language = arguments.read("--language", "en or pt", HumanLanguage::parse)?;
        Ok(())
    }

    /// Fills in the rules that were not given from a farther file. A farther rule that cannot go with
    /// one of these is dropped.
    pub fn winning_over(self, mut farther: Rules) -> Rules {
        farther.checks.give_way_to(&self.checks);
        self.over(farther)
    }

    /// Fills in the rules that were not given from `earlier` ones.
    pub fn over(self, earlier: Rules) -> Rules {
        Rules {
            limits: self.limits.over(earlier.limits),
            checks: self.checks.over(earlier.checks),
            points: self.points.or(earlier.points),
            language: self.language.or(earlier.language),
            weight: self.weight.or(earlier.weight),
            late: self.late.or(earlier.late),
            secrets: [earlier.secrets, self.secrets].concat(),
        }
    }

    /// Finds the cases under `paths`, and gets ready to grade them.
    pub fn exercise(&self, paths: &[PathBuf], faults: &mut Vec<Fault>) -> Result<Exercise, Fault> {
        let suite = Suite::find(paths, self.checks.answers(), faults);
        let points = match &self.points {
            Some(points) => Some(points.share_out(&suite.groups)?),
            None => None,
        };
        let exercise = Exercise { suite, grader: self.grader()?, points };
        exercise.try_checker()?;
        Ok(exercise)
    }

    pub fn grader(&self) -> Result<Grader, Fault> {
        Ok(self.grader_with(self.checks.prepare()?))
    }

    pub fn grader_with(&self, check: Check) -> Grader {
        let ignores_exit_code = self.checks.ignore_exit_code;
        Grader {
            tries_keyboard: ignores_exit_code || check.forgives_prompts(),
            check,
            limits: self.limits.clone(),
            form: self.checks.form(),
            ignores_exit_code,
        }
    }
}
