//! A filter on look-ups in a search of large fractions, where each costs a 128-bit division.
//!
//! Modulo a prime, a fraction is one small number, and the four operators work on those as they do
//! on the fractions. Equal values have equal residues. So if no value of a set has the residue that
//! a step needs, that step is not worth taking in full.

use super::ratio::{Int, Ratio};

const PRIME: u64 = (1 << 31) - 1;

/// A filter has about this many bits for each value, so its false-positive rate is one in this
/// many.
const BITS_FOR_EACH: usize = 64;

/// `number` modulo the prime, for a number under twice the prime.
#[inline(always)]
fn reduce(number: u64) -> u64 {
    number.min(number.wrapping_sub(PRIME))
}

/// Multiplies modulo the Mersenne prime: 2^31 is 1, so the high bits of a product are added to the
/// low.
#[inline(always)]
fn times(a: u64, b: u64) -> u64 {
    reduce(((a * b) & PRIME) + ((a * b) >> 31))
}

/// The modular inverse, which by Fermat's little theorem is the power `PRIME - 2`.
fn inverse(number: u64) -> u64 {
    let (mut inverse, mut power) = (1, number);
    for bit in 0..31 {
        if (PRIME - 2) >> bit & 1 == 1 {
            inverse = times(inverse, power);
        }
        power = times(power, power);
    }
    inverse
}

/// A value modulo the prime, with its reciprocal. Both are 0 if the prime divides its top.
#[derive(Clone, Copy)]
pub(super) struct Residue {
    value: u32,
    reciprocal: u32,
}

impl Residue {
    /// Nothing if the prime divides its bottom.
    pub fn new<I: Int>(value: Ratio<I>) -> Option<Self> {
        let of = |number: I| number.as_().rem_euclid(PRIME.into()) as u64;
        let (top, bottom) = (of(value.top), of(value.bottom));
        let over_both = inverse(times(top, bottom));
        let squared_over_both = |number| times(times(number, number), over_both) as u32;
        (bottom != 0)
            .then(|| Self { value: squared_over_both(top), reciprocal: squared_over_both(bottom) })
    }
}

/// The residues of one subset's values, as a Bloom filter with one hash.
#[derive(Clone, Default)]
pub(super) struct ResidueFilter(Vec<u64>);

impl ResidueFilter {
    pub fn new(residues: &[Residue]) -> Self {
        let mut words = vec![0; (residues.len() * BITS_FOR_EACH / 64).next_power_of_two()];
        for residue in residues {
            let (word, bit) = Self::place(residue.value.into(), words.len());
            words[word] |= 1 << bit;
        }
        Self(words)
    }

    #[inline(always)]
    fn place(residue: u64, words: usize) -> (usize, u64) {
        ((residue / 64) as usize & (words - 1), residue % 64)
    }

    /// A bit for each of the six [steps](super::low::STEPS), if it may make `target` from a value
    /// of this set and `known`.
    #[inline(always)]
    pub fn steps(&self, target: Residue, known: Residue) -> u8 {
        if target.value == 0 || known.value == 0 {
            return u8::MAX;
        }
        let (t, k) = (u64::from(target.value), u64::from(known.value));
        let needed = [
            reduce(t + PRIME - k),
            reduce(t + k),
            reduce(k + PRIME - t),
            times(t, known.reciprocal.into()),
            times(t, k),
            times(k, target.reciprocal.into()),
        ];
        let mut steps = 0;
        for (step, &residue) in needed.iter().enumerate() {
            let (word, bit) = Self::place(residue, self.0.len());
            steps |= (self.0[word] >> bit & 1) << step;
        }
        steps as u8
    }
}
