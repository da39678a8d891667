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
            // Most steps are on whole numbers.
            Operator::Add if b == 1 && d == 1 => (a.checked_add(c)?, 1),
            Operator::Subtract if b == 1 && d == 1 => (a.checked_sub(c)?, 1),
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

    pub(super) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub(super) fn is_digit(self) -> bool {
        self.whole().is_some_and(|whole| whole < 10)
    }

    /// Whether it is no further from 0 than `bound` above the line, nor below it.
    pub(super) fn is_within(self, bound: i128) -> bool {
        self.numerator.abs() <= bound && self.denominator <= bound
    }

    /// The places after its point, unless those are more than twelve or never end.
    pub(super) fn decimal_places(self) -> Option<u32> {
        (0..=12).find(|&places| 10i128.pow(places) % self.denominator == 0)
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

/// A value as its puzzle writes it. In a puzzle with decimals that is a decimal, if it ends.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral {
    pub(crate) value: Fraction,
    pub(crate) in_decimals: bool,
}

impl Numeral {
    fn places(self) -> Option<u32> {
        self.in_decimals.then(|| self.value.decimal_places())?
    }

    /// Whether it is written with a line, and not as a whole number or a decimal.
    pub fn is_fraction(self) -> bool {
        self.value.denominator != 1 && self.places().is_none()
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(places @ 1..) = self.places() else { return self.value.fmt(f) };
        let Fraction { numerator, denominator } = self.value;
        let (units, rest) = numerator.abs().div_rem(&denominator);
        let (sign, digits) =
            (if numerator < 0 { "-" } else { "" }, rest * 10i128.pow(places) / denominator);
        write!(f, "{sign}{units}.{digits:00$}", places as usize)
    }
}

impl Notation for Numeral {
    fn write(&self, sink: &mut dyn Sink) {
        sink.put(Style::Value, self);
    }
}

/// A value as an operand: in brackets if it is negative or a fraction.
pub(crate) struct Operand(pub Numeral);

impl Notation for Operand {
    fn write(&self, sink: &mut dyn Sink) {
        match self.0.value.numerator < 0 || self.0.is_fraction() {
            true => self.0.write_bracketed(sink),
            false => self.0.write(sink),
        }
    }
}
