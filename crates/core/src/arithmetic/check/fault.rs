//! What is wrong with an answer.

use std::ops::Range;
use std::sync::OnceLock;

use super::exact::Exact;
use crate::arithmetic::{Operator, Rules, Undefined};

/// The kind of fault. An answer with several is given the first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Over 4,096 characters or 100 brackets deep, or to be found in a text over 1 MiB. Or a claim
    /// that there is no solution, about numbers that are too many or too large to solve.
    TooLarge,
    /// A power, a root, a factorial, floor division, a remainder, or an operator left out of the
    /// rules.
    ForbiddenOperation,
    /// Not arithmetic, or arithmetic with two readings.
    Unreadable,
    /// A number that is not there to be used, or one that must be used and is not.
    WrongNumbers,
    /// A division by zero.
    DivisionByZero,
    /// In Countdown, a step that is not a positive whole number.
    IllegalStep,
    /// It misses the target, or one of its `=` is false.
    WrongValue,
    /// A reply holds no answer where one was looked for.
    NoAnswer,
    /// It claims that there is no solution, and there is one.
    HasSolution,
}

impl Reason {
    /// Its name in JSON, such as `wrong_value`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooLarge => "too_large",
            Self::ForbiddenOperation => "forbidden_operation",
            Self::Unreadable => "unreadable",
            Self::WrongNumbers => "wrong_numbers",
            Self::DivisionByZero => "division_by_zero",
            Self::IllegalStep => "illegal_step",
            Self::WrongValue => "wrong_value",
            Self::NoAnswer => "no_answer",
            Self::HasSolution => "has_solution",
        }
    }
}

/// Exactly what is wrong, in more detail than a [`Reason`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FaultDetail {
    TooLong,
    TextTooLong,
    TooDeep,
    /// With the rules, which say what is allowed.
    Forbidden(Forbidden, Rules),
    LeftOutOfRules(Operator, Rules),
    /// This is no part of arithmetic.
    Unknown(String),
    Unreadable(Unreadable),
    Misused(Vec<Misuse>),
    NotTwoTiles,
    /// The cards do not keep their order.
    OutOfOrder,
    /// Beyond the plain game it would win hands that the search cannot.
    LeadingMinus,
    Undefined(Undefined),
    IllegalStep(Exact),
    /// A step is a fraction or negative, and must not be.
    NotWhole,
    RoundOver,
    NoAnswer,
    HasSolution,
    /// A claim that there is no solution cannot be checked.
    Undecided,
    Misses {
        value: Exact,
        wanted: Exact,
    },
}

/// An operation that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Forbidden {
    Power,
    Root,
    Factorial,
    Remainder,
    Rounding,
    FloorDivision,
}

/// How text fails to be arithmetic with one reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unreadable {
    Empty,
    NoMove,
    TooManyReadings,
    OutOfPlace,
    NoResult,
    NoOperator,
    MixedNumber,
    ProductAfterDivision,
    NoNumberAfter,
    NoNumberBefore,
    StepInBracket,
    NoBraces,
    NeverClosed,
    NeverOpened,
    Mismatched,
}

/// A number that is used wrongly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Misuse {
    /// It is used this many times, which is too many.
    Repeated(Exact, usize),
    Foreign(Exact),
    LeftOut {
        value: Exact,
        made: bool,
    },
}

impl FaultDetail {
    fn reason(&self) -> Reason {
        match self {
            Self::TooLong | Self::TextTooLong | Self::TooDeep | Self::Undecided => Reason::TooLarge,
            Self::NoAnswer => Reason::NoAnswer,
            Self::HasSolution => Reason::HasSolution,
            Self::Forbidden(..) | Self::LeftOutOfRules(..) | Self::LeadingMinus => {
                Reason::ForbiddenOperation
            }
            Self::Unknown(_) | Self::Unreadable(_) => Reason::Unreadable,
            Self::Misused(_) | Self::NotTwoTiles | Self::OutOfOrder => Reason::WrongNumbers,
            Self::Undefined(Undefined::DivisionByZero) => Reason::DivisionByZero,
            Self::Undefined(Undefined::TooLarge) => Reason::TooLarge,
            Self::IllegalStep(_) | Self::Undefined(_) | Self::NotWhole | Self::RoundOver => {
                Reason::IllegalStep
            }
            Self::Misses { .. } => Reason::WrongValue,
        }
    }
}

/// Why an answer is not correct. It displays as words for the player, such as
/// `you used 4 twice, and left out 3`.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Fault(Box<Inner>);

/// Boxed to keep `Result<_, Fault>` small, since every function of the parser returns one.
#[derive(Clone, Debug)]
struct Inner {
    detail: FaultDetail,
    place: Option<Range<usize>>,
    /// What the answer makes, if it can be read and worked out.
    value: Option<Exact>,
    /// Rendered on first use, since bulk checking seldom needs it.
    message: OnceLock<String>,
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        (self.detail(), self.place()) == (other.detail(), other.place())
    }
}

impl Eq for Fault {}

impl From<FaultDetail> for Fault {
    fn from(detail: FaultDetail) -> Self {
        Self(Box::new(Inner { detail, place: None, value: None, message: OnceLock::new() }))
    }
}

impl Fault {
    pub(super) fn unreadable(why: Unreadable, place: Range<usize>) -> Self {
        Self::at(FaultDetail::Unreadable(why), place)
    }

    pub(super) fn at(detail: FaultDetail, place: Range<usize>) -> Self {
        Self::from(detail).placed(Some(place))
    }

    pub(crate) fn placed(mut self, place: Option<Range<usize>>) -> Self {
        self.0.place = place;
        self
    }

    /// The same fault, for an answer that starts `offset` bytes into the text.
    pub(crate) fn shifted(self, offset: usize) -> Self {
        let place = self.place().map(|place| place.start + offset..place.end + offset);
        self.placed(place)
    }

    pub(super) fn with_value(mut self, value: Option<Exact>) -> Self {
        self.0.value = value;
        self
    }

    pub(crate) fn value(&self) -> Option<Exact> {
        self.0.value.clone()
    }

    pub(crate) fn detail(&self) -> &FaultDetail {
        &self.0.detail
    }

    /// The kind of fault.
    pub fn reason(&self) -> Reason {
        self.0.detail.reason()
    }

    /// Where [`Fault::message`] keeps its words.
    pub(crate) fn words(&self) -> &OnceLock<String> {
        &self.0.message
    }

    /// The bytes of the text that are at fault, unless it is the answer as a whole.
    pub fn place(&self) -> Option<Range<usize>> {
        self.0.place.clone()
    }
}

/// The fault to report among those seen so far: the one whose [`Reason`] sorts first, and of those
/// the earliest.
#[derive(Default)]
pub(super) struct PrimaryFault(pub Option<Fault>);

impl PrimaryFault {
    pub fn note(&mut self, detail: FaultDetail, place: Option<Range<usize>>) {
        if self.0.as_ref().is_none_or(|kept| detail.reason() < kept.reason()) {
            self.0 = Some(Fault::from(detail).placed(place));
        }
    }
}
