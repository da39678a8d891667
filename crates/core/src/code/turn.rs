//! A guess with its feedback, and the reading of one that a player reports.

use std::fmt;

use super::{Code, CodeError, Feedback, Rules, reported};
use crate::typed;

/// A guess and its feedback. It is written `1234=1,2`: the guess, in place, out of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    guess: Code,
    feedback: Feedback,
}

impl Turn {
    /// A turn of a game played elsewhere.
    pub fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// What was guessed.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// What the secret said of it.
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    /// Whether `secret` would have given this feedback.
    pub(crate) fn allows(&self, secret: &Code) -> bool {
        secret.feedback(&self.guess) == self.feedback
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={},{}", self.guess, self.feedback.in_place(), self.feedback.out_of_place())
    }
}

impl Rules {
    /// Reads a turn, such as `1234=1,2`, `1234: 1A2B` or `1234 +1 -2`.
    pub fn turn(&self, text: &str) -> Result<Turn, CodeError> {
        let text = typed::plain(text);
        let text = typed::unwrapped(&text);
        let at_mark =
            ["=>", "=", "->", "→", ":"].into_iter().find_map(|mark| text.split_once(mark));
        let is_guess = |&(first, _): &(&str, &str)| self.guess(first).is_ok();
        let at_space = text.split_once(char::is_whitespace).filter(is_guess);
        let (guess, feedback) =
            at_mark.filter(is_guess).or(at_space).or(at_mark).ok_or(CodeError::TurnForm)?;
        Ok(Turn::new(self.guess(guess)?, self.feedback(feedback)?))
    }

    /// Spaces split `1234=1 bull 2 cows` into words. A word goes with the turn before it, unless it
    /// starts with a guess of its own.
    #[doc(hidden)]
    pub fn rejoined<'a>(&self, words: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut turns: Vec<String> = Vec::new();
        for word in words {
            let start = word.split([':', ' ']).next().unwrap_or_default();
            let starts_turn = word.contains(['=', '＝'])
                || (self.length() > 2 && self.guess(start).is_ok())
                || self.turn(word).is_ok();
            match turns.last_mut() {
                Some(last) if !starts_turn => last.extend([" ", word]),
                _ => turns.push(word.to_owned()),
            }
        }
        turns
    }

    /// Reads feedback: the symbols in place and then those out of place, as in `1,2`; counts with
    /// their names, as in `1A2B`, `2 white 1 black` or `+1 -2`; or a row, as in `bww`, `●○○·` or
    /// `Pico Pico Fermi`. Feedback that no pair of codes can give is refused.
    pub fn feedback(&self, text: &str) -> Result<Feedback, CodeError> {
        let (in_place, out_of_place) = reported::read(text, self.length(), self.repeats())?;
        self.feedback_of(in_place, out_of_place)
    }

    pub(super) fn check_turn(&self, turn: &Turn) -> Result<(), CodeError> {
        self.check_guess(turn.guess.digits())?;
        let (in_place, out_of_place) = (turn.feedback.in_place(), turn.feedback.out_of_place());
        match self.feedback_of(in_place.into(), out_of_place.into())? {
            feedback if feedback == turn.feedback => Ok(()),
            _ => Err(CodeError::Length {
                expected: self.length() as usize,
                found: (in_place + out_of_place + turn.feedback.not_exist()).into(),
            }),
        }
    }

    fn feedback_of(&self, in_place: u32, out_of_place: u32) -> Result<Feedback, CodeError> {
        let shared = in_place.saturating_add(out_of_place);
        let possible = (self.fewest_shared() as u32..=self.length()).contains(&shared)
            // A lone symbol out of place would have no other place to belong in.
            && (shared, out_of_place) != (self.length(), 1)
            // With two symbols, each one out of place has traded places with another.
            && (self.symbols() > 2 || out_of_place.is_multiple_of(2));
        if !possible {
            return Err(CodeError::ImpossibleFeedback { in_place, out_of_place });
        }
        Ok(Feedback::new(in_place as u8, out_of_place as u8, self.length() as u8))
    }
}
