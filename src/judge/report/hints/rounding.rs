//! Whether a wrong number differs from the answer's only in how it was rounded.

use crate::check::{Excerpt, Mistake, Wrong, WrongEnding};
use crate::grade::{Judgement, Verdict};
use crate::printable::Glyph;

/// A number as it was written.
struct Number {
    value: f64,
    decimals: usize,
}

pub fn is_rounded_otherwise(judgement: &Judgement) -> bool {
    let Verdict::WrongAnswer(wrong) = &judgement.verdict else { return false };
    match &**wrong {
        Wrong::Differs(difference) => {
            differ_by_rounding(&number_at(&difference.expected), &number_at(&difference.actual))
        }
        Wrong::Ending(WrongEnding { mistake: Mistake::Other { expected, found, .. }, .. }) => {
            differ_by_rounding(expected, found)
        }
        Wrong::Ending(_) | Wrong::Rejected { .. } => false,
    }
}

/// Gives the digits and the signs on both sides of the place of an excerpt.
fn number_at(excerpt: &Excerpt) -> String {
    let in_number = |glyph: &Glyph| match *glyph {
        Glyph::Char(character @ ('0'..='9' | '.' | ',' | '-')) => Some(character),
        _ => None,
    };
    let mut characters: Vec<_> = excerpt.before.iter().rev().map_while(in_number).collect();
    characters.reverse();
    characters.extend(excerpt.after.iter().map_while(in_number));
    String::from_iter(characters).trim_end_matches(['.', ',']).into()
}

fn differ_by_rounding(expected: &str, found: &str) -> bool {
    let (Some(expected), Some(found)) = (Number::parse(expected), Number::parse(found)) else {
        return false;
    };
    // The distance is counted in units of the last digit that both have.
    let shared_decimals = expected.decimals.min(found.decimals);
    let distance = (expected.value - found.value).abs() * 10_f64.powi(shared_decimals as i32);
    if shared_decimals == 0 || distance == 0.0 {
        false
    } else if expected.decimals == found.decimals {
        distance.round() == 1.0
    } else {
        // Floats are not exact, so a distance of 1 may come out as a little less.
        distance < 0.999_999
    }
}

impl Number {
    fn parse(text: &str) -> Option<Number> {
        let text = text.replace(',', ".");
        let (_, decimals) = text.split_once('.').unwrap_or_default();
        Some(Number { value: text.parse().ok()?, decimals: decimals.len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_digit_may_differ() {
        for (expected, rounded, others) in [
            (
                "7.7",
                &["7.67", "7,666667", "7.6", "7.8"][..],
                &["7.70", "7.60", "7.9", "8", "a"][..],
            ),
            ("7.67", &["7.7", "7.6", "7.66"], &["7.5", "7.65", "-7.67"]),
            ("-0.1", &["-0.2", "-0.0", "-0.05"], &["0.1"]),
            ("8", &[], &["7", "8.3"]),
        ] {
            for found in rounded {
                assert!(differ_by_rounding(expected, found), "{found} for {expected}");
            }
            for found in others {
                assert!(!differ_by_rounding(expected, found), "{found} for {expected}");
            }
        }
    }
}
