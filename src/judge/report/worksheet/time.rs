//! The time in a form that Moodle's importer reads in any language.

use std::time::{SystemTime, UNIX_EPOCH};

pub const ZONE: &str = " UTC";

/// Writes a time as `2026-12-26 09:30 UTC`.
pub fn in_utc(time: SystemTime) -> String {
    let minutes = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 60;
    let hours = minutes / 60;
    let mut days = hours / 24;
    let mut year = 1970;
    let mut month = 1;
    while days >= days_in(month, year) {
        days -= days_in(month, year);
        month += 1;
        if month > 12 {
            month = 1;
            year += 1;
        }
    }
    format!("{year}-{month:02}-{:02} {:02}:{:02}{ZONE}", days + 1, hours % 24, minutes % 60)
}

fn days_in(month: u32, year: u32) -> u64 {
    let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 if is_leap_year => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    /// The seconds come from `date -u -d TIME +%s`.
    #[test]
    fn leap_years_are_counted() {
        for (seconds, time) in [
            (0, "1970-01-01 00:00 UTC"),
            (1_798_277_400, "2026-12-26 09:30 UTC"),
            (1_835_481_540, "2028-02-29 23:59 UTC"),
            (4_107_542_400, "2100-03-01 00:00 UTC"),
        ] {
            assert_eq!(in_utc(UNIX_EPOCH + Duration::from_secs(seconds)), time);
        }
    }
}
