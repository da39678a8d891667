//! A pseudorandom permutation that is computed on demand, for pools of up to 10^34 puzzles.

use arrayvec::ArrayVec;

use crate::random::{Random, mix};

/// Each round updates both halves. Two would do for a large pool, but a small one needs more to be
/// uniform.
const ROUNDS: usize = 6;

/// The places that are looked up together.
const RUN: usize = 64;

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

    /// Replaces each place, which is below `size`, with its image.
    pub fn look_up(&self, places: &mut [u128]) {
        for run in places.chunks_mut(RUN) {
            for place in run.iter_mut() {
                let start = *place + self.offset;
                *place = start.checked_sub(self.size).unwrap_or(start);
            }
            let (mut walking, mut count): ([usize; RUN], _) =
                (std::array::from_fn(|at| at), run.len());
            while count > 0 {
                self.feistel(run, &walking[..count]);
                for from in 0..std::mem::take(&mut count) {
                    walking[count] = walking[from];
                    count += usize::from(run[walking[from]] >= self.size);
                }
            }
        }
    }

    /// Applies the network to the `chosen` of some numbers. They all take a round together, so that
    /// the processor can overlap their multiplications.
    fn feistel(&self, numbers: &mut [u128], chosen: &[usize]) {
        let low_bits = self.bits / 2;
        let (low_mask, high_mask) = ((1 << low_bits) - 1, (1 << (self.bits - low_bits)) - 1);
        let halves =
            |&at: &usize| ((numbers[at] >> low_bits) as u64, numbers[at] as u64 & low_mask);
        let mut halves: ArrayVec<(u64, u64), RUN> = chosen.iter().map(halves).collect();
        for [first, second] in self.keys {
            for (high, low) in &mut halves {
                *high ^= mix(*low ^ first) & high_mask;
                *low ^= mix(*high ^ second) & low_mask;
            }
        }
        for (&at, &(high, low)) in chosen.iter().zip(&halves) {
            numbers[at] = u128::from(high) << low_bits | u128::from(low);
        }
    }

    /// Random bits that stay the same for each `number`.
    pub fn coin_tosses(&self, number: u128) -> u64 {
        mix(number as u64 ^ !self.keys[0][0])
    }
}
