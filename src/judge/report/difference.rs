//! A wrong answer, drawn so that the first difference can be seen.

use super::phrases::{self, HumanLanguage};
use crate::check::{Difference, Excerpt};
use crate::printable::Glyph;

/// This many characters of a line are shown on each side of the difference.
const CONTEXT: usize = 30;
const LINE_END: Glyph = Glyph::Char('\n');
const SPACE: Glyph = Glyph::Char(' ');

/// Says where the texts differ, and what each has there.
pub fn describe(difference: &Difference, language: HumanLanguage) -> String {
    let Difference { expected, actual, numbers, .. } = difference;
    // An output that has ended has no place to point at, but the answer does.
    let place = if actual.after.is_empty() { expected } else { actual };
    let at_place = |wanted: String, found: String| {
        language.fill(&phrases::AT_PLACE, &[&place.line, &place.column, &wanted, &found])
    };
    let Some(error) = numbers else {
        return at_place(name_at(expected, language), name_at(actual, language));
    };
    let mut size = brief(error.absolute);
    if error.relative.is_finite() {
        size += &language.fill(&phrases::RELATIVE, &[&brief(error.relative)]);
    }
    let tolerance = brief(difference.tolerance.unwrap_or_default());
    let how_far = language.fill(&phrases::OVER_TOLERANCE, &[&size, &tolerance]);
    at_place(shortened(&error.expected), shortened(&error.actual)) + &how_far
}

fn shortened(number: &str) -> String {
    match number.split_at_checked(CONTEXT) {
        Some((start, rest)) if !rest.is_empty() => format!("{start}..."),
        _ => number.to_string(),
    }
}

/// Writes a number with four significant digits.
pub fn brief(number: f64) -> String {
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    let is_plain = rounded == 0.0 || (1e-6..1e9).contains(&rounded);
    if is_plain { rounded.to_string() } else { format!("{rounded:e}") }
}

/// Names the character at the place of an excerpt, so that no two can be mistaken for each other.
fn name_at(excerpt: &Excerpt, language: HumanLanguage) -> String {
    let phrase = match excerpt.after.first().copied() {
        None => phrases::OUTPUT_ENDS,
        Some(LINE_END) => phrases::LINE_ENDS,
        Some(SPACE) => phrases::SPACE,
        Some(Glyph::Char('\t')) => phrases::TAB,
        Some(Glyph::Char('\r')) => phrases::CARRIAGE_RETURN,
        Some(Glyph::Char('\u{a0}')) => phrases::NO_BREAK_SPACE,
        Some(Glyph::Char('\u{feff}')) => phrases::BYTE_ORDER_MARK,
        Some(Glyph::Char(character)) if character.is_ascii_graphic() => {
            return format!("'{character}'");
        }
        Some(glyph @ Glyph::Char(character)) => {
            return format!("'{}' (U+{:04X})", glyph.escaped(), u32::from(character));
        }
        Some(Glyph::NotUtf8(byte)) => {
            return language.fill(&phrases::NOT_UTF8, &[&format!("{byte:02X}")]);
        }
    };
    language.of(&phrase).into()
}

/// How both texts of a difference are drawn.
pub struct Style {
    shows_spaces: bool,
    number_width: usize,
    /// This stands where a text has ended.
    end: &'static str,
}

impl Style {
    pub fn of(difference: &Difference, end: &'static str) -> Style {
        let Difference { expected, actual, .. } = difference;
        Style {
            shows_spaces: expected.after.starts_with(&[SPACE])
                || actual.after.starts_with(&[SPACE]),
            number_width: (expected.line.max(actual.line) + 1).to_string().len(),
            end,
        }
    }

    /// Draws the line of the difference with a `^` under it, between its two neighbours.
    pub fn draw(&self, excerpt: &Excerpt) -> Vec<String> {
        let mut earlier = excerpt.before.rsplit(|&glyph| glyph == LINE_END);
        let mut later = excerpt.after.split_inclusive(|&glyph| glyph == LINE_END);
        let left = self.end_of(earlier.next().unwrap_or_default(), CONTEXT);
        let right = match later.next() {
            Some(rest) => self.both_ends_of(rest, excerpt),
            None => self.end.into(),
        };

        let mut lines = Vec::new();
        let mut add = |number: Option<u64>, text: String| {
            let number = number.map(|number| number.to_string()).unwrap_or_default();
            let width = self.number_width;
            lines.push(format!("{number:>width$} | {text}").trim_end().to_string());
        };
        if let Some(previous) = earlier.next() {
            add(Some(excerpt.line - 1), self.end_of(previous, 2 * CONTEXT));
        }
        add(Some(excerpt.line), format!("{left}{right}"));
        add(None, " ".repeat(left.chars().count()) + "^");
        if let Some(next) = later.next() {
            add(Some(excerpt.line + 1), self.both_ends_of(next, excerpt));
        }
        lines
    }

    /// A sentence often ends with its answer, so the end of a long line is shown too, if it is known.
    fn both_ends_of(&self, line: &[Glyph], excerpt: &Excerpt) -> String {
        let is_whole = line.ends_with(&[LINE_END]) || excerpt.reaches_end;
        let line = line.strip_suffix(&[LINE_END]).unwrap_or(line);
        let (start, rest) = line.split_at(line.len().min(CONTEXT));
        let end = if is_whole { self.end_of(rest, CONTEXT) } else { "...".into() };
        self.spell(start) + &end
    }

    fn end_of(&self, line: &[Glyph], length: usize) -> String {
        if line.len() > length {
            format!("...{}", self.spell(&line[line.len() - length..]))
        } else {
            self.spell(line)
        }
    }

    fn spell(&self, glyphs: &[Glyph]) -> String {
        let spell = |&glyph: &Glyph| match glyph {
            SPACE if self.shows_spaces => "·".into(),
            _ => glyph.escaped(),
        };
        glyphs.iter().map(spell).collect()
    }
}
