//! The options that limit a program.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::process::{Limits, Size};
use std::time::Duration;

pub fn take_limits(arguments: &mut Arguments) -> Result<Limits, Fault> {
    let mut limits = Limits::default();
    if let Some(number) = take_positive(arguments, "--cpu-limit")? {
        let cpu = seconds(number);
        limits.cpu = Some(cpu);
        limits.time = limits.time.max(cpu.saturating_mul(10));
    }
    if let Some(number) = take_positive(arguments, "--time-limit")? {
        limits.time = seconds(number);
    }
    if let Some(number) = take_positive(arguments, "--memory-limit")? {
        limits.memory = Size::of_megabytes(number);
    }
    if let Some(number) = take_positive(arguments, "--output-limit")? {
        limits.output = Size::of_megabytes(number);
    }
    Ok(limits)
}

fn take_positive(arguments: &mut Arguments, flag: &str) -> Result<Option<f64>, Fault> {
    arguments.read(flag, "a number above 0, such as 2 or 0.5", positive_number)
}

fn positive_number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    if number.is_finite() && number > 0.0 { Some(number) } else { None }
}

fn seconds(number: f64) -> Duration {
    Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wall_clock_limit_follows_the_cpu_limit_unless_it_is_given() {
        for (line, seconds) in [
            ("", 5),
            ("--cpu-limit 0.2", 5),
            ("--cpu-limit 2", 20),
            ("--cpu-limit 2 --time-limit 3", 3),
            ("--cpu-limit 1e300", u64::MAX),
        ] {
            let mut arguments = Arguments::new(line.split_whitespace().map(Into::into));
            let time = take_limits(&mut arguments).ok().map(|limits| limits.time.as_secs());
            assert_eq!(time, Some(seconds), "{line}");
        }
    }
}
