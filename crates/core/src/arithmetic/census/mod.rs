//! Counts over every hand of a kind.

mod hands;
mod lists;
mod tiles;

pub use hands::HandCensus;
pub use tiles::TileCensus;

use super::{DealError, PuzzleError, SolveError};

/// Why a census is refused or stopped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The cards, the maximum or the targets are out of range.
    #[error(transparent)]
    Settings(#[from] DealError),
    /// There are too many hands to finish.
    #[error("too many hands: there are {hands}, and the limit for {cards} cards is {limit}")]
    TooManyHands {
        /// The cards in a hand.
        cards: u32,
        /// The hands there are.
        hands: u128,
        /// The most that a census of that many cards takes on.
        limit: u128,
    },
    /// The target is out of range.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// One hand has too many solutions to count.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The caller cancelled it.
    #[error("the census was cancelled")]
    Cancelled,
}
