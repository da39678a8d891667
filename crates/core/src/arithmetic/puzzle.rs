//! Hands and puzzles, checked once at the border.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::{Fraction, Rules};

pub(crate) const MAX_NUMBER: u32 = 9_999;
pub(crate) const MAX_TARGET: u32 = 999_999;
pub(crate) const MAX_NUMBERS: usize = 16;

/// Why a hand, a puzzle or a set of operators is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// This word is no number in range, and no card letter. A long word is cut short.
    NotANumber(String),
    /// The hand is empty.
    NoNumbers,
    /// The hand has more than 16 numbers.
    TooManyNumbers,
    /// A Countdown hand holds a 0.
    ZeroTile,
    /// This target is above 999,999.
    Target(u32),
    /// This character is no operator.
    NotAnOperator(char),
    /// The set of operators is empty.
    NoOperators,
}

/// From 1 to 16 numbers of 0 to 9,999, in the order given.
///
/// As text they are separated by spaces or commas, and `A J Q K` stand for 1, 11, 12 and 13.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand(ArrayVec<u32, MAX_NUMBERS>);

impl Hand {
    /// Checks a list of numbers.
    pub fn new(numbers: &[u32]) -> Result<Self, PuzzleError> {
        if let Some(number) = numbers.iter().find(|&&number| number > MAX_NUMBER) {
            return Err(PuzzleError::NotANumber(number.to_string()));
        }
        match numbers {
            [] => Err(PuzzleError::NoNumbers),
            _ => numbers.try_into().map(Self).map_err(|_| PuzzleError::TooManyNumbers),
        }
    }

    /// Its numbers.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }
}

/// The value of a card letter.
pub(super) fn card(letter: char) -> Option<u32> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

impl FromStr for Hand {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut numbers = ArrayVec::<u32, MAX_NUMBERS>::new();
        for word in
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
        {
            // The tail of "1,000" must not pass for a number of its own.
            let is_thousands = word.len() == 3 && word.starts_with('0');
            let number =
                word.parse().ok().filter(|_| !is_thousands).or_else(|| card(word.parse().ok()?));
            let number =
                number.ok_or_else(|| PuzzleError::NotANumber(word.chars().take(40).collect()))?;
            numbers.try_push(number).map_err(|_| PuzzleError::TooManyNumbers)?;
        }
        Self::new(&numbers)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|number| write!(f, " {number}"))
    }
}

/// A hand and a target under some rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    hand: Hand,
    target: u32,
}

impl Puzzle {
    /// Checks that the hand suits the rules, and that the target is at most 999,999.
    pub fn new(rules: Rules, hand: Hand, target: u32) -> Result<Self, PuzzleError> {
        if target > MAX_TARGET {
            Err(PuzzleError::Target(target))
        } else if rules.is_countdown() && hand.0.contains(&0) {
            Err(PuzzleError::ZeroTile)
        } else {
            Ok(Self { rules, hand, target })
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The numbers dealt.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The value to make.
    pub fn target(&self) -> u32 {
        self.target
    }

    pub(super) fn values(&self) -> ArrayVec<Fraction, MAX_NUMBERS> {
        self.hand.0.iter().map(|&number| number.into()).collect()
    }
}
