//! `--no-sandbox`, and what students' programs must not read.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::grade::Exercise;
use crate::process::{Confinement, Sandbox};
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
    pub fn confinement(self) -> Result<Confinement, Fault> {
        match self {
            Trust::Confined => Ok(Confinement::Sandbox(Sandbox::new()?)),
            Trust::Trusted => Ok(Confinement::Trusted),
        }
    }
}

/// Gives the tools for students' programs, which can read neither the cases nor `other_paths`.
pub fn toolbox_for_students(
    mut confinement: Confinement,
    exercises: &[Exercise],
    other_paths: &[&Path],
    threads: usize,
) -> Result<Toolbox, Fault> {
    let mut private = other_paths.to_vec();
    // Any one case may be a link to another place.
    for case in exercises.iter().flat_map(|exercise| &exercise.suite.cases) {
        private.push(&case.input);
        private.extend(case.answer.file());
    }
    if let Confinement::Sandbox(sandbox) = &mut confinement {
        sandbox.keep_private(&private)?;
    }
    Ok(Toolbox::new(confinement, threads))
}
