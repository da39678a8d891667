//! Every way to make a value, with one tree kept for each *form*.
//!
//! Two trees have the same form if they differ only in the order and grouping of the terms of a
//! sum or the factors of a product, or by swapping equal cards. A form is known by a 64-bit hash
//! that is blind to exactly those differences.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::SolveError;
use super::ratio::{Int, Ratio};
use super::search::Way;
use super::tables::{Set, Tables};
use crate::arithmetic::solution::brackets;
use crate::arithmetic::{Fraction, Operator, Solution};
use crate::random::mix;

/// The most trees that one listing may build. It keeps memory under 1 GB, and time to seconds.
pub(crate) const MAX_TREES: usize = 4_000_000;

/// A tree's place in [`Forest::trees`].
pub(super) type Index = u32;

/// What makes a solution less simple. Each weight outweighs any total of those below it.
mod cost {
    pub const CARD: u32 = 1 << 24;
    pub const FRACTION: u32 = 1 << 16;
    pub const BRACKETS: u32 = 1 << 8;
    /// For `+ - * /`.
    pub const OPERATOR: [u32; 4] = [0, 1, 1, 3];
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

pub(super) struct Forest<'a, I> {
    tables: &'a Tables<I>,
    pub trees: Vec<Tree<I>>,
    /// A stack of trees that may yet turn out to repeat a form.
    drafts: Vec<Tree<I>>,
    /// The trees of a set, for one value or for all.
    known: FxHashMap<(Set, Option<Fraction>), Range<Index>>,
    built: usize,
}

impl<'a, I: Int> Forest<'a, I> {
    pub fn new(tables: &'a Tables<I>) -> Self {
        // Room for most hands of four, which a census solves by the million.
        let known = FxHashMap::with_capacity_and_hasher(28, Default::default());
        Self {
            tables,
            trees: Vec::with_capacity(64),
            drafts: Vec::with_capacity(16),
            known,
            built: 0,
        }
    }

    /// The simplest tree of each form in which `set` makes `target`, or makes anything at all.
    pub fn making(
        &mut self,
        set: Set,
        target: Option<Ratio<I>>,
    ) -> Result<Range<Index>, SolveError> {
        if let Some(card) = self.tables.card(set) {
            let at = self.plant_card(card);
            let wanted = target.is_none_or(|target| target.equals(self.tree(at).value));
            return Ok(at..at + Index::from(wanted));
        }
        let key = (set, target.map(Ratio::reduced));
        if let Some(trees) = self.known.get(&key) {
            return Ok(trees.clone());
        }
        let start = self.drafts.len();
        match target {
            Some(target) => self.draft_backwards(set, target)?,
            None => self.draft_forwards(set)?,
        }
        self.drafts[start..].sort_by_key(|tree| (tree.form, tree.cost));
        let first = self.trees.len() as Index;
        self.trees
            .extend(self.drafts[start..].chunk_by(|a, b| a.form == b.form).map(|same| same[0]));
        self.drafts.truncate(start);
        let trees = first..self.trees.len() as Index;
        self.known.insert(key, trees.clone());
        Ok(trees)
    }

    fn draft_backwards(&mut self, set: Set, target: Ratio<I>) -> Result<(), SolveError> {
        let (tables, mut result) = (self.tables, Ok(()));
        tables.any_way(set, target, &mut |way| {
            result = self.draft_way(way);
            result.is_err()
        });
        result
    }

    fn draft_way(&mut self, way: Way<I>) -> Result<(), SolveError> {
        let (known, rest) =
            (self.making(way.part, Some(way.known))?, self.making(way.rest, way.needed)?);
        let (lefts, rights) = if way.known_first { (known, rest) } else { (rest, known) };
        self.spend(lefts.len().saturating_mul(rights.len()))?;
        for right in rights {
            if way.operator != Operator::Divide || !self.tree(right).value.is_zero() {
                lefts
                    .clone()
                    .for_each(|left| self.drafts.push(self.join(left, way.operator, right)));
            }
        }
        Ok(())
    }

    fn draft_forwards(&mut self, set: Set) -> Result<(), SolveError> {
        let tables = self.tables;
        for &(part, rest) in tables.splits(set) {
            let (smaller, larger) = (self.making(part, None)?, self.making(rest, None)?);
            self.spend(smaller.len().saturating_mul(larger.len()).saturating_mul(6))?;
            for (a, b) in larger.flat_map(|a| smaller.clone().map(move |b| (a, b))) {
                tables.steps.each(
                    self.tree(a).value,
                    self.tree(b).value,
                    |operator, swapped, _| {
                        let (left, right) = if swapped { (b, a) } else { (a, b) };
                        self.drafts.push(self.join(left, operator, right));
                    },
                );
            }
        }
        Ok(())
    }

    fn spend(&mut self, trees: usize) -> Result<(), SolveError> {
        self.built = self.built.saturating_add(trees);
        if self.built > MAX_TREES { Err(SolveError::TooManySolutions) } else { Ok(()) }
    }

    pub fn tree(&self, at: Index) -> &Tree<I> {
        &self.trees[at as usize]
    }

    pub fn plant(&mut self, tree: Tree<I>) -> Index {
        self.trees.push(tree);
        self.trees.len() as Index - 1
    }

    fn plant_card(&mut self, card: Fraction) -> Index {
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
    pub fn join(&self, left: Index, operator: Operator, right: Index) -> Tree<I> {
        let (a, b, additive) = (self.tree(left), self.tree(right), operator.is_additive());
        let value = a.value.apply(operator, b.value);
        let ([ours, our_inverse], mut theirs) = (a.sides_in(additive), b.sides_in(additive));
        if operator.inverts() {
            theirs.reverse();
        }
        let sides = [ours.wrapping_add(theirs[0]), our_inverse.wrapping_add(theirs[1])];
        let flip = usize::from(additive && value.top.is_negative());
        let form = mix(mix(sides[flip] ^ u64::from(additive)).wrapping_add(sides[1 - flip]));
        let brackets: u32 =
            brackets(a.operator(), operator, b.operator()).map(u32::from).iter().sum();
        let step_cost = cost::OPERATOR[operator as usize]
            + brackets * cost::BRACKETS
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
        match self.tree(at).join {
            Some((left, operator, right)) => {
                self.solution(left).join(operator, self.solution(right))
            }
            None => Solution::number(self.tree(at).value.reduced()),
        }
    }
}
