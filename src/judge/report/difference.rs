//! A wrong answer, drawn so that the first difference can be seen.

use crate::check::{Difference, Excerpt, NumberError};
use crate::printable::Glyph;

/// This many characters of a line are shown on each side of the difference.
const CONTEXT: usize = 30;
const LINE_END: Glyph = Glyph::Char('\n');
const SPACE: Glyph = Glyph::Char(' ');

/// Writes a line that says where and what, and then a few lines of each text.
pub fn describe(difference: &Difference) -> Vec<String> {
    let Difference { expected, actual, numbers, .. } = difference;
    // An output that has ended has no place to point at, but the answer does.
    let place = if actual.after.is_empty() { expected } else { actual };
    let wanted = expected.after.first().copied();
    let found = actual.after.first().copied();
    let what = match numbers {
        Some(error) => describe_numbers(error),
        None => format!("expected {}, found {}", name(wanted), name(found)),
    };
    let mut lines = vec![format!("line {}, column {}: {what}", place.line, place.column)];
    let style = Style::of(difference, "(end)");
    for (mut label, excerpt) in [("expected", expected), ("actual", actual)] {
        for line in style.draw(excerpt) {
            lines.push(format!("{label:<8} {line}"));
            label = "";
        }
    }
    lines
}

fn describe_numbers(error: &NumberError) -> String {
    let mut size = brief(error.absolute);
    if error.relative.is_finite() {
        size += &format!(" (relative {})", brief(error.relative));
    }
    format!(
        "expected {}, found {}: the error is {size}, over the tolerance of {}",
        shortened(&error.expected),
        shortened(&error.actual),
        brief(error.tolerance)
    )
}

fn shortened(number: &str) -> String {
    match number.split_at_checked(CONTEXT) {
        Some((start, rest)) if !rest.is_empty() => format!("{start}..."),
        _ => number.to_string(),
    }
}

/// Writes a number with four significant digits.
fn brief(number: f64) -> String {
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    let is_plain = rounded == 0.0 || (1e-6..1e9).contains(&rounded);
    if is_plain { rounded.to_string() } else { format!("{rounded:e}") }
}

/// Names a character so that no two can be mistaken for each other.
fn name(glyph: Option<Glyph>) -> String {
    match glyph {
        None => "the end of the output".into(),
        Some(LINE_END) => "the end of the line".into(),
        Some(SPACE) => "a space".into(),
        Some(Glyph::Char('\t')) => "a tab".into(),
        Some(Glyph::Char('\r')) => "a carriage return".into(),
        Some(Glyph::Char('\u{a0}')) => "a no-break space (U+00A0)".into(),
        Some(Glyph::Char('\u{feff}')) => "a byte-order mark (U+FEFF)".into(),
        Some(Glyph::Char(character)) if character.is_ascii_graphic() => format!("'{character}'"),
        Some(glyph @ Glyph::Char(character)) => {
            format!("'{}' (U+{:04X})", glyph.escaped(), u32::from(character))
        }
        Some(Glyph::NotUtf8(byte)) => format!("the byte 0x{byte:02X}, which is not UTF-8"),
    }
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
            Some(rest) => self.start_of(rest, CONTEXT),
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
            add(Some(excerpt.line + 1), self.start_of(next, 2 * CONTEXT));
        }
        lines
    }

    fn start_of(&self, line: &[Glyph], length: usize) -> String {
        let line = line.strip_suffix(&[LINE_END]).unwrap_or(line);
        if line.len() > length { self.spell(&line[..length]) + "..." } else { self.spell(line) }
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
