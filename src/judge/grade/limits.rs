//! The limits of an exercise, from which each run gets its own.

use crate::process::{Limits, Size};
use crate::program::Language;
use std::time::Duration;

/// The wall clock gets this many times the CPU limit, unless it has a limit of its own.
const WALL_TIME_PER_CPU_TIME: u32 = 10;

/// The limits as the user gave them, in seconds and megabytes.
#[derive(Clone, Default)]
pub struct LimitRules {
    pub cpu: ByLanguage,
    pub time: ByLanguage,
    pub memory: ByLanguage,
    pub output: ByLanguage,
}

/// A number, with other numbers for some languages.
#[derive(Clone, Default)]
pub struct ByLanguage {
    general: Option<f64>,
    /// Each language is kept by its name. If it is here twice, the last one counts.
    exceptions: Vec<(&'static str, f64)>,
}

impl LimitRules {
    /// Fills in the limits that were not given from `earlier` ones.
    pub fn over(self, earlier: LimitRules) -> LimitRules {
        LimitRules {
            cpu: self.cpu.over(earlier.cpu),
            time: self.time.over(earlier.time),
            memory: self.memory.over(earlier.memory),
            output: self.output.over(earlier.output),
        }
    }

    /// Gives the limits of a program. A plain command has no language.
    pub fn for_language(&self, language: Option<&Language>) -> Limits {
        let mut limits = Limits::default();
        if let Some(number) = self.cpu.get(language) {
            let cpu = seconds(number);
            limits.cpu = Some(cpu);
            limits.time = limits.time.max(cpu.saturating_mul(WALL_TIME_PER_CPU_TIME));
        }
        if let Some(number) = self.time.get(language) {
            limits.time = seconds(number);
        }
        if let Some(number) = self.memory.get(language) {
            limits.memory = Size::of_megabytes(number);
        }
        if let Some(number) = self.output.get(language) {
            limits.output = Size::of_megabytes(number);
        }
        limits
    }

    /// Gives the limits of a program on a case. The default output limit never refuses the answer.
    pub fn for_case(&self, language: Option<&Language>, answer: Size) -> Limits {
        let mut limits = self.for_language(language);
        if self.output.get(language).is_none() {
            limits.output = limits.output.max(Size(answer.0.saturating_mul(2)));
        }
        limits
    }

    /// Gives the memory limit of the language that may use most.
    pub fn largest_memory(&self) -> Size {
        let exceptions = self.memory.exceptions.iter();
        let sizes = exceptions.map(|&(_, number)| Size::of_megabytes(number));
        sizes.fold(self.for_language(None).memory, Size::max)
    }
}

impl ByLanguage {
    /// Reads a list such as `1,py=5,java=2`. A number with no language may only come first, so that
    /// the decimal comma of `1,5` or `py=1,5` is never taken for a list.
    pub fn parse(text: &str) -> Option<ByLanguage> {
        let mut list = ByLanguage::default();
        for (index, item) in text.split(',').enumerate() {
            match item.split_once('=') {
                Some((name, number)) => {
                    let language = Language::named(name.trim())?;
                    list.exceptions.push((language.name, positive_number(number)?));
                }
                None if index == 0 => list.general = Some(positive_number(item)?),
                None => return None,
            }
        }
        Some(list)
    }

    /// A number for all languages replaces the whole earlier list. `py=5` changes only Python.
    fn over(self, mut earlier: ByLanguage) -> ByLanguage {
        if self.general.is_some() {
            return self;
        }
        earlier.exceptions.extend(self.exceptions);
        earlier
    }

    fn get(&self, language: Option<&Language>) -> Option<f64> {
        let wanted = language.map(|language| language.name);
        match self.exceptions.iter().rfind(|(name, _)| Some(*name) == wanted) {
            Some(&(_, number)) => Some(number),
            None => self.general,
        }
    }
}

fn positive_number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().parse().ok()?;
    if number.is_finite() && number > 0.0 { Some(number) } else { None }
}

fn seconds(number: f64) -> Duration {
    Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_may_have_a_limit_of_its_own() {
        let cpu = ByLanguage::parse("1, PY=5,java=2,cc=3").unwrap();
        let rules = LimitRules { cpu, ..LimitRules::default() };
        for (name, cpu) in [("py", 5), ("Python", 5), ("java", 2), ("cpp", 3), ("c", 1), ("sh", 1)]
        {
            let limits = rules.for_language(Language::named(name));
            assert_eq!((limits.cpu.unwrap().as_secs(), limits.time.as_secs()), (cpu, 10 * cpu));
        }
        for wrong in ["1,5", "py=1,5", "1,", "1,pas=2", "py=0", "py=", "=1"] {
            assert!(ByLanguage::parse(wrong).is_none(), "{wrong}");
        }
    }

    #[test]
    fn only_the_default_output_limit_grows_with_the_answer() {
        let limit = |rules: &LimitRules, answer| {
            rules.for_case(None, Size::of_megabytes(answer)).output.megabytes()
        };
        let mut rules = LimitRules::default();
        assert_eq!([limit(&rules, 1.0), limit(&rules, 70.0)], [64.0, 140.0]);
        rules.output = ByLanguage::parse("8").unwrap();
        assert_eq!(limit(&rules, 70.0), 8.0);
    }
}
