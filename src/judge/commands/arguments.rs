//! A command line, from which each part of a command takes the options that it knows.

use super::wildcards;
use crate::fault::Fault;
use crate::printable::shown;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::str::FromStr;

pub struct Arguments {
    /// The words before `--`. A word that is taken leaves a hole, so an option that lacks its
    /// value never takes a later word for it.
    words: Vec<Option<OsString>>,
    /// The words after `--`, if that was given.
    command: Option<Vec<OsString>>,
}

/// A program with its arguments, as they follow `--`.
pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Arguments {
    pub fn new(mut given: impl Iterator<Item = OsString>) -> Arguments {
        let mut words = Vec::new();
        while let Some(word) = given.next() {
            if word == "--" {
                return Arguments { words, command: Some(given.collect()) };
            }
            words.push(Some(word));
        }
        Arguments { words, command: None }
    }

    pub fn first_word(&mut self) -> Option<OsString> {
        self.words.first_mut()?.take()
    }

    /// Takes an option that has no value, and says whether it was given.
    pub fn switch(&mut self, flag: &str) -> bool {
        self.switch_named(&[flag])
    }

    pub fn switch_named(&mut self, spellings: &[&str]) -> bool {
        let mut was_given = false;
        for place in &mut self.words {
            if place.as_ref().is_some_and(|word| spellings.iter().any(|flag| word == flag)) {
                *place = None;
                was_given = true;
            }
        }
        was_given
    }

    /// Takes an option's last value.
    pub fn value(&mut self, flag: &str) -> Result<Option<OsString>, Fault> {
        Ok(self.values(flag)?.pop())
    }

    /// Takes each value of an option, given as `--junit FILE`, `--junit=FILE`, `-j 2` or `-j2`.
    pub fn values(&mut self, flag: &str) -> Result<Vec<OsString>, Fault> {
        let mut values = Vec::new();
        for index in 0..self.words.len() {
            let Some(word) = &self.words[index] else { continue };
            let value = if word == flag {
                self.words.get_mut(index + 1).and_then(Option::take).unwrap_or_default()
            } else if let Some(attached) = attached_value(word, flag) {
                attached
            } else {
                continue;
            };
            self.words[index] = None;
            // Another option is never a value, so that `--junit --quiet` makes no odd file.
            if value.is_empty() || value.as_encoded_bytes().starts_with(b"--") {
                return Err(Fault::usage(format!("{flag} needs a value")));
            }
            values.push(value);
        }
        Ok(values)
    }

    pub fn path(&mut self, flag: &str) -> Result<Option<PathBuf>, Fault> {
        Ok(self.value(flag)?.map(PathBuf::from))
    }

    /// Takes a value that `read` understands. If it does not, the value `must_be` something else.
    pub fn read<T>(
        &mut self,
        flag: &str,
        must_be: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let Some(value) = self.value(flag)? else { return Ok(None) };
        match value.to_str().and_then(read) {
            Some(understood) => Ok(Some(understood)),
            None => Err(Fault::usage(format!("{flag} must be {must_be}, found {}", shown(&value)))),
        }
    }

    pub fn parsed<T: FromStr>(&mut self, flag: &str, must_be: &str) -> Result<Option<T>, Fault> {
        self.read(flag, must_be, |text| text.parse().ok())
    }

    /// Takes what follows `--`.
    pub fn command(&mut self) -> Result<Option<CommandLine>, Fault> {
        let Some(mut arguments) = self.command.take() else { return Ok(None) };
        if arguments.is_empty() {
            return Err(Fault::usage("expected a command after --"));
        }
        let program = arguments.remove(0).into();
        Ok(Some(CommandLine { program, arguments }))
    }

    /// Gives the words that are left once every option has been taken.
    pub fn operands(self) -> Result<Vec<PathBuf>, Fault> {
        if self.command.is_some() {
            return Err(Fault::usage("this command takes nothing after --"));
        }
        let mut paths = Vec::new();
        for word in self.unread() {
            if word.as_encoded_bytes().starts_with(b"-") {
                return Err(Fault::usage(format!("unknown option {}", shown(word))));
            }
            if cfg!(windows) {
                paths.extend(wildcards::expand(word.into()));
            } else {
                paths.push(word.into());
            }
        }
        Ok(paths)
    }

    /// Says whether every word has been taken.
    pub fn is_empty(&self) -> bool {
        self.command.is_none() && self.unread().next().is_none()
    }

    pub fn unread(&self) -> impl Iterator<Item = &OsString> {
        self.words.iter().flatten()
    }
}

/// Finds the value in a word such as `--junit=FILE` or `-j2`.
fn attached_value(word: &OsStr, flag: &str) -> Option<OsString> {
    let mut value = word.to_str()?.strip_prefix(flag)?;
    if flag.starts_with("--") {
        value = value.strip_prefix('=')?;
    }
    Some(value.into())
}
