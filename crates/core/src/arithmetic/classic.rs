//! Classic TwentyFour: four digits in a fixed order, and three operators applied left to right.
//!
//! The game is a classroom exercise that forbids stored collections, so this module has none: the
//! list of solutions is a stream, worked out afresh each time it is walked.
//!
//! ```
//! use fourfold_core::arithmetic::classic::Deck;
//!
//! let puzzle = Deck::Stage2.puzzle(1657)?;
//! assert_eq!(puzzle.to_string(), "5+9+8+2");
//! assert!(!puzzle.with_operators("*/*")?.wins());
//! # Ok::<(), fourfold_core::arithmetic::classic::Error>(())
//! ```

use std::fmt;
use std::iter::once;

use super::Operator;
use super::fraction::Fraction;
use crate::random::Random;

const TARGET: u8 = 24;
const STAGE_1_SETS: u32 = 6;

type Digits = (u8, u8, u8, u8);

/// A refused answer, or a puzzle that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The answer does not have three characters, spaces aside.
    Length,
    /// The answer holds something other than `+ - * /`.
    Characters,
    /// The deck has no puzzle of this number.
    NoSuchPuzzle {
        /// The number asked for.
        number: u32,
        /// The size of the deck.
        count: u32,
    },
    /// The numbers are not four digits that can make 24 in their order.
    Digits,
}

/// A numbered list of puzzles, each given as a winning [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deck {
    /// Six fixed sets of digits, each with its first winning operators.
    Stage1,
    /// Every line that makes 24 in 32-bit floats, which give the traditional numbering.
    Stage2,
    /// Every line that makes 24 exactly.
    Exact,
}

impl Deck {
    /// The puzzles in order: by digits, first digit slowest, then likewise by operators.
    pub fn lines(self) -> Box<dyn Iterator<Item = Line>> {
        match self {
            Self::Stage1 => Box::new(
                (1..=STAGE_1_SETS).filter_map(|set| winners::<Unreduced>(stage_1_set(set)).next()),
            ),
            Self::Stage2 => Box::new(all_digits().flat_map(winners::<f32>)),
            Self::Exact => Box::new(all_digits().flat_map(winners::<Unreduced>)),
        }
    }

    /// The puzzle with this number, counting from 1.
    pub fn puzzle(self, number: u32) -> Result<Line, Error> {
        let line = number.checked_sub(1).and_then(|skip| self.lines().nth(skip as usize));
        line.ok_or_else(|| Error::NoSuchPuzzle { number, count: self.lines().count() as u32 })
    }

    /// The number of a puzzle, each equally likely.
    pub fn draw(self, random: &mut Random) -> u32 {
        random.between(1, self.lines().count() as u32)
    }
}

fn stage_1_set(number: u32) -> Digits {
    match number {
        1 => (8, 5, 7, 4),
        2 => (9, 5, 1, 8), // The traditional 9 8 5 1 cannot be won in that order.
        3 => (1, 1, 8, 8),
        4 => (9, 1, 2, 2),
        5 => (6, 4, 8, 6),
        _ => (2, 5, 2, 3), // Nor can 2 3 5 2.
    }
}

fn all_digits() -> impl Iterator<Item = Digits> {
    let digit = |index: u32, place: u32| (index / 9u32.pow(place) % 9 + 1) as u8;
    (0..9u32.pow(4)).map(move |at| (digit(at, 3), digit(at, 2), digit(at, 1), digit(at, 0)))
}

/// The lines on these digits that make 24 in the arithmetic of `V`, in the order of the list.
fn winners<V: Running>(digits: Digits) -> impl Iterator<Item = Line> {
    let operator = |index: u32| match index % 4 {
        0 => Operator::Add,
        1 => Operator::Subtract,
        2 => Operator::Multiply,
        _ => Operator::Divide,
    };
    // One bit for each of the 64 lines. Nested loops share the early steps among them.
    let mut hits = 0u64;
    for first in 0..4 {
        let one = V::start(digits.0).then(operator(first), digits.1);
        for second in 0..4 {
            let two = one.then(operator(second), digits.2);
            for third in 0..4 {
                hits |= u64::from(two.then(operator(third), digits.3).is_target())
                    << (first * 16 + second * 4 + third);
            }
        }
    }
    std::iter::from_fn(move || {
        let at = (hits != 0).then(|| hits.trailing_zeros())?;
        hits &= hits - 1;
        Some(Line { digits, operators: (operator(at / 16), operator(at / 4), operator(at)) })
    })
}

/// The value of a line so far, in one kind of arithmetic.
trait Running: Copy {
    fn start(digit: u8) -> Self;
    fn then(self, operator: Operator, digit: u8) -> Self;
    fn is_target(self) -> bool;
}

