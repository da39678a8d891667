//! Pencil marks: what is known to be true of a code, and what is known to be false.

use std::ops::{BitAnd, BitOr};

use crate::code::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules};

/// Statements of one [`Aspect`]: a row of ten bits for each symbol.
pub type Statements = u128;

/// Each number of a feedback counts the true statements of one aspect that the guess makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// Bit `n` of a row says that the code holds the symbol more than `n` times.
    Symbols,
    /// Bit `n` of a row says that the symbol is at place `n`.
    Places,
}

impl Aspect {
    pub const BOTH: [Self; 2] = [Self::Symbols, Self::Places];
}

const FIRST_COLUMN: Statements = ((1 << (MAX_LENGTH * MAX_SYMBOLS)) - 1) / ((1 << MAX_LENGTH) - 1);

pub const fn bit(symbol: u8, at: usize) -> Statements {
    1 << (MAX_LENGTH * symbol as usize + at)
}

/// The lowest `count` bits of a symbol's row.
pub const fn lowest(symbol: u8, count: u32) -> Statements {
    ((1 << count) - 1) << (MAX_LENGTH * symbol as usize)
}

pub const fn row(symbol: u8) -> Statements {
    lowest(symbol, MAX_LENGTH as u32)
}

pub const fn column(at: usize) -> Statements {
    FIRST_COLUMN << at
}

pub const fn row_of(set: Statements, symbol: u8) -> u16 {
    (set >> (MAX_LENGTH * symbol as usize)) as u16 & ((1 << MAX_LENGTH) - 1)
}

/// Each statement of a set, alone.
pub fn each(mut set: Statements) -> impl Iterator<Item = Statements> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Statements that are known to be true, and known to be false, by aspect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PencilMarks {
    yes: [Statements; 2],
    no: [Statements; 2],
}

impl PencilMarks {
    pub const NONE: Self = Self { yes: [0; 2], no: [0; 2] };

    pub fn affirming(aspect: Aspect, set: Statements) -> Self {
        let mut marks = Self::NONE;
        marks.yes[aspect as usize] = set;
        marks
    }

    pub fn denying(aspect: Aspect, set: Statements) -> Self {
        Self::affirming(aspect, set).negated()
    }

    /// What the rules alone say. A statement about a symbol or place that they lack is false.
    pub fn of_rules(rules: Rules) -> Self {
        let rows = |count| rules.digits().fold(0, |set, symbol| set | lowest(symbol, count));
        let copies = if rules.repeats() { rules.length() } else { 1 };
        let leading_zero = if rules.leading_zero() { 0 } else { bit(0, 0) };
        Self { yes: [0; 2], no: [!rows(copies), !rows(rules.length()) | leading_zero] }
    }

    /// Everything about one code.
    pub fn of_code(code: &Code) -> Self {
        let (mut symbols, mut places) = (0, 0);
        for (at, &symbol) in code.digits().iter().enumerate() {
            symbols |= bit(symbol, row_of(symbols, symbol).trailing_ones() as usize);
            places |= bit(symbol, at);
        }
        Self { yes: [symbols, places], no: [!symbols, !places] }
    }

    /// A player's marks, as words: `+4` is in the code, `-7` is out, `+4@0` is first and `-6@0` is
    /// not. A word that is none of these under the rules marks nothing.
    pub fn read(rules: Rules, text: &str) -> Self {
        let mark = |word: &str| {
            let mut chars = word.chars();
            let (sign, name) = (chars.next()?, chars.next()?);
            let symbol = rules.digits().find(|&symbol| rules.name_of(symbol) == name)?;
            let affirmed = match (chars.next(), chars.next().and_then(|at| at.to_digit(10))) {
                (None, _) => Self::affirming(Aspect::Symbols, bit(symbol, 0)),
                (Some('@'), Some(at)) if at < rules.length() => {
                    Self::affirming(Aspect::Places, bit(symbol, at as usize))
                }
                _ => return None,
            };
            match sign {
                '+' => Some(affirmed),
                '-' => Some(affirmed.negated()),
                _ => None,
            }
        };
        text.split(' ').filter_map(mark).fold(Self::NONE, BitOr::bitor)
    }

