//! Every operation, with those that only house rules allow, and what each makes exactly.

use std::fmt;
use std::str::FromStr;

use num_integer::Roots;

use super::listed::shortened;
use super::{Fraction, Operator, PuzzleError};
use crate::typed;

/// Under house rules, a search covers every working whose values stay within this above and below
/// the line.
#[doc(hidden)]
pub const BOUND: i128 = 1_000_000_000;

/// What a step does.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// One of `+ - * /`.
    Operator(Operator),
    /// Raises the left value to the right one.
    Power,
    /// Takes a square root.
    Root,
    /// Takes a factorial.
    Factorial,
    /// Writes digits side by side.
    Join,
}

/// Why a step has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Undefined {
    DivisionByZero,
    /// A root or a power is irrational, is of a negative number, or is `0^0`.
    Inexact,
    /// A factorial is of a fraction or a negative number.
    NoFactorial,
    /// Digits would start with 0.
    LeadingZero,
    /// The value does not fit 128 bits.
    TooLarge,
}

impl Operation {
    /// Whether it takes one value, and not two.
    pub fn is_unary(self) -> bool {
        matches!(self, Self::Root | Self::Factorial)
    }

    /// Its sign. Joining has none when it is written, and is `&` on a key.
    pub fn symbol(self) -> char {
        match self {
            Self::Operator(operator) => operator.symbol(),
            Self::Power => '^',
            Self::Root => '√',
            Self::Factorial => '!',
            Self::Join => '&',
        }
    }

    pub(super) fn operator(self) -> Option<Operator> {
        if let Self::Operator(operator) = self { Some(operator) } else { None }
    }

    /// What it makes. One that is unary takes only `left`.
    pub(super) fn apply(self, left: Fraction, right: Fraction) -> Result<Fraction, Undefined> {
        let whole = |value: Option<i128>| Ok(Fraction::new(value.ok_or(Undefined::TooLarge)?, 1));
        match self {
            Self::Operator(Operator::Divide) if right.is_zero() => Err(Undefined::DivisionByZero),
            Self::Operator(operator) => left.apply(operator, right).ok_or(Undefined::TooLarge),
            Self::Power => power(left, right),
            Self::Root => root(left, 2),
            Self::Factorial => {
                let last = left.whole().ok_or(Undefined::NoFactorial)?;
                whole((1..=i128::from(last)).try_fold(1, i128::checked_mul))
            }
            Self::Join if left.is_zero() => Err(Undefined::LeadingZero),
            Self::Join => {
                let shift = 10i128.pow(right.numerator().max(1).ilog10() + 1);
                whole(left.numerator().checked_mul(shift).map(|high| high + right.numerator()))
            }
        }
    }
}

fn power(base: Fraction, exponent: Fraction) -> Result<Fraction, Undefined> {
    let times = exponent.numerator();
    match (base.is_zero(), times) {
        (true, 0) => return Err(Undefined::Inexact),
        (true, ..0) => return Err(Undefined::DivisionByZero),
        _ => {}
    }
    let base = if exponent.denominator() == 1 { base } else { root(base, exponent.denominator())? };
    // The powers of 0, 1 and -1 depend only on whether the exponent is even.
    let raised = |part: i128| match part.abs() {
        ..=1 => Some(if times % 2 == 0 { part.abs() } else { part }),
        _ => part.checked_pow(times.abs().try_into().ok()?),
    };
    let parts = raised(base.numerator()).zip(raised(base.denominator()));
    let (top, bottom) = parts.filter(|&(top, _)| top > i128::MIN).ok_or(Undefined::TooLarge)?;
    Ok(if times < 0 { Fraction::new(bottom, top) } else { Fraction::new(top, bottom) })
}

fn root(value: Fraction, degree: i128) -> Result<Fraction, Undefined> {
    let of_whole = |part: i128| match u64::try_from(part) {
        Ok(0 | 1) => Ok(part),
        // Any other root is at least 2, and so needs a bit for each degree.
        Ok(part) if degree <= part.ilog2().into() => {
            let root = part.nth_root(degree as u32);
            (root.pow(degree as u32) == part).then_some(root.into()).ok_or(Undefined::Inexact)
        }
        Err(_) if part > 0 => Err(Undefined::TooLarge),
        _ => Err(Undefined::Inexact),
    };
    Ok(Fraction::new(of_whole(value.numerator())?, of_whole(value.denominator())?))
}

/// A set of the operations beyond `+ - * /`, written by their names: `powers,roots`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules(u8);

impl HouseRules {
    pub(crate) const NAMES: [&str; 4] = ["powers", "roots", "factorials", "joining"];
    const OPERATIONS: [Operation; 4] =
        [Operation::Power, Operation::Root, Operation::Factorial, Operation::Join];

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its members.
    pub fn iter(self) -> impl Iterator<Item = Operation> {
        self.places().map(|at| Self::OPERATIONS[at])
    }

    fn places(self) -> impl Iterator<Item = usize> {
        (0..Self::NAMES.len()).filter(move |at| self.0 >> at & 1 == 1)
    }
}

impl FromStr for HouseRules {
    type Err = PuzzleError;

    /// A name may be cut short, as `power` and `join` are.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text = typed::plain(text).to_ascii_lowercase();
        typed::items(&text).try_fold(Self(0), |Self(bits), word| {
            let at = Self::NAMES.iter().position(|name| word.len() > 3 && name.starts_with(word));
            Ok(Self(bits | 1 << at.ok_or_else(|| PuzzleError::NotAHouseRule(shortened(word)))?))
        })
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.places().map(|at| Self::NAMES[at])).join(","))
    }
}
