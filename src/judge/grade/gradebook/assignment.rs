//! Gives each exercise one program at most, and each program one exercise, in the best way.
//!
//! The programs come in one at a time. A new one may take an exercise from another, which then
//! moves to a second exercise, and so on. Of all such chains, the one that gains most is made. That
//! keeps the assignment the best one for the programs so far.

use super::trial::Pair;
use std::collections::VecDeque;

/// What some pairs are worth together. The first sum matters most, and each next one only breaks a
/// tie.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    pub weighted_marks: i128,
    pub named: i128,
    pub full: i128,
    pub graded: i128,
    pub exercises: i128,
    pub cases_passed: i128,
    pub kinds: i128,
}

/// The pairs that are made one after the other. The program that loses the last exercise gets none.
#[derive(Clone, Default)]
struct Chain {
    moves: Vec<(Pair, Worth)>,
    gain: Worth,
}

/// Picks among the `allowed` pairs, in which those of one program must stand together.
pub fn best_assignment(allowed: &[(Pair, Worth)], exercises: usize) -> Vec<Pair> {
    let mut holders = vec![None; exercises];
    for of_newcomer in allowed.chunk_by(|(left, _), (right, _)| left.program == right.program) {
        for (pair, worth) in best_chain(of_newcomer, allowed, &holders).moves {
            holders[pair.exercise] = Some((pair, worth));
        }
    }
    holders.into_iter().flatten().map(|(pair, _)| pair).collect()
}

fn best_chain(
    of_newcomer: &[(Pair, Worth)],
    allowed: &[(Pair, Worth)],
    holders: &[Option<(Pair, Worth)>],
) -> Chain {
    // For each exercise, this has the highest gain of a chain that ends there.
    let mut gain_at: Vec<Option<Worth>> = vec![None; holders.len()];
    let mut best = Chain::default();
    let mut waiting = VecDeque::new();
    for &(pair, worth) in of_newcomer {
        waiting.push_back((pair.exercise, best.followed_by(pair, worth, holders)));
    }
    while let Some((exercise, chain)) = waiting.pop_front() {
        if gain_at[exercise] >= Some(chain.gain) {
            continue;
        }
        gain_at[exercise] = Some(chain.gain);
        if let Some((loser, _)) = holders[exercise] {
            for &(pair, worth) in allowed.iter().filter(|(pair, _)| pair.program == loser.program) {
                if chain.moves.iter().all(|(earlier, _)| earlier.exercise != pair.exercise) {
                    waiting.push_back((pair.exercise, chain.followed_by(pair, worth, holders)));
                }
            }
        }
        if chain.gain > best.gain {
            best = chain;
        }
    }
    best
}

impl Chain {
    fn followed_by(&self, pair: Pair, won: Worth, holders: &[Option<(Pair, Worth)>]) -> Chain {
        let lost = holders[pair.exercise].map(|(_, worth)| worth).unwrap_or_default();
        let sum = |field: fn(&Worth) -> i128| field(&self.gain) + field(&won) - field(&lost);
        let gain = Worth {
            weighted_marks: sum(|worth| worth.weighted_marks),
            named: sum(|worth| worth.named),
            full: sum(|worth| worth.full),
            graded: sum(|worth| worth.graded),
            exercises: sum(|worth| worth.exercises),
            cases_passed: sum(|worth| worth.cases_passed),
            kinds: sum(|worth| worth.kinds),
        };
        Chain { moves: [&self.moves[..], &[(pair, won)]].concat(), gain }
    }
}