    /// All that a player sees in these marks: also the rules, and the one symbol left for a place.
    pub fn propagated(self, rules: Rules) -> Self {
        let known = Self::of_rules(rules).and(self);
        let left =
            (0..rules.length() as usize).map(|at| column(at) & known.possible(Aspect::Places));
        let singles = left.filter(|left| left.is_power_of_two()).fold(0, BitOr::bitor);
        known.and(Self::affirming(Aspect::Places, singles))
    }

    /// What all of some codes agree on.
    pub fn common_to(codes: &[Code]) -> Self {
        codes.iter().map(Self::of_code).reduce(BitAnd::bitand).unwrap_or(Self::NONE)
    }

    pub fn yes(&self, aspect: Aspect) -> Statements {
        self.yes[aspect as usize]
    }

    pub fn no(&self, aspect: Aspect) -> Statements {
        self.no[aspect as usize]
    }

    pub fn possible(&self, aspect: Aspect) -> Statements {
        !self.no(aspect)
    }

    pub fn open(&self, aspect: Aspect) -> Statements {
        !(self.yes(aspect) | self.no(aspect))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn negated(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// Set difference: the marks that are not in `known`.
    pub fn beyond(self, known: Self) -> Self {
        self & Self { yes: known.yes.map(|set| !set), no: known.no.map(|set| !set) }
    }

    /// Only those about these statements.
    pub fn about(self, aspect: Aspect, set: Statements) -> Self {
        self & (Self::affirming(aspect, set) | Self::denying(aspect, set))
    }

    /// Only the facts: nothing about a second or later copy of a symbol.
    pub fn facts(self) -> Self {
        self.about(Aspect::Symbols, column(0)) | self.about(Aspect::Places, Statements::MAX)
    }

    /// Each mark alone, those about symbols first.
    pub fn each(self) -> impl Iterator<Item = Self> {
        Aspect::BOTH.into_iter().flat_map(move |aspect| {
            let marked = self.yes(aspect) | self.no(aspect);
            each(marked).map(move |statement| self.about(aspect, statement))
        })
    }

    /// Adds `learnt`, and propagates the constraints that need no explanation: a place holds one
    /// symbol, a symbol that has a place is in the code, and a symbol has no more places than
    /// copies.
    pub fn and(self, learnt: Self) -> Self {
        let Self { yes: [mut present, at], no: [mut absent, mut not_at] } = self | learnt;
        for cell in each(learnt.yes(Aspect::Places)) {
            not_at |= column(cell.trailing_zeros() as usize % MAX_LENGTH) & !cell;
        }
        let mut touched = learnt.yes[0] | learnt.yes[1] | learnt.no[0];
        while touched != 0 {
            let symbol = (touched.trailing_zeros() as usize / MAX_LENGTH) as u8;
            let placed = row_of(at, symbol).count_ones();
            let least = placed.max(u16::BITS - row_of(present, symbol).leading_zeros());
            let most = row_of(!absent, symbol).trailing_ones();
            present |= lowest(symbol, least);
            absent |= row(symbol) & !lowest(symbol, most);
            not_at |= if placed >= most { row(symbol) & !at } else { 0 };
            touched &= !row(symbol);
        }
        Self { yes: [present, at], no: [absent, not_at] }
    }

    /// These marks, without any that propagation derives from the others and from `known`.
    pub fn worth_saying(self, known: Self) -> Self {
        let placed = Self::affirming(Aspect::Places, self.yes(Aspect::Places));
        let symbols = self.about(Aspect::Symbols, Statements::MAX).beyond(known.and(placed));
        (placed | symbols | self.beyond(known.and(placed | symbols))).beyond(known)
    }
}

impl BitOr for PencilMarks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let either = |a: [Statements; 2], b: [Statements; 2]| [a[0] | b[0], a[1] | b[1]];
        Self { yes: either(self.yes, other.yes), no: either(self.no, other.no) }
    }
}

impl BitAnd for PencilMarks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        let both = |a: [Statements; 2], b: [Statements; 2]| [a[0] & b[0], a[1] & b[1]];
        Self { yes: both(self.yes, other.yes), no: both(self.no, other.no) }
    }
}
