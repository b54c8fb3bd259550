//! The command line.

use crate::bundle::problem_names;
use crate::check::compare::Comparison;
use crate::printable::shown;
use crate::process::{Limits, Size};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

pub enum Request {
    Help,
    Version,
    Run(Options),
    Bundle { problem: OsString, short: bool, file: Option<PathBuf> },
}

#[derive(Default)]
pub struct Options {
    pub paths: Vec<PathBuf>,
    /// The program that follows `--`. With none, our solvers answer.
    pub program: Option<PathBuf>,
    pub program_arguments: Vec<OsString>,
    pub comparison: Comparison,
    pub limits: Limits,
    pub jobs: Option<NonZeroUsize>,
    pub junit: Option<PathBuf>,
    pub quiet: bool,
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let arguments: Vec<_> = arguments.collect();
    let mut halves = arguments.splitn(2, |argument| argument == "--");
    let (ours, command) = (halves.next().unwrap_or_default(), halves.next());
    if ours.iter().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(Request::Help);
    }
    if ours.iter().any(|argument| argument == "--version" || argument == "-V") {
        return Ok(Request::Version);
    }
    let mut words = ours.iter().flat_map(split_attached_value);
    match words.next() {
        Some(action) if action == "run" => parse_run(words, command).map(Request::Run),
        Some(action) if action == "bundle" && command.is_none() => parse_bundle(words),
        Some(action) if action == "bundle" => Err("bundle takes nothing after --".into()),
        Some(action) => Err(format!("expected run or bundle, found {}", shown(action))),
        None => Err("expected run or bundle".into()),
    }
}

/// Turns `--junit=FILE` and `-j2` into two words each.
fn split_attached_value(argument: &OsString) -> Vec<OsString> {
    let text = argument.to_str().unwrap_or_default();
    let parts = match text.split_at_checked(2) {
        Some(("--", _)) => text.split_once('=').filter(|(flag, _)| *flag != "--quiet"),
        Some((flag @ ("-j" | "-o"), value)) if !value.is_empty() => Some((flag, value)),
        _ => None,
    };
    parts.map_or_else(|| vec![argument.clone()], |(flag, value)| vec![flag.into(), value.into()])
}

fn parse_run(
    mut words: impl Iterator<Item = OsString>,
    command: Option<&[OsString]>,
) -> Result<Options, String> {
    let mut options = Options::default();
    while let Some(word) = words.next() {
        let flag = word.to_str().unwrap_or_default();
        let mut value = || value_of(flag, &mut words);
        let limits = &mut options.limits;
        match flag {
            "--compare" => options.comparison = comparison(&value()?)?,
            "--time-limit" => {
                let seconds = Duration::try_from_secs_f64(positive(flag, &value()?)?);
                limits.time = seconds.unwrap_or(Duration::MAX);
            }
            "--memory-limit" => limits.memory = Size::of_megabytes(positive(flag, &value()?)?),
            "--output-limit" => limits.output = Size::of_megabytes(positive(flag, &value()?)?),
            "-j" => options.jobs = Some(jobs(&value()?)?),
            "--junit" => options.junit = Some(value()?.into()),
            "--quiet" => options.quiet = true,
            _ => options.paths.push(operand(word)?.into()),
        }
    }
    if options.paths.is_empty() {
        options.paths.push("cases".into());
    }
    if let Some(command) = command {
        let (program, arguments) = command.split_first().ok_or("expected a command after --")?;
        options.program = Some(program.into());
        options.program_arguments = arguments.to_vec();
    }
    Ok(options)
}

fn parse_bundle(mut words: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let (mut problems, mut short, mut file) = (Vec::new(), false, None);
    while let Some(word) = words.next() {
        if word == "-o" {
            file = Some(value_of("-o", &mut words)?.into());
        } else if word == "--short" {
            short = true;
        } else {
            problems.push(operand(word)?);
        }
    }
    match <[OsString; 1]>::try_from(problems) {
        Ok([problem]) => Ok(Request::Bundle { problem, short, file }),
        Err(_) => Err(format!("bundle needs exactly one of {}", problem_names())),
    }
}

/// Another option is never taken for the value, so that `--junit --quiet` makes no odd file.
fn value_of(flag: &str, words: &mut impl Iterator<Item = OsString>) -> Result<OsString, String> {
    let is_value =
        |word: &OsString| !word.is_empty() && !word.as_encoded_bytes().starts_with(b"--");
    words.next().filter(is_value).ok_or_else(|| format!("{flag} needs a value"))
}

fn operand(word: OsString) -> Result<OsString, String> {
    if word.as_encoded_bytes().starts_with(b"-") {
        return Err(format!("unknown option {}", shown(word)));
    }
    Ok(word)
}

fn comparison(value: &OsStr) -> Result<Comparison, String> {
    match value.to_str() {
        Some("lines") => Ok(Comparison::Lines),
        Some("exact") => Ok(Comparison::Exact),
        Some("tokens") => Ok(Comparison::Tokens),
        _ => Err(format!("--compare must be lines, exact or tokens, found {}", shown(value))),
    }
}

fn positive(flag: &str, value: &OsStr) -> Result<f64, String> {
    let number = value.to_str().and_then(|text| text.parse::<f64>().ok());
    number.filter(|number| number.is_finite() && *number > 0.0).ok_or_else(|| {
        format!("{flag} must be a number above 0, such as 2 or 0.5, found {}", shown(value))
    })
}

fn jobs(value: &OsStr) -> Result<NonZeroUsize, String> {
    let number = value.to_str().and_then(|text| text.parse().ok());
    number.ok_or_else(|| format!("-j must be a whole number above 0, found {}", shown(value)))
}
