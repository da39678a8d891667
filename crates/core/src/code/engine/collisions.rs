//! A quick test of a block against a small position.
//!
//! A secret *collides* if an earlier one gives the guess the same feedback, and each that does costs
//! at least one more guess. To count those takes a bit for each feedback, and no sizes of parts.

use pulp::{Simd, WithSimd};

use super::histogram::{Bytes, FeatureList, LANES, dispatch, unrolled};
use super::space::{Block, COUNTS, Space};

/// The fewest collisions under any guess of a block, or less if 8 symbols or more can be in place.
/// There are at most 255 secrets, each as its bag and its places.
#[inline(always)]
pub fn fewest_collisions(space: &Space, block: &Block, secrets: &[(u64, FeatureList)]) -> u16 {
    dispatch(space.arch, Collisions { length: space.length, block, secrets }).into()
}

struct Collisions<'a> {
    length: usize,
    block: &'a Block,
    secrets: &'a [(u64, FeatureList)],
}

impl WithSimd for Collisions<'_> {
    type Output = u8;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> u8 {
        let Self { length, block, secrets } = self;
        let (zero, one) = (simd.splat_u8s(0), simd.splat_u8s(1));
        let mut counts = Bytes([0; LANES]);
        for vector in 0..LANES / S::U8_LANES {
            // For each number of shared symbols, a bit for each number in place that has been seen.
            let (mut seen, mut collisions) = ([zero; COUNTS], zero);
            for &(bag, places) in secrets {
                let mut bit = one;
                unrolled!(for at in ..(length) {
                    let is_in_place = block.places.mask::<S>(places.get(at), vector);
                    bit = simd.add_u8s(bit, simd.and_u8s(bit, is_in_place));
                });
                let seen = &mut seen[(bag & block.bag).count_ones() as usize];
                collisions = simd.add_u8s(collisions, simd.min_u8s(simd.and_u8s(*seen, bit), one));
                *seen = simd.or_u8s(*seen, bit);
            }
            S::as_mut_simd_u8s(&mut counts.0).0[vector] = collisions;
        }
        let mut fewest = u8::MAX;
        for lane in 0..LANES {
            fewest = fewest.min(counts.0[lane]);
        }
        fewest
    }
}
