//! Enumerates the expressions that make a value, memoised by subset. One tree is kept for each
//! [canonical form](super::tree).

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::SolveError;
use super::ratio::{Int, Ratio};
use super::search::LastStep;
use super::tables::{Subset, SubsetTables};
use super::tree::{Arena, Tree, TreeId};
use crate::Watch;
use crate::arithmetic::{Fraction, Operator};
use crate::sorting::sort_by;

/// The most trees that one listing may build. It keeps memory under 1 GB, and time to seconds.
pub(crate) const MAX_TREES: usize = 4_000_000;

pub(super) struct Enumerator<'a, I> {
    tables: &'a SubsetTables<I>,
    pub trees: Arena<I>,
    /// A stack of candidate trees, not yet deduplicated by canonical form.
    drafts: Vec<Tree<I>>,
    /// The trees of a set, for one value or for all.
    known: FxHashMap<(Subset, Option<Fraction>), Range<TreeId>>,
    built: usize,
    watch: &'a dyn Watch,
}

impl<'a, I: Int> Enumerator<'a, I> {
    pub fn new(tables: &'a SubsetTables<I>, watch: &'a dyn Watch) -> Self {
        // Room for most hands of four.
        let known = FxHashMap::with_capacity_and_hasher(28, Default::default());
        Self {
            tables,
            trees: Arena::with_capacity(64),
            drafts: Vec::with_capacity(16),
            known,
            built: 0,
            watch,
        }
    }

    /// The simplest tree of each form in which `set` makes `target`, or makes anything at all.
    pub fn making(
        &mut self,
        set: Subset,
        target: Option<Ratio<I>>,
    ) -> Result<Range<TreeId>, SolveError> {
        if let Some(card) = self.tables.card(set) {
            let at = self.trees.push_card(card);
            let wanted = target.is_none_or(|target| target.equals(self.trees[at].value));
            return Ok(at..at + TreeId::from(wanted));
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
        sort_by(&mut self.drafts[start..], |tree| (tree.canonical_hash, tree.cost));
        let first = self.trees.0.len() as TreeId;
        self.trees.0.extend(
            self.drafts[start..]
                .chunk_by(|a, b| a.canonical_hash == b.canonical_hash)
                .map(|same| same[0]),
        );
        self.drafts.truncate(start);
        let trees = first..self.trees.0.len() as TreeId;
        self.known.insert(key, trees.clone());
        Ok(trees)
    }

    fn draft_backwards(&mut self, set: Subset, target: Ratio<I>) -> Result<(), SolveError> {
        let (tables, mut result) = (self.tables, Ok(()));
        tables.any_way(set, target, &mut |way| {
            result = self.draft_way(way);
            result.is_err()
        });
        result
    }

    fn draft_way(&mut self, way: LastStep<I>) -> Result<(), SolveError> {
        let (known, rest) =
            (self.making(way.part, Some(way.known))?, self.making(way.rest, way.needed)?);
        let (lefts, rights) = if way.known_first { (known, rest) } else { (rest, known) };
        self.spend(lefts.len().saturating_mul(rights.len()))?;
        for right in rights {
            if way.operator != Operator::Divide || !self.trees[right].value.is_zero() {
                lefts
                    .clone()
                    .for_each(|left| self.drafts.push(self.trees.join(left, way.operator, right)));
            }
        }
        Ok(())
    }

    fn draft_forwards(&mut self, set: Subset) -> Result<(), SolveError> {
        let tables = self.tables;
        for &(part, rest) in tables.splits(set) {
            let (smaller, larger) = (self.making(part, None)?, self.making(rest, None)?);
            self.spend(smaller.len().saturating_mul(larger.len()).saturating_mul(6))?;
            for (a, b) in larger.flat_map(|a| smaller.clone().map(move |b| (a, b))) {
                tables.steps.each(
                    self.trees[a].value,
                    self.trees[b].value,
                    |operator, swapped, _| {
                        let (left, right) = if swapped { (b, a) } else { (a, b) };
                        self.drafts.push(self.trees.join(left, operator, right));
                    },
                );
            }
        }
        Ok(())
    }

    fn spend(&mut self, trees: usize) -> Result<(), SolveError> {
        self.built = self.built.saturating_add(trees);
        if self.built > MAX_TREES {
            return Err(SolveError::TooManySolutions);
        }
        if self.watch.cancelled() { Err(SolveError::Cancelled) } else { Ok(()) }
    }
}
