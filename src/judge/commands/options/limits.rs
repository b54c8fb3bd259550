//! The options that limit a program.

use crate::commands::arguments::Arguments;
use crate::fault::Fault;
use crate::grade::{ByLanguage, LimitRules};
use crate::printable::shown;
use crate::program::Language;

pub fn take_limits(arguments: &mut Arguments) -> Result<LimitRules, Fault> {
    Ok(LimitRules {
        cpu: take_limit(arguments, "--cpu-limit")?,
        time: take_limit(arguments, "--time-limit")?,
        memory: take_limit(arguments, "--memory-limit")?,
        output: take_limit(arguments, "--output-limit")?,
    })
}

fn take_limit(arguments: &mut Arguments, flag: &str) -> Result<ByLanguage, Fault> {
    let Some(value) = arguments.value(flag)? else { return Ok(ByLanguage::default()) };
    let value = shown(value);
    if let Some(limit) = ByLanguage::parse(&value) {
        return Ok(limit);
    }
    let must_be = if value.contains('=') {
        let extensions = Language::usual_extensions();
        &format!("a number above 0, and then one for {extensions}, such as 1,py=2.5")
    } else {
        "a number above 0, such as 2 or 0.5"
    };
    Err(Fault::usage(format!("{flag} must be {must_be}, found {value}")))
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
            let limits = take_limits(&mut arguments).ok().map(|rules| rules.for_language(None));
            let time = limits.map(|limits| limits.time.as_secs());
            assert_eq!(time, Some(seconds), "{line}");
        }
    }
}
