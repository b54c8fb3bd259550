//! The first step of every command that runs a program.

use crate::fault::{Cause, Fault};
use crate::process::{self, Size};
use std::env;

/// Gets the system ready to run programs under this memory limit, and starts the list of faults.
pub fn set_up(memory: Size) -> Result<Vec<Fault>, Fault> {
    process::set_up(memory).map_err(|error| Fault::new("judge", error))?;
    let mut faults = Vec::new();
    if let Some(shortfall) = process::SHORTFALL {
        faults.push(Fault::warning(env::consts::OS, Cause::Platform(shortfall)));
    }
    Ok(faults)
}
