//! Which options would pass an output that is wrong without them. A hint names those.

use super::compare::{Comparison, Unit};
use super::ending::{self, Ending};
use super::texts::Texts;
use std::io::{self, SeekFrom};

/// Trying the options is many times slower than comparing, and a beginner's output is short.
const MAX_BYTES: u64 = 1 << 20;

/// An option that forgives something. The strictest comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leniency {
    Tokens,
    Case,
    Accents,
    Prompts,
    Ending,
}

/// Lists the strictest options that together would pass the output, if any would.
pub fn needed_by(texts: &Texts, comparison: Comparison) -> io::Result<Vec<Leniency>> {
    for text in [&texts.expected, &texts.actual] {
        if text.read()?.seek(SeekFrom::End(0))? > MAX_BYTES {
            return Ok(Vec::new());
        }
    }
    let mut needed = vec![Leniency::Tokens, Leniency::Case, Leniency::Accents, Leniency::Prompts];
    if !passes_with(&needed, texts, comparison)? {
        return match ending::compare(comparison.unit.tolerance(), &texts.without_escapes()?)? {
            Ending::Right => Ok(vec![Leniency::Ending]),
            Ending::Wrong(_) | Ending::NothingToCompare => Ok(Vec::new()),
        };
    }
    for loosest in (0..needed.len()).rev() {
        let mut others = needed.clone();
        others.remove(loosest);
        if passes_with(&others, texts, comparison)? {
            needed = others;
        }
    }
    Ok(needed)
}

fn passes_with(
    options: &[Leniency],
    texts: &Texts,
    mut comparison: Comparison,
) -> io::Result<bool> {
    if options.contains(&Leniency::Tokens) && comparison.unit.tolerance().is_none() {
        comparison.unit = Unit::Tokens;
    }
    comparison.ignore_case |= options.contains(&Leniency::Case);
    comparison.ignore_accents |= options.contains(&Leniency::Accents);
    comparison.ignore_prompts |= options.contains(&Leniency::Prompts);
    // No other option can go with `--compare exact`.
    Ok(comparison.unit != Unit::Bytes && texts.first_mismatch(comparison)?.is_none())
}
