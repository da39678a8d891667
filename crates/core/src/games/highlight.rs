//! The parts of a board that a hint speaks of, so that it can be followed without being read.

use serde::Serialize;

use crate::code::reasoning::{
    ArgumentLine, Aspect, Contradiction, PencilMarks, Technique, column, row,
};
use crate::code::{Deduction, Hint, Rules};

/// What to light up. It gives away no more than the hint's words do.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Highlight {
    /// The values of tiles, or the symbols of a code.
    pub values: Vec<String>,
    /// Whether the values, with any operator after the first, are a move to make now.
    pub is_move: bool,
    pub operator: Option<char>,
    /// Turns or clues, counted from 1.
    pub turns: Vec<usize>,
    /// Places in a code, or where a move starts among tiles that keep their order. Counted from 0.
    pub places: Vec<usize>,
    #[cfg_attr(feature = "typescript", tsify(type = "\"undo\" | \"claim\" | null"))]
    pub button: Option<&'static str>,
}

impl Highlight {
    /// The symbols and the places that some marks are about, and a bitset of turns.
    pub fn of_marks(rules: Rules, marks: PencilMarks, turns: u128) -> Self {
        let about = |aspect| marks.yes(aspect) | marks.no(aspect);
        let (symbols, places) = (about(Aspect::Symbols), about(Aspect::Places));
        let mut highlight = Self::default();
        for symbol in rules.digits() {
            if (symbols | places) & row(symbol) != 0 {
                highlight.values.push(rules.name_of(symbol).into());
            }
        }
        for at in 0..u128::BITS as usize {
            if at < rules.length() as usize && places & column(at) != 0 {
                highlight.places.push(at);
            }
            if turns >> at & 1 == 1 {
                highlight.turns.push(at + 1);
            }
        }
        highlight
    }

    /// A hint in a code game, after this many `turns`.
    pub fn of_code_hint(hint: &Hint, turns: usize) -> Self {
        let mut highlight = Self::default();
        match hint {
            Hint::Remaining(_) => {}
            Hint::Contradicts { number, .. } => highlight.turns = vec![*number, turns],
            Hint::Guess(advice) => {
                highlight.is_move = true;
                for symbol in advice.suggestion().to_string().chars() {
                    highlight.values.push(symbol.into());
                }
            }
            Hint::Deduction(step) => return Self::of_marks(step.rules, step.learnt, cited(step)),
        }
        highlight
    }

    /// What a line of reasoning shows, and the clues that it cites.
    pub fn of_line(rules: Rules, line: &ArgumentLine) -> Self {
        let turns = match line {
            ArgumentLine::Step(step) => cited(step),
            ArgumentLine::Refutation(refutation) => {
                let broken = match refutation.contradiction {
                    Contradiction::Clue { clue, .. } => turn_bit(clue.number),
                    _ => 0,
                };
                refutation.steps.iter().fold(broken, |all, step| all | cited(step))
            }
        };
        Self::of_marks(rules, line.learnt(), turns)
    }
}

/// The turns that a step cites, as a bitset.
fn cited(step: &Deduction) -> u128 {
    match step.technique {
        Technique::Otherwise(turns) => turns,
        _ => turn_bit(step.clues[0].number) | turn_bit(step.clues[1].number),
    }
}

/// A clue that a step does not need has the number 0, and no bit.
fn turn_bit(number: usize) -> u128 {
    1u128.checked_shl((number as u32).wrapping_sub(1)).unwrap_or(0)
}
