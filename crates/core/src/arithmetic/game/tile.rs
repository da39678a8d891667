//! The numbers on the table, each with how it was made.

use crate::arithmetic::check::Instruction;
use crate::arithmetic::{Fraction, Operator, Solution, Step};

#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub value: Fraction,
    /// The player's expression, rearranged wherever a step was negative, so that it makes the
    /// absolute value. That is the form in which the solver compares solutions.
    pub working: Solution,
}

impl Tile {
    pub fn dealt(value: Fraction) -> Self {
        Self { value, working: Solution::number(value) }
    }

    /// `self operator right`, which the checker has found to be legal.
    pub fn join(self, operator: Operator, right: Self) -> Self {
        let value = self.value.apply(operator, right.value).expect("a legal step");
        let (a, b) = (self.working, right.working);
        let gives = |a: &Solution, operator, b: &Solution| {
            a.value().apply(operator, b.value()) == Some(value.abs())
        };
        let working = if gives(&a, operator, &b) {
            a.join(operator, b)
        } else if gives(&a, Operator::Add, &b) {
            a.join(Operator::Add, b)
        } else if gives(&a, Operator::Subtract, &b) {
            a.join(Operator::Subtract, b)
        } else {
            b.join(Operator::Subtract, a)
        };
        Self { value, working }
    }
}

/// The steps of a move that the checker has accepted, and the tiles that it leaves.
pub(super) fn perform(instructions: &[Instruction], tiles: &[Tile]) -> (Vec<Step>, Vec<Tile>) {
    let mut table: Vec<Option<Tile>> = tiles.iter().cloned().map(Some).collect();
    let (mut held, mut steps) = (Vec::<Tile>::new(), Vec::new());
    for &instruction in instructions {
        let mut last = || held.pop().expect("the reader gives each action its operands");
        let made = match instruction {
            Instruction::Push(at) => table[at].take(),
            Instruction::Negate => {
                Some(last()).map(|tile| Tile { value: tile.value.negated(), ..tile })
            }
            Instruction::Apply(operator) => {
                let (right, left) = (last(), last());
                steps.extend(Step::new(left.value, operator, right.value));
                Some(left.join(operator, right))
            }
            Instruction::Store => {
                table.push(Some(last()));
                None
            }
        };
        held.extend(made);
    }
    (steps, table.into_iter().flatten().collect())
}
