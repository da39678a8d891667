//! Expressions as trees, each with its cost and its *form*.
//!
//! Two trees have the same form if they differ only in the order and grouping of the terms of a
//! sum or the factors of a product, or by swapping equal cards. A form is known by a 64-bit hash
//! that is blind to exactly those differences.

use super::ratio::{Int, Ratio};
use crate::arithmetic::solution::brackets;
use crate::arithmetic::{Fraction, Operator, Solution};
use crate::random::mix;

/// A tree's place in [`Trees`].
pub(super) type Index = u32;

/// What makes a solution less simple. Each weight outweighs any total of those below it.
pub(super) mod cost {
    use super::{Operator, brackets};

    pub const CARD: u32 = 1 << 24;
    pub const FRACTION: u32 = 1 << 16;
    const BRACKETS: u32 = 1 << 8;
    /// For `+ - * /`.
    const OPERATOR: [u32; 4] = [0, 1, 1, 3];

    /// That of an operator and its brackets, given the last operators of its two sides.
    #[inline]
    pub fn of_step(left: Option<Operator>, operator: Operator, right: Option<Operator>) -> u32 {
        let [left, right] = brackets(left, operator, right).map(u32::from);
        OPERATOR[operator as usize] + (left + right) * BRACKETS
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tree<I> {
    pub value: Ratio<I>,
    /// The last step, unless the tree is one card.
    pub join: Option<(Index, Operator, Index)>,
    pub cost: u32,
    pub form: u64,
    /// The forms of the terms of its outermost sum or product, added up on each side: those added
    /// or multiplied, then those subtracted or divided by. Adding is what forgets their order.
    sides: [u64; 2],
}

impl<I: Int> Tree<I> {
    fn operator(&self) -> Option<Operator> {
        self.join.map(|(_, operator, _)| operator)
    }

    /// What it brings to the two sides of a sum (`additive`) or of a product. A form leaves out
    /// the sign of its value, so that `(a-b)*(c-d)` is `(b-a)*(d-c)`; a sum puts the sign back.
    fn sides_in(&self, additive: bool) -> [u64; 2] {
        match self.operator() {
            Some(operator) if operator.is_additive() == additive => self.sides,
            _ if additive && self.value.top.is_negative() => [0, self.form],
            _ => [self.form, 0],
        }
    }
}

/// Trees that share their branches. A branch always comes before any tree that holds it.
pub(super) struct Trees<I>(pub Vec<Tree<I>>);

impl<I> std::ops::Index<Index> for Trees<I> {
    type Output = Tree<I>;

    fn index(&self, at: Index) -> &Tree<I> {
        &self.0[at as usize]
    }
}

impl<I: Int> Trees<I> {
    pub fn with_capacity(trees: usize) -> Self {
        Self(Vec::with_capacity(trees))
    }

    pub fn plant(&mut self, tree: Tree<I>) -> Index {
        self.0.push(tree);
        self.0.len() as Index - 1
    }

    pub fn plant_card(&mut self, card: Fraction) -> Index {
        let form = mix(mix(!card.numerator().abs() as u64) ^ card.denominator() as u64);
        self.plant(Tree {
            value: Ratio::new(card),
            join: None,
            cost: cost::CARD,
            form,
            sides: [0; 2],
        })
    }

    pub fn plant_solution(&mut self, solution: &Solution) -> Index {
        let Some((left, operator, right)) = solution.parts() else {
            return self.plant_card(solution.value());
        };
        let (left, right) = (self.plant_solution(left), self.plant_solution(right));
        self.plant(self.join(left, operator, right))
    }

    /// The tree `left operator right`.
    #[inline]
    pub fn join(&self, left: Index, operator: Operator, right: Index) -> Tree<I> {
        let (a, b, additive) = (&self[left], &self[right], operator.is_additive());
        let value = a.value.apply(operator, b.value);
        let ([ours, our_inverse], mut theirs) = (a.sides_in(additive), b.sides_in(additive));
        if operator.inverts() {
            theirs.reverse();
        }
        let sides = [ours.wrapping_add(theirs[0]), our_inverse.wrapping_add(theirs[1])];
        let flip = usize::from(additive && value.top.is_negative());
        let form = mix(mix(sides[flip] ^ u64::from(additive)).wrapping_add(sides[1 - flip]));
        let step_cost = cost::of_step(a.operator(), operator, b.operator())
            + u32::from(!value.is_whole()) * cost::FRACTION;
        Tree {
            value,
            join: Some((left, operator, right)),
            cost: a.cost + b.cost + step_cost,
            form,
            sides,
        }
    }

    pub fn solution(&self, at: Index) -> Solution {
        match self[at].join {
            Some((left, operator, right)) => {
                self.solution(left).join(operator, self.solution(right))
            }
            None => Solution::number(self[at].value.reduced()),
        }
    }
}
