//! The solver's numbers, and which steps between them are legal.
//!
//! Fractions are left unreduced, since a gcd costs more than the rest of a search step together.
//! They still cannot overflow. Call `|top| + bottom` the *weight* of a fraction: no operator gives
//! a result heavier than the product of its operands' weights. A value or a cross product in a
//! search draws on each card once, and on the target. The exception is a search for how half of
//! the hand makes one of its own values, which draws on that half twice. For eight cards and a
//! target, both products are at most `10^(4*8) * 10^6`, which fits an `i128`.

use arrayvec::ArrayVec;
use num_traits::{AsPrimitive, PrimInt, Signed};

use super::MAX_CARDS;
use crate::arithmetic::{Fraction, Operator, Operators};
use crate::random::mix;
use crate::sorting::sort_by;

/// The integers that a search runs in: `i64` where the weights allow, else `i128`.
pub(super) trait Int: PrimInt + Signed + AsPrimitive<i128> {
    /// Binary places in [`StepRules::key`].
    const KEY_PLACES: usize;
    fn narrow(wide: i128) -> Self;

    /// `self / divisor` if that is whole. Most values of a wide search still fit one word, which
    /// divides far faster.
    #[inline(always)]
    fn exact_quotient(self, divisor: Self) -> Option<Self> {
        match (self.to_u64(), divisor.to_u64()) {
            (Some(a), Some(b)) => a.is_multiple_of(b).then(|| Self::narrow((a / b).into())),
            _ => (self % divisor).is_zero().then(|| self / divisor),
        }
    }
}

impl Int for i64 {
    const KEY_PLACES: usize = 20;
    fn narrow(wide: i128) -> Self {
        wide as i64
    }
}

impl Int for i128 {
    // Keys are taken only in tables of three cards or more, so the value draws on at most five
    // cards and the target: it weighs at most 10^26, which is under 2^87.
    const KEY_PLACES: usize = 40;
    fn narrow(wide: i128) -> Self {
        wide
    }
}

/// An unreduced fraction with a positive bottom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ratio<I> {
    pub top: I,
    pub bottom: I,
}

impl<I: Int> Ratio<I> {
    pub fn new(value: Fraction) -> Self {
        Self { top: I::narrow(value.numerator()), bottom: I::narrow(value.denominator()) }
    }

    pub fn reduced(self) -> Fraction {
        Fraction::new(self.top.as_(), self.bottom.as_())
    }

    pub fn is_zero(self) -> bool {
        self.top.is_zero()
    }

    pub fn is_whole(self) -> bool {
        self.bottom.is_one() || (self.top % self.bottom).is_zero()
    }

    #[inline]
    pub fn equals(self, other: Self) -> bool {
        self.top * other.bottom == other.top * self.bottom
    }

    #[inline]
    pub fn is_less(self, other: Self) -> bool {
        self.top * other.bottom < other.top * self.bottom
    }

    /// The low bits of its top and bottom.
    #[inline(always)]
    pub fn low(self) -> (u16, u16) {
        (self.top.as_() as u16, self.bottom.as_() as u16)
    }

    /// `self operator other`. A divisor must not be 0.
    #[inline]
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let (a, b, c, d) = (self.top, self.bottom, other.top, other.bottom);
        let (top, bottom) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => (a * d - c * b, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide if c.is_negative() => (-a * d, -b * c),
            Operator::Divide => (a * d, b * c),
        };
        Self { top, bottom }
    }
}

/// A quick test that a value is none of up to eight others, by their [low bits](super::low).
#[derive(Clone, Copy)]
pub(super) struct LowBitsFilter {
    tops: [u16; 8],
    bottoms: [u16; 8],
}

impl LowBitsFilter {
    pub fn new<I: Int>(values: &[Ratio<I>]) -> Self {
        // Spare lanes hold 1/0, which passes only a value whose bottom ends in sixteen zeros.
        let mut prefilter = Self { tops: [1; 8], bottoms: [0; 8] };
        for (lane, value) in values.iter().enumerate() {
            (prefilter.tops[lane], prefilter.bottoms[lane]) = value.low();
        }
        prefilter
    }

    #[inline(always)]
    pub fn may_hold<I: Int>(&self, value: Ratio<I>) -> bool {
        let ((top, bottom), mut matches) = (value.low(), false);
        for lane in 0..8 {
            matches |= self.tops[lane].wrapping_mul(bottom) == self.bottoms[lane].wrapping_mul(top);
        }
        matches
    }
}

/// The lowest value that a step may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Minimum {
    Positive,
    Zero,
    Unbounded,
}

