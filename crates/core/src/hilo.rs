//! Higher or lower: find a secret number, told each time which way it lies.
//!
//! ```
//! use fourfold_core::Status;
//! use fourfold_core::hilo::{Game, Reply, Rules};
//!
//! let mut game = Game::new(Rules::new(100, None)?, 42)?;
//! assert_eq!(game.guess("50")?, Reply::TooHigh);
//! assert_eq!(game.guess("42")?, Reply::Correct);
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), fourfold_core::hilo::Error>(())
//! ```

use std::cmp::Ordering;

use crate::Status;
use crate::random::Random;
use crate::typed::{self, Marks};

/// Rules that cannot be played, or a guess that is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The maximum is 0.
    NoNumbers,
    /// The attempts are 0.
    NoAttempts,
    /// The secret is outside 1 to the maximum.
    Secret {
        /// The secret that was given.
        secret: u64,
        /// The maximum.
        max: u64,
    },
    /// The guess is no whole number from 1 to this maximum.
    Guess(u64),
    /// The game has ended.
    GameOver,
}

/// The range of the secret, and the attempts allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    max: u64,
    attempts: u32,
}

impl Rules {
    /// Secrets from 1 to `max`. With no `attempts`, there are just enough for perfect play.
    pub fn new(max: u64, attempts: Option<u32>) -> Result<Self, Error> {
        // Binary search finds any of 2^n - 1 numbers in n guesses, and no method finds more.
        let enough = max.checked_ilog2().ok_or(Error::NoNumbers)? + 1;
        match attempts.unwrap_or(enough) {
            0 => Err(Error::NoAttempts),
            attempts => Ok(Self { max, attempts }),
        }
    }

    /// The largest possible secret.
    pub fn max(&self) -> u64 {
        self.max
    }

    /// The guesses allowed.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// A secret, each equally likely.
    pub fn draw(&self, random: &mut Random) -> u64 {
        1 + random.below(self.max)
    }
}

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The secret is higher.
    TooLow,
    /// The secret is lower.
    TooHigh,
    /// The guess is the secret.
    Correct,
}

/// A secret and the guesses made at it.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    secret: u64,
    guesses: Vec<u64>,
}

impl Game {
    /// Starts a game.
    pub fn new(rules: Rules, secret: u64) -> Result<Self, Error> {
        let max = rules.max;
        if !(1..=max).contains(&secret) {
            return Err(Error::Secret { secret, max });
        }
        Ok(Self { rules, secret, guesses: Vec::new() })
    }

    /// Reads a guess and answers it. A refused guess costs no attempt.
    pub fn guess(&mut self, text: &str) -> Result<Reply, Error> {
        if self.status() != Status::Playing {
            return Err(Error::GameOver);
        }
        let max = self.rules.max;
        let number = typed::whole(text, Marks::English);
        let guess = number.filter(|guess| (1..=max).contains(guess)).ok_or(Error::Guess(max))?;
        self.guesses.push(guess);
        Ok(self.reply(guess))
    }

    pub(crate) fn reply(&self, guess: u64) -> Reply {
        match guess.cmp(&self.secret) {
            Ordering::Less => Reply::TooLow,
            Ordering::Greater => Reply::TooHigh,
            Ordering::Equal => Reply::Correct,
        }
    }

    /// The ends of the range that the replies to some guesses leave.
    pub(crate) fn range_after(&self, guesses: &[u64]) -> (u64, u64) {
        let told = |reply| guesses.iter().filter(move |&&guess| self.reply(guess) == reply);
        let low = told(Reply::TooLow).max().map_or(1, |guess| guess + 1);
        (low, told(Reply::TooHigh).min().map_or(self.rules().max(), |guess| guess - 1))
    }

    /// The expected number of extra guesses that the last guess cost, compared with binary search.
    pub(crate) fn last_loss(&self) -> Option<f64> {
        // The total guesses of binary search over so many secrets: it finds one secret in one
        // guess, two in two, four in three, and so on.
        let total = |secrets: u64| {
            let depth = u64::BITS - secrets.leading_zeros();
            (u128::from(secrets) + 1) * u128::from(depth) + 1 - (1 << depth)
        };
        let (&guess, earlier) = self.guesses().split_last()?;
        let (low, high) = self.range_after(earlier);
        let secrets = high - low + 1;
        let later = match (low..=high).contains(&guess) {
            true => total(guess - low) + total(high - guess),
            false => total(secrets),
        };
        Some((u128::from(secrets) + later - total(secrets)) as f64 / secrets as f64)
    }

    /// Whether the game goes on, and how it ended.
    pub fn status(&self) -> Status {
        if self.guesses.last() == Some(&self.secret) {
            Status::Won
        } else if self.guesses.len() >= self.rules.attempts as usize {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number to find.
    pub fn secret(&self) -> u64 {
        self.secret
    }

    /// The guesses so far, first to last.
    pub fn guesses(&self) -> &[u64] {
        &self.guesses
    }
}
