//! Expression trees, each with its cost and the hash of its *canonical form*.
//!
//! Two trees have the same canonical form if they differ only by commutativity and associativity
//! (the order and grouping of the terms of a sum or the factors of a product), or by swapping equal
//! cards. The form is never built: it is represented by a 64-bit hash that is invariant under
//! exactly those changes.

use super::ratio::{Int, Ratio};
use crate::arithmetic::solution::brackets;
use crate::arithmetic::{Fraction, Operator, Solution};
use crate::random::mix;

/// A tree's place in [`Arena`].
pub(super) type TreeId = u32;

/// What makes a solution less simple. Each weight outweighs any total of those below it.
pub(super) mod cost {
    use super::{Operator, brackets};

    pub const CARD: u32 = 1 << 24;
    pub const FRACTION: u32 = 1 << 16;
    const BRACKETS: u32 = 1 << 8;
    /// For `+ - * /`.
    const OPERATOR: [u32; 4] = [0, 1, 1, 3];

    /// The cost of an operator and its brackets, given the last operators of its two sides.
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
    pub join: Option<(TreeId, Operator, TreeId)>,
    pub cost: u32,
    pub canonical_hash: u64,
    /// The hashes of the terms of its outermost sum or product, summed on each side: those added or
    /// multiplied, then those subtracted or divided by. Addition makes the hash independent of
    /// their order.
    sides: [u64; 2],
}

impl<I: Int> Tree<I> {
    fn operator(&self) -> Option<Operator> {
        self.join.map(|(_, operator, _)| operator)
    }

    /// Its contribution to the two sides of a sum (`additive`) or of a product. The hash ignores
    /// the sign of the value, so that `(a-b)*(c-d)` matches `(b-a)*(d-c)`; a sum restores the sign.
    fn sides_in(&self, additive: bool) -> [u64; 2] {
        match self.operator() {
            Some(operator) if operator.is_additive() == additive => self.sides,
            _ if additive && self.value.top.is_negative() => [0, self.canonical_hash],
            _ => [self.canonical_hash, 0],
        }
    }
}

/// An arena of trees, which share subtrees. A subtree always comes before any tree that contains
/// it.
pub(super) struct Arena<I>(pub Vec<Tree<I>>);

impl<I> std::ops::Index<TreeId> for Arena<I> {
    type Output = Tree<I>;

    fn index(&self, at: TreeId) -> &Tree<I> {
        &self.0[at as usize]
    }
}

impl<I: Int> Arena<I> {
    pub fn with_capacity(trees: usize) -> Self {
        Self(Vec::with_capacity(trees))
    }

    pub fn push(&mut self, tree: Tree<I>) -> TreeId {
        self.0.push(tree);
        self.0.len() as TreeId - 1
    }

    pub fn push_card(&mut self, card: Fraction) -> TreeId {
        let canonical_hash = mix(mix(!card.numerator().abs() as u64) ^ card.denominator() as u64);
        self.push(Tree {
            value: Ratio::new(card),
            join: None,
            cost: cost::CARD,
            canonical_hash,
            sides: [0; 2],
        })
    }

    pub fn push_solution(&mut self, solution: &Solution) -> TreeId {
        let Some((left, operator, right)) = solution.parts() else {
            return self.push_card(solution.value());
        };
        let (left, right) = (self.push_solution(left), self.push_solution(right));
        self.push(self.join(left, operator, right))
    }

    /// The tree `left operator right`.
    #[inline]
    pub fn join(&self, left: TreeId, operator: Operator, right: TreeId) -> Tree<I> {
        let (a, b, additive) = (&self[left], &self[right], operator.is_additive());
        let value = a.value.apply(operator, b.value);
        let ([ours, our_inverse], mut theirs) = (a.sides_in(additive), b.sides_in(additive));
        if operator.inverts() {
            theirs.reverse();
        }
        let sides = [ours.wrapping_add(theirs[0]), our_inverse.wrapping_add(theirs[1])];
        let flip = usize::from(additive && value.top.is_negative());
        let canonical_hash =
            mix(mix(sides[flip] ^ u64::from(additive)).wrapping_add(sides[1 - flip]));
        let step_cost = cost::of_step(a.operator(), operator, b.operator())
            + u32::from(!value.is_whole()) * cost::FRACTION;
        Tree {
            value,
            join: Some((left, operator, right)),
            cost: a.cost + b.cost + step_cost,
            canonical_hash,
            sides,
        }
    }

    pub fn solution(&self, at: TreeId) -> Solution {
        match self[at].join {
            Some((left, operator, right)) => {
                self.solution(left).join(operator, self.solution(right))
            }
            None => Solution::number(self[at].value.reduced()),
        }
    }
}
