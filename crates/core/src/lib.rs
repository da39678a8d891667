//! The rules, solvers and games of Fourfold. Nothing here touches a terminal, a file, a clock or
//! the system's entropy: the caller supplies seeds, dates, progress and cancellation.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`arithmetic`] | TwentyFour and Countdown |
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
