//! The next guess, for a game played here or elsewhere.

use super::engine::limits::SOLVER_CODES;
use super::engine::{Coach, Measure, Space};
use super::reasoning::{ArgumentLine, MAX_TURNS, PencilMarks, Reasoner};
use super::secrets::{evenly_spaced, part_sizes};
use super::slip::suspects;
use super::{Code, Rules, SolveError, Turn};
use crate::Watch;

/// In a game too large for the solvers, at most this many secrets are tried as guesses, on at
/// most this many secrets.
const SAMPLED_GUESSES: usize = 500;
const SAMPLED_SECRETS: usize = 4000;

/// What to guess next. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    remaining: usize,
    suggestion: Code,
    possible: bool,
    exact: bool,
}

impl Advice {
    /// Advises on the position that `turns` leave.
    ///
    /// ```
    /// use fourfold_core::code::{Advice, Rules};
    ///
    /// let rules = Rules::mastermind();
    /// let advice = Advice::new(rules, &[rules.turn("1123=2,2")?])?;
    /// assert_eq!((advice.remaining(), advice.is_exact()), (5, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Rules, turns: &[Turn]) -> Result<Self, SolveError> {
        Self::watched(rules, turns, &())
    }

    /// The same, unless the watch cancels it.
    pub fn watched(rules: Rules, turns: &[Turn], watch: &dyn Watch) -> Result<Self, SolveError> {
        let secrets = rules.secrets_fitting(turns)?;
        let (suggestion, exact) = match secrets.len() {
            0 => return Err(SolveError::Contradiction { suspect_turns: suspects(rules, turns)? }),
            1 | 2 => (secrets[0], true),
            _ if rules.code_count() > SOLVER_CODES => (best_of_sample(&secrets), false),
            _ => {
                let space = Space::new(rules);
                let position: Vec<_> = secrets.iter().map(|secret| space.id(secret)).collect();
                let (guess, exact) = Coach::new(&space, watch).suggest(&position)?;
                (space.code(guess), exact)
            }
        };
        let possible = secrets.binary_search(&suggestion).is_ok();
        Ok(Self { remaining: secrets.len(), suggestion, possible, exact })
    }

    /// The number of secrets that fit.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// The guess to make.
    pub fn suggestion(&self) -> Code {
        self.suggestion
    }

    /// Whether the suggestion could be the secret. If not it is a probe, made for what it reveals.
    pub fn is_possible(&self) -> bool {
        self.possible
    }

    /// Whether the suggestion is proven to need the fewest guesses on average.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// How the turns that it was given lead to the secret, if only one fits.
    pub(crate) fn reasoning(&self, rules: Rules, turns: &[Turn]) -> Option<Vec<ArgumentLine>> {
        if self.remaining > 1 || turns.len() > MAX_TURNS {
            return None;
        }
        let reasoner = Reasoner::new(rules, (1..).zip(turns));
        reasoner.argument(PencilMarks::of_code(&self.suggestion), None)
    }
}

/// The guess with the highest entropy, where both guesses and secrets are evenly spaced samples.
pub(super) fn best_of_sample(secrets: &[Code]) -> Code {
    let sampled: Vec<Code> = evenly_spaced(secrets, SAMPLED_SECRETS).collect();
    let costs = Measure::Entropy.costs(sampled.len());
    let score =
        |guess: &Code| part_sizes(&sampled, guess).iter().map(|&(_, n)| costs[n]).sum::<u64>();
    evenly_spaced(secrets, SAMPLED_GUESSES).min_by_key(score).unwrap_or(secrets[0])
}
