//! The likely cause of a failure, in words.

use crate::check::{Difference, Hint, Wrong};
use crate::grade::{Crash, Grade, Verdict};
use crate::process::{self, Limit, Limits, is_segmentation_fault};

/// A program that used less than this part of its time on the CPU was mostly waiting.
const BUSY_PART: f64 = 0.6;

/// A hint in words.
pub struct Advice {
    /// What probably happened. This part alone goes in a table.
    pub cause: String,
    /// What to do about it.
    pub remedy: Option<&'static str>,
}

/// Finds the advice for a grade, if there is any.
pub fn advice_on(grade: &Grade) -> Option<Advice> {
    match &grade.verdict {
        Verdict::WrongAnswer(wrong) => match **wrong {
            Wrong::Differs(Difference { hint: Some(hint), .. }) => Some(on_difference(hint)),
            _ => None,
        },
        Verdict::RuntimeError(crash) => on_crash(crash, &grade.limits),
        Verdict::Over(Limit::Time) => on_timeout(grade),
        _ => None,
    }
}

fn on_difference(hint: Hint) -> Advice {
    match hint {
        Hint::Prompt => Advice {
            cause: "the right answer is there, after a prompt".into(),
            remedy: Some(
                "print only the answer, as with `input()` in place of `input(\"Digite: \")`",
            ),
        },
        Hint::Encoding => Advice {
            cause: "the encoding is the likely cause, so save and print both texts as UTF-8".into(),
            remedy: None,
        },
    }
}

fn on_crash(crash: &Crash, limits: &Limits) -> Option<Advice> {
    if crash.output_was_right {
        let cause =
            "the output was right, but the exit code must be 0 without --ignore-exit-code".into();
        let mut remedy = None;
        if crash.stderr.is_empty() {
            remedy = Some("in C and C++, write `int main` and end it with `return 0`");
        }
        return Some(Advice { cause, remedy });
    }
    let stack = process::stack_limit()?;
    if stack < limits.memory && is_segmentation_fault(crash.status) {
        let cause =
            format!("this system limits the stack to {stack}, so deep recursion may be the cause");
        return Some(Advice { cause, remedy: None });
    }
    None
}

fn on_timeout(grade: &Grade) -> Option<Advice> {
    if grade.usage.cpu? >= grade.limits.time.mul_f64(BUSY_PART) {
        return None;
    }
    let cause = "it used little CPU time, so it was waiting or the machine is busy".into();
    let remedy = match grade.limits.cpu {
        Some(_) => None,
        None => Some("--cpu-limit counts only CPU time"),
    };
    Some(Advice { cause, remedy })
}
