//! A wrong answer, drawn so that the first difference can be seen.

use crate::check::{Difference, Excerpt, Hint, NumberError};
use crate::printable::Glyph;

/// How many characters of a line are shown on each side of the difference.
const CONTEXT: usize = 30;
const LINE_END: Glyph = Glyph::Char('\n');
const SPACE: Glyph = Glyph::Char(' ');

/// A line that says where and what, then a few lines of each text.
pub fn describe(Difference { expected, actual, numbers, hint }: &Difference) -> Vec<String> {
    // An output that has ended has no place to point at, but the answer does.
    let Excerpt { line, column, .. } = if actual.after.is_empty() { expected } else { actual };
    let (wanted, found) = (expected.after.first().copied(), actual.after.first().copied());
    let in_words = || format!("expected {}, found {}", name(wanted), name(found));
    let what = numbers.as_ref().map_or_else(in_words, describe_numbers);
    let mut lines = vec![format!("line {line}, column {column}: {what}")];
    let style = Style {
        marks_spaces: [wanted, found].contains(&Some(SPACE)),
        number_width: (expected.line.max(actual.line) + 1).to_string().len(),
    };
    lines.extend(style.draw("expected", expected));
    lines.extend(style.draw("actual", actual));
    lines.extend(hint.map(|hint| format!("hint: {}", advice(hint))));
    lines
}

fn describe_numbers(error: &NumberError) -> String {
    let NumberError { expected, actual, absolute, relative, tolerance } = error;
    let cut = |number: &str| match number.split_at_checked(CONTEXT) {
        Some((start, rest)) if !rest.is_empty() => format!("{start}..."),
        _ => number.to_string(),
    };
    let relative =
        Some(relative).filter(|it| it.is_finite()).map(|&it| format!(" (relative {})", brief(it)));
    format!(
        "expected {}, found {}: the error is {}{}, over the tolerance of {}",
        cut(expected),
        cut(actual),
        brief(*absolute),
        relative.unwrap_or_default(),
        brief(*tolerance)
    )
}

/// Four significant digits.
fn brief(number: f64) -> String {
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    let is_plain = rounded == 0.0 || (1e-6..1e9).contains(&rounded);
    if is_plain { rounded.to_string() } else { format!("{rounded:e}") }
}

fn advice(hint: Hint) -> &'static str {
    match hint {
        Hint::Prompt => {
            "the right answer is there, after a prompt; print only the answer, as with `input()` \
             in place of `input(\"Digite: \")`"
        }
        Hint::Encoding => "the encoding is the likely cause, so save and print both texts as UTF-8",
    }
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
        Some(Glyph::Char(c)) if c.is_ascii_graphic() => format!("'{c}'"),
        Some(glyph @ Glyph::Char(c)) => format!("'{}' (U+{:04X})", glyph.escaped(), u32::from(c)),
        Some(Glyph::NotUtf8(byte)) => format!("the byte 0x{byte:02X}, which is not UTF-8"),
    }
}

struct Style {
    marks_spaces: bool,
    number_width: usize,
}

impl Style {
    /// The line of the difference with a `^` under it, between its two neighbours.
    fn draw(&self, label: &str, excerpt: &Excerpt) -> Vec<String> {
        let mut earlier = excerpt.before.rsplit(|&glyph| glyph == LINE_END);
        let mut later = excerpt.after.split_inclusive(|&glyph| glyph == LINE_END);
        let left = self.end_of(earlier.next().unwrap_or_default(), CONTEXT);
        let right = later.next().map_or("(end)".into(), |rest| self.start_of(rest, CONTEXT));

        let row = |number: u64, text: String| (number.to_string(), text);
        let rows = [
            earlier.next().map(|line| row(excerpt.line - 1, self.end_of(line, 2 * CONTEXT))),
            Some(row(excerpt.line, format!("{left}{right}"))),
            Some((String::new(), " ".repeat(left.chars().count()) + "^")),
            later.next().map(|line| row(excerpt.line + 1, self.start_of(line, 2 * CONTEXT))),
        ];
        let labels = [label, "", "", ""];
        let width = self.number_width;
        (rows.into_iter().flatten().zip(labels))
            .map(|((number, text), label)| format!("{label:<8} {number:>width$} | {text}"))
            .map(|line| line.trim_end().to_string())
            .collect()
    }

    fn start_of(&self, line: &[Glyph], length: usize) -> String {
        let line = line.strip_suffix(&[LINE_END]).unwrap_or(line);
        if line.len() > length { self.spell(&line[..length]) + "..." } else { self.spell(line) }
    }

    fn end_of(&self, line: &[Glyph], length: usize) -> String {
        let cut = line.len().saturating_sub(length);
        format!("{}{}", if cut > 0 { "..." } else { "" }, self.spell(&line[cut..]))
    }

    fn spell(&self, glyphs: &[Glyph]) -> String {
        let spell = |&glyph: &Glyph| match glyph {
            SPACE if self.marks_spaces => "·".into(),
            _ => glyph.escaped(),
        };
        glyphs.iter().map(spell).collect()
    }
}
