//! Whether a person typed what Moodle has for a student, or `judge` uploaded it.

use super::comment;
use super::table::{Row, Table};
use crate::grade::Hundredths;
use crate::printable::shown;

/// What an upload may overwrite, beside a grade of ours that is no higher than the new one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Overwrite {
    NothingElse,
    OurHigherGrades,
    /// This includes what a person has typed.
    Everything,
}

/// How far a worksheet shows its grades. A course may show 2.75 as `2,8`.
pub struct Precision {
    fewest_decimals: usize,
}

impl Precision {
    /// Moodle gives the maximum as many decimals as a grade. Where it has fewer, a spreadsheet has
    /// dropped the last zeros, and a `9` there is 9.00 and no rounded 9.17.
    pub fn of(table: &Table) -> Precision {
        let mut fewest_decimals = 0;
        for row in &table.rows {
            if decimals_in(&row.grade) > decimals_in(row.maximum.as_deref().unwrap_or_default()) {
                fewest_decimals = fewest_decimals.max(decimals_in(&row.grade));
            }
        }
        Precision { fewest_decimals }
    }

    fn shows(&self, cell: &str, grade: Hundredths) -> bool {
        let step = match decimals_in(cell).max(self.fewest_decimals) {
            0 => 100,
            1 => 10,
            _ => 1,
        };
        let rounded = (grade.0 + step / 2) / step * step;
        Hundredths::parse(cell) == Some(Hundredths(rounded))
    }

    /// Gives the exact grade in Moodle, if that is still the one that `judge` uploaded.
    pub fn our_grade_in(&self, row: &Row) -> Option<Hundredths> {
        let uploaded = comment::grade_if_ours(row.comment.as_deref()?)?;
        if self.shows(&row.grade, uploaded) { Some(uploaded) } else { None }
    }

    /// Says whether Moodle has this very grade, as far as anything can show.
    pub fn has_grade(&self, row: &Row, grade: Hundredths) -> bool {
        match self.our_grade_in(row) {
            Some(uploaded) => uploaded == grade,
            None => self.shows(&row.grade, grade),
        }
    }

    /// Writes the grade in Moodle as the worksheet does, unless we know more of its decimals.
    pub fn grade_in_words(&self, row: &Row) -> String {
        match self.our_grade_in(row) {
            Some(exact) if Hundredths::parse(&row.grade) != Some(exact) => exact.with_sign('.'),
            _ if row.grade.is_empty() => "none".into(),
            _ => shown(&row.grade),
        }
    }

    /// Says whether a row has anything but what `judge` uploaded. A new attempt may show our earlier
    /// comment with no grade.
    pub fn was_typed(&self, row: &Row) -> bool {
        has_typed_comment(row) || (!row.grade.is_empty() && self.our_grade_in(row).is_none())
    }
}

pub fn has_typed_comment(row: &Row) -> bool {
    row.has_comment() && row.comment.as_deref().and_then(comment::grade_if_ours).is_none()
}

fn decimals_in(number: &str) -> usize {
    number.split_once([',', '.']).map_or(0, |(_, decimals)| decimals.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_is_compared_as_far_as_it_is_shown() {
        let precision = Precision { fewest_decimals: 0 };
        for cell in ["2,75", "2.750", "2,8", "3"] {
            assert!(precision.shows(cell, Hundredths(275)), "{cell}");
        }
        for cell in ["2,80", "2,7", "2", "2,754", "", "-"] {
            assert!(!precision.shows(cell, Hundredths(275)), "{cell}");
        }
    }

    #[test]
    fn dropped_zeros_do_not_make_a_typed_grade_ours() {
        let text = "Identifier;Grade;Maximum grade;Last modified (grade)\nP1;9;10\nP2;3,33;10";
        let precision = Precision::of(&Table::parse(text).unwrap());
        assert!(!precision.shows("9", Hundredths(917)) && precision.shows("9", Hundredths(900)));
    }
}
