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
/// For a generator that has no older meaning for no `--size`.
pub(super) const USUAL_SIZE: usize = 50;

/// A request for a random input.
pub(super) struct Order {
    seed: Option<u64>,
    pub size: Option<usize>,
}

impl Order {
    /// `None` without `--random`.
    pub fn from(flags: &Flags) -> Result<Option<Order>, String> {
        if flags.has(&RANDOM) {
            let size = flags.value(&SIZE).map(|size| size as usize);
            return Ok(Some(Order { seed: flags.value(&SEED), size }));
        }
        let stray = [SEED, SIZE].into_iter().find(|flag| flags.has(flag));
        stray.map_or(Ok(None), |flag| Err(format!("{} needs --random", flag.spelling)))
    }

    /// Prints what `generate` makes. With no seed, it picks one and tells it.
    pub fn fill(
        &self,
        solver: &str,
        noun: &str,
        generate: impl FnOnce(&mut Random) -> String,
    ) -> ExitCode {
        // The standard library's only source of randomness is its hasher's keys.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let note =
            self.seed.is_none().then(|| format!("to get this {noun} again, add --seed {seed}"));
        print(solver, note.as_slice(), Ok(generate(&mut Random(seed))))
    }
}

/// The SplitMix64 generator: only 64-bit arithmetic, so the same on every platform.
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
            items.swap(last, self.below(last + 1));
        }
    }
}