/// Which steps a search may take.
#[derive(Clone, Copy, Debug)]
pub(super) struct StepRules {
    pub operators: Operators,
    pub minimum: Minimum,
    /// Every card and step is a whole number, and so has a bottom of 1.
    pub whole: bool,
}

impl StepRules {
    /// `left operator right` if its value is legal. Whether the operator is allowed is not asked:
    /// a search backwards undoes `+` with `-`.
    #[inline(always)]
    pub fn value<I: Int>(
        self,
        left: Ratio<I>,
        operator: Operator,
        right: Ratio<I>,
    ) -> Option<Ratio<I>> {
        if operator == Operator::Divide {
            if right.is_zero() {
                return None;
            }
            if self.whole {
                let top = if left.top >= right.top || left.is_zero() {
                    left.top.exact_quotient(right.top)
                } else {
                    None
                };
                return top.map(|top| Ratio { top, bottom: I::one() });
            }
        }
        let whole = |top| Ratio { top, bottom: I::one() };
        let value = match operator {
            Operator::Add if self.whole => whole(left.top + right.top),
            Operator::Subtract if self.whole => whole(left.top - right.top),
            Operator::Multiply if self.whole => whole(left.top * right.top),
            _ => left.apply(operator, right),
        };
        // From legal operands, only a subtraction can fall below the minimum.
        let legal = operator != Operator::Subtract
            || match self.minimum {
                Minimum::Positive => value.top.is_positive(),
                Minimum::Zero => !value.top.is_negative(),
                Minimum::Unbounded => true,
            };
        legal.then_some(value)
    }

    /// Calls `visit` with each legal step on `a` and `b`: its operator, whether `b` comes first,
    /// and its value.
    #[inline(always)]
    pub fn each<I: Int>(
        self,
        a: Ratio<I>,
        b: Ratio<I>,
        mut visit: impl FnMut(Operator, bool, Ratio<I>),
    ) {
        use Operator::{Add, Divide, Multiply, Subtract};
        macro_rules! step {
            ($operator:expr, $left:expr, $right:expr, $swapped:expr) => {
                if self.operators.contains($operator)
                    && let Some(value) = self.value($left, $operator, $right)
                {
                    visit($operator, $swapped, value);
                }
            };
        }
        // Spelled out, so that each operator is a constant in its own copy of `value`.
        step!(Add, a, b, false);
        step!(Subtract, a, b, false);
        step!(Subtract, b, a, true);
        step!(Multiply, a, b, false);
        step!(Divide, a, b, false);
        step!(Divide, b, a, true);
    }

    /// A hash that equal values share, reduced or not: that of the value in fixed point.
    #[inline]
    pub fn key<I: Int>(self, value: Ratio<I>) -> u64 {
        let fixed =
            if self.whole { value.top } else { (value.top << I::KEY_PLACES) / value.bottom };
        let fixed: i128 = fixed.as_();
        mix(fixed as u64 ^ (fixed >> 64) as u64)
    }

    /// Whether a search over these cards and this target stays within `i64`, keys included.
    pub fn fits_i64(self, cards: &[Fraction], target: Fraction) -> bool {
        heaviest(cards, target)
            <= (i64::MAX >> if self.whole { 0 } else { i64::KEY_PLACES }) as u128
    }
}

/// The same for `i128`, as it does for any puzzle. Only a search of six cards or more takes keys.
pub(super) fn fits_i128(cards: &[Fraction], target: Fraction) -> bool {
    let keyed = || weight_of(cards, cards.len() - 3).saturating_mul(weight(&target));
    heaviest(cards, target) <= i128::MAX as u128
        && (cards.len() < 6 || keyed() <= (i128::MAX >> i128::KEY_PLACES) as u128)
}

fn weight(value: &Fraction) -> u128 {
    (value.numerator().abs() + value.denominator()) as u128
}

/// The product of the weights of the `count` heaviest cards.
fn weight_of(cards: &[Fraction], count: usize) -> u128 {
    let mut weights: ArrayVec<u128, MAX_CARDS> = cards.iter().map(weight).collect();
    sort_by(&mut weights, |&it| it);
    weights.into_iter().rev().take(count).fold(1, u128::saturating_mul)
}

/// A bound on the weight of any value or cross product in a search.
fn heaviest(cards: &[Fraction], target: Fraction) -> u128 {
    let all = cards.iter().chain([&target]).map(weight).fold(1, u128::saturating_mul);
    all.max(weight_of(cards, cards.len().div_ceil(2).max(2)).saturating_pow(2))
}
