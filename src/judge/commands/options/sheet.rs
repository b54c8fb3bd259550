//! The options that ask for a table of marks as CSV.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::report::{Sheet, csv};
use std::path::PathBuf;

pub struct SheetOptions {
    pub path: Option<PathBuf>,
    separator: char,
}

impl SheetOptions {
    pub fn take(arguments: &mut Arguments) -> Result<SheetOptions, Fault> {
        let path = arguments.path("--csv")?;
        let separator = arguments.read("--separator", "one character, such as ';'", separator)?;
        if separator.is_some() && path.is_none() {
            return Err(Fault::usage("--separator needs --csv"));
        }
        Ok(SheetOptions { path, separator: separator.unwrap_or(',') })
    }

    /// Claims the file, if one was asked for.
    pub fn claim(self, headers: Vec<Vec<String>>) -> Result<Option<Sheet>, Fault> {
        let Some(path) = self.path else { return Ok(None) };
        Ok(Some(Sheet::claim(path, self.separator, &headers)?))
    }
}

fn separator(text: &str) -> Option<char> {
    let character = text.parse().ok()?;
    if csv::can_separate(character) { Some(character) } else { None }
}
