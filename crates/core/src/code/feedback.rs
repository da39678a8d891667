//! Codes, and the feedback that one gives on another.

use std::fmt;

use super::alphabet::Names;
use super::{CodeError, Rules};

/// Symbols are the ten digits, and a code without repeats can hold each once.
pub(crate) const MAX_SYMBOLS: usize = 10;
pub(crate) const MAX_LENGTH: usize = 10;

/// A secret or a guess. [`Rules`] makes one from text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code {
    /// Those past `length` are 0.
    digits: [u8; MAX_LENGTH],
    length: u8,
    /// How its rules write each digit.
    names: Names,
}

impl Code {
    pub(super) fn new(shown: &[u8], names: Names) -> Self {
        let mut digits = [0; MAX_LENGTH];
        digits[..shown.len()].copy_from_slice(shown);
        Self { digits, length: shown.len() as u8, names }
    }

    /// Another code under the same rules.
    pub(super) fn with_digits(&self, digits: &[u8]) -> Self {
        Self::new(digits, self.names)
    }

    #[inline(always)]
    pub(crate) fn digits(&self) -> &[u8] {
        &self.digits[..self.length.into()]
    }

    /// The feedback that this secret gives on `guess`. Each symbol is matched at most once.
    pub fn feedback(&self, guess: &Code) -> Feedback {
        let mut in_place = 0;
        let mut in_secret = [0u8; MAX_SYMBOLS];
        let mut in_guess = [0u8; MAX_SYMBOLS];
        for (&ours, &theirs) in self.digits().iter().zip(guess.digits()) {
            in_place += u8::from(ours == theirs);
            in_secret[usize::from(ours)] += 1;
            in_guess[usize::from(theirs)] += 1;
        }
        let shared: u8 = in_secret.iter().zip(in_guess).map(|(&a, b)| a.min(b)).sum();
        Feedback::new(in_place, shared - in_place, guess.length)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &self
                .digits()
                .iter()
                .map(|&digit| char::from(self.names[usize::from(digit)]))
                .collect::<String>(),
        )
    }
}

/// What a secret says of a guess. The three counts add up to the length of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Feedback {
    in_place: u8,
    out_of_place: u8,
    not_exist: u8,
}

impl Feedback {
    /// The feedback with these counts, unless no pair of codes can give it under the rules.
    ///
    /// ```
    /// use fourfold_core::code::{Feedback, Rules, Turn};
    ///
    /// let rules = Rules::mastermind();
    /// let turn = Turn::new(rules.guess("1122")?, Feedback::from_counts(rules, 1, 2)?);
    /// assert_eq!(turn.feedback(), rules.secret("1213")?.feedback(&turn.guess()));
    /// assert!(Feedback::from_counts(rules, 3, 1).is_err());
    /// assert!(Feedback::from_counts(rules, 5, 0).is_err());
    /// # Ok::<(), fourfold_core::code::CodeError>(())
    /// ```
    pub fn from_counts(rules: Rules, in_place: u32, out_of_place: u32) -> Result<Self, CodeError> {
        let shared = in_place.saturating_add(out_of_place);
        let possible = (rules.fewest_shared() as u32..=rules.length()).contains(&shared)
            // A lone symbol out of place would have no other place to belong in.
            && (shared, out_of_place) != (rules.length(), 1)
            // With two symbols, each one out of place has traded places with another.
            && (rules.symbols() > 2 || out_of_place.is_multiple_of(2));
        if !possible {
            return Err(CodeError::ImpossibleFeedback { in_place, out_of_place });
        }
        Ok(Self::new(in_place as u8, out_of_place as u8, rules.length() as u8))
    }

    fn new(in_place: u8, out_of_place: u8, length: u8) -> Self {
        Self { in_place, out_of_place, not_exist: length - in_place - out_of_place }
    }

    /// Symbols that are right and in the right place: bulls, or black pegs.
    pub fn in_place(self) -> u8 {
        self.in_place
    }

    /// Symbols that are in the secret at another place: cows, or white pegs.
    pub fn out_of_place(self) -> u8 {
        self.out_of_place
    }

    /// Symbols of the guess that match nothing in the secret.
    pub fn not_exist(self) -> u8 {
        self.not_exist
    }

    /// Whether the guess was the secret.
    pub fn is_win(self) -> bool {
        self.out_of_place == 0 && self.not_exist == 0
    }
}
