//! The benchmark's inputs, the same on every run.

use crate::random::Random;
use std::iter;

/// A square map as a one-line list (half empty, a quarter coins, a quarter zombies), and a
/// random walk that turns back at the edges.
pub fn walk(side: usize, moves: usize) -> String {
    let mut random = Random::new(1);
    let mut row =
        || (0..side).map(|_| random.pick(&["0", "0", "11", "22"])).collect::<Vec<_>>().join(",");
    let mut text = format!("[[{}]]\n", (0..side).map(|_| row()).collect::<Vec<_>>().join("],["));
    let mut place = [0, 0];
    for _ in 0..moves {
        let axis = random.below(2);
        let forward = place[axis] == 0 || (place[axis] + 1 < side && random.one_in(2));
        place[axis] = if forward { place[axis] + 1 } else { place[axis] - 1 };
        text.push([['A', 'D'], ['W', 'S']][axis][usize::from(forward)]);
    }
    text + "\n"
}

pub fn as_plain_rows(list: &str) -> String {
    list.replace("],[", "\n").replace(['[', ']'], "").replace(',', " ")
}

/// Inputs with their answers. The values are small, so that every outcome is common.
pub fn battles() -> impl Iterator<Item = (String, &'static str)> {
    let mut random = Random::new(1);
    iter::repeat_with(move || {
        let values @ [a1, d1, a2, d2] = [(); 4].map(|()| 1 + random.below(3));
        let answer = match (d1 == a2, d2 == a1) {
            (true, false) => "1\n",
            (false, true) => "2\n",
            _ => "-1\n",
        };
        (values.map(|value| format!("{value}\n")).concat(), answer)
    })
}
