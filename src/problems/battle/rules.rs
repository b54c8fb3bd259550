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

use crate::input::error::Error;
use crate::input::reader::Reader;
use std::fmt;
use std::io::Read;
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

pub(crate) fn read<R: Read>(reader: &mut Reader<R>) -> Result<(Monster, Monster), Error> {
    let mut value = |name| match reader.next_word()? {
        Some(word) => word.number_in(name, TYPES),
        None => {
            let when = format!("before {} (from {} to {})", name, TYPES.start(), TYPES.end());
            Err(reader.ends_early(&when))
        }
    };
    let first = Monster { attack: value("A1")?, defence: value("D1")? };
    let second = Monster { attack: value("A2")?, defence: value("D2")? };
    reader.finish("D2")?;
    Ok((first, second))
}

/// Reads a battle and answers it, or says where the input is wrong.
pub fn solve<R: Read>(reader: &mut Reader<R>) -> Result<Outcome, Error> {
    let (first, second) = read(reader)?;
    Ok(fight(first, second))
}
