//! A number as people print it, in Brazil or elsewhere, and its exact value.

use crate::text;

/// A text that is pasted from a PDF may have any hyphen or dash for a minus.
pub const MINUS_SIGNS: [char; 8] =
    ['-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2015}', '\u{2212}'];
const MAX_EXPONENT_DIGITS: usize = 3;

/// The signs that may stand inside a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Separators {
    Both,
    /// It is in a list such as `1.5,2.5`, whose commas part the numbers.
    OnlyPoint,
    /// It is in something like the date `1.2.2026`.
    Neither,
}

impl Separators {
    /// Gives those that hold after a character that is in no number.
    pub fn after(self, previous: char, character: char) -> Separators {
        match character {
            '[' | '{' => Separators::OnlyPoint,
            ',' if previous.is_ascii_digit() && self == Separators::Both => Separators::OnlyPoint,
            ',' | '.' => self,
            _ => Separators::Both,
        }
    }

    fn allow(self, byte: u8) -> bool {
        match self {
            Separators::Both => byte == b'.' || byte == b',',
            Separators::OnlyPoint => byte == b'.',
            Separators::Neither => false,
        }
    }
}

pub struct Number {
    /// It has a point, and no needless sign or zero, as in `-7.5`.
    pub value: String,
    /// It takes this many bytes of the text.
    pub length: usize,
}

/// Reads the number at the start of a text, if there is one. If that shows it to be in a list, the
/// `separators` become fewer.
pub fn read(text: &[u8], previous: char, separators: &mut Separators) -> Option<Number> {
    // The dash of `10-5` is no sign.
    let sign = if previous.is_ascii_digit() { "" } else { sign_at(text) };
    let unsigned = &text[sign.len()..];
    // The point of `Fim.5` or `...5` starts no number.
    let may_lack_whole = !sign.is_empty() || !(previous.is_alphanumeric() || previous == '.');
    match unsigned {
        [b'0'..=b'9', ..] => {}
        [b'.', b'0'..=b'9', ..] if may_lack_whole && *separators != Separators::Neither => {}
        _ => return None,
    }
    loop {
        let run = text::from_bytes(&unsigned[..length_of_run(unsigned, *separators)]);
        let Some((whole, decimals)) = as_one_number(&run) else {
            *separators =
                if run.contains(',') { Separators::OnlyPoint } else { Separators::Neither };
            if unsigned[0] == b'.' && *separators == Separators::Neither {
                return None;
            }
            continue;
        };
        let (exponent, exponent_length) = exponent_at(&unsigned[run.len()..]).unwrap_or_default();
        let mut value = plain_value(&whole, decimals, exponent);
        if !matches!(sign, "" | "+") && value != "0" {
            value.insert(0, '-');
        }
        return Some(Number { value, length: sign.len() + run.len() + exponent_length });
    }
}

/// Gives the plus or the minus at the start of a text, if it has one.
fn sign_at(text: &[u8]) -> &str {
    const LONGEST_SIGN: usize = 3;
    let start = &text[..text.len().min(LONGEST_SIGN)];
    let start = start.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    match start.chars().next() {
        Some(sign) if sign == '+' || MINUS_SIGNS.contains(&sign) => &start[..sign.len_utf8()],
        _ => "",
    }
}

/// Counts the digits at the start of a text, with each separator that a digit follows.
fn length_of_run(text: &[u8], separators: Separators) -> usize {
    let mut length = 0;
    loop {
        match text[length..] {
            [b'0'..=b'9', ..] => length += 1,
            [byte, b'0'..=b'9', ..] if separators.allow(byte) => length += 2,
            _ => return length,
        }
    }
}

/// Splits a run into its whole digits and its decimals, unless it is several numbers. Commas alone,
/// as in `100,200,300`, make a list.
fn as_one_number(run: &str) -> Option<(String, &str)> {
    let Some(last) = run.rfind(['.', ',']) else { return Some((run.into(), "")) };
    let whole = &run[..last];
    let decimals = &run[last + 1..];
    if !whole.contains(['.', ',']) {
        return Some((whole.into(), decimals));
    }
    if run[last..].starts_with(',') {
        return Some((without_thousands(whole, '.')?, decimals));
    }
    match without_thousands(run, '.') {
        Some(digits) => Some((digits, "")),
        None => Some((without_thousands(whole, ',')?, decimals)),
    }
}

fn without_thousands(number: &str, separator: char) -> Option<String> {
    let groups: Vec<_> = number.split(separator).collect();
    let starts_well = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let digits = groups.concat();
    let goes_on_well =
        groups[1..].iter().all(|group| group.len() == 3) && !digits.contains(['.', ',']);
    if starts_well && goes_on_well { Some(digits) } else { None }
}

/// Reads the `e+06` that C++ and Java put on a large number. It gives the power and the length.
fn exponent_at(text: &[u8]) -> Option<(isize, usize)> {
    let start = match text {
        [b'e' | b'E', b'+' | b'-', ..] => 2,
        [b'e' | b'E', ..] => 1,
        _ => return None,
    };
    let digits = text[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric());
    let length = start + digits.take(MAX_EXPONENT_DIGITS + 1).count();
    if length > start + MAX_EXPONENT_DIGITS {
        return None;
    }
    Some((text::from_bytes(&text[1..length]).parse().ok()?, length))
}

fn plain_value(whole: &str, decimals: &str, exponent: isize) -> String {
    let zeros = "0".repeat(exponent.unsigned_abs());
    let digits = [&zeros, whole, decimals, &zeros].concat();
    let (whole, decimals) =
        digits.split_at((zeros.len() + whole.len()).saturating_add_signed(exponent));
    let mut value = whole.trim_start_matches('0').to_string();
    if value.is_empty() {
        value.push('0');
    }
    let decimals = decimals.trim_end_matches('0');
    if !decimals.is_empty() {
        value.push('.');
        value += decimals;
    }
    value
}
