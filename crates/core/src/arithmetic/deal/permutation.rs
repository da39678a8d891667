//! A pseudorandom permutation that is computed on demand, for pools of up to 10^34 puzzles.

use crate::random::{Random, mix};

/// Each round updates both halves. Two would do for a large pool, but a small one needs more to be
/// uniform.
const ROUNDS: usize = 6;

/// A seeded permutation of `0..size`.
///
/// A Feistel network permutes the numbers of as many bits as `size` has, whatever its round
/// function. Cycle walking (applying it again until the result is below `size`) restricts that to
/// `0..size`, and takes at most two applications on average.
pub(super) struct Permutation {
    size: u128,
    bits: u32,
    keys: [[u64; 2]; ROUNDS],
    /// A random rotation, which makes the number at each place exactly uniform over all seeds.
    offset: u128,
}

impl Permutation {
    pub fn new(size: u128, random: &mut Random) -> Self {
        let bits = size.next_power_of_two().ilog2();
        let keys = [[0; 2]; ROUNDS].map(|pair| pair.map(|_| random.below(u64::MAX)));
        let offset = random.below(size.clamp(1, u64::MAX.into()) as u64).into();
        Self { size, bits, keys, offset }
    }

    /// Replaces each place, which is below `size`, with its image. A batch lets the processor
    /// overlap the multiplications of several places.
    pub fn look_up(&self, places: &mut [u128]) {
        for place in places.iter_mut() {
            let start = *place + self.offset;
            *place = self.feistel(start.checked_sub(self.size).unwrap_or(start));
        }
        for run in places.chunks_mut(u64::BITS as usize) {
            loop {
                let is_outside =
                    |(at, &number): (usize, &u128)| u64::from(number >= self.size) << at;
                let mut outside: u64 = run.iter().enumerate().map(is_outside).sum();
                if outside == 0 {
                    break;
                }
                while outside != 0 {
                    let number = &mut run[outside.trailing_zeros() as usize];
                    *number = self.feistel(*number);
                    outside &= outside - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn feistel(&self, number: u128) -> u128 {
        let low_bits = self.bits / 2;
        let (low_mask, high_mask) = ((1 << low_bits) - 1, (1 << (self.bits - low_bits)) - 1);
        let (mut high, mut low) = ((number >> low_bits) as u64, number as u64 & low_mask);
        for [first, second] in self.keys {
            high ^= mix(low ^ first) & high_mask;
            low ^= mix(high ^ second) & low_mask;
        }
        u128::from(high) << low_bits | u128::from(low)
    }

    /// Random bits that stay the same for each `number`.
    pub fn coin_tosses(&self, number: u128) -> u64 {
        mix(number as u64 ^ !self.keys[0][0])
    }
}
