//! Groups solutions that are the same once their identity terms are removed.
//!
//! Identity terms are terms of a sum that add up to 0, or factors of a product that multiply to 1.
//! Removing some links a canonical form to a shorter one, and the distinct solutions are the
//! connected components of those links.

use std::collections::hash_map::Entry;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::MAX_CARDS;
use super::ratio::{Int, Ratio};
use super::tree::{Arena, TreeId};
use crate::arithmetic::{Fraction, Operator};
use crate::sorting::sort_by;

/// A term of a sum or a factor of a product, and whether it is subtracted or divided by.
type Term = (TreeId, bool);
type Terms = ArrayVec<Term, MAX_CARDS>;

/// A union-find over canonical forms.
#[derive(Default)]
pub(super) struct UnionFind {
    members: FxHashMap<u64, usize>,
    parents: Vec<usize>,
    /// A stack of shortened trees that wait to be visited.
    shorter: Vec<TreeId>,
    /// Whether numbers may be left unused. A solution with identity terms is then only a padded
    /// version of a shorter one. It is linked to just one such, so that padding never merges two
    /// different solutions.
    spare_cards: bool,
}

impl UnionFind {
    pub fn new(spare_cards: bool) -> Self {
        Self { spare_cards, ..Self::default() }
    }

    /// Keeps the simplest of each group of `solutions`, simplest first. The group of `except`, a
    /// solution that is known already, is left out.
    pub fn keep_distinct<I: Int>(
        &mut self,
        trees: &mut Arena<I>,
        solutions: &mut Vec<TreeId>,
        except: Option<TreeId>,
    ) {
        if solutions.len() < 2 && except.is_none() {
            return;
        }
        sort_by(solutions, |&at| (trees[at].cost, trees[at].canonical_hash));
        self.link(trees, solutions.iter().copied().chain(except));
        let mut listed = vec![false; self.parents.len()];
        let mut is_new = |at: TreeId| {
            let root = self.root(self.members[&trees[at].canonical_hash]);
            !std::mem::replace(&mut listed[root], true)
        };
        except.map(&mut is_new);
        solutions.retain(|&at| is_new(at));
    }

    /// How many groups `solutions` fall in.
    pub fn count<I: Int>(&mut self, trees: &mut Arena<I>, solutions: &[TreeId]) -> usize {
        let Some((&first, others)) = solutions.split_first() else { return 0 };
        if others.iter().all(|&other| trees[other].canonical_hash == trees[first].canonical_hash) {
            return 1;
        }
        self.link(trees, solutions.iter().copied());
        // Every member was reached from a solution, so each root stands for some.
        self.parents.iter().enumerate().filter(|&(member, &parent)| member == parent).count()
    }

    fn link<I: Int>(&mut self, trees: &mut Arena<I>, solutions: impl Iterator<Item = TreeId>) {
        self.members.clear();
        self.members.reserve(2 * solutions.size_hint().0);
        self.parents.clear();
        let original_len = trees.0.len();
        for solution in solutions {
            self.visit(trees, solution);
            trees.0.truncate(original_len);
        }
    }

    /// Links a tree to every tree that removing identity terms gives, and returns its index in the
    /// union-find.
    fn visit<I: Int>(&mut self, trees: &mut Arena<I>, tree: TreeId) -> usize {
        let member = match self.members.entry(trees[tree].canonical_hash) {
            Entry::Occupied(seen) => return *seen.get(),
            Entry::Vacant(new) => *new.insert(self.parents.len()),
        };
        self.parents.push(member);
        if !may_have_identity(trees, tree) {
            return member;
        }
        let start = self.shorter.len();
        remove_identities(trees, tree, &mut self.shorter);
        if self.spare_cards {
            self.shorter.truncate(start + 1);
        }
        for at in start..self.shorter.len() {
            let other = self.visit(trees, self.shorter[at]);
            let (ours, theirs) = (self.root(member), self.root(other));
            self.parents[ours] = theirs;
        }
        self.shorter.truncate(start);
        member
    }

    fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }
}

