//! A command line, from which each part of a command takes the options that it knows.

use super::{Refusal, wildcards};
use crate::printable::shown;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

pub struct Arguments {
    /// Those before `--`. A word that is taken leaves a hole, so an option that lacks its value
    /// never takes a later word for it.
    words: Vec<Option<OsString>>,
    /// Those after `--`.
    command: Option<Vec<OsString>>,
}

impl Arguments {
    pub fn new(mut words: impl Iterator<Item = OsString>) -> Arguments {
        let mut has_dashes = false;
        let is_ours = |word: &OsString| {
            has_dashes = word == "--";
            !has_dashes
        };
        let ours = words.by_ref().take_while(is_ours).map(Some).collect();
        Arguments { words: ours, command: has_dashes.then(|| words.collect()) }
    }

    pub fn first_word(&mut self) -> Option<OsString> {
        self.words.first_mut()?.take()
    }

    pub fn switch(&mut self, flag: &str) -> bool {
        self.words.iter_mut().filter_map(|word| word.take_if(|word| word == flag)).count() > 0
    }

    /// The last value of an option, given as `--junit FILE`, `--junit=FILE`, `-j 2` or `-j2`.
    pub fn value(&mut self, flag: &str) -> Result<Option<OsString>, Refusal> {
        let joint = if flag.starts_with("--") { format!("{flag}=") } else { flag.into() };
        let attached = |word: &OsString| Some(OsString::from(word.to_str()?.strip_prefix(&joint)?));
        let mut last = None;
        let mut words = self.words.iter_mut();
        while let Some(word) = words.next() {
            let Some(word) = word.take_if(|it| it == flag || attached(it).is_some()) else {
                continue;
            };
            let value =
                if word == flag { words.next().and_then(Option::take) } else { attached(&word) };
            // Another option is never a value, so that `--junit --quiet` makes no odd file.
            let is_value =
                |it: &OsString| !it.is_empty() && !it.as_encoded_bytes().starts_with(b"--");
            last =
                Some(value.filter(is_value).ok_or_else(|| usage(format!("{flag} needs a value")))?);
        }
        Ok(last)
    }

    /// A value that `read` understands. If it does not, the value `must_be` something else.
    pub fn read<T>(
        &mut self,
        flag: &str,
        must_be: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let Some(value) = self.value(flag)? else { return Ok(None) };
        let mistake = || usage(format!("{flag} must be {must_be}, found {}", shown(&value)));
        value.to_str().and_then(read).map(Some).ok_or_else(mistake)
    }

    pub fn parsed<T: FromStr>(&mut self, flag: &str, must_be: &str) -> Result<Option<T>, Refusal> {
        self.read(flag, must_be, |text| text.parse().ok())
    }

    /// The program that follows `--`, with its arguments.
    pub fn command(&mut self) -> Result<Option<Vec<OsString>>, Refusal> {
        match self.command.take() {
            Some(command) if command.is_empty() => Err(usage("expected a command after --")),
            command => Ok(command),
        }
    }

    /// What is left once every option has been taken.
    pub fn operands(self) -> Result<Vec<PathBuf>, Refusal> {
        if self.command.is_some() {
            return Err(usage("this command takes nothing after --"));
        }
        let paths = self.unread().map(PathBuf::from);
        match self.unread().find(|word| word.as_encoded_bytes().starts_with(b"-")) {
            Some(unknown) => Err(usage(format!("unknown option {}", shown(unknown)))),
            None if cfg!(windows) => Ok(paths.flat_map(wildcards::expand).collect()),
            None => Ok(paths.collect()),
        }
    }

    pub fn unread(&self) -> impl Iterator<Item = &OsString> {
        self.words.iter().flatten()
    }
}

pub fn usage(mistake: impl Into<String>) -> Refusal {
    Refusal::Usage(mistake.into())
}
