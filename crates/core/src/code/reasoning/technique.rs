//! The named techniques. Each is sound (true of any code that fits its clues) and monotone (more
//! marks never give fewer conclusions), so the order in which they are applied does not change the
//! fixed point.

use super::marks::Aspect::{self, Places, Symbols};
use super::marks::{PencilMarks, Statements, column, lowest, row, row_of};
use crate::code::{Code, MAX_LENGTH, Turn};

/// A turn, as the statements that its guess makes and how many of them are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Counted from 1.
    pub number: usize,
    pub guess: Option<Code>,
    sets: [Statements; 2],
    counts: [u8; 2],
}

impl Clue {
    /// Stands in for a clue that a step does not need. It makes no statements.
    pub const NONE: Self = Self { number: 0, guess: None, sets: [0; 2], counts: [0; 2] };

    pub fn new(number: usize, turn: &Turn) -> Self {
        let (marks, feedback) = (PencilMarks::of_code(&turn.guess()), turn.feedback());
        Self {
            number,
            guess: Some(turn.guess()),
            sets: Aspect::BOTH.map(|aspect| marks.yes(aspect)),
            counts: [feedback.in_place() + feedback.out_of_place(), feedback.in_place()],
        }
    }

    pub fn set(&self, aspect: Aspect) -> Statements {
        self.sets[aspect as usize]
    }

    pub fn count(&self, aspect: Aspect) -> i32 {
        self.counts[aspect as usize].into()
    }

    pub fn has_none_misplaced(&self) -> bool {
        self.count(Symbols) == self.count(Places)
    }
}

/// A kind of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// What is known of a clue leaves its count only one way to come out.
    Counting(Aspect),
    /// This symbol has just as many places left as it needs.
    OnlyPlace(u8),
    /// This place has one symbol left.
    OnlySymbol(u8),
    /// This symbol has no place left, or none for another copy.
    NoPlace(u8),
    /// Counting, on the symbols that up to two clues leave for the rest of the code.
    Rest,
    /// In a clue with nothing out of place, this symbol is in its place or unmatched.
    NoneMisplaced(u8),
    /// So where symbols do not repeat, none of them is anywhere else.
    NowhereElse,
    /// Two guesses differ in one statement, and their counts differ.
    OneApart(Aspect),
    /// The other clue limits how many shared statements are true, so all that only the first clue
    /// makes are true.
    AtMost(Aspect),
    /// The first clue needs so many of the shared statements that all that only the other clue
    /// makes are false.
    AtLeast(Aspect),
    /// No technique applies: every code was tried against the clues in this bitset.
    Otherwise(u128),
}

/// A technique, with the clues that it is applied to.
#[derive(Clone, Copy)]
pub struct Application<'a> {
    pub technique: Technique,
    pub one: &'a Clue,
    pub other: &'a Clue,
}

pub fn size(set: Statements) -> i32 {
    set.count_ones() as i32
}

impl Application<'_> {
    /// What it adds to the marks of a code of this length.
    #[inline(always)]
    pub fn apply(&self, marks: &PencilMarks, length: i32) -> PencilMarks {
        let Self { one, other, .. } = *self;
        let left = |symbol| row_of(marks.possible(Places), symbol).count_ones();
        let needed = |symbol| row_of(marks.yes(Symbols), symbol).count_ones();
        let affirm =
            |aspect, set: Statements| PencilMarks::affirming(aspect, set & marks.open(aspect));
        let deny = |aspect, set: Statements| PencilMarks::denying(aspect, set & marks.open(aspect));
        let apart =
            |aspect| (one.set(aspect) & !other.set(aspect), other.set(aspect) & !one.set(aspect));
        // Whether the first clue's count exceeds the other's by the most that the marks allow.
        let leads_fully = |aspect| {
            let (ours, theirs) = apart(aspect);
            one.count(aspect) - other.count(aspect)
                == size(ours & marks.possible(aspect)) - size(theirs & marks.yes(aspect))
        };
        match self.technique {
            Technique::Counting(aspect) => {
                counted(marks, aspect, one.set(aspect), one.count(aspect))
            }
            Technique::OnlyPlace(symbol) if needed(symbol) == left(symbol) => {
                affirm(Places, row(symbol))
            }
            Technique::OnlySymbol(place) => counted(marks, Places, column(place.into()), 1),
            Technique::NoPlace(symbol) => {
                deny(Symbols, row(symbol) & !lowest(symbol, left(symbol)))
            }
            Technique::Rest
                if one.set(Symbols) & other.set(Symbols) & marks.possible(Symbols) == 0 =>
            {
                let rest = !(one.set(Symbols) | other.set(Symbols));
                counted(marks, Symbols, rest, length - one.count(Symbols) - other.count(Symbols))
            }
            Technique::NoneMisplaced(symbol) => {
                let guessed = one.set(Places) & row(symbol);
                let (all, left) = (size(guessed), size(guessed & marks.possible(Places)));
                match left > 0 && needed(symbol) as i32 >= left && marks.open(Places) & guessed != 0
                {
                    true => affirm(Places, guessed),
                    false if left < all => {
                        deny(Symbols, row(symbol) & !lowest(symbol, left as u32))
                    }
                    false => PencilMarks::NONE,
                }
            }
            // Each symbol has one bit in the first column, which this spreads along its row.
            Technique::NowhereElse => deny(Places, (one.set(Symbols) * row(0)) & !one.set(Places)),
            Technique::OneApart(aspect) => match apart(aspect) {
                (ours, theirs) if one.count(aspect) > other.count(aspect) && size(ours) == 1 => {
                    affirm(aspect, ours) | deny(aspect, theirs)
                }
                _ => PencilMarks::NONE,
            },
            Technique::AtMost(aspect) if leads_fully(aspect) => affirm(aspect, apart(aspect).0),
            Technique::AtLeast(aspect) if leads_fully(aspect) => deny(aspect, apart(aspect).1),
            _ => PencilMarks::NONE,
        }
    }
}

/// What follows if `count` of a set's statements are true.
#[inline(always)]
fn counted(marks: &PencilMarks, aspect: Aspect, set: Statements, count: i32) -> PencilMarks {
    let open = set & marks.open(aspect);
    if open == 0 {
        return PencilMarks::NONE;
    }
    let lacking = count - size(set & marks.yes(aspect));
    let spare = size(open) - lacking;
    if aspect == Places {
        return match (lacking, spare) {
            (0, _) => PencilMarks::denying(aspect, open),
            (_, 0) => PencilMarks::affirming(aspect, open),
            _ => PencilMarks::NONE,
        };
    }
    // The copies of a symbol are ordered: a second implies a first. A copy is needed if denying it,
    // and so all later copies, would deny more than `spare`. It is impossible if affirming it, and
    // so all earlier copies, would affirm more than `lacking`.
    let has_above = |set: Statements| set & (set >> 1) & !column(MAX_LENGTH - 1);
    let has_below = |set: Statements| set & (set << 1) & !column(0);
    match peeled(open, spare, has_above) {
        0 => PencilMarks::denying(aspect, peeled(open, lacking, has_below)),
        needed => PencilMarks::affirming(aspect, needed),
    }
}

/// Applies `peel` so many times, or until the set is empty.
#[inline(always)]
fn peeled(mut set: Statements, times: i32, peel: impl Fn(Statements) -> Statements) -> Statements {
    for _ in 0..times {
        set = peel(set);
        if set == 0 {
            break;
        }
    }
    set
}
