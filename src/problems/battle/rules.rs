//! Battle: which of two monsters is left standing? ("Batalha", OBI 2018)
//!
//! Two monsters strike at once. Each has an attack type and a defence type, and stays up only
//! if its defence equals the other's attack. A player wins when theirs is the only one left up.
//!
//! # The idea
//!
//! 1. Ask of each monster on its own: does it withstand the other's attack?
//! 2. That gives two yes-or-no answers, so there are just four cases.
//! 3. Two of them are draws. The one that is easy to forget is that both stay up.
//!
//! # Constraints and cost
//!
//! The input is `A1`, `D1`, `A2`, `D2`, each from 1 to 100. Time and memory are constant.

use std::fmt;
use std::ops::RangeInclusive;

/// The attack and defence types that exist.
pub(crate) const TYPES: RangeInclusive<u8> = 1..=100;

/// One player's monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster {
    /// The type of blow that it strikes.
    pub attack: u8,
    /// The one type of blow that it withstands.
    pub defence: u8,
}

impl Monster {
    pub(crate) fn withstands(self, rival: Monster) -> bool {
        self.defence == rival.attack
    }
}

/// How a battle ends. It displays as the exact output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Only player 1's monster is up.
    FirstWins,
    /// Only player 2's monster is up.
    SecondWins,
    /// Both fainted, or neither did.
    Draw,
}

/// The rule: makes two monsters fight.
///
/// ```
/// use gabarito::problems::battle::{Monster, Outcome, fight};
///
/// let first = Monster { attack: 21, defence: 7 };
/// let second = Monster { attack: 7, defence: 12 };
/// // Defence 7 stops attack 7, but defence 12 does not stop attack 21.
/// assert_eq!(fight(first, second), Outcome::FirstWins);
/// ```
pub fn fight(first: Monster, second: Monster) -> Outcome {
    match (first.withstands(second), second.withstands(first)) {
        (true, false) => Outcome::FirstWins,
        (false, true) => Outcome::SecondWins,
        (true, true) | (false, false) => Outcome::Draw,
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Outcome::FirstWins => "1\n",
            Outcome::SecondWins => "2\n",
            Outcome::Draw => "-1\n",
        })
    }
}
