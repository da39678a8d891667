//! Arithmetic: combine the dealt numbers with `+ - * /` to reach a target. TwentyFour and
//! Countdown are each a value of [`Rules`].
//!
//! A puzzle is a [`Position`]: rules, [`Numbers`] and a target. It solves, lists, checks and rates.
//!
//! ```
//! use fourfold_core::arithmetic::{Level, Numbers, Position, Reason, Rules};
//!
//! let position = Position::new(Rules::twenty_four(), Numbers::new(&[3, 3, 8, 8])?, 24)?;
//! assert_eq!(position.solve()?.unwrap().to_string(), "8/(3-8/3)");
//! assert_eq!(position.solutions(&())?.len(), 1);
//! assert!(position.check("8 ÷ (3 − 8 ÷ 3) = 24").is_ok());
//! assert_eq!(position.check("8*3").unwrap_err().reason(), Reason::WrongNumbers);
//! assert_eq!(position.rate()?.unwrap().level(), Level::Expert);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Puzzle`] and [`Hand`] are the narrow forms, of small whole numbers only, that a [`Dealer`]
//! gives and a [`Game`] takes. `Position::from(&puzzle)` and `Puzzle::try_from(&position)` convert.

mod census;
pub(crate) mod check;
pub mod classic;
mod deal;
mod focus;
mod fraction;
mod game;
mod listed;
mod multisets;
mod numbers;
mod operation;
mod operator;
mod parallel;
mod position;
mod puzzle;
mod rating;
mod rules;
mod solution;
mod solve;

pub use crate::level::Level;
pub use crate::replies::{Marking, Verdict};
pub use census::{CensusError, HandCensus, TileCensus};
pub use check::{Fault, MarkedStep, Reason};
pub use deal::{Deal, DealError, Dealer, Exclusions, Generated, Generator, GeneratorBuilder};
pub use fraction::Fraction;
pub use game::{Game, Hint};
pub use numbers::Numbers;
pub use operator::{Operator, Operators};
pub use position::Position;
pub use puzzle::{Hand, Puzzle, PuzzleError};
pub use rating::Rating;
pub use rules::Rules;
pub use solution::{Solution, Step};
pub use solve::SolveError;
#[doc(hidden)]
pub use {
    fraction::Numeral,
    numbers::Number,
    operation::{BOUND, HouseRules, Operation},
};

pub(crate) use deal::{MAX_RUN, Topic};
pub(crate) use focus::{Focus, MAX_CARDS_FOR_A_TABLE, MAX_TABLES};
pub(crate) use fraction::Operand;
pub(crate) use game::{OpeningHint, POINTS};
pub(crate) use multisets::{LARGE_TILES, multisets};
pub(crate) use numbers::MAX_PLACES;
pub(crate) use operation::Undefined;
pub(crate) use puzzle::{MAX_NUMBER, MAX_NUMBERS, MAX_TARGET, card};
pub(crate) use rating::{DifficultyFactor, THRESHOLDS};
pub(crate) use solve::{MAX_CARDS, MAX_HOUSE_CARDS};
