//! The rules, solvers and games of Fourfold. Nothing here touches a terminal, a file, a clock or
//! the system's entropy: the caller supplies seeds, dates, progress and cancellation.
//!
//! ```
//! use fourfold_core::arithmetic::{self, Position};
//! use fourfold_core::code::{self, Feedback, Turn};
//!
//! // Make 24 from 3, 3, 8 and 8.
//! let position = Position::new(arithmetic::Rules::twenty_four(), "3 3 8 8".parse()?, 24)?;
//! assert_eq!(position.solve()?.unwrap().to_string(), "8/(3-8/3)");
//! assert!(position.check("8 / (3 - 8/3) = 24").is_ok());
//!
//! // In Mastermind, 1122 got no peg. Which secrets are left?
//! let rules = code::Rules::mastermind();
//! let turn = Turn::new(rules.guess("1122")?, Feedback::from_counts(rules, 0, 0)?);
//! assert_eq!(rules.secrets_fitting(&[turn])?.len(), 256);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | What it holds |
//! |---|---|
//! | [`arithmetic`] | TwentyFour and Countdown. Start at [`arithmetic::Position`] |
//! | [`code`] | Bulls and Cows, and Mastermind |
//! | [`hilo`] | Higher or lower |
//! | [`daily`] | The puzzle of each date |
//! | [`history`] | The record of finished games, and statistics |
//! | [`random`] | The seeded generator behind every deal |

pub mod arithmetic;
pub mod code;
pub mod daily;
mod games;
pub mod hilo;
pub mod history;
mod level;
mod messages;
mod notation;
pub mod random;
mod refusal;
mod replies;
mod sorting;
mod status;
mod watch;

// For Fourfold's own front ends. Hidden items are no part of what a release promises.
#[doc(hidden)]
pub mod dataset;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod teach;
#[doc(hidden)]
pub mod tools;
#[doc(hidden)]
pub mod typed;

pub use status::Status;
pub use watch::Watch;
