//! The one source of chance for every game.
//!
//! A seed gives the same draws on every platform and in every release. The generator is PCG64
//! (XSL RR 128/64); bounded sampling and the shuffle live here so that no dependency can change
//! them. It is not for cryptography.
//!
//! ```
//! use fourfold_core::random::Random;
//!
//! let mut random = Random::new(7);
//! let die = random.integer(1, 6)?;
//! assert!((1..=6).contains(&die));
//! assert!(random.integer(6, 1).is_err());
//! # Ok::<(), fourfold_core::random::RandomError>(())
//! ```

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// The stream of PCG's own demo, so that its published output for seed 42 checks ours.
const STREAM: u128 = 54;

/// A draw that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RandomError {
    /// The low end of an integer range is above its high end.
    #[error("the range {0} to {1} is reversed")]
    Reversed(i64, i64),
    /// A real range is empty, reversed or not finite.
    #[error("the range {0} to {1} must be finite, with its low end below its high end")]
    RealRange(f64, f64),
    /// A probability is not from 0 to 1.
    #[error("the probability {0} is not from 0 to 1")]
    Probability(f64),
}

/// A seeded generator.
#[derive(Clone, Debug)]
pub struct Random(Pcg64);

impl Random {
    /// Starts the sequence of `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), STREAM))
    }

    /// An integer from `low` to `high`, both included, each equally likely.
    pub fn integer(&mut self, low: i64, high: i64) -> Result<i64, RandomError> {
        if low > high {
            return Err(RandomError::Reversed(low, high));
        }
        let offset = match high.abs_diff(low).checked_add(1) {
            Some(count) => self.below(count),
            None => self.0.next_u64(),
        };
        Ok(low.wrapping_add_unsigned(offset))
    }

    /// A real from `low` up to, but never reaching, `high`.
    pub fn real(&mut self, low: f64, high: f64) -> Result<f64, RandomError> {
        if !(low.is_finite() && high.is_finite() && low < high) {
            return Err(RandomError::RealRange(low, high));
        }
        loop {
            // Weighting the ends cannot overflow, as `high - low` can. Rounding may still land
            // outside the range, so such a draw is made again.
            let weight = self.unit();
            let value = low * (1.0 - weight) + high * weight;
            if (low..high).contains(&value) {
                return Ok(value);
            }
        }
    }

    /// True with the given probability: never at 0, always at 1.
    pub fn chance(&mut self, probability: f64) -> Result<bool, RandomError> {
        if !(0.0..=1.0).contains(&probability) {
            return Err(RandomError::Probability(probability));
        }
        Ok(self.unit() < probability)
    }

    /// Puts `items` in an order drawn evenly from all orders (Fisher-Yates, from the back).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// An integer from `low` to `high`, for callers whose ranges were already validated.
    pub(crate) fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(u64::from(high - low) + 1) as u32
    }

    /// An integer below `count`, which is not 0, by Lemire's method: the high half of a 128-bit
    /// product, drawn again when the low half falls among the `2^64 mod count` surplus values.
    pub(crate) fn below(&mut self, count: u64) -> u64 {
        let surplus = count.wrapping_neg() % count;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(count);
            if product as u64 >= surplus {
                return (product >> 64) as u64;
            }
        }
    }

    /// A multiple of 2^-53 in [0, 1).
    fn unit(&mut self) -> f64 {
        const BITS: u32 = f64::MANTISSA_DIGITS;
        (self.0.next_u64() >> (64 - BITS)) as f64 / (1u64 << BITS) as f64
    }
}

/// Spreads the bits of a word over all 64: the SplitMix64 finaliser.
#[inline]
pub(crate) fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