impl Running for f32 {
    fn start(digit: u8) -> Self {
        digit.into()
    }

    fn then(self, operator: Operator, digit: u8) -> Self {
        match operator {
            Operator::Add => self + Self::from(digit),
            Operator::Subtract => self - Self::from(digit),
            Operator::Multiply => self * Self::from(digit),
            Operator::Divide => self / Self::from(digit),
        }
    }

    fn is_target(self) -> bool {
        self == Self::from(TARGET)
    }
}

/// A numerator and a denominator, left unreduced: neither can pass 9^4.
#[derive(Clone, Copy)]
struct Unreduced(i32, i32);

impl Running for Unreduced {
    fn start(digit: u8) -> Self {
        Self(digit.into(), 1)
    }

    fn then(self, operator: Operator, digit: u8) -> Self {
        let (Self(top, bottom), digit) = (self, i32::from(digit));
        match operator {
            Operator::Add => Self(top + digit * bottom, bottom),
            Operator::Subtract => Self(top - digit * bottom, bottom),
            Operator::Multiply => Self(top * digit, bottom),
            Operator::Divide => Self(top, bottom * digit),
        }
    }

    fn is_target(self) -> bool {
        self.0 == i32::from(TARGET) * self.1
    }
}

/// Four digits of 1 to 9 with three operators between them, such as `5+9+8+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    digits: Digits,
    operators: (Operator, Operator, Operator),
}

impl Line {
    /// The four digits, in order.
    pub fn digits(&self) -> (u8, u8, u8, u8) {
        self.digits
    }

    /// The first line that wins on these digits.
    pub(crate) fn first_winner(digits: Digits) -> Result<Self, Error> {
        let (a, b, c, d) = digits;
        let in_range = a.min(b).min(c).min(d) >= 1 && a.max(b).max(c).max(d) <= 9;
        in_range.then(|| winners::<Unreduced>(digits).next()).flatten().ok_or(Error::Digits)
    }

    /// Every line that wins on its digits.
    pub(crate) fn winners(&self) -> impl Iterator<Item = Self> + use<> {
        winners::<Unreduced>(self.digits)
    }

    /// The same digits with the player's three operators. Spaces are ignored.
    pub fn with_operators(&self, text: &str) -> Result<Self, Error> {
        let mut typed = text.chars().filter(|c| !c.is_whitespace()).map(Operator::from_symbol);
        let (Some(a), Some(b), Some(c), None) =
            (typed.next(), typed.next(), typed.next(), typed.next())
        else {
            return Err(Error::Length);
        };
        match (a, b, c) {
            (Some(a), Some(b), Some(c)) => Ok(Self { digits: self.digits, operators: (a, b, c) }),
            _ => Err(Error::Characters),
        }
    }

    /// Whether it makes exactly 24.
    pub fn wins(&self) -> bool {
        self.winners().any(|winner| winner == *self)
    }

    /// The three steps of its working.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let (_, b, c, d) = self.digits;
        let (first, second, third) = self.operators;
        let moves = once((first, b, false)).chain(once((second, c, false))).chain(once((
            third,
            d,
            self.wins(),
        )));
        moves.scan(Fraction::from(u32::from(self.digits.0)), |value, (operator, digit, wins)| {
            let before = *value;
            *value = before.apply(operator, u32::from(digit).into())?;
            Some(Step { before, operator, digit, after: *value, wins })
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (a, b, c, d) = self.digits;
        let (first, second, third) = self.operators;
        write!(f, "{a}{first}{b}{second}{c}{third}{d}")
    }
}

/// One step of a line. It displays as `45.0 / 8 is: 5.6`, rounded to one decimal with ties to
/// even, and with no colon if it is the step that wins.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    before: Fraction,
    operator: Operator,
    digit: u8,
    after: Fraction,
    wins: bool,
}

impl Step {
    /// The same step in exact values.
    pub(crate) fn exact(&self) -> super::Step {
        super::Step::new(self.before, self.operator, u32::from(self.digit).into())
            .expect("a digit is never 0")
    }
}

impl Step {
    /// Its sum and its result, rounded to one decimal, and whether it is the step that wins.
    pub(crate) fn in_tenths(&self) -> (String, String, bool) {
        let (before, after) = (Tenths(self.before.tenths()), Tenths(self.after.tenths()));
        (format!("{before} {} {}", self.operator, self.digit), after.to_string(), self.wins)
    }
}

struct Tenths(i128);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(f, "{sign}{}.{}", self.0.abs() / 10, self.0.abs() % 10)
    }
}
