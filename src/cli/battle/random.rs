//! `battle --random`. Uniform values would nearly always be a draw in which both monsters faint.

use crate::cli::random::Random;
use crate::problems::battle::Monster;
use crate::problems::battle::rules::TYPES;

/// The types go up to twice the size, so from size 50 they reach the statement's bound.
pub(super) fn monsters(random: &mut Random, size: usize) -> (Monster, Monster) {
    let highest = (2 * size).min(usize::from(*TYPES.end()));
    // Four values from a pool of three are often equal. Half of the pool lies on a bound.
    let mut pool = Vec::new();
    for _ in 0..3 {
        let uniform = 1 + random.below(highest);
        pool.push(random.pick(&[1, highest, uniform, uniform]));
    }
    let mut types = [0; 4];
    for value in &mut types {
        *value = random.pick(&pool);
    }
    if random.one_in(5) {
        for value in &mut types {
            *value = 1 + random.below(highest);
        }
    }
    let first = Monster { attack: types[0] as u8, defence: types[1] as u8 };
    let second = Monster { attack: types[2] as u8, defence: types[3] as u8 };
    (first, second)
}

pub(super) fn as_input(first: Monster, second: Monster) -> String {
    format!("{}\n{}\n{}\n{}\n", first.attack, first.defence, second.attack, second.defence)
}
