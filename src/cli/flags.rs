//! A command line, checked against the flags that one solver offers.

use crate::input::error::excerpt;
use std::ops::RangeInclusive;

/// An option that a solver may offer.
pub(super) struct Flag {
    pub spelling: &'static str,
    /// The numbers that may follow it, if it takes one.
    pub values: Option<RangeInclusive<u64>>,
}

impl Flag {
    pub const fn switch(spelling: &'static str) -> Flag {
        Flag { spelling, values: None }
    }
}

/// The flags that were given, each with its number.
#[derive(Default)]
pub(super) struct Flags(Vec<(&'static str, Option<u64>)>);

impl Flags {
    pub fn has(&self, flag: &Flag) -> bool {
        self.0.iter().any(|&(spelling, _)| spelling == flag.spelling)
    }

    pub fn value(&self, flag: &Flag) -> Option<u64> {
        self.0.iter().find(|&&(spelling, _)| spelling == flag.spelling)?.1
    }
}

pub(super) enum Request {
    Help,
    Version,
    Run(Flags),
}

pub(super) fn parse(
    mut arguments: impl Iterator<Item = String>,
    offered: &[Flag],
) -> Result<Request, String> {
    let mut flags = Flags::default();
    while let Some(argument) = arguments.next() {
        let (spelling, attached) = match argument.split_once('=') {
            Some((spelling, value)) => (spelling, Some(value.to_string())),
            None => (argument.as_str(), None),
        };
        let fits = |flag: &&Flag| {
            flag.spelling == spelling && (attached.is_none() || flag.values.is_some())
        };
        let flag = match (argument.as_str(), offered.iter().find(fits)) {
            (_, Some(flag)) => flag,
            ("--help" | "-h", _) => return Ok(Request::Help),
            ("--version" | "-V", _) => return Ok(Request::Version),
            _ => return Err(unexpected(&argument)),
        };
        let number = |values| parse_number(spelling, attached.or_else(|| arguments.next()), values);
        let value = flag.values.as_ref().map(number).transpose()?;
        if flags.value(flag).is_some() {
            return Err(format!("{spelling} is given twice"));
        }
        flags.0.push((flag.spelling, value));
    }
    Ok(Request::Run(flags))
}

fn parse_number(
    flag: &str,
    text: Option<String>,
    values: &RangeInclusive<u64>,
) -> Result<u64, String> {
    let text = text.filter(|text| !text.is_empty()).ok_or(format!("{flag} needs a number"))?;
    text.parse().ok().filter(|value| values.contains(value)).ok_or_else(|| {
        let (low, high) = (values.start(), values.end());
        format!("{flag} must be a whole number from {low} to {high}, found {}", excerpt(&text))
    })
}

fn unexpected(argument: &str) -> String {
    if argument.starts_with('-') {
        format!("unknown option {}", excerpt(argument))
    } else {
        format!("unexpected argument {} (to read a file, put < before it)", excerpt(argument))
    }
}
