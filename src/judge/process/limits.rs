//! What a program may use on one case.

use super::Usage;
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// By the wall clock.
    pub time: Duration,
    pub cpu: Option<Duration>,
    pub memory: Size,
    pub output: Size,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Time,
    Cpu,
    Memory,
    Output,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            time: Duration::from_secs(5),
            cpu: None,
            memory: Size::of_megabytes(1024.0),
            output: Size::of_megabytes(64.0),
        }
    }
}

impl Limits {
    pub(super) fn crossed_by(&self, usage: &Usage, output: Size) -> Option<Limit> {
        let crossings = [
            (Limit::Memory, usage.peak.seen > Some(self.memory)),
            (Limit::Output, output > self.output),
            (Limit::Cpu, self.cpu.is_some() && usage.cpu > self.cpu),
            (Limit::Time, usage.wall > self.time),
        ];
        crossings.into_iter().find_map(|(limit, is_crossed)| is_crossed.then_some(limit))
    }

    /// Whether a program that was not seen over the memory limit is known to be under it.
    pub fn memory_was_checked(&self, usage: &Usage) -> bool {
        usage.peak.seen.max(usage.peak.bound).is_some_and(|most| most <= self.memory)
    }

    pub fn cpu_was_checked(&self, usage: &Usage) -> bool {
        self.cpu.is_none() || usage.cpu.is_some()
    }
}

/// A number of bytes. It displays in megabytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Peak;

    #[test]
    fn a_peak_that_hides_above_the_limit_is_unchecked_and_never_a_crossing() {
        let limits = Limits { memory: Size(8), ..Limits::default() };
        for (seen, bound, is_checked) in [
            (Some(8), None, true),
            (None, Some(8), true),
            (None, Some(9), false),
            (Some(3), Some(9), false),
            (None, None, false),
        ] {
            let peak = Peak { seen: seen.map(Size), bound: bound.map(Size) };
            let usage = Usage { peak, ..Usage::default() };
            assert_eq!(limits.memory_was_checked(&usage), is_checked, "{seen:?} {bound:?}");
            assert_eq!(limits.crossed_by(&usage, Size(0)), None);
        }
    }

    #[test]
    fn a_cpu_limit_is_unchecked_where_the_system_does_not_tell() {
        let limits = Limits { cpu: Some(Duration::from_secs(1)), ..Limits::default() };
        assert!(!limits.cpu_was_checked(&Usage::default()));
        assert!(limits.cpu_was_checked(&Usage { cpu: Some(Duration::ZERO), ..Usage::default() }));
        assert!(Limits::default().cpu_was_checked(&Usage::default()));
    }
}
