//! The inner loop: counts matches between many secrets and 32 guesses at once.
//!
//! A code is a set of *features*, such as "a 7 in second place" or "a second 7". Both numbers in
//! a feedback count the features that two codes have in common, so one kernel serves both.

use pulp::{Arch, Simd, WithSimd};

/// The guesses that are handled at once.
pub const LANES: usize = 32;

/// A number for each lane.
pub type Lanes = [u16; LANES];

const FEATURE_BITS: usize = 6;
pub const FEATURES: usize = 1 << FEATURE_BITS;
const WORDS: usize = LANES / size_of::<u64>();

/// A code's features as a list of six-bit numbers, one for each of its symbols.
#[derive(Clone, Copy, Default)]
pub struct FeatureList(u64);

impl FeatureList {
    /// Lists the bits of `features`.
    pub fn new(features: u64) -> Self {
        Self(bits(features).fold(0, |list, feature| list << FEATURE_BITS | feature as u64))
    }

    #[inline(always)]
    pub fn get(self, at: usize) -> usize {
        (self.0 >> (at * FEATURE_BITS)) as usize % FEATURES
    }

    /// Visits the features of a code of this length. The usual length needs no loop.
    #[inline(always)]
    pub fn for_each(self, length: usize, mut visit: impl FnMut(usize)) {
        match length {
            4 => (0..4).for_each(|at| visit(self.get(at))),
            _ => (0..length).for_each(|at| visit(self.get(at))),
        }
    }

    /// The wrapping sum of a number for each feature.
    #[inline(always)]
    pub fn sum(self, length: usize, numbers: &[u32; FEATURES]) -> u32 {
        let mut sum = 0u32;
        self.for_each(length, |feature| sum = sum.wrapping_add(numbers[feature]));
        sum
    }
}

/// The indices of the bits that are set.
pub fn bits(mask: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// A byte for each lane, packed into words so that a plain 64-bit add serves eight lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bytes([u64; WORDS]);

/// Up to 32 codes, transposed: for each feature, a 1 in each lane whose code has it.
pub struct Transposed([Bytes; FEATURES]);

impl Transposed {
    /// Takes each code's features as a bit mask. Spare lanes repeat the codes, so a minimum over
    /// all lanes is a minimum over real codes.
    pub fn new(codes: impl Iterator<Item = u64> + Clone) -> Self {
        let mut rows = [Bytes::default(); FEATURES];
        for (lane, features) in codes.cycle().take(LANES).enumerate() {
            for feature in bits(features) {
                rows[feature].0[lane / 8] |= 1 << (lane % 8 * 8);
            }
        }
        Self(rows)
    }

    /// Sets `sizes[k][lane]` to the number of `secrets` that have just `k` features in common
    /// with that lane's code. `sizes` has one more entry than a code has symbols.
    #[inline(always)]
    pub fn histogram(&self, arch: Arch, secrets: &[FeatureList], sizes: &mut [Lanes]) {
        macro_rules! unrolled_for {
            ($($length:literal)*) => {
                match sizes.len() - 1 {
                    $($length => histogram::<$length>(arch, self, secrets, sizes),)*
                    _ => unreachable!("a code has 1 to 10 symbols"),
                }
            };
        }
        unrolled_for!(1 2 3 4 5 6 7 8 9 10);
    }
}

#[inline(never)]
fn histogram<const LENGTH: usize>(
    arch: Arch,
    panel: &Transposed,
    secrets: &[FeatureList],
    sizes: &mut [Lanes],
) {
    arch.dispatch(Histogram::<LENGTH> { panel, secrets, sizes });
}

struct Histogram<'a, const LENGTH: usize> {
    panel: &'a Transposed,
    secrets: &'a [FeatureList],
    sizes: &'a mut [Lanes],
}

impl<const LENGTH: usize> WithSimd for Histogram<'_, LENGTH> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let mut more_than = [[0; LANES]; LENGTH];
        // A batch is short enough that no byte carries into the next.
        for batch in self.secrets.chunks(u8::MAX.into()) {
            let counts = count_batch::<S, LENGTH>(simd, self.panel, batch);
            for (sums, counts) in more_than.iter_mut().zip(counts) {
                let counts: [u8; LANES] = pulp::cast(counts.0.map(u64::to_le));
                for lane in 0..LANES {
                    sums[lane] += u16::from(counts[lane]);
                }
            }
        }
        let mut at_least = [self.secrets.len() as u16; LANES];
        for (sizes, more) in self.sizes[..LENGTH].iter_mut().zip(more_than) {
            for lane in 0..LANES {
                sizes[lane] = at_least[lane] - more[lane];
            }
            at_least = more;
        }
        self.sizes[LENGTH] = at_least;
    }
}

/// For each `k`, how many of the secrets have more than `k` features in common with each lane.
#[inline(always)]
fn count_batch<S: Simd, const LENGTH: usize>(
    simd: S,
    panel: &Transposed,
    secrets: &[FeatureList],
) -> [Bytes; LENGTH] {
    let mut counts = [Bytes::default(); LENGTH];
    let zero = simd.splat_u64s(0);
    for vector in 0..WORDS / S::U64_LANES {
        let mut sums = [zero; LENGTH];
        for secret in secrets {
            // The matches so far, in unary: `more_than[k]` is 1 once there are more than `k`.
            let mut more_than = [zero; LENGTH];
            for at in 0..LENGTH {
                let matched = S::as_simd_u64s(&panel.0[secret.get(at)].0).0[vector];
                for k in (1..=at).rev() {
                    let reached = simd.and_u64s(more_than[k - 1], matched);
                    more_than[k] = simd.or_u64s(more_than[k], reached);
                }
                more_than[0] = simd.or_u64s(more_than[0], matched);
            }
            for k in 0..LENGTH {
                sums[k] = simd.add_u64s(sums[k], more_than[k]);
            }
        }
        for k in 0..LENGTH {
            S::as_mut_simd_u64s(&mut counts[k].0).0[vector] = sums[k];
        }
    }
    counts
}
