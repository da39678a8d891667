//! A shuffle that is never stored, for pools of up to 10^34 puzzles.

use crate::random::{Random, mix};

/// Each round stirs both halves. Two would do for a large pool. Small ones need more to come out even.
const ROUNDS: usize = 6;

/// A seeded permutation of `0..size`.
///
/// A Feistel network permutes the numbers of as many bits as `size` has, whatever its round function.
/// Applying it again until the result is below `size` gives a permutation of those alone, and
/// takes at most two goes on average.
pub(super) struct Order {
    size: u128,
    bits: u32,
    keys: [[u64; 2]; ROUNDS],
    /// Where the order starts. It makes each place exactly even over all seeds.
    offset: u128,
}

impl Order {
    pub fn new(size: u128, random: &mut Random) -> Self {
        let bits = size.next_power_of_two().ilog2();
        let keys = [[0; 2]; ROUNDS].map(|pair| pair.map(|_| random.below(u64::MAX)));
        let offset = random.below(size.clamp(1, u64::MAX.into()) as u64).into();
        Self { size, bits, keys, offset }
    }

    /// Turns each place, which is below `size`, into the number that is there. The processor works
    /// on several at once, where one alone would keep it waiting on each multiplication.
    pub fn look_up(&self, places: &mut [u128]) {
        for place in places.iter_mut() {
            let start = *place + self.offset;
            *place = self.stirred(start.checked_sub(self.size).unwrap_or(start));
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
                    *number = self.stirred(*number);
                    outside &= outside - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn stirred(&self, number: u128) -> u128 {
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
    pub fn coins(&self, number: u128) -> u64 {
        mix(number as u64 ^ !self.keys[0][0])
    }
}
