//! What a table says about the cases: their points, and those that are unchecked or in doubt.

use super::tell;
use crate::grade::{Exercise, Votes};
use crate::printable::shown;
use crate::suite::Suite;

/// A note names this many cases at most.
const MAX_CASES_NAMED: usize = 20;

/// Writes a line for each group with its points, if there are points.
pub fn points_of_groups(exercise: &Exercise) -> String {
    let mut text = String::new();
    for (group, worth) in exercise.suite.groups.iter().zip(exercise.points.iter().flatten()) {
        text += &format!("{}: {worth} points\n", shown(&group.path));
    }
    text
}

/// Names the cases that no mark takes into account, if there are any.
pub fn unchecked_cases(suite: &Suite) -> Option<String> {
    if suite.unchecked.is_empty() {
        return None;
    }
    let names: Vec<_> = suite.unchecked.iter().map(shown).collect();
    Some(format!("not checked: {}", listed(&names, MAX_CASES_NAMED)))
}

/// Names on stderr the cases that hardly anybody passes. That is no warning, since they may only be
/// hard.
pub fn tell_suspect_cases(suite: &Suite, votes: &Votes) {
    let suspects = votes.suspects();
    let Some(fewest) = suspects.iter().map(|suspect| suspect.failures).min() else { return };
    let names: Vec<_> =
        suspects.iter().map(|suspect| shown(&suite.cases[suspect.case].input)).collect();
    let part = if fewest == votes.programs { "all" } else { &format!("at least {fewest} of the") };
    tell(&format!(
        "{}: failed by {part} {} programs that pass some case; check the input as well as the answer",
        listed(&names, MAX_CASES_NAMED),
        votes.programs
    ));
}

/// Joins names with commas, and only counts those after the first `most`.
fn listed(names: &[String], most: usize) -> String {
    if names.len() <= most {
        return names.join(", ");
    }
    format!("{} and {} more", names[..most].join(", "), names.len() - most)
}
