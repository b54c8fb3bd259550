//! `--no-sandbox`, and what students' programs must not read.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::grade::Exercise;
use crate::process::Sandbox;
use crate::program::Toolbox;
use std::path::Path;

/// Whether students' programs get a sandbox. Only the command line can say no.
#[derive(Clone, Copy)]
pub enum Trust {
    Confined,
    Trusted,
}

impl Trust {
    pub fn take(arguments: &mut Arguments) -> Trust {
        if arguments.switch("--no-sandbox") { Trust::Trusted } else { Trust::Confined }
    }

    /// Call it before anything is run, since it fails on a system that has no sandbox.
    pub fn sandbox(self) -> Result<Option<Sandbox>, Fault> {
        match self {
            Trust::Confined => Ok(Some(Sandbox::new()?)),
            Trust::Trusted => Ok(None),
        }
    }
}

/// Gives the tools for students' programs, which can read neither the cases nor `other_paths`.
pub fn toolbox_for_students(
    sandbox: Option<Sandbox>,
    exercises: &[Exercise],
    other_paths: &[&Path],
    threads: usize,
) -> Result<Toolbox, Fault> {
    let Some(mut sandbox) = sandbox else { return Ok(Toolbox::new(None, threads)) };
    let mut private = other_paths.to_vec();
    // Any one case may be a link to another place.
    for case in exercises.iter().flat_map(|exercise| &exercise.suite.cases) {
        private.push(&case.input);
        private.extend(case.answer.file());
    }
    sandbox.keep_private(&private)?;
    Ok(Toolbox::new(Some(sandbox), threads))
}
