//! Seeded randomness.

use std::io::{self, ErrorKind, Read};

/// A linear congruential generator, of which only the high bits are used.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed.wrapping_mul(0x2545_f491_4f6c_dd1d))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Delivers `bytes` a few at a time, and is sometimes interrupted.
    pub fn chunks<'a>(&mut self, bytes: &'a [u8]) -> impl Read + use<'a> {
        let longest = self.pick(&[1, 2, 3, 7, 40]);
        Chunks { bytes, longest, random: Random::new(self.0) }
    }
}

struct Chunks<'a> {
    bytes: &'a [u8],
    longest: usize,
    random: Random,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.one_in(20) {
            return Err(ErrorKind::Interrupted.into());
        }
        let length = buffer.len().min(1 + self.random.below(self.longest));
        self.bytes.read(&mut buffer[..length])
    }
}
