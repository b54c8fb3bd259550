//! A command line, checked against the flags that one solver offers.

use crate::input::error::excerpt;
use std::collections::BTreeMap;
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

    fn is_written_as(&self, argument: &str) -> bool {
        match argument.split_once('=') {
            Some((spelling, _)) => spelling == self.spelling && self.values.is_some(),
            None => argument == self.spelling,
        }
    }
}

/// The flags that were given.
#[derive(Default)]
pub(super) struct Flags {
    spellings: Vec<&'static str>,
    numbers: BTreeMap<&'static str, u64>,
}

impl Flags {
    pub fn has(&self, flag: &Flag) -> bool {
        self.spellings.contains(&flag.spelling)
    }

    pub fn value(&self, flag: &Flag) -> Option<u64> {
        self.numbers.get(flag.spelling).copied()
    }
}

pub(super) enum Request {
    Help,
    Version,
    Run(Flags),
}

/// Reads the arguments. A number follows its flag as `--seed 7` or as `--seed=7`.
pub(super) fn parse(
    mut arguments: impl Iterator<Item = String>,
    offered: &[Flag],
) -> Result<Request, String> {
    let mut flags = Flags::default();
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--help" | "-h" => return Ok(Request::Help),
            "--version" | "-V" => return Ok(Request::Version),
            _ => {}
        }
        let Some(flag) = offered.iter().find(|flag| flag.is_written_as(&argument)) else {
            return Err(unexpected(&argument));
        };
        if let Some(values) = &flag.values {
            let text = match argument.split_once('=') {
                Some((_, attached)) => attached.to_string(),
                None => arguments.next().unwrap_or_default(),
            };
            let number = parse_number(flag.spelling, &text, values)?;
            if flags.has(flag) {
                return Err(format!("{} is given twice", flag.spelling));
            }
            flags.numbers.insert(flag.spelling, number);
        }
        flags.spellings.push(flag.spelling);
    }
    Ok(Request::Run(flags))
}

fn parse_number(flag: &str, text: &str, values: &RangeInclusive<u64>) -> Result<u64, String> {
    if text.is_empty() {
        return Err(format!("{flag} needs a number"));
    }
    match text.parse() {
        Ok(number) if values.contains(&number) => Ok(number),
        _ => Err(format!(
            "{flag} must be a whole number from {} to {}, found {}",
            values.start(),
            values.end(),
            excerpt(text)
        )),
    }
}

fn unexpected(argument: &str) -> String {
    if argument.starts_with('-') {
        format!("unknown option {}", excerpt(argument))
    } else {
        format!("unexpected argument {} (to read a file, put < before it)", excerpt(argument))
    }
}
