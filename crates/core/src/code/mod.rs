//! Code breaking: Bulls and Cows, and Mastermind. Each game is a value of [`Rules`].
//!
//! ```
//! use fourfold_core::code::{Game, Rules};
//!
//! let rules = Rules::mastermind();
//! let mut game = Game::new(rules, rules.secret("1234")?)?;
//! let feedback = game.guess("1122")?;
//! assert_eq!((feedback.in_place(), feedback.out_of_place()), (1, 1));
//! # Ok::<(), fourfold_core::code::CodeError>(())
//! ```

mod advice;
mod alphabet;
mod clues;
mod colours;
mod engine;
mod error;
mod feedback;
mod game;
mod hint;
mod leading_zero;
mod lesson;
mod loss;
pub(crate) mod reasoning;
mod reported;
mod review;
mod rules;
mod second_turns;
mod secrets;
mod sentence;
mod slip;
mod strategy;
mod tree;
mod turn;

pub use crate::level::Level;
pub use advice::Advice;
pub use clues::{ClueError, ClueGenerator, CluePuzzle};
#[doc(hidden)]
pub use colours::Palette;
pub use error::SolveError;
pub use feedback::{Code, Feedback};
pub use game::Game;
pub use hint::Hint;
#[doc(hidden)]
pub use leading_zero::LeadingZero;
pub use reasoning::{Deduction, Fact, FactKind};
pub use review::ReviewedTurn;
pub use rules::{CodeError, Rules, RulesError};
pub use slip::Slip;
#[doc(hidden)]
pub use strategy::Plan;
pub use strategy::{Method, Strategy};
#[doc(hidden)]
pub use tree::{Figures, Flaw, MAX_TREE_BYTES, TreeError};
pub use turn::Turn;

pub(crate) use alphabet::read_alphabet;
pub(crate) use clues::MAX_CLUES;
pub(crate) use engine::limits::SOLVER_CODES;
pub(crate) use feedback::{MAX_LENGTH, MAX_SYMBOLS};
pub(crate) use lesson::Oversight;
pub(crate) use loss::guesses_lost;
