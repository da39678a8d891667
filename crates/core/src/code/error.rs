//! Why the engine gives no answer.

use super::CodeError;

/// Why a strategy, advice, a hint, a review or an adversary cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The rules allow more codes than this work can handle.
    TooManyCodes {
        /// The codes that the rules allow.
        codes: u64,
        /// The most that this work accepts.
        limit: u64,
    },
    /// An optimal strategy is out of reach, though a heuristic one is not.
    TooHardToProve {
        /// The length of a code.
        length: u32,
        /// The most symbols that can be solved at that length, or 0 if none can.
        most_symbols: u32,
    },
    /// No secret fits every turn.
    Contradiction {
        /// Every turn, counted from 1, whose removal alone would leave a secret.
        suspect_turns: Vec<usize>,
    },
    /// A turn does not keep the rules, or the game is over.
    Code(CodeError),
    /// The caller's [`Watch`](crate::Watch) stopped the work.
    Cancelled,
}

impl From<CodeError> for SolveError {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}
