//! Other names for the symbols of a code, such as colours' initials.

use super::feedback::MAX_SYMBOLS;
use super::{Rules, RulesError};
use crate::typed;

/// How each digit is written, in ASCII.
pub(super) type Names = [u8; MAX_SYMBOLS];

pub(super) const DIGITS: Names = *b"0123456789";

/// Reads 2 to 10 different letters or digits, or a range such as `1-9`.
/// A letter's case is kept, but tells no two apart.
pub(crate) fn read_alphabet(text: &str) -> Result<String, RulesError> {
    let mut alphabet = String::new();
    let names = |item: &str| match *item.as_bytes() {
        [first, b'-', last] if first < last => (first..=last).map(char::from).collect(),
        _ => item.to_owned(),
    };
    for name in typed::items(&typed::plain(text)).map(names).collect::<String>().chars() {
        if !name.is_ascii_alphanumeric() {
            return Err(RulesError::NotASymbol(name));
        } else if alphabet.chars().any(|other| other.eq_ignore_ascii_case(&name)) {
            return Err(RulesError::SymbolTwice(name));
        }
        alphabet.push(name);
    }
    match alphabet.len() {
        2..=MAX_SYMBOLS => Ok(alphabet),
        symbols => Err(RulesError::Symbols(symbols as u32)),
    }
}

impl Rules {
    /// Names the symbols, and so sets their number: `"rgbycm"` or `"123456789"`. They are letters,
    /// which are read in either case, or digits. Any but `0` may start a secret.
    pub fn with_alphabet(self, alphabet: &str) -> Result<Self, RulesError> {
        let mut alphabet = read_alphabet(alphabet)?.into_bytes();
        let mut rules = self.with_size(self.length(), alphabet.len() as u32)?;
        // The rule on leading zeros is about the lowest symbol, so a 0 must be that one.
        match alphabet.iter().position(|&name| name == b'0') {
            Some(zero) if !self.repeats() => alphabet[..=zero].rotate_right(1),
            _ => rules = rules.with_leading_zero(),
        }
        rules.names = DIGITS;
        for (digit, name) in rules.digits().zip(alphabet) {
            rules.names[usize::from(digit)] = name;
        }
        Ok(rules)
    }

    /// The symbols as they are written, lowest first.
    pub fn alphabet(&self) -> String {
        self.digits().map(|digit| self.name_of(digit)).collect()
    }

    pub(crate) fn name_of(&self, digit: u8) -> char {
        self.names[usize::from(digit)].into()
    }

    /// Whether the symbols are other than the usual digits.
    pub(crate) fn is_renamed(&self) -> bool {
        self.names != DIGITS
    }

    pub(super) fn digit_named(&self, name: char) -> Option<u8> {
        let is_named =
            |&digit: &u8| name.eq_ignore_ascii_case(&self.names[usize::from(digit)].into());
        self.digits().find(is_named)
    }
}
