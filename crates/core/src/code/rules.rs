//! What counts as a secret and as a guess.

use super::Turn;
use super::alphabet::{DIGITS, Names};
use super::feedback::{Code, Feedback, MAX_LENGTH, MAX_SYMBOLS};
use crate::random::Random;
use crate::typed;

/// Rules that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The length is outside 1 to 10.
    Length(u32),
    /// The number of symbols is outside 2 to 10.
    Symbols(u32),
    /// A code without repeats is longer than the list of symbols.
    TooFewSymbols {
        /// The length asked for.
        length: u32,
        /// The symbols asked for.
        symbols: u32,
    },
    /// The attempts are 0.
    NoAttempts,
    /// An alphabet holds this character, which is no letter from A to Z and no digit.
    NotASymbol(char),
    /// An alphabet holds this symbol twice.
    SymbolTwice(char),
}

/// Why a guess, a secret or feedback is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A character is no symbol of this game.
    Character {
        /// The character at fault.
        found: char,
        /// The game's symbols, in words.
        allowed: String,
    },
    /// There are too many symbols or too few.
    Length {
        /// The length under the rules.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// This digit is repeated, and the rules forbid that.
    Repeated(u8),
    /// A secret starts with 0, and the rules forbid that.
    LeadingZero,
    /// A turn is not a guess, `=` and feedback.
    TurnForm,
    /// Feedback is in no form that is read.
    FeedbackForm,
    /// No pair of codes gives this feedback.
    ImpossibleFeedback {
        /// The symbols said to be in place.
        in_place: u32,
        /// The symbols said to be out of place.
        out_of_place: u32,
    },
    /// The game has ended.
    GameOver,
    /// A character is not in the game's [own alphabet](Rules::with_alphabet).
    NotInAlphabet {
        /// The character at fault.
        found: char,
        /// The game's symbols.
        alphabet: String,
    },
    /// This symbol of the game's own alphabet is repeated, and the rules forbid that.
    RepeatedSymbol(char),
    /// This mark in some feedback has two meanings, as the B of a lone `2B` has.
    UnsureFeedback(char),
    /// This word of a sentence of feedback is not one that is read.
    UnknownWord(String),
    /// A sentence does not settle how many symbols are in place, and how many out of place.
    VagueFeedback,
    /// A word among the names of colours is no colour with its initial in the alphabet.
    NotAColour {
        /// The word at fault.
        found: String,
        /// The game's symbols.
        alphabet: String,
    },
    /// These two colours, in one game, would be the same symbol.
    SameInitial(&'static str, &'static str),
    /// Guesses must be [consistent](Rules::with_consistent_guesses), and no secret starts with 0.
    GuessStartsWithZero,
    /// Guesses must be consistent, and this turn rules one out.
    #[non_exhaustive]
    Inconsistent {
        /// The first such turn's number, counted from 1.
        number: usize,
        /// That turn.
        turn: Turn,
        /// What that turn would have got, had the guess been the secret.
        would_get: Feedback,
    },
}

/// One code-breaking game. Start from [`Rules::bulls`] or [`Rules::mastermind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    length: u8,
    symbols: u8,
    /// Mastermind's rules: symbols may repeat, and count from 1.
    repeats: bool,
    leading_zero: bool,
    consistent: bool,
    attempts: u32,
    pub(super) names: Names,
}

impl Rules {
    /// Four different digits, with no leading zero in the secret; 40 attempts.
    pub fn bulls() -> Self {
        Self {
            length: 4,
            symbols: 10,
            repeats: false,
            leading_zero: false,
            consistent: false,
            attempts: 40,
            names: DIGITS,
        }
    }

    /// Four symbols of 1 to 6, which may repeat; 10 attempts.
    pub fn mastermind() -> Self {
        Self {
            length: 4,
            symbols: 6,
            repeats: true,
            leading_zero: true,
            consistent: false,
            attempts: 10,
            names: DIGITS,
        }
    }

    /// Changes the length and the number of symbols. Bulls and Cows counts its symbols from 0.
    /// Mastermind counts from 1, and writes a tenth symbol as 0. Another number of symbols drops
    /// any [alphabet](Rules::with_alphabet).
    pub fn with_size(self, length: u32, symbols: u32) -> Result<Self, RulesError> {
        if !(2..=MAX_SYMBOLS as u32).contains(&symbols) {
            Err(RulesError::Symbols(symbols))
        } else if !self.repeats && length > symbols {
            Err(RulesError::TooFewSymbols { length, symbols })
        } else if !(1..=MAX_LENGTH as u32).contains(&length) {
            Err(RulesError::Length(length))
        } else {
            let names = if symbols == self.symbols() { self.names } else { DIGITS };
            Ok(Self { length: length as u8, symbols: symbols as u8, names, ..self })
        }
    }

    /// Changes the number of guesses allowed.
    pub fn with_attempts(self, attempts: u32) -> Result<Self, RulesError> {
        match attempts {
            0 => Err(RulesError::NoAttempts),
            _ => Ok(Self { attempts, ..self }),
        }
    }

    /// Lets a secret start with 0.
    pub fn with_leading_zero(self) -> Self {
        Self { leading_zero: true, ..self }
    }

