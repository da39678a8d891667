//! The inner loop: counts matches between many secrets and 32 guesses at once.
//!
//! A code is a set of *features*, such as "a 7 in second place" or "a second 7". Both numbers in
//! a feedback count the features that two codes have in common, so one kernel serves both.

use pulp::{Arch, Simd, WithSimd};

use super::space::COUNTS;

/// The guesses that are handled at once.
pub const LANES: usize = 32;

/// A number for each lane.
pub type Lanes = [u16; LANES];

/// Changes each lane. Lanes that go by value cannot alias, so the loop becomes vector instructions.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "a build for size does not inline an iterator")]
pub fn each_lane(mut lanes: Lanes, change: impl Fn(u16, usize) -> u16) -> Lanes {
    for lane in 0..LANES {
        lanes[lane] = change(lanes[lane], lane);
    }
    lanes
}

const FEATURE_BITS: usize = 6;
pub const FEATURES: usize = 1 << FEATURE_BITS;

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

/// A byte for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Bytes(pub [u8; LANES]);

/// Up to 32 codes, transposed: for each feature, a mask of the lanes whose code has it.
pub struct Transposed([Bytes; FEATURES]);

impl Transposed {
    /// Takes each code's features as a bit mask. Spare lanes repeat the codes, so a minimum over
    /// all lanes is a minimum over real codes.
    pub fn new(codes: impl Iterator<Item = u64> + Clone) -> Self {
        let mut rows = [Bytes::default(); FEATURES];
        for (lane, features) in codes.cycle().take(LANES).enumerate() {
            for feature in bits(features) {
                rows[feature].0[lane] = u8::MAX;
            }
        }
        Self(rows)
    }

    /// One vector of the mask for a feature.
    #[inline(always)]
    pub fn mask<S: Simd>(&self, feature: usize, vector: usize) -> S::u8s {
        S::as_simd_u8s(&self.0[feature].0).0[vector]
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
    dispatch(arch, Histogram::<LENGTH> { panel, secrets, sizes });
}

/// Runs a kernel on the best vectors that there are.
#[inline(always)]
pub fn dispatch<Work: WithSimd>(arch: Arch, work: Work) -> Work::Output {
    match arch {
        // A module that is built with vectors never runs without, and is spared a second copy.
        Arch::Scalar if cfg!(target_feature = "simd128") => unreachable!(),
        // Arrays of bytes, which the compiler turns into whatever vectors the target always has.
        Arch::Scalar => pulp::Scalar128b.vectorize(work),
        _ => arch.dispatch(work),
    }
}

struct Histogram<'a, const LENGTH: usize> {
    panel: &'a Transposed,
    secrets: &'a [FeatureList],
    sizes: &'a mut [Lanes],
}

/// A loop from 0 up to `$end`, which is at most 11. It is written out because a build for
/// size unrolls nothing, and then keeps in memory every array that the loop indexes.
macro_rules! unrolled {
    (for $at:ident in ..($end:expr) $body:block) => {
        unrolled!($at, $end, $body, 0 1 2 3 4 5 6 7 8 9 10)
    };
    ($at:ident, $end:expr, $body:block, $($step:literal)*) => {
        $(if $step < $end {
            let $at: usize = $step;
            $body
        })*
    };
}
pub(super) use unrolled;

impl<const LENGTH: usize> WithSimd for Histogram<'_, LENGTH> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let mut counts = [Bytes([0; LANES]); COUNTS];
        // The first batch replaces what `sizes` held, and the others add to it.
        let (mut secrets, mut kept) = (self.secrets, 0);
        loop {
            // A batch is short enough that its counts fit bytes.
            let (batch, rest) = secrets.split_at(secrets.len().min(u8::MAX.into()));
            count_batch::<S, LENGTH>(simd, self.panel, batch, &mut counts);
            for k in 0..LENGTH + 1 {
                let (sizes, counts) = (&mut self.sizes[k], &counts[k].0);
                for lane in 0..LANES {
                    sizes[lane] = (sizes[lane] & kept) + u16::from(counts[lane]);
                }
            }
            if rest.is_empty() {
                return;
            }
            (secrets, kept) = (rest, u16::MAX);
        }
    }
}

/// For each `k`, counts the secrets that have just `k` features in common with each lane. A mask
/// that is set is -1, so to subtract it is to count it.
#[inline(always)]
fn count_batch<S: Simd, const LENGTH: usize>(
    simd: S,
    panel: &Transposed,
    secrets: &[FeatureList],
    counts: &mut [Bytes; COUNTS],
) {
    let zero = simd.splat_u8s(0);
    for vector in 0..LANES / S::U8_LANES {
        let mut sums = [zero; COUNTS];
        for secret in secrets {
            let mut common = zero;
            unrolled!(for at in ..(LENGTH) {
                common = simd.sub_u8s(common, panel.mask::<S>(secret.get(at), vector));
            });
            unrolled!(for k in ..(LENGTH + 1) {
                let is_k = simd.equal_u8s(common, simd.splat_u8s(k as u8));
                sums[k] = simd.sub_u8s(sums[k], simd.transmute_u8s_m8s(is_k));
            });
        }
        unrolled!(for k in ..(LENGTH + 1) {
            S::as_mut_simd_u8s(&mut counts[k].0).0[vector] = sums[k];
        });
    }
}
