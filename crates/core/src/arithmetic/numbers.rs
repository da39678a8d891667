//! The numbers of any position: negative, fractional or large, where a [`Hand`] is none of those.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::listed::{self, is_digits, shortened};
use super::puzzle::{MAX_NUMBERS, card};
use super::{Fraction, Hand, Numeral, Operator, PuzzleError};
use crate::typed::{self, Marks};

/// The greatest size of a whole number, a target, or the top of a fraction.
const MAX_SIZE: u64 = 1_000_000_000_000;
pub(crate) const MAX_PLACES: u32 = 9;

/// A fraction in lowest terms.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Eq)]
pub struct Number {
    pub(super) top: i64,
    pub(super) bottom: u32,
    /// It was written as J, Q or K.
    is_face: bool,
    /// It is not whole, and was written with a point. That makes no difference to comparisons.
    pub(super) is_decimal: bool,
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        (self.top, self.bottom, self.is_face) == (other.top, other.bottom, other.is_face)
    }
}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.top, self.bottom, self.is_face).hash(state);
    }
}

impl Number {
    /// Checks a whole number.
    #[inline]
    pub fn whole(top: i64) -> Result<Self, PuzzleError> {
        match top.unsigned_abs() {
            ..=MAX_SIZE => Ok(Self { top, ..Self::from(0) }),
            _ => Err(PuzzleError::NotAValue(top.to_string())),
        }
    }

    /// Reads `8`, `K`, `-3`, `8/3`, `1.5`, `¾` or `2 1/2`.
    pub fn read(word: &str, marks: Marks) -> Result<Self, PuzzleError> {
        let plain = typed::plain(word);
        let text = typed::unwrapped(&plain);
        if let Some(value) = text.parse().ok().and_then(card) {
            return Ok(Self { is_face: value > 10, ..value.into() });
        }
        let (sign, size) = signed(text);
        let whole =
            |text: &str| typed::whole(text, marks).filter(|_| !typed::is_tail_of_thousands(text));
        let is_fraction = size.contains(|c| SLASHES.contains(&c) || vulgar(c).is_some());
        let parts = match is_fraction {
            true => fraction(size, &whole),
            false => whole(size).map(|top| (top, 1)).or_else(|| decimal(size, marks)),
        };
        let value = parts
            .filter(|&(top, bottom)| {
                top <= MAX_SIZE && (1..=10u64.pow(MAX_PLACES)).contains(&bottom)
            })
            .map(|(top, bottom)| Fraction::new(i128::from(top) * i128::from(sign), bottom.into()))
            .ok_or_else(|| PuzzleError::NotAValue(shortened(word)))?;
        Ok(Self {
            top: value.numerator() as i64,
            bottom: value.denominator() as u32,
            is_face: false,
            is_decimal: !is_fraction && value.denominator() > 1,
        })
    }

    /// Reads a target: any number, but no card.
    pub fn read_target(word: &str, marks: Marks) -> Result<Self, PuzzleError> {
        let plain = typed::plain(word);
        let text = typed::unwrapped(&plain);
        let (sign, size) = signed(text);
        let target = match typed::whole(size, marks).and_then(|size| i64::try_from(size).ok()) {
            Some(size) => Self::whole(sign * size).ok(),
            None => {
                Self::read(text, marks).ok().filter(|_| text.parse().ok().and_then(card).is_none())
            }
        };
        target.ok_or_else(|| PuzzleError::NotATarget(shortened(word)))
    }

    /// Reads a target or a result as a player of any language types it: `1.5` or `1,5`.
    #[doc(hidden)]
    pub fn read_typed(word: &str) -> Result<Self, PuzzleError> {
        Self::read_target(word, Marks::English).or_else(|_| Self::read_target(word, Marks::Unknown))
    }

    /// The target of a hand that may end in its `own`, and may have one `given` beside it.
    #[inline]
    pub fn agreed(own: Option<Self>, given: Option<Self>) -> Result<Option<Self>, PuzzleError> {
        match (own, given) {
            (Some(own), Some(given)) if own != given => {
                Err(PuzzleError::TwoTargets(Box::new([own.value(), given.value()])))
            }
            _ => Ok(own.or(given)),
        }
    }

    /// Its value, as it was written.
    pub fn numeral(self) -> Numeral {
        Numeral { value: self.value(), in_decimals: self.is_decimal }
    }

    /// Its value.
    pub fn value(self) -> Fraction {
        Fraction::new(self.top.into(), self.bottom.into())
    }
}

impl From<u32> for Number {
    fn from(whole: u32) -> Self {
        Self { top: whole.into(), bottom: 1, is_face: false, is_decimal: false }
    }
}

