//! The numbers of any position: negative, fractional or large, where a [`Hand`] is none of those.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::puzzle::{MAX_NUMBERS, card, items_of};
use super::{Fraction, Hand, Operator, PuzzleError};
use crate::typed::{self, Marks};

/// The greatest size of a whole number, a target, or the top of a fraction.
pub(crate) const MAX_SIZE: u64 = 1_000_000_000_000;
pub(crate) const MAX_PLACES: u32 = 9;

/// A fraction in lowest terms.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    pub(super) top: i64,
    pub(super) bottom: u32,
    /// It was written as J, Q or K.
    is_face: bool,
}

impl Number {
    /// Checks a whole number.
    #[inline]
    pub fn whole(top: i64) -> Result<Self, PuzzleError> {
        match top.unsigned_abs() {
            ..=MAX_SIZE => Ok(Self { top, bottom: 1, is_face: false }),
            _ => Err(PuzzleError::NotAValue(top.to_string())),
        }
    }

    /// Reads `8`, `K`, `-3`, `8/3` or `1.5`.
    pub fn read(word: &str, marks: Marks) -> Result<Self, PuzzleError> {
        let plain = typed::plain(word);
        let text = typed::unwrapped(&plain);
        if let Some(value) = text.parse().ok().and_then(card) {
            return Ok(Self { top: value.into(), bottom: 1, is_face: value > 10 });
        }
        let (sign, size) = signed(text);
        let whole = |text| typed::whole(text, marks).filter(|_| !typed::is_tail_of_thousands(text));
        let parts = match size.split_once('/') {
            Some((top, bottom)) => whole(top).zip(whole(bottom)),
            None => whole(size).map(|top| (top, 1)).or_else(|| decimal(size, marks)),
        };
        let value = parts
            .filter(|&(top, bottom)| {
                top <= MAX_SIZE && (1..=10u64.pow(MAX_PLACES)).contains(&bottom)
            })
            .map(|(top, bottom)| Fraction::new(i128::from(top) * i128::from(sign), bottom.into()))
            .ok_or_else(|| PuzzleError::NotAValue(word.chars().take(40).collect()))?;
        Ok(Self {
            top: value.numerator() as i64,
            bottom: value.denominator() as u32,
            is_face: false,
        })
    }

    /// Reads a target: a whole number, which may be negative.
    pub fn read_target(word: &str, marks: Marks) -> Result<i64, PuzzleError> {
        let plain = typed::plain(word);
        let (sign, size) = signed(typed::unwrapped(&plain));
        let size = typed::whole(size, marks).filter(|&size| size <= MAX_SIZE);
        size.map(|size| sign * size as i64)
            .ok_or_else(|| PuzzleError::NotATarget(word.chars().take(40).collect()))
    }
}

fn signed(text: &str) -> (i64, &str) {
    let size = text.strip_prefix(|c| Operator::from_written(c) == Some(Operator::Subtract));
    size.map_or((1, text), |size| (-1, size))
}

/// Reads a decimal as a numerator and a denominator, unless its separator may be for thousands.
/// `1.500` is refused, since a decimal would not be padded with zeros. `1.125` is accepted, except
/// where a comma too may be decimal.
fn decimal(text: &str, marks: Marks) -> Option<(u64, u64)> {
    let is_mark = |c| c == '.' || (c == ',' && marks == Marks::Unknown);
    let (before, after) = text.split_once(is_mark)?;
    let may_be_thousands = after.ends_with('0') || marks == Marks::Unknown;
    if typed::has_unsure_mark(text) && before != "0" && may_be_thousands {
        return None;
    }
    let digits = format!("{before}{after}");
    let top = digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some((top, 10u64.checked_pow(after.len().try_into().ok()?)?))
}

/// From 1 to 16 numbers of up to 10^12 in size, in the order given.
///
/// As text they are written as a [`Hand`] is, and may also be such as `-3`, `8/3` or `1.5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Numbers(pub(super) ArrayVec<Number, MAX_NUMBERS>);

impl Numbers {
    /// Checks a list of whole numbers.
    pub fn new(numbers: &[i64]) -> Result<Self, PuzzleError> {
        Self::gather(numbers.iter().map(|&number| Number::whole(number)))
    }

    /// Gathers numbers as they are read, and stops at the first fault.
    #[doc(hidden)]
    #[inline]
    pub fn gather<E: From<PuzzleError>>(
        read: impl IntoIterator<Item = Result<Number, E>>,
    ) -> Result<Self, E> {
        let mut numbers = ArrayVec::new();
        for number in read {
            numbers.try_push(number?).map_err(|_| PuzzleError::TooManyNumbers)?;
        }
        if numbers.is_empty() { Err(PuzzleError::NoNumbers.into()) } else { Ok(Self(numbers)) }
    }

    /// Their values.
    pub fn values(&self) -> impl ExactSizeIterator<Item = Fraction> {
        self.0.iter().map(|number| Fraction::new(number.top.into(), number.bottom.into()))
    }

    pub(super) fn count_faces_as_ten(&mut self) {
        self.0.iter_mut().filter(|number| number.is_face).for_each(|face| face.top = 10);
    }
}

impl From<&Hand> for Numbers {
    fn from(hand: &Hand) -> Self {
        let number = |&top: &u32| Number { top: top.into(), bottom: 1, is_face: false };
        Self(hand.numbers().iter().map(number).collect())
    }
}

impl TryFrom<&Numbers> for Hand {
    type Error = PuzzleError;

    fn try_from(numbers: &Numbers) -> Result<Self, PuzzleError> {
        let mut hand = ArrayVec::<u32, MAX_NUMBERS>::new();
        for (number, value) in numbers.0.iter().zip(numbers.values()) {
            let whole = u32::try_from(number.top).ok().filter(|_| number.bottom == 1);
            hand.push(whole.ok_or_else(|| PuzzleError::NotANumber(value.to_string()))?);
        }
        Self::new(&hand)
    }
}

impl FromStr for Numbers {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        match Hand::from_digits(text) {
            Some(hand) => Ok(Self::from(&hand)),
            None => Self::gather(
                items_of(&typed::plain(text))?.map(|word| Number::read(word, Marks::English)),
            ),
        }
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.values().map(|value| value.to_string())).join(" "))
    }
}
