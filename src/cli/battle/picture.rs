//! `battle --explain`: which attack met which defence.

use crate::problems::battle::{Monster, Outcome, fight};

pub(super) fn draw(first: Monster, second: Monster) -> String {
    let conclusion = match fight(first, second) {
        Outcome::FirstWins => "Only monster 1 is up, so the answer is 1.",
        Outcome::SecondWins => "Only monster 2 is up, so the answer is 2.",
        Outcome::Draw if first.withstands(second) => "Both are up: a draw, so the answer is -1.",
        Outcome::Draw => "Both faint: a draw, so the answer is -1.",
    };
    let first_blow = blow(1, first, 2, second);
    let second_blow = blow(2, second, 1, first);
    format!("{first_blow}{second_blow}{conclusion}\n")
}

/// Draws the blow of the monster of one player on that of another.
fn blow(from: u8, attacker: Monster, to: u8, defender: Monster) -> String {
    let (comparison, fate) = if defender.withstands(attacker) {
        ("equal:", "stays up")
    } else {
        ("different:", "faints")
    };
    format!(
        "attack A{from} = {:<3} --> defence D{to} = {:<3}  {comparison:<10} monster {to} {fate}\n",
        attacker.attack, defender.defence
    )
}