impl TryFrom<Number> for u32 {
    type Error = PuzzleError;

    fn try_from(number: Number) -> Result<Self, PuzzleError> {
        let whole = number.top.try_into().ok().filter(|_| number.bottom == 1);
        whole.ok_or_else(|| PuzzleError::NotANumber(number.value().to_string()))
    }
}

const SLASHES: [char; 3] = ['/', '⁄', '∕'];

/// The top and bottom of a fraction that is one character.
fn vulgar(c: char) -> Option<(u64, u64)> {
    const TOPS: [u8; 18] = [1, 1, 3, 1, 1, 1, 1, 2, 1, 2, 3, 4, 1, 5, 1, 3, 5, 7];
    const BOTTOMS: [u8; 18] = [4, 2, 4, 7, 9, 10, 3, 3, 5, 5, 5, 5, 6, 6, 8, 8, 8, 8];
    let at = match c {
        '¼'..='¾' => c as usize - '¼' as usize,
        '⅐'..='⅞' => c as usize - '⅐' as usize + 3,
        _ => return None,
    };
    Some((TOPS[at].into(), BOTTOMS[at].into()))
}

/// Reads `8/3` or `¾`, or a mixed number such as `2 1/2` or `2½`, as a top and a bottom.
fn fraction(text: &str, whole: &dyn Fn(&str) -> Option<u64>) -> Option<(u64, u64)> {
    let (units, (top, bottom)) = match text.split_once(SLASHES) {
        Some((before, bottom)) => {
            let (units, top) = before.rsplit_once(char::is_whitespace).unwrap_or(("", before));
            // In `8 / 3` the space sets no units apart.
            let (units, top) = if top.is_empty() { ("", before) } else { (units, top) };
            (units, (whole(top)?, whole(bottom)?))
        }
        None => {
            let (at, last) = text.char_indices().next_back()?;
            (&text[..at], vulgar(last)?)
        }
    };
    match units.trim_end() {
        "" => Some((top, bottom)),
        units if is_digits(units) && top < bottom => {
            Some((whole(units)?.checked_mul(bottom)?.checked_add(top)?, bottom))
        }
        _ => None,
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

/// The numbers of a [`Position`](super::Position): from 1 to 16, of up to 10^12 in size, in the
/// order given. A [`Hand`] is their narrow form, for dealing and play.
///
/// As text they are a list in any usual form, such as `3 3 8 8`, `[3, 3, 8, 8]`, `3、3、8、8` or
/// `array([3., 3., 8., 8.])`, and may be such as `-3`, `8/3` or `1.5`. `A J Q K` stand for 1, 11,
/// 12 and 13.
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

    /// Reads numbers that may end in their target, as `3 3 8 8 = 24` does.
    #[doc(hidden)]
    pub fn read_with_target(text: &str) -> Result<(Self, Option<Number>), PuzzleError> {
        let (hand, target) = typed::split_target(text);
        let target = target.map(|target| Number::read_target(target, Marks::English));
        Ok((hand.parse()?, target.transpose()?))
    }

    /// Their values.
    pub fn values(&self) -> impl ExactSizeIterator<Item = Fraction> {
        self.0.iter().map(|number| number.value())
    }

    /// Their values, each as it was written.
    #[doc(hidden)]
    pub fn numerals(&self) -> impl ExactSizeIterator<Item = Numeral> {
        self.0.iter().map(|number| number.numeral())
    }

    pub(super) fn count_faces_as_ten(&mut self) {
        self.0.iter_mut().filter(|number| number.is_face).for_each(|face| face.top = 10);
    }
}

impl From<&Hand> for Numbers {
    fn from(hand: &Hand) -> Self {
        Self(hand.numbers().iter().map(|&number| number.into()).collect())
    }
}

impl TryFrom<&Numbers> for Hand {
    type Error = PuzzleError;

    fn try_from(numbers: &Numbers) -> Result<Self, PuzzleError> {
        let mut hand = ArrayVec::<u32, MAX_NUMBERS>::new();
        for &number in &numbers.0 {
            hand.push(number.try_into()?);
        }
        Self::new(&hand)
    }
}

impl FromStr for Numbers {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if let Some(hand) = Hand::from_digits(text) {
            return Ok(Self::from(&hand));
        }
        let mut numbers = ArrayVec::new();
        listed::read(&typed::plain(text), &mut |_, number| {
            numbers.try_push(number?).map_err(|_| PuzzleError::TooManyNumbers)
        })?;
        if numbers.is_empty() { Err(PuzzleError::NoNumbers) } else { Ok(Self(numbers)) }
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.values().map(|value| value.to_string())).join(" "))
    }
}
