//! Gives each exercise one program at most, and each program one exercise, in the best way.
//!
//! The programs come in one at a time. A new one may take an exercise from another, which then
//! moves to a second exercise, and so on. Of all such chains, the one that gains most is made. That
//! keeps the assignment the best one for the programs so far.

use std::array;
use std::collections::VecDeque;

/// What a claim is worth. The first number matters most, and each next one only breaks a tie.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(pub [i64; 7]);

#[derive(Clone, Copy)]
pub struct Claim {
    pub program: usize,
    pub exercise: usize,
    pub worth: Worth,
}

/// The claims that are granted one after the other. The program that loses the last exercise gets none.
#[derive(Clone, Default)]
struct Chain {
    moves: Vec<Claim>,
    gain: Worth,
}

/// Gives the claims that are granted. The claims of one program must stand together.
pub fn best_assignment(claims: &[Claim], exercises: usize) -> Vec<Claim> {
    let mut holders = vec![None; exercises];
    for of_newcomer in claims.chunk_by(|left, right| left.program == right.program) {
        for claim in best_chain(of_newcomer, claims, &holders).moves {
            holders[claim.exercise] = Some(claim);
        }
    }
    holders.into_iter().flatten().collect()
}

fn best_chain(of_newcomer: &[Claim], claims: &[Claim], holders: &[Option<Claim>]) -> Chain {
    // For each exercise, this has the best chain known that ends there.
    let mut ending_at: Vec<Option<Chain>> = vec![None; holders.len()];
    let mut best = Chain::default();
    let mut waiting = VecDeque::new();
    for &claim in of_newcomer {
        waiting.push_back(best.followed_by(claim, holders));
    }
    while let Some(chain) = waiting.pop_front() {
        let exercise = chain.moves[chain.moves.len() - 1].exercise;
        if ending_at[exercise].as_ref().is_some_and(|known| known.gain >= chain.gain) {
            continue;
        }
        if chain.gain > best.gain {
            best = chain.clone();
        }
        if let Some(loser) = holders[exercise] {
            for &claim in claims.iter().filter(|claim| claim.program == loser.program) {
                if chain.moves.iter().all(|earlier| earlier.exercise != claim.exercise) {
                    waiting.push_back(chain.followed_by(claim, holders));
                }
            }
        }
        ending_at[exercise] = Some(chain);
    }
    best
}

impl Chain {
    fn followed_by(&self, claim: Claim, holders: &[Option<Claim>]) -> Chain {
        let lost = holders[claim.exercise].map(|loser| loser.worth).unwrap_or_default();
        let gain = array::from_fn(|rank| self.gain.0[rank] + claim.worth.0[rank] - lost.0[rank]);
        Chain { moves: [&self.moves[..], &[claim]].concat(), gain: Worth(gain) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Tries every assignment.
    fn best_total(claims: &[Claim]) -> i64 {
        let Some((first, rest)) = claims.split_first() else { return 0 };
        let mut compatible = rest.to_vec();
        compatible
            .retain(|claim| claim.program != first.program && claim.exercise != first.exercise);
        best_total(rest).max(first.worth.0[0] + best_total(&compatible))
    }

    #[test]
    fn no_other_assignment_is_worth_more() {
        for seed in 0..500 {
            let mut random = Random::new(seed);
            let mut claims = Vec::new();
            for program in 0..5 {
                for exercise in 0..4 {
                    let worth = Worth([1 + random.below(9) as i64, 0, 0, 0, 0, 0, 0]);
                    if random.one_in(2) {
                        claims.push(Claim { program, exercise, worth });
                    }
                }
            }
            let assignment = best_assignment(&claims, 4);
            let total: i64 = assignment.iter().map(|claim| claim.worth.0[0]).sum();
            assert_eq!(total, best_total(&claims), "seed {seed}");
        }
    }
}
