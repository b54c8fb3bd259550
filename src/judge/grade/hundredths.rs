//! A number with two decimals, such as a grade. It is exact, which a `f64` would not be.

/// This is far above any scale of grades, and keeps every product within a `u128`.
const MAX_WHOLE: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hundredths(pub u32);

impl Hundredths {
    pub const ONE: Hundredths = Hundredths(100);

    /// Reads `10`, `2.5` or `10,000`. Any decimal past the second must be a zero.
    pub fn parse(text: &str) -> Option<Hundredths> {
        let text = text.trim();
        let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let decimals = format!("{:0<2}", decimals.trim_end_matches('0'));
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if !is_digits(whole) || !is_digits(&decimals) || decimals.len() > 2 {
            return None;
        }
        let whole: u32 = whole.parse().ok()?;
        let decimals: u32 = decimals.parse().ok()?;
        if whole > MAX_WHOLE { None } else { Some(Hundredths(100 * whole + decimals)) }
    }

    /// Reads a number above zero that a person typed. `1.000` is refused: in Brazil it is a thousand.
    pub fn parse_typed(text: &str) -> Option<Hundredths> {
        let (_, decimals) = text.trim().split_once(['.', ',']).unwrap_or_default();
        if decimals.len() == 3 {
            return None;
        }
        Hundredths::parse(text).filter(|number| number.0 > 0)
    }

    /// Gives a part of this number, with a half rounded up.
    pub fn times(self, share: Share) -> Hundredths {
        let doubled = 2 * u128::from(self.0) * share.earned / share.possible;
        Hundredths(doubled.div_ceil(2) as u32)
    }

    pub fn with_sign(self, decimal_sign: char) -> String {
        format!("{}{decimal_sign}{:02}", self.0 / 100, self.0 % 100)
    }
}

/// A student's part of the highest possible total, which is above zero.
#[derive(Clone, Copy)]
pub struct Share {
    pub earned: u128,
    pub possible: u128,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_is_rounded_up() {
        for (out_of, earned, possible, grade) in [
            ("10", 166, 200, "8.30"),
            ("10,00", 1, 400, "0.03"),
            ("3", 67, 200, "1.01"),
            ("10", 1, 3, "3.33"),
            ("2.5", 2, 3, "1.67"),
            ("100.000", 0, 7, "0.00"),
        ] {
            let out_of = Hundredths::parse(out_of).unwrap();
            assert_eq!(out_of.times(Share { earned, possible }).with_sign('.'), grade);
        }
    }

    #[test]
    fn only_a_plain_number_is_read() {
        for text in ["", "-1", "+1", "1.005", "1.+5", "1e3", "1.2.3", "dez", "99999999999"] {
            assert_eq!(Hundredths::parse(text), None, "{text}");
        }
    }
}
