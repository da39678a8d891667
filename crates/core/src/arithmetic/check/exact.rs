//! The checker's numbers: machine words while they fit, and unbounded after that.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, ToPrimitive};

use crate::arithmetic::{Fraction, Number, Operation, Operator, Undefined};

/// A rational in lowest terms. It is `Big` only if it must be, so equal values compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Exact {
    /// A numerator and a positive denominator, each under `SMALL` in size.
    Small(i64, i64),
    Big(Box<BigRational>),
}

/// Well inside `i64`, so that a small value can always be negated.
const SMALL: u64 = 1 << 62;

impl Exact {
    pub const ZERO: Self = Self::Small(0, 1);

    /// The value of `digits / 10^places`.
    pub fn decimal(digits: &[u8], places: u32) -> Self {
        if places == 0 && digits.len() <= 18 {
            return Self::Small(
                digits.iter().fold(0, |value, &digit| value * 10 + i64::from(digit)),
                1,
            );
        }
        let numerator =
            BigInt::from_radix_be(num_bigint::Sign::Plus, digits, 10).unwrap_or_default();
        Self::from_big(BigRational::new(numerator, BigInt::from(10).pow(places)))
    }

    /// `self operator other`, or nothing for a division by zero.
    #[inline]
    pub fn apply(&self, operator: Operator, other: &Self) -> Option<Self> {
        if let (&Self::Small(a, 1), &Self::Small(b, 1)) = (self, other)
            && (operator != Operator::Divide || a.checked_rem(b) == Some(0))
            && let Some(whole) = step(&a, operator, &b).and_then(|value| Self::small((value, 1)))
        {
            return Some(whole);
        }
        self.apply_to_fractions(operator, other)
    }

    fn apply_to_fractions(&self, operator: Operator, other: &Self) -> Option<Self> {
        if operator == Operator::Divide && *other == Self::ZERO {
            return None;
        }
        let small = match (self, other) {
            (&Self::Small(a, b), &Self::Small(c, d)) => {
                let fraction = |top: i64, bottom: i64| Fraction::new(top.into(), bottom.into());
                fraction(a, b).apply(operator, fraction(c, d)).map(Self::from)
            }
            _ => None,
        };
        small.or_else(|| step(&self.big(), operator, &other.big()).map(Self::from_big))
    }

    /// An operation of a house rule, on values that fit a machine word.
    pub fn operate(&self, operation: Operation, other: &Self) -> Result<Self, Undefined> {
        let (left, right) = self.fraction().zip(other.fraction()).ok_or(Undefined::TooLarge)?;
        Ok(operation.apply(left, right)?.into())
    }

    pub fn negated(&self) -> Self {
        match self {
            Self::Small(numerator, denominator) => Self::Small(-numerator, *denominator),
            Self::Big(value) => Self::Big(Box::new(-&**value)),
        }
    }

    pub fn is_whole(&self) -> bool {
        match self {
            Self::Small(_, denominator) => *denominator == 1,
            Self::Big(value) => value.is_integer(),
        }
    }

    /// Whether it takes an operator to write it: a fraction, or a negative number.
    pub fn is_compound(&self) -> bool {
        !self.is_whole() || !(self.is_positive() || *self == Self::ZERO)
    }

    pub fn is_positive(&self) -> bool {
        match self {
            Self::Small(numerator, _) => *numerator > 0,
            Self::Big(value) => value.is_positive(),
        }
    }

    pub fn fraction(&self) -> Option<Fraction> {
        match *self {
            Self::Small(top, bottom) => Some(Fraction::new(top.into(), bottom.into())),
            Self::Big(_) => None,
        }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        self.big().cmp(&other.big())
    }

    fn small((numerator, denominator): (i64, i64)) -> Option<Self> {
        (numerator.unsigned_abs() < SMALL && denominator.unsigned_abs() < SMALL)
            .then_some(Self::Small(numerator, denominator))
    }

    fn from_big(value: BigRational) -> Self {
        let small = value.numer().to_i64().zip(value.denom().to_i64()).and_then(Self::small);
        small.unwrap_or_else(|| Self::Big(Box::new(value)))
    }

    fn big(&self) -> BigRational {
        match self {
            &Self::Small(numerator, denominator) => {
                BigRational::new_raw(numerator.into(), denominator.into())
            }
            Self::Big(value) => (**value).clone(),
        }
    }
}

fn step<T: CheckedAdd + CheckedSub + CheckedMul + CheckedDiv>(
    left: &T,
    operator: Operator,
    right: &T,
) -> Option<T> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
    }
}

impl From<u32> for Exact {
    fn from(whole: u32) -> Self {
        Self::Small(whole.into(), 1)
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(whole, 1) => whole.fmt(f),
            Self::Small(top, bottom) => write!(f, "{top}/{bottom}"),
            Self::Big(value) => value.fmt(f),
        }
    }
}

impl From<Number> for Exact {
    fn from(number: Number) -> Self {
        Self::Small(number.top, number.bottom.into())
    }
}

impl From<Fraction> for Exact {
    fn from(value: Fraction) -> Self {
        let (top, bottom) = (value.numerator(), value.denominator());
        let small = top.try_into().ok().zip(bottom.try_into().ok()).and_then(Self::small);
        small.unwrap_or_else(|| Self::Big(BigRational::new_raw(top.into(), bottom.into()).into()))
    }
}
