//! Faults and warnings on stderr.

use super::tell;
use crate::fault::{Cause, Fault};
use crate::printable::shown;
use std::collections::HashSet;
use std::mem::discriminant;

/// More warnings of one kind than this are summed up in a line.
const MAX_LISTED: usize = 3;

/// Prints each fault once: first the warnings, and then the errors.
pub fn print(faults: &[Fault], strict: bool) {
    let (errors, warnings) = errors_and_warnings(faults);
    let label = if strict { "" } else { "warning: " };
    for line in summed_up(warnings) {
        tell(&format!("{label}{line}"));
    }
    for error in errors {
        tell(&error.to_string());
    }
}

/// Lists each fault that keeps the run from passing, once.
pub fn failing(faults: &[Fault], strict: bool) -> Vec<&Fault> {
    let (mut errors, warnings) = errors_and_warnings(faults);
    if strict {
        errors.extend(warnings);
    }
    errors
}

fn errors_and_warnings(faults: &[Fault]) -> (Vec<&Fault>, Vec<&Fault>) {
    let mut seen = HashSet::new();
    let distinct = faults.iter().filter(|&fault| seen.insert(fault));
    distinct.partition(|fault| fault.is_error())
}

fn summed_up(mut warnings: Vec<&Fault>) -> Vec<String> {
    let mut lines = Vec::new();
    while let Some(&first) = warnings.first() {
        let is_alike = |other: &&Fault| discriminant(&other.cause) == discriminant(&first.cause);
        let (alike, rest): (Vec<_>, Vec<_>) = warnings.into_iter().partition(is_alike);
        if alike.len() <= MAX_LISTED || is_listed_in_full(first) {
            lines.extend(alike.iter().map(ToString::to_string));
        } else {
            let all = alike.len();
            let second = shown(&alike[1].path);
            lines.push(format!("{first} ({all} like this: also {second} and {} more)", all - 2));
        }
        warnings = rest;
    }
    lines
}

/// A teacher needs the name of every student whose work is missing.
fn is_listed_in_full(warning: &Fault) -> bool {
    matches!(warning.cause, Cause::EmptyFolder | Cause::WorkLeftOut(_) | Cause::Layout(_))
}
