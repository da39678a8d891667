//! A lower bound on a position's total, from its size alone.
//!
//! If no guess leaves more than `k` parts, then at most one secret is found by the first guess, `k`
//! more by the second, `k * k` more by the third, and so on. Every secret costs one guess, and one
//! more for each of those levels whose capacity it exceeds. The sum of those extra guesses is the
//! *overflow*.

use super::histogram::{LANES, Lanes, each_lane};

/// Deeper levels are ignored, which only weakens the bound.
const LEVELS: usize = 6;

#[derive(Clone, Copy)]
pub struct SizeBound {
    /// The most secrets that can be found within one guess, within two, and so on.
    capacity: [u16; LEVELS],
    /// The levels that the largest part can overflow.
    levels: usize,
}

impl SizeBound {
    /// For parts of up to `largest` secrets, where no guess leaves more than `branching` parts.
    pub fn new(branching: u16, largest: usize) -> Self {
        let mut capacity = [1u16; LEVELS];
        for level in 1..LEVELS {
            capacity[level] = capacity[level - 1].saturating_mul(branching).saturating_add(1);
        }
        Self {
            capacity,
            levels: capacity.partition_point(|&capacity| usize::from(capacity) < largest),
        }
    }

    /// The most secrets that can be found within so many guesses.
    pub fn capacity(branching: u16, guesses: u8) -> usize {
        (0..guesses).fold(0, |capacity: usize, _| {
            capacity.saturating_mul(branching.into()).saturating_add(1)
        })
    }

    /// The least total of a part of `size` secrets.
    pub fn total(&self, size: usize) -> u32 {
        let overflow = |&capacity: &u16| size.saturating_sub(capacity.into());
        (size + self.capacity[..self.levels].iter().map(overflow).sum::<usize>()) as u32
    }

    /// In each lane, adds the overflow of one part.
    #[inline(always)]
    pub fn add_overflow(&self, sums: &mut Lanes, sizes: &Lanes) {
        for &capacity in &self.capacity[..self.levels] {
            for lane in 0..LANES {
                sums[lane] += sizes[lane].saturating_sub(capacity);
            }
        }
    }

    /// In each lane, the overflow of all these parts. A sum that saturates is still a lower bound.
    #[inline(always)]
    pub fn overflow_of(&self, parts: &[Lanes]) -> Lanes {
        let mut sums = [0u16; LANES];
        for &capacity in &self.capacity[..self.levels] {
            for sizes in parts {
                for lane in 0..LANES {
                    sums[lane] = sums[lane].saturating_add(sizes[lane].saturating_sub(capacity));
                }
            }
        }
        sums
    }

    /// In each lane, the least overflow of `secrets` spread over `parts` parts. However they are
    /// spread, the parts together have only `parts` times the capacity.
    #[inline(always)]
    pub fn least_overflow(&self, secrets: Lanes, parts: Lanes) -> Lanes {
        let mut sums = [0; LANES];
        for &capacity in &self.capacity[..self.levels] {
            sums = each_lane(sums, |sum, lane| {
                sum + secrets[lane].saturating_sub(parts[lane] * capacity)
            });
        }
        sums
    }
}
