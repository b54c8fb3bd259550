//! `battle --explain`: which attack met which defence.

use crate::problems::battle::{Monster, Outcome, fight};

pub(super) fn draw(first: Monster, second: Monster) -> String {
    let conclusion = match fight(first, second) {
        Outcome::FirstWins => "Only monster 1 is up, so the answer is 1.",
        Outcome::SecondWins => "Only monster 2 is up, so the answer is 2.",
        Outcome::Draw if first.withstands(second) => "Both are up: a draw, so the answer is -1.",
        Outcome::Draw => "Both faint: a draw, so the answer is -1.",
    };
    let blows = [blow(('1', first), ('2', second)), blow(('2', second), ('1', first))];
    format!("{}{conclusion}\n", blows.concat())
}

fn blow((from, attacker): (char, Monster), (to, defender): (char, Monster)) -> String {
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