/// False only if a tree has no identity terms. Most have none, and where no sum or product has more
/// than three terms, that is quick to see.
fn may_have_identity<I: Int>(trees: &Arena<I>, tree: TreeId) -> bool {
    let Some((left, operator, right)) = trees[tree].join else { return false };
    let additive = operator.is_additive();
    let is_neutral = |it: TreeId| {
        let Ratio { top, bottom } = trees[it].value;
        top == if additive { I::zero() } else { bottom }
    };
    let terms_of = |side: TreeId| trees[side].join.filter(|it| it.1.is_additive() == additive);
    // Whether two terms cancel, in one of the ways to join them.
    let may_cancel = |a: TreeId, b: TreeId| {
        let (a, b) = (trees[a].value, trees[b].value);
        ((a.top * b.bottom).abs() == (b.top * a.bottom).abs())
            | (a.top * b.top == a.bottom * b.bottom)
    };
    let crosses = match (terms_of(left), terms_of(right), [right, left]) {
        (None, None, _) => false,
        (Some((a, _, b)), None, [other, _]) | (None, Some((a, _, b)), [_, other]) => {
            terms_of(a).or(terms_of(b)).is_some() | may_cancel(a, other) | may_cancel(b, other)
        }
        _ => true,
    };
    (crosses | is_neutral(tree) | is_neutral(left) | is_neutral(right))
        || [left, right]
            .into_iter()
            .any(|side| trees[side].join.is_some() && may_have_identity(trees, side))
}

/// Adds to `shorter` each tree that results from removing one set of identity terms, at any depth.
fn remove_identities<I: Int>(trees: &mut Arena<I>, tree: TreeId, shorter: &mut Vec<TreeId>) {
    let Some((_, operator, _)) = trees[tree].join else { return };
    let (operators, neutral) = match operator.is_additive() {
        true => ([Operator::Add, Operator::Subtract], Fraction::from(0)),
        false => ([Operator::Multiply, Operator::Divide], Fraction::from(1)),
    };
    let mut terms = Terms::new();
    flatten(trees, (tree, false), operator.is_additive(), &mut terms);

    // What each choice of terms is worth, indexed by one bit a term.
    let mut worths = ArrayVec::<Ratio<I>, { 1 << MAX_CARDS }>::new();
    worths.push(Ratio::new(neutral));
    for &(term, inverted) in &terms {
        for choice in 0..worths.len() {
            worths.push(worths[choice].apply(operators[usize::from(inverted)], trees[term].value));
        }
    }
    for choice in (1..worths.len()).filter(|&choice| worths[choice].equals(worths[0])) {
        let kept = (0..terms.len()).filter(|at| choice >> at & 1 == 0).map(|at| terms[at]);
        shorter.extend(rebuild(trees, kept.collect(), operators));
    }

    for (at, &(term, _)) in terms.iter().enumerate() {
        if trees[term].join.is_none() {
            continue;
        }
        let start = shorter.len();
        remove_identities(trees, term, shorter);
        for shortened in &mut shorter[start..] {
            let mut changed = terms.clone();
            changed[at].0 = *shortened;
            *shortened =
                rebuild(trees, changed, operators).expect("the first term is not inverted");
        }
    }
}

fn flatten<I: Int>(trees: &Arena<I>, (tree, inverted): Term, additive: bool, terms: &mut Terms) {
    match trees[tree].join {
        Some((left, operator, right)) if operator.is_additive() == additive => {
            flatten(trees, (left, inverted), additive, terms);
            flatten(trees, (right, inverted != operator.inverts()), additive, terms);
        }
        _ => terms.push((tree, inverted)),
    }
}

/// Joins terms into a tree, unless every one is inverted: the 1 of `1/5` cannot be removed.
fn rebuild<I: Int>(
    trees: &mut Arena<I>,
    mut terms: Terms,
    operators: [Operator; 2],
) -> Option<TreeId> {
    let (first, _) = terms.remove(terms.iter().position(|&(_, inverted)| !inverted)?);
    Some(terms.into_iter().fold(first, |so_far, (term, inverted)| {
        trees.push(trees.join(so_far, operators[usize::from(inverted)], term))
    }))
}
