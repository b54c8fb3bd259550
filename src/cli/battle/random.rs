//! `battle --random`. Uniform values would nearly always be a draw in which both monsters faint.

use crate::cli::random::Random;
use crate::problems::battle::Monster;
use crate::problems::battle::rules::TYPES;

/// The types go up to twice the size, so from size 50 they reach the statement's bound.
pub(super) fn monsters(random: &mut Random, size: usize) -> [Monster; 2] {
    let highest = (2 * size).min(usize::from(*TYPES.end()));
    let mut any_type = || {
        let uniform = 1 + random.below(highest);
        random.pick(&[1, highest, uniform, uniform]) as u8
    };
    // Four values from a pool of three are often equal.
    let pool = [any_type(), any_type(), any_type()];
    let mut types = [(); 4].map(|()| random.pick(&pool));
    if random.one_in(5) {
        types = types.map(|_| 1 + random.below(highest) as u8);
    }
    let [a1, d1, a2, d2] = types;
    [Monster { attack: a1, defence: d1 }, Monster { attack: a2, defence: d2 }]
}

pub(super) fn as_input(monsters: [Monster; 2]) -> String {
    monsters.map(|Monster { attack, defence }| format!("{attack}\n{defence}\n")).concat()
}
