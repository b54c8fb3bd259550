//! Each of the usual wrong solutions fails at least one case.

use crate::support::harness::inputs_under;
use crate::support::in_project;
use crate::support::model::{self, Data, Mistake, Mistake::*};
use std::fs;

fn assert_caught(problem: &str, mistakes: &[Mistake]) {
    let cases: Vec<_> = inputs_under(&in_project("cases").join(problem))
        .iter()
        .filter_map(|input| {
            let data = Data::parse(&fs::read_to_string(input).ok()?);
            let answer = fs::read_to_string(input.with_extension("out")).ok()?;
            // A case in a form that the model misreads would catch anything, so it does not count.
            (model::answer(problem, &data, None)? == answer).then_some((data, answer))
        })
        .collect();
    for &mistake in mistakes {
        let fails = |(data, answer): &(Data, String)| {
            model::answer(problem, data, Some(mistake)).as_ref() != Some(answer)
        };
        assert!(cases.iter().any(fails), "no case in cases/{problem} catches {mistake:?}");
    }
}

#[test]
fn battle() {
    assert_caught(
        "battle",
        &[DrawOnlyWhenBothFaint, DefenceMeetsOwnAttack, HigherDefenceWithstands],
    );
}

#[test]
fn chess() {
    assert_caught(
        "chess",
        &[BishopAndKnightSwapped, AlwaysPlural, OnlyTheKingIsSingular, LastSquareMissed],
    );
}

#[test]
fn zombies() {
    assert_caught(
        "zombies",
        &[CoinNotRemoved, ZombieRemoved, XAndYSwapped, StartCellCounted, StopsAtZeroLife],
    );
}
