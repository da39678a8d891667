//! Exact values.

use std::fmt;

use num_integer::Integer;

use super::Operator;
use fourfold_words::Style;

use crate::notation::{Notation, Sink};

/// A rational number in lowest terms. It displays as `24` or `-8/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// The number above the line, which carries the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The number below the line: positive, and 1 for a whole number.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// Reduces a quotient whose denominator is not 0.
    pub(super) fn new(numerator: i128, denominator: i128) -> Self {
        if denominator == 1 {
            return Self { numerator, denominator };
        }
        // Most values fit one word, which divides far faster.
        if let (Ok(top @ -0x7fff_ffff_ffff_ffff..), Ok(bottom @ 1..)) =
            (i64::try_from(numerator), i64::try_from(denominator))
        {
            let common = top.gcd(&bottom);
            return Self {
                numerator: (top / common).into(),
                denominator: (bottom / common).into(),
            };
        }
        let common = numerator.gcd(&denominator) * denominator.signum();
        Self { numerator: numerator / common, denominator: denominator / common }
    }

    /// `self operator other`, or nothing for a division by zero or an overflow.
    pub(super) fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let (a, b, c, d) = (self.numerator, self.denominator, other.numerator, other.denominator);
        let (numerator, denominator) = match operator {
            Operator::Add => (a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?),
            Operator::Subtract => {
                (a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?, b.checked_mul(d)?)
            }
            Operator::Multiply => (a.checked_mul(c)?, b.checked_mul(d)?),
            Operator::Divide => (a.checked_mul(d)?, b.checked_mul(c)?),
        };
        (denominator != 0).then(|| Self::new(numerator, denominator))
    }

    /// Its value, if that is a whole number and not negative.
    pub(super) fn whole(self) -> Option<u64> {
        self.numerator.try_into().ok().filter(|_| self.denominator == 1)
    }

    pub(super) fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    pub(super) fn abs(self) -> Self {
        Self { numerator: self.numerator.abs(), ..self }
    }

    /// The nearest whole number of tenths, with ties going to the even one.
    pub(super) fn tenths(self) -> i128 {
        let (floor, rest) = (self.numerator * 10).div_mod_floor(&self.denominator);
        let up = 2 * rest > self.denominator || (2 * rest == self.denominator && floor.is_odd());
        floor + i128::from(up)
    }
}

impl From<u32> for Fraction {
    fn from(whole: u32) -> Self {
        Self { numerator: whole.into(), denominator: 1 }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (u32::try_from(self.numerator), self.denominator) {
            // A small type is much quicker to print.
            (Ok(small), 1) => write!(f, "{small}"),
            (_, 1) => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl Notation for Fraction {
    fn write(&self, sink: &mut dyn Sink) {
        sink.put(Style::Value, self);
    }
}

/// A value as an operand: in brackets if it is negative or a fraction.
pub(crate) struct Operand(pub Fraction);

impl Notation for Operand {
    fn write(&self, sink: &mut dyn Sink) {
        match self.0 {
            Fraction { numerator: 0.., denominator: 1 } => self.0.write(sink),
            value => value.write_bracketed(sink),
        }
    }
}
