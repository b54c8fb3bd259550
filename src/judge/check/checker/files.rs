//! The files that one call of a checker is given.

use super::style::Argument;
use crate::process::{Input, Scratch};
use crate::text::{self, Text};
use std::fs::{self, File};
use std::io;
use std::path::{self, PathBuf};

pub struct Files {
    input: PathBuf,
    answer: PathBuf,
    pub output: PathBuf,
    pub feedback: PathBuf,
}

impl Files {
    /// Writes the files. The input and the answer get the form in which the program got its input.
    pub fn write(
        scratch: &Scratch,
        input: Input,
        mut answer: &mut dyn Text,
        output: &mut dyn Text,
    ) -> io::Result<Files> {
        let files = Files {
            input: input_in_form(scratch, input)?,
            answer: scratch.path().join("answer"),
            output: scratch.path().join("output"),
            // Kattis promises a checker the separator at the end.
            feedback: scratch.path().join("feedback").join(""),
        };
        text::copy_in_form(input.form, &mut answer, &mut File::create(&files.answer)?)?;
        io::copy(output, &mut File::create(&files.output)?)?;
        fs::create_dir(&files.feedback)?;
        Ok(files)
    }

    pub fn path_of(&self, argument: Argument) -> PathBuf {
        match argument {
            Argument::Input => self.input.clone(),
            Argument::Output => self.output.clone(),
            Argument::Answer => self.answer.clone(),
            Argument::FeedbackFolder => self.feedback.clone(),
        }
    }
}

/// A checker may use the name of its input, or the files beside it. So it gets the file itself
/// where that needs no change, and else a copy of the same name.
fn input_in_form(scratch: &Scratch, input: Input) -> io::Result<PathBuf> {
    let mut source = input.open()?;
    if !text::differs_from_form(input.form, &mut source)? {
        return path::absolute(input.file);
    }
    let folder = scratch.path().join("input");
    fs::create_dir(&folder)?;
    let copy = folder.join(input.file.file_name().unwrap_or_default());
    text::copy_in_form(input.form, &mut source, &mut File::create(&copy)?)?;
    Ok(copy)
}
