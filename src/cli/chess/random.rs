//! `chess --random`: some of the 32 pieces of a chess set, on random squares.

use super::piece_limits::LIMITS;
use crate::problems::chess::read::SQUARES;
use crate::problems::chess::rules::{Board, SIDE};
use std::array;
use std::hash::{BuildHasher, RandomState};
use std::iter;

/// The board for `seed`. With none, it picks one and adds a note that tells it.
pub(super) fn generate(seed: Option<u64>) -> (Board, Option<String>) {
    // The standard library's only source of randomness is its hasher's keys.
    let chosen = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let note = seed.is_none().then(|| format!("to get this board again, add --seed {chosen}"));
    (board_for(SplitMix64(chosen)), note)
}

/// The board as `chess` reads it: 8 lines of 8 codes.
pub(super) fn as_input(board: &Board) -> String {
    board.codes.map(|row| row.map(|code| code.to_string()).join(" ") + "\n").concat()
}

/// People keep seeds, so the order of the draws here must never change.
fn board_for(mut random: SplitMix64) -> Board {
    let mut codes: Vec<u8> =
        LIMITS.iter().flat_map(|&(piece, _, limit)| iter::repeat_n(piece as u8, limit)).collect();
    random.shuffle(&mut codes);
    codes.truncate(1 + random.below(codes.len()));
    codes.resize(SQUARES, 0);
    random.shuffle(&mut codes);
    Board { codes: array::from_fn(|y| array::from_fn(|x| codes[y * SIDE + x])) }
}

/// The SplitMix64 generator: only 64-bit arithmetic, so the same on every platform.
struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    fn shuffle(&mut self, items: &mut [u8]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
