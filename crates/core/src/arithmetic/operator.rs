//! The four operators, and sets of them.

use std::fmt;
use std::str::FromStr;

use super::PuzzleError;
use fourfold_words::Style;

use crate::notation::{Notation, Sink};
use crate::typed;

/// One of `+ - * /`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
}

impl Operator {
    pub(super) const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The operator that an ASCII symbol stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '+' => Some(Self::Add),
            '-' => Some(Self::Subtract),
            '*' => Some(Self::Multiply),
            '/' => Some(Self::Divide),
            _ => None,
        }
    }

    /// The operator that a symbol stands for, in any of the ways that people write it.
    pub(crate) fn from_written(symbol: char) -> Option<Self> {
        match symbol {
            '➕' | '﹢' => Some(Self::Add),
            '−' | '–' | '—' | '‐' | '‑' | '‒' | '﹣' | '➖' => Some(Self::Subtract),
            'x' | 'X' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' => {
                Some(Self::Multiply)
            }
            '÷' | ':' | '∶' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => Self::from_symbol(symbol),
        }
    }

    /// Its ASCII symbol.
    pub fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
        }
    }

    /// Whether it is `+` or `-`, which bind less tightly than the other two.
    pub(super) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// Whether it is `-` or `/`, for which the order of the operands matters.
    pub(super) fn inverts(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.symbol())
    }
}

impl Notation for Operator {
    fn write(&self, sink: &mut dyn Sink) {
        sink.put(Style::Operator, self);
    }
}

/// A set of operators that is not empty, written as their symbols: `"+-"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operators(u8);

impl Operators {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    pub(super) const ADDITIVE: Self = Self(0b0011);

    /// Whether the set holds `operator`.
    pub fn contains(self, operator: Operator) -> bool {
        self.0 >> operator as u8 & 1 == 1
    }

    /// Its members, in the order `+ - * /`.
    pub fn iter(self) -> impl Iterator<Item = Operator> {
        Operator::ALL.into_iter().filter(move |&operator| self.contains(operator))
    }
}

impl FromStr for Operators {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut bits = 0;
        for symbol in typed::items(&typed::plain(text)).flat_map(str::chars) {
            let operator =
                Operator::from_written(symbol).ok_or(PuzzleError::NotAnOperator(symbol))?;
            bits |= 1 << operator as u8;
        }
        if bits == 0 { Err(PuzzleError::NoOperators) } else { Ok(Self(bits)) }
    }
}

impl fmt::Display for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|operator| operator.fmt(f))
    }
}
