//! The numbers on the table, each with how it was made.

use crate::arithmetic::check::Instruction;
use crate::arithmetic::{BOUND, Fraction, Numeral, Operation, Operator, Position, Solution, Step};
use crate::sorting::sort_by;

#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub value: Fraction,
    /// The player's expression. In the plain game it is rearranged wherever a step was negative, so
    /// that it makes the absolute value. That is the form in which the solver compares solutions.
    pub working: Solution,
    /// Where its first card was dealt.
    place: usize,
    /// Whether it is made of dealt digits alone.
    pub joins: bool,
}

impl Tile {
    pub fn dealt((place, card): (usize, Numeral)) -> Self {
        Self { value: card.value, working: Solution::of(card), place, joins: card.value.is_digit() }
    }

    /// A step that the checker has found to be legal, and the tile that it makes, unless that is too
    /// large to play on.
    pub fn join(
        self,
        operation: Operation,
        right: Self,
        position: &Position,
    ) -> Option<(Step, Self)> {
        let step = Step::of(position.numeral(self.value), operation, right.value)?;
        let value = step.result();
        // Inside a move, as in 13!/12!, a whole number may be as large as a product of two tiles.
        let bound = if value.denominator() == 1 { BOUND * BOUND } else { BOUND };
        if !position.rules().house_rules().is_empty() && !value.is_within(bound) {
            return None;
        }
        let (a, b) = (self.working, right.working);
        let gives = |a: &Solution, operator, b: &Solution| {
            a.value().apply(operator, b.value()) == Some(value.abs())
        };
        let working = if position.plain().is_none() || gives(&a, step.operator(), &b) {
            a.then(operation, b)
        } else if gives(&a, Operator::Add, &b) {
            a.join(Operator::Add, b)
        } else if gives(&a, Operator::Subtract, &b) {
            a.join(Operator::Subtract, b)
        } else {
            b.join(Operator::Subtract, a)
        };
        Some((
            step,
            Self { value, working, place: self.place, joins: operation == Operation::Join },
        ))
    }

    fn negated(self) -> Self {
        Self { value: self.value.negated(), joins: false, ..self }
    }
}

/// The steps of a move that the checker has accepted and the tiles that it leaves, unless it makes
/// a value that is too large.
pub(super) fn perform(
    instructions: &[Instruction],
    tiles: &[Tile],
    position: &Position,
) -> Option<(Vec<Step>, Vec<Tile>)> {
    let mut table: Vec<Option<Tile>> = tiles.iter().cloned().map(Some).collect();
    let (mut held, mut steps) = (Vec::<Tile>::new(), Vec::new());
    for &instruction in instructions {
        let mut last = || held.pop().expect("the reader gives each action its operands");
        let made = match instruction {
            Instruction::Push(at) => table[at].take(),
            Instruction::Negate => Some(last().negated()),
            Instruction::Apply(operation) => {
                let right = last();
                let left = if operation.is_unary() { right.clone() } else { last() };
                let (step, made) = left.join(operation, right, position)?;
                steps.push(step);
                Some(made)
            }
            Instruction::Store => {
                table.push(Some(last()));
                None
            }
        };
        held.extend(made);
    }
    let mut left: Vec<Tile> = table.into_iter().flatten().collect();
    if position.rules().is_in_order() {
        sort_by(&mut left, |tile| tile.place);
    }
    let is_bounded = !position.rules().house_rules().is_empty();
    left.iter().all(|tile| !is_bounded || tile.value.is_within(BOUND)).then_some((steps, left))
}
