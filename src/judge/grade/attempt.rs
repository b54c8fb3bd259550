//! Which of two builds of one source counts. Every command decides that here.
//!
//! One build counts for all the cases. With a choice for each case, a program that is wrong in
//! both could get a full mark.

use super::{Judgement, Results, Verdict};
use crate::process::Limit;
use crate::program::Reading;
use std::collections::HashSet;

/// How one build did.
pub struct Attempt {
    rank: Rank,
    reading: Reading,
    /// Each limit that it crossed, with the index of that run.
    limits_crossed: HashSet<(usize, Limit)>,
}

/// From the worst to the best. A fault ranks high, since it may have hidden the better mark.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Rank {
    Partial { mark: u64, passed: usize },
    Unknown,
    Full,
}

impl Attempt {
    pub fn new<'a>(rank: Rank, judgements: impl IntoIterator<Item = &'a Judgement>) -> Attempt {
        let mut attempt = Attempt { rank, reading: Reading::Usual, limits_crossed: HashSet::new() };
        for (index, judgement) in judgements.into_iter().enumerate() {
            attempt.reading = judgement.reading;
            if let Verdict::Over(limit) = judgement.verdict {
                attempt.limits_crossed.insert((index, limit));
            }
        }
        attempt
    }

    pub fn of(results: &Results) -> Attempt {
        let rank = match results.merit() {
            Ok(merit) if merit.passed_all() => Rank::Full,
            Ok(merit) => Rank::Partial { mark: merit.mark, passed: merit.passed },
            Err(_) => Rank::Unknown,
        };
        Attempt::new(rank, results.graded.iter().map(|graded| &*graded.judgement))
    }

    pub fn is_full(&self) -> bool {
        self.rank == Rank::Full
    }

    /// On a tie the keyboard wins, since its failure is the one that the student can see for
    /// themselves. It does not if it crossed a new limit, which no real judge would report.
    pub fn beats(&self, earlier: &Attempt) -> bool {
        if self.rank != earlier.rank {
            return self.rank > earlier.rank;
        }
        self.reading == Reading::AtKeyboard
            && earlier.reading == Reading::Usual
            && self.limits_crossed.is_subset(&earlier.limits_crossed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Wrong;
    use crate::fault::Fault;
    use crate::grade::Graded;
    use crate::suite::Suite;
    use Reading::{AtKeyboard, Usual};

    /// Each case is a letter, which says that it `p`assed, was `w`rong, was over the `t`ime limit,
    /// or was not checked. The first case is worth 70 points, and the other two 30 together.
    fn attempt(reading: Reading, letters: &str) -> Attempt {
        let suite = Suite::of_sizes([1, 2].into_iter());
        let mut results = Results::new(&suite, Some(&[70, 30]));
        for (case, letter) in suite.cases.iter().zip(letters.chars()) {
            let verdict = match letter {
                'p' => Verdict::Accepted { message: Vec::new(), output: None },
                'w' => Verdict::WrongAnswer(Box::new(Wrong::Rejected {
                    message: Vec::new(),
                    output: Vec::new(),
                })),
                't' => Verdict::Over(Limit::Time),
                _ => {
                    results.record(Err(Fault::new("", "")));
                    continue;
                }
            };
            let judgement = Judgement { reading, ..Judgement::without_run(verdict) };
            results.record(Ok(Graded { case, judgement: judgement.into() }));
        }
        Attempt::of(&results)
    }

    #[test]
    fn the_better_build_wins_whichever_came_first() {
        let from_worst_to_best = ["www", "wpt", "tpp", "pww", "ppw", "ww?", "ppp"];
        for pair in from_worst_to_best.windows(2) {
            for later in [Usual, AtKeyboard] {
                assert!(attempt(later, pair[1]).beats(&attempt(Usual, pair[0])), "{pair:?}");
                assert!(!attempt(later, pair[0]).beats(&attempt(Usual, pair[1])), "{pair:?}");
            }
        }
    }

    #[test]
    fn a_tie_goes_to_the_keyboard_unless_it_crossed_a_new_limit() {
        for (usual, at_keyboard, wins) in [
            ("www", "www", true),
            ("wtt", "wwt", true),
            ("www", "wwt", false),
            ("wwt", "wtw", false),
        ] {
            let beats = attempt(AtKeyboard, at_keyboard).beats(&attempt(Usual, usual));
            assert_eq!(beats, wins, "{usual} and {at_keyboard}");
        }
    }

    #[test]
    fn a_tie_between_two_choices_of_helpers_goes_to_the_first() {
        for reading in [Usual, AtKeyboard] {
            assert!(!attempt(reading, "pww").beats(&attempt(reading, "pww")));
        }
        assert!(!attempt(Usual, "pww").beats(&attempt(AtKeyboard, "pww")));
    }
}
