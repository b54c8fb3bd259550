//! Faults and warnings in words.

use super::tell;
use crate::fault::{Concern, Fault, Troubles, Warning};
use crate::printable::shown;
use std::collections::HashSet;
use std::hash::Hash;
use std::mem::discriminant;

/// More warnings of one kind than this are summed up in a line.
const MAX_LISTED: usize = 3;

/// Puts each of them on stderr, once.
pub fn print(troubles: &Troubles) {
    let label = if troubles.strict { "" } else { "warning: " };
    for line in summed_up(distinct(&troubles.warnings).collect()) {
        tell(&format!("{label}{line}"));
    }
    distinct(&troubles.faults).for_each(|fault| tell(&fault.to_string()));
}

/// All that spoils the run, each once.
pub fn errors(troubles: &Troubles) -> Vec<Fault> {
    let warnings = distinct(&troubles.warnings).filter(|_| troubles.strict);
    distinct(&troubles.faults).cloned().chain(warnings.map(as_fault)).collect()
}

fn distinct<T: Eq + Hash>(items: &[T]) -> impl Iterator<Item = &T> {
    let mut seen = HashSet::new();
    items.iter().filter(move |&item| seen.insert(item))
}

fn summed_up(mut warnings: Vec<&Warning>) -> Vec<String> {
    let mut lines = Vec::new();
    while let Some(kind) = warnings.first().map(|first| discriminant(&first.concern)) {
        let alike: Vec<_>;
        (alike, warnings) = warnings.iter().partition(|it| discriminant(&it.concern) == kind);
        if alike.len() <= MAX_LISTED {
            lines.extend(alike.into_iter().map(|warning| as_fault(warning).to_string()));
        } else {
            let (first, second) = (as_fault(alike[0]), shown(&alike[1].path));
            let (all, more) = (alike.len(), alike.len() - 2);
            lines.push(format!("{first} ({all} like this: also {second} and {more} more)"));
        }
    }
    lines
}

fn as_fault(Warning { path, concern }: &Warning) -> Fault {
    Fault::new(path, concern.reason())
}

impl Concern {
    pub fn reason(&self) -> String {
        match self {
            Concern::AnswerAlone => "an answer with no input".into(),
            Concern::InputAlone { wanted } => {
                format!("not graded, because it has no answer such as {}", shown(wanted))
            }
            Concern::Unnumbered => "not taken as a case, because its name has no number".into(),
            Concern::OtherAnswer { unused } => {
                format!("used as the answer, but {} is different", shown(unused))
            }
            Concern::DanglingLink => "a link that leads nowhere".into(),
            Concern::Archive => "an archive: unpack it to grade what is inside".into(),
            Concern::NotASource => {
                "not a source file in C, C++, Java, Python, JavaScript or Rust".into()
            }
            Concern::SameInput => {
                "the generator gave the same input every time; does it use its seed?".into()
            }
            Concern::MemoryUnchecked => {
                "the memory limit was not checked, because the program's peak could not be measured"
                    .into()
            }
            Concern::CpuUnchecked => {
                "the CPU time limit was not checked, because this system does not tell CPU time"
                    .into()
            }
            Concern::Platform(shortfall) => shortfall.to_string(),
        }
    }
}
