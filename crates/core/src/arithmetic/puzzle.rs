//! Hands and puzzles, validated on construction.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::listed::{self, shortened};
use super::{Fraction, Rules};
use crate::typed;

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
    /// The numbers follow this mark, such as `1.`, which may only number the line.
    LineNumber(String),
    /// This word is none of the [`Numbers`](super::Numbers) of a position. A long word is cut short.
    NotAValue(String),
    /// This word is no number of up to 10^12 in size. A long word is cut short.
    NotATarget(String),
    /// A position has this target, which no puzzle can have.
    WideTarget(i64),
    /// A Countdown position holds this fraction or negative number.
    NotATile(Fraction),
    /// This is no name for a tag round an answer.
    NotATag(String),
    /// The text holds two hands or more.
    SeveralHands,
    /// A comma in this word could be decimal, or could part two numbers.
    UnsureComma(String),
    /// The hand is this one run of digits, which starts with 0.
    LeadingZero(String),
    /// The hand ends in the first of these targets, and the second was given beside it.
    TwoTargets(Box<[Fraction; 2]>),
    /// A position has this target, and that of a puzzle is whole.
    FractionalTarget(Fraction),
    /// This word names no house rule.
    NotAHouseRule(String),
    /// Every step must be whole, and a position holds this fraction or negative number.
    NotWhole(Fraction),
}

/// From 1 to 16 numbers of 0 to 9,999, in the order given.
///
/// It is the narrow form of [`Numbers`](super::Numbers) that a [`Puzzle`] holds, and is written as
/// they are.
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
            // The usual size is copied in a few instructions, and any other by a call.
            &[a, b, c, d] => Ok(Self(ArrayVec::from_iter([a, b, c, d]))),
            _ => numbers.try_into().map(Self).map_err(|_| PuzzleError::TooManyNumbers),
        }
    }

    /// Its numbers.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }

    /// Reads `3 3 8 8` or `[3, 3, 8, 8]` in one pass, since files hold those by the million. It
    /// gives up on anything else.
    pub(super) fn from_digits(text: &str) -> Option<Self> {
        let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        // In `0,5 3 7 9` the comma may be decimal.
        let is_tight = |pair: &[u8]| pair[0] == b',' && pair[1] != b' ';
        if list.as_bytes().windows(2).any(is_tight) && list.contains(' ') {
            return None;
        }
        let mut numbers = ArrayVec::new();
        for word in list.as_bytes().split(|byte| matches!(byte, b' ' | b',')) {
            match word {
                [] => {}
                [b'0', _, ..] | [_, _, _, _, _, ..] => return None,
                _ => {
                    let add =
                        |sum: u32, &byte: &u8| Some(10 * sum + char::from(byte).to_digit(10)?);
                    numbers.try_push(word.iter().try_fold(0, add)?).ok()?;
                }
            }
        }
        // `3 3 8 8, 1 5 5 5` is two hands.
        let may_be_two = numbers.len() >= 8 && list.contains(',');
        (!numbers.is_empty() && !may_be_two).then_some(Self(numbers))
    }
}

/// The value of a card letter.
pub(crate) fn card(letter: char) -> Option<u32> {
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
        if let Some(hand) = Self::from_digits(text) {
            return Ok(hand);
        }
        let mut numbers = ArrayVec::<u32, MAX_NUMBERS>::new();
        listed::read(&typed::plain(text), &mut |word, value| {
            let number = value.ok().and_then(|value| u32::try_from(value).ok());
            let number = number.ok_or_else(|| PuzzleError::NotANumber(shortened(word)))?;
            numbers.try_push(number).map_err(|_| PuzzleError::TooManyNumbers)
        })?;
        Self::new(&numbers)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|number| write!(f, " {number}"))
    }
}

/// A hand and a target under some rules, as a [`Dealer`](super::Dealer) gives them and a
/// [`Game`](super::Game) takes them.
///
/// For anything else use a [`Position`](super::Position), which holds any numbers:
/// `Position::from(&puzzle)`.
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
