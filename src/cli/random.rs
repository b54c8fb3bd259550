//! What the generators share: `--random`, `--seed`, `--size` and the source of chance.
//!
//! People keep seeds, so the order of the draws in a generator must never change.

use super::flags::{Flag, Flags};
use super::print;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

pub(super) const RANDOM: Flag = Flag::switch("--random");
pub(super) const SEED: Flag = Flag { spelling: "--seed", values: Some(0..=u64::MAX) };
pub(super) const SIZE: Flag = Flag { spelling: "--size", values: Some(1..=MAX_SIZE as u64) };

pub(super) const MAX_SIZE: usize = 100;
/// `battle` and `zombies` take this size when none is given.
pub(super) const USUAL_SIZE: usize = 50;

/// A request for a random input.
pub(super) struct Order {
    seed: u64,
    has_given_seed: bool,
    pub size: Option<usize>,
}

impl Order {
    /// Reads the request, if there is a `--random`.
    pub fn from(flags: &Flags) -> Result<Option<Order>, String> {
        if flags.has(&RANDOM) {
            let size = flags.value(&SIZE).map(|size| size as usize);
            // The standard library's only source of randomness is its hasher's keys.
            let seed = flags.value(&SEED).unwrap_or(RandomState::new().hash_one(()));
            return Ok(Some(Order { seed, has_given_seed: flags.has(&SEED), size }));
        }
        for flag in [SEED, SIZE] {
            if flags.has(&flag) {
                return Err(format!("{} needs --random", flag.spelling));
            }
        }
        Ok(None)
    }

    /// Makes the source of chance.
    pub fn random(&self) -> Random {
        Random(self.seed)
    }

    /// Prints the input that was made. If the seed was not given, a note tells it.
    pub fn deliver(&self, solver: &str, noun: &str, input: &str) -> ExitCode {
        let mut notes = Vec::new();
        if !self.has_given_seed {
            notes.push(format!("to get this {noun} again, add --seed {}", self.seed));
        }
        print(solver, &notes, Ok(input))
    }
}

/// The SplitMix64 generator. It uses only 64-bit arithmetic, so it is the same on every platform.
pub(super) struct Random(u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last + 1);
            items.swap(last, other);
        }
    }
}
