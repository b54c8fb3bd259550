//! The options that several commands share.

use super::Refusal;
use super::arguments::{Arguments, usage};
use crate::check::{Check, Checker, Comparison, Style, Unit};
use crate::fault::{Concern, Fault, Troubles};
use crate::printable::shown;
use crate::process::{self, Limits, Size};
use crate::program::Program;
use crate::suite::{Answers, Suite};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

/// How programs are run.
pub struct Running {
    pub limits: Limits,
    pub threads: usize,
    strict: bool,
}

impl Running {
    pub fn take(arguments: &mut Arguments) -> Result<Running, Refusal> {
        let mut positive = |flag| {
            let read =
                |text: &str| text.parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0);
            arguments.read(flag, "a number above 0, such as 2 or 0.5", read)
        };
        let seconds = |number| Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX);
        let usual = Limits::default();
        let cpu = positive("--cpu-limit")?.map(seconds);
        let usual_time = usual.time.max(cpu.unwrap_or_default().saturating_mul(10));
        let limits = Limits {
            cpu,
            time: positive("--time-limit")?.map_or(usual_time, seconds),
            memory: positive("--memory-limit")?.map_or(usual.memory, Size::of_megabytes),
            output: positive("--output-limit")?.map_or(usual.output, Size::of_megabytes),
        };
        let jobs: Option<NonZeroUsize> = arguments.parsed("-j", "a whole number above 0")?;
        let threads = jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        Ok(Running { limits, threads, strict: arguments.switch("--strict") })
    }

    /// Gets the system ready to run programs, and starts the list of troubles.
    pub fn set_up(&self) -> Result<Troubles, Fault> {
        process::set_up(&self.limits).map_err(|error| Fault::new("judge", error))?;
        let mut troubles = Troubles { strict: self.strict, ..Troubles::default() };
        if let Some(shortfall) = process::SHORTFALL {
            troubles.warn(std::env::consts::OS, Concern::Platform(shortfall));
        }
        Ok(troubles)
    }
}

/// How outputs are checked.
pub enum Checking {
    Compare(Comparison),
    Checker(PathBuf, Style),
}

impl Checking {
    pub fn take(arguments: &mut Arguments) -> Result<Checking, Refusal> {
        let unit = arguments.read("--compare", "lines, exact or tokens", |text| match text {
            "lines" => Some(Unit::Lines),
            "exact" => Some(Unit::Bytes),
            "tokens" => Some(Unit::Tokens),
            _ => None,
        })?;
        let tolerance =
            arguments.read("--tolerance", "a number from 0 up, such as 1e-6", |text| {
                text.parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0)
            })?;
        let style = arguments.read("--checker-style", "testlib or kattis", |text| match text {
            "testlib" => Some(Style::Testlib),
            "kattis" => Some(Style::Kattis),
            _ => None,
        })?;
        let (checker, ignore_case) =
            (arguments.value("--checker")?, arguments.switch("--ignore-case"));
        let compare = |unit| Ok(Checking::Compare(Comparison { unit, ignore_case }));
        match (checker, unit, tolerance) {
            (Some(checker), None, None) if !ignore_case => {
                Ok(Checking::Checker(checker.into(), style.unwrap_or_default()))
            }
            (Some(_), ..) => Err(usage(
                "--checker decides alone, so it cannot go with --compare, --tolerance or --ignore-case",
            )),
            _ if style.is_some() => Err(usage("--checker-style needs --checker")),
            (_, Some(Unit::Bytes | Unit::Lines), Some(_)) => Err(usage(
                "--tolerance compares tokens, so it cannot go with --compare exact or lines",
            )),
            (_, Some(Unit::Bytes), _) if ignore_case => {
                Err(usage("--ignore-case cannot go with --compare exact"))
            }
            (_, _, Some(tolerance)) => compare(Unit::Numbers { tolerance }),
            (_, unit, None) => compare(unit.unwrap_or_default()),
        }
    }

    pub fn answers(&self) -> Answers {
        match self {
            Checking::Compare(_) => Answers::Required,
            Checking::Checker(..) => Answers::Optional,
        }
    }

    pub fn prepare(&self) -> Result<Check, Fault> {
        Ok(match self {
            Checking::Compare(comparison) => Check::Compare(*comparison),
            Checking::Checker(name, style) => Check::Checker(Checker {
                program: Program::prepare_helper(name, "checker", &Checker::limits())?,
                style: *style,
            }),
        })
    }
}

/// What `--points` lists, if it was given.
pub struct Points(Option<Vec<u32>>);

impl Points {
    pub fn take(arguments: &mut Arguments) -> Result<Points, Refusal> {
        let read = |text: &str| text.split(',').map(|it| it.trim().parse().ok()).collect();
        arguments.read("--points", "whole numbers with commas, such as 0,30,70", read).map(Points)
    }

    /// What each group is worth.
    pub fn share_out(&self, Suite { groups, .. }: &Suite) -> Result<Option<Vec<u32>>, Fault> {
        match self.0.as_deref() {
            None => Ok(None),
            Some(&[each]) => Ok(Some(vec![each; groups.len()])),
            Some(list) if list.len() == groups.len() => Ok(Some(list.into())),
            Some(list) => {
                let names: Vec<_> = groups.iter().map(|group| shown(&group.path)).collect();
                let (given, needed, names) = (list.len(), groups.len(), names.join(", "));
                let reason =
                    format!("{given} numbers for {needed} group(s); the groups are: {names}");
                Err(Fault::new("--points", reason))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wall_clock_limit_follows_the_cpu_limit_unless_it_is_given() {
        for (line, seconds) in [
            ("", 5),
            ("--cpu-limit 0.2", 5),
            ("--cpu-limit 2", 20),
            ("--cpu-limit 2 --time-limit 3", 3),
            ("--cpu-limit 1e300", u64::MAX),
        ] {
            let mut arguments = Arguments::new(line.split_whitespace().map(Into::into));
            let time = Running::take(&mut arguments).ok().map(|it| it.limits.time.as_secs());
            assert_eq!(time, Some(seconds), "{line}");
        }
    }
}
