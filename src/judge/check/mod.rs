//! Whether an output is right.

pub mod compare;
pub mod excerpt;

use crate::process::Text;
use compare::{Comparison, first_mismatch};
use excerpt::Excerpt;
use std::io;

/// The two texts around the place where they first differ.
pub struct Difference {
    pub expected: Excerpt,
    pub actual: Excerpt,
}

pub fn first_difference(
    comparison: Comparison,
    expected: &mut dyn Text,
    actual: &mut dyn Text,
) -> io::Result<Option<Difference>> {
    let Some(at) = first_mismatch(comparison, expected, actual)? else { return Ok(None) };
    let (expected, actual) = (Excerpt::at(expected, at.expected)?, Excerpt::at(actual, at.actual)?);
    Ok(Some(Difference { expected, actual }))
}
