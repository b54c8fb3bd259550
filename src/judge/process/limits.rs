//! What a program may use on one case.

use std::fmt;
use std::time::Duration;

pub struct Limits {
    pub time: Duration,
    pub memory: Size,
    pub output: Size,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            time: Duration::from_secs(5),
            memory: Size::of_megabytes(1024.0),
            output: Size::of_megabytes(64.0),
        }
    }
}

/// A number of bytes. It displays in megabytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u64);

/// As judges count it.
const MEGABYTE: f64 = 1024.0 * 1024.0;

impl Size {
    pub fn of_megabytes(megabytes: f64) -> Size {
        Size((megabytes * MEGABYTE).ceil() as u64)
    }

    pub fn megabytes(self) -> f64 {
        self.0 as f64 / MEGABYTE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MB", (self.megabytes() * 1000.0).round() / 1000.0)
    }
}
