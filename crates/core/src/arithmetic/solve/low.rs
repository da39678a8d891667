//! Fractions cut down to the low 16 bits of their top and bottom, sixteen at a time.
//!
//! Sums and products keep their low bits exact, and equal fractions have equal cross products. So
//! two values whose cross products differ in those bits are certainly different. A match proves
//! nothing, and is always checked in full.

use pulp::Simd;

use crate::arithmetic::Operator;

pub(super) const LANES: usize = 16;

/// The six steps on `x` and `y`: the operator, and whether `y` comes first.
pub(super) const STEPS: [(Operator, bool); 6] = [
    (Operator::Add, false),
    (Operator::Subtract, false),
    (Operator::Subtract, true),
    (Operator::Multiply, false),
    (Operator::Divide, false),
    (Operator::Divide, true),
];

/// A 16-bit number for each lane. A processor takes it as one vector, or as several.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Words(pub [u16; LANES]);

impl Words {
    /// The vectors in one of these.
    pub const fn vectors<S: Simd>() -> usize {
        LANES / S::U16_LANES
    }

    #[inline(always)]
    pub fn get<S: Simd>(&self, vector: usize) -> S::u16s {
        S::as_simd_u16s(&self.0).0[vector]
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, vector: usize, words: S::u16s) {
        S::as_mut_simd_u16s(&mut self.0).0[vector] = words;
    }

    /// Whether any lane is not 0.
    #[inline(always)]
    pub fn any(&self) -> bool {
        pulp::cast::<_, [u64; LANES / 4]>(self.0).iter().fold(0, |any, lanes| any | lanes) != 0
    }
}

/// A fraction in each lane of one vector. Its bottom may be 0, and 0/0 matches everything.
#[derive(Clone, Copy)]
pub(super) struct LowBits<S: Simd> {
    pub simd: S,
    pub top: S::u16s,
    pub bottom: S::u16s,
}

impl<S: Simd> LowBits<S> {
    /// The same top and bottom in every lane.
    #[inline(always)]
    pub fn splat(simd: S, (top, bottom): (u16, u16)) -> Self {
        Self { simd, top: simd.splat_u16s(top), bottom: simd.splat_u16s(bottom) }
    }

    #[inline(always)]
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let (simd, a, b, c, d) = (self.simd, self.top, self.bottom, other.top, other.bottom);
        let (ad, bc, bd) = (simd.mul_u16s(a, d), simd.mul_u16s(b, c), simd.mul_u16s(b, d));
        let (top, bottom) = match operator {
            Operator::Add => (simd.add_u16s(ad, bc), bd),
            Operator::Subtract => (simd.sub_u16s(ad, bc), bd),
            Operator::Multiply => (simd.mul_u16s(a, c), bd),
            Operator::Divide => (ad, bc),
        };
        Self { simd, top, bottom }
    }

    /// The values of the six [`STEPS`].
    #[inline(always)]
    pub fn steps(self, y: Self) -> [Self; 6] {
        use Operator::{Add, Divide, Multiply, Subtract};
        let x = self;
        [
            x.apply(Add, y),
            x.apply(Subtract, y),
            y.apply(Subtract, x),
            x.apply(Multiply, y),
            x.apply(Divide, y),
            y.apply(Divide, x),
        ]
    }

    /// 1 in each lane where it may equal one of `others`, and else 0.
    #[inline(always)]
    pub fn is_among<const N: usize>(self, others: &[Self; N]) -> S::u16s {
        // The least difference of cross products, unless that is more than 1.
        let (simd, one) = (self.simd, self.simd.splat_u16s(1));
        let mut least = one;
        for &other in others {
            least = simd.min_u16s(least, self.apply(Operator::Subtract, other).top);
        }
        simd.xor_u16s(least, one)
    }
}

/// The lanes that are not 0, lowest first.
#[inline(always)]
pub(super) fn lanes_set(Words(lanes): &Words) -> impl Iterator<Item = usize> + use<> {
    ones((0..LANES).fold(0, |set, lane| set | u16::from(lanes[lane] != 0) << lane))
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
