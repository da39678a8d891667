//! Hints, from the gentlest to the best guess.

use super::{Advice, Feedback, Rules, SolveError, Turn};
use crate::Watch;

/// A hint. It displays as a sentence or two, in lines that fit 80 columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This many secrets still fit.
    Remaining(usize),
    /// The last guess could not have been the secret, given an earlier turn.
    #[non_exhaustive]
    Contradicts {
        /// The first such turn's number, counted from 1.
        number: usize,
        /// That turn.
        turn: Turn,
        /// What that turn would have got, had the last guess been the secret.
        would_get: Feedback,
    },
    /// The guess to make.
    Guess(Advice),
}

impl Hint {
    /// The hint that follows `previous`, which is the last one given since the last guess.
    pub(crate) fn after(
        previous: Option<Self>,
        rules: Rules,
        turns: &[Turn],
        watch: &dyn Watch,
    ) -> Result<Self, SolveError> {
        match (previous, Self::contradiction(turns)) {
            (None, contradiction) => match rules.secrets_fitting(turns) {
                Ok(secrets) => Ok(Self::Remaining(secrets.len())),
                // A game too large to count still allows this one hint.
                Err(error) => contradiction.ok_or(error),
            },
            (Some(Self::Remaining(_)), Some(contradiction)) => Ok(contradiction),
            (Some(last @ Self::Guess(_)), _) => Ok(last),
            _ => Advice::watched(rules, turns, watch).map(Self::Guess),
        }
    }

    fn contradiction(turns: &[Turn]) -> Option<Self> {
        let (last, earlier) = turns.split_last()?;
        let (number, &turn) = (1..).zip(earlier).find(|(_, turn)| !turn.allows(&last.guess()))?;
        Some(Self::Contradicts { number, turn, would_get: last.guess().feedback(&turn.guess()) })
    }
}