    /// Hard mode: every guess must be one that could be the secret, given the turns before it.
    /// Advice, reviews and strategies then choose only among those.
    pub fn with_consistent_guesses(self) -> Self {
        Self { consistent: true, ..self }
    }

    /// Whether every guess must be one that could be the secret.
    pub fn is_consistent(&self) -> bool {
        self.consistent
    }

    /// The number of symbols in a code.
    pub fn length(&self) -> u32 {
        self.length.into()
    }

    /// The number of symbols to choose from.
    pub fn symbols(&self) -> u32 {
        self.symbols.into()
    }

    /// Whether a code may hold a symbol twice.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whether a secret may start with 0.
    pub fn leading_zero(&self) -> bool {
        self.leading_zero
    }

    /// The guesses allowed.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// The digits that serve as symbols, lowest first.
    pub fn digits(&self) -> std::ops::RangeInclusive<u8> {
        let first = u8::from(self.repeats && usize::from(self.symbols) < MAX_SYMBOLS);
        first..=first + self.symbols - 1
    }

    /// Reads a guess. Brackets round it, and any usual separator between its symbols, are ignored.
    /// Colours may be named, if the alphabet has their initials.
    pub fn guess(&self, text: &str) -> Result<Code, CodeError> {
        self.guess_in(text, &mut super::Palette::default())
    }

    /// Reads a guess that is spelt in symbols, in plain text.
    pub(super) fn spelt(&self, text: &str) -> Result<Code, CodeError> {
        // NumPy writes a digit as `3.` or `3.0`.
        let symbols = typed::items(text).flat_map(|item| match item.split_once('.') {
            Some((digit, "" | "0")) if digit.len() == 1 => digit.chars(),
            _ => item.chars(),
        });
        // A list needs four items to be parted by dashes, but a guess is never a date.
        let has_dashes = matches!(text.trim().as_bytes(), [_, b'-', _, b'-', _]);
        let digits = symbols
            .filter(|&name| !(has_dashes && name == '-'))
            .map(|name| self.digit_named(name).ok_or_else(|| self.foreign(name)))
            .collect::<Result<Vec<u8>, CodeError>>()?;
        self.check_guess(&digits)?;
        Ok(Code::new(&digits, self.names))
    }

    /// Reads a secret: a guess that also keeps the rule on leading zeros.
    pub fn secret(&self, text: &str) -> Result<Code, CodeError> {
        let code = self.guess(text)?;
        self.check_secret(&code)?;
        Ok(code)
    }

    /// A secret, each equally likely: a number of the right length is drawn until its digits keep
    /// the rules. For Bulls and Cows that is 1000 to 9999, until the digits all differ.
    pub fn draw(&self, random: &mut Random) -> Code {
        let base = u64::from(self.symbols);
        let end = base.pow(self.length());
        let start = if self.leading_zero { 0 } else { end / base };
        loop {
            let mut number = start + random.below(end - start);
            let mut digits = vec![*self.digits().start(); self.length.into()];
            for digit in digits.iter_mut().rev() {
                *digit += (number % base) as u8;
                number /= base;
            }
            if self.check_guess(&digits).is_ok() {
                return Code::new(&digits, self.names);
            }
        }
    }

    pub(super) fn may_start_with(&self, digit: u8) -> bool {
        self.leading_zero || digit != 0
    }

    pub(super) fn check_secret(&self, code: &Code) -> Result<(), CodeError> {
        self.check_guess(code.digits())?;
        if !self.may_start_with(code.digits()[0]) {
            return Err(CodeError::LeadingZero);
        }
        Ok(())
    }

    /// In hard mode, refuses a guess that cannot be the secret.
    pub(super) fn check_consistent(&self, guess: &Code, turns: &[Turn]) -> Result<(), CodeError> {
        if !self.consistent {
            return Ok(());
        }
        if !self.may_start_with(guess.digits()[0]) {
            return Err(CodeError::GuessStartsWithZero);
        }
        (1..).zip(turns).find(|(_, turn)| !turn.allows(guess)).map_or(Ok(()), |(number, &turn)| {
            Err(CodeError::Inconsistent { number, turn, would_get: guess.feedback(&turn.guess()) })
        })
    }

    pub(super) fn check_guess(&self, digits: &[u8]) -> Result<(), CodeError> {
        if let Some(digit) = digits.iter().find(|digit| !self.digits().contains(digit)) {
            return Err(self.foreign(char::from(b'0' + digit)));
        }
        let (expected, found) = (self.length.into(), digits.len());
        if found != expected {
            return Err(CodeError::Length { expected, found });
        }
        match (1..found).find(|&at| !self.repeats && digits[..at].contains(&digits[at])) {
            Some(at) if self.is_renamed() => {
                Err(CodeError::RepeatedSymbol(self.names[usize::from(digits[at])].into()))
            }
            Some(at) => Err(CodeError::Repeated(digits[at])),
            None => Ok(()),
        }
    }

    fn foreign(&self, found: char) -> CodeError {
        if self.is_renamed() {
            return CodeError::NotInAlphabet { found, alphabet: self.alphabet() };
        }
        let (first, last) = self.digits().into_inner();
        CodeError::Character { found, allowed: format!("{first} to {last}") }
    }
}
