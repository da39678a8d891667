//! The least total of a position, by depth-first branch and bound.
//!
//! Each call has a *cutoff*. It returns the exact total if that is under the cutoff, and otherwise
//! a lower bound that reaches it. A guess is pruned only when a proven lower bound on its total
//! reaches the cutoff. So totals never depend on the order of work, or on what the transposition
//! table holds.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use arrayvec::ArrayVec;

use super::canonical_form::CanonicalForm;
use super::consistent::{self, PartSizes};
use super::depth::DepthSearch;
use super::limits::TABLE_BYTES;
use super::lookahead::{Candidate, Lookahead};
use super::lower_bound::SizeBound;
use super::parallel::{Cancelled, try_for_each, try_map};
use super::partition::{FEEDBACKS, Partition};
use super::space::{Id, Space};
use super::symmetry::{DigitClasses, Symmetry};
use super::transposition::{Bound, Key, TranspositionTable};
use crate::Watch;
use crate::sorting::sort_by;

/// A cutoff that every total is under.
const NO_CUTOFF: u32 = u32::MAX / 2;

/// The guesses left, where there is no limit on them.
pub const UNLIMITED: u8 = u8::MAX;

/// Up to this size, the guess with the least bound is so often the best that it is tried before the
/// others are even listed.
const LOOKAHEAD_PICKS_WELL: usize = 80;

/// Up to this size, a secret is so often a best guess that those are tried before any are listed.
const SECRETS_GO_FIRST: usize = 24;

/// In hard mode, a lookahead costs less than a canonical form up to this size. Past it, one that
/// ignores symmetry costs more than it prunes.
const QUICK_LOOKAHEAD: usize = 100;

/// In hard mode a position has few guesses, and under this size symmetry would spare too few.
const WORTH_SYMMETRY: usize = 40;

/// From this size, a position's guesses are worth sharing among threads.
const PARALLEL_FROM: usize = 100;

pub struct BranchAndBound<'a> {
    space: &'a Space,
    watch: &'a dyn Watch,
    pub(super) table: TranspositionTable,
    depth: DepthSearch<'a>,
}

/// A position to be solved.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a [Id],
    /// No guess makes more parts than this, of it or of any subset of it.
    branching: u16,
    guesses_left: u8,
    may_be_symmetric: bool,
}

impl<'a> Node<'a> {
    fn size_bound(self) -> SizeBound {
        SizeBound::new(self.branching, self.position.len())
    }

    fn key(self) -> Key<'a> {
        (self.position, self.guesses_left.into())
    }

    fn child(self, form: &CanonicalForm) -> Node<'_> {
        let (guesses_left, may_be_symmetric) = (one_less(self.guesses_left), form.may_be_symmetric);
        Node { position: &form.position, branching: self.branching, guesses_left, may_be_symmetric }
    }
}

pub fn one_less(guesses_left: u8) -> u8 {
    if guesses_left == UNLIMITED { UNLIMITED } else { guesses_left.saturating_sub(1) }
}

/// A node with its exact branching factor, and its guesses, the most promising first.
struct Expansion<'a> {
    node: Node<'a>,
    guesses: Vec<Candidate>,
    /// Only the lowest guess of each class need be tried. Most are pruned before that is asked.
    symmetry: Symmetry,
}

/// A part that a guess leaves, whose total is not yet known.
struct OpenPart {
    form: CanonicalForm,
    known: Bound,
}

/// Estimates how far each part's lower bound can rise, given that they must rise by `lacking` in
/// all. This only allocates effort: no result depends on it.
///
/// The model is that a secret takes some guesses as a base, plus a fixed rate for each doubling of its
/// part's size. The rate is set so that the sum just reaches the cutoff. The bases are tuned.
fn estimated_rises(space: &Space, open: &[OpenPart], lacking: u32) -> Vec<f64> {
    let base = if space.rules.is_consistent() { 2.4 } else { 1.5 };
    let size = |part: &OpenPart| part.form.position.len() as f64;
    let doublings = |part: &OpenPart| size(part) * size(part).log2();
    let spent = |part: &OpenPart| f64::from(part.known.lower_bound) - base * size(part);
    let wanted = open.iter().map(spent).sum::<f64>() + f64::from(lacking);
    let rate = wanted / open.iter().map(doublings).sum::<f64>();
    open.iter().map(|part| (rate * doublings(part) - spent(part)).max(1.0 / 64.0)).collect()
}

impl<'a> BranchAndBound<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        Self {
            space,
            watch,
            table: TranspositionTable::new(TABLE_BYTES),
            depth: DepthSearch::new(space, watch),
        }
    }

    /// Whether every secret can be found within so many guesses.
    pub fn fits(&self, position: &[Id], guesses_left: u8) -> Result<bool, Cancelled> {
        Ok(guesses_left == UNLIMITED || self.depth.fits(position, guesses_left)?)
    }

    /// The same, where the first of those guesses makes this partition.
    pub fn parts_fit(&self, partition: &Partition, guesses_left: u8) -> Result<bool, Cancelled> {
        for part in partition.parts() {
            if !self.fits(part, one_less(guesses_left))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The least total of a position, which must [fit](BranchAndBound::fits).
    pub fn total(&self, position: &[Id], guesses_left: u8) -> Result<u32, Cancelled> {
        let known = self.small_case_bound(position);
        if known.is_exact {
            return Ok(known.lower_bound);
        }
        let form = CanonicalForm::quick(self.space, position);
        let node = self.root(&form.position, guesses_left);
        let known = known.merge(self.table.get(node.key()));
        Ok(self.solve(node, known, NO_CUTOFF)?.lower_bound)
    }

    /// The best guess. Of several, one that could be the secret, and then the lowest.
    pub fn best_guess(&self, position: &[Id], guesses_left: u8) -> Result<Id, Cancelled> {
        match self.best_splitting_secret(position) {
            Some((guess, 0)) => return Ok(guess),
            Some((guess, 1)) if guesses_left > 2 => return Ok(guess),
            _ => {}
        }
        let cutoff = self.total(position, guesses_left)? + 1;
        let root = self.root(position, guesses_left);
        if position.len() <= SECRETS_GO_FIRST {
            for &guess in position {
                if self.try_guess(root, guess, cutoff, &|_| ())? < cutoff {
                    return Ok(guess);
                }
            }
        }
        let Expansion { node, mut guesses, symmetry } = self.expand(root, cutoff);
        sort_by(&mut guesses, |one| (position.binary_search(&one.guess).is_err(), one.guess));
        for Candidate { guess, .. } in guesses {
            if symmetry.is_lowest(&self.space.code(guess))
                && self.try_guess(node, guess, cutoff, &|_| ())? < cutoff
            {
                return Ok(guess);
            }
        }
        unreachable!("some guess has the least total")
    }

    /// Solves a position as [`BranchAndBound::total`] does, or only the parts that an `opening`
    /// leaves, and tells the watch how far it has got.
    pub fn prove(
        &self,
        position: &[Id],
        guesses_left: u8,
        opening: Option<Id>,
    ) -> Result<(), Cancelled> {
        let form = CanonicalForm::quick(self.space, position);
        let (node, guesses) = match opening {
            Some(opening) => (self.root(position, guesses_left), vec![opening]),
            None => {
                let Expansion { node, guesses, symmetry } =
                    self.expand(self.root(&form.position, guesses_left), NO_CUTOFF);
                (
                    node,
                    symmetry
                        .lowest_of(self.space, &Vec::from_iter(guesses.iter().map(|it| it.guess))),
                )
            }
        };
        let size = position.len() as u64;
        let mut best = NO_CUTOFF;
        for (tried, &guess) in (0..).zip(&guesses) {
            let done = AtomicU64::new(tried * size);
            best = best.min(self.try_guess(node, guess, best, &|secrets| {
                let done = done.fetch_add(secrets as u64, Ordering::Relaxed) + secrets as u64;
                self.watch.progress(done, guesses.len() as u64 * size);
            })?);
        }
        if opening.is_none() {
            self.table.store(node.key(), Bound::exactly(best));
        }
        Ok(())
    }

    fn root<'p>(&self, position: &'p [Id], guesses_left: u8) -> Node<'p> {
        Node { position, branching: self.space.branching, guesses_left, may_be_symmetric: true }
    }

    /// Tightens `known` until it is exact or reaches the cutoff.
    fn solve(&self, node: Node, known: Bound, cutoff: u32) -> Result<Bound, Cancelled> {
        let known = self.lookahead(node, known, cutoff);
        if known.decides(cutoff) {
            return Ok(known);
        } else if self.watch.cancelled() {
            return Err(Cancelled);
        }
        let mut best = cutoff;
        if let Some(guess) = known.promising.filter(|_| node.position.len() <= LOOKAHEAD_PICKS_WELL)
        {
            best = best.min(self.try_guess(node, guess, best, &|_| ())?);
        }
        if best > known.lower_bound {
            best = self.try_every_guess(node, known.lower_bound, best)?;
        }
        let known = Bound { lower_bound: best, is_exact: best < cutoff, ..known };
        self.table.store(node.key(), known);
        Ok(known)
    }

    /// The least total, which is at least `lower_bound`; or the cutoff, if that is less.
    fn try_every_guess(&self, node: Node, lower_bound: u32, cutoff: u32) -> Result<u32, Cancelled> {
        let Expansion { node, guesses, symmetry } = self.expand(node, cutoff);
        let best = AtomicU32::new(cutoff);
        let consider = |candidate: &Candidate| {
            let cutoff = best.load(Ordering::Relaxed);
            if candidate.lower_bound.max(lower_bound) < cutoff
                && symmetry.is_lowest(&self.space.code(candidate.guess))
            {
                let total = self.try_guess(node, candidate.guess, cutoff, &|_| ())?;
                best.fetch_min(total, Ordering::Relaxed);
            }
            Ok(())
        };
        // The first guess goes alone, so that all the others have its total to beat. Guesses of one
        // class have the same sum of squares, so it is the lowest of its class.
        let (first, others) = guesses.split_at(guesses.len().min(1));
        first.iter().try_for_each(consider)?;
        try_for_each(others, node.position.len() >= PARALLEL_FROM, consider)?;
        Ok(best.into_inner())
    }

    /// The least total that starts with `guess` if it is under the cutoff, and else a lower bound
    /// that is not. `report` is told the size of each part that has been worked on.
    fn try_guess(
        &self,
        node: Node,
        guess: Id,
        cutoff: u32,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<u32, Cancelled> {
        let (partition, size_bound) =
            (self.space.partition(node.position, guess), node.size_bound());
        let by_size = |part: &[Id]| size_bound.total(part.len());
        let mut total = node.position.len() as u32 + partition.parts().map(by_size).sum::<u32>();

        // The cheapest tests come first. Most guesses are pruned by the quick bound on their
        // parts, most of the rest by the transposition table, and most of those left by a lookahead
        // on each part.
        let mut parts = ArrayVec::<_, FEEDBACKS>::new();
        // For one or two secrets the size bound is exact.
        for part in partition.parts().filter(|part| part.len() > 2) {
            parts.push((part, Bound::at_least(by_size(part))));
        }
        sort_by(&mut parts, |(part, _)| part.len());
        for (part, known) in &mut parts {
            let by_size = known.lower_bound;
            *known = self.quick_bound(part, *known);
            total += known.lower_bound - by_size;
            if total >= cutoff {
                return Ok(total);
            }
        }
        parts.retain(|(_, known)| !known.is_exact);
        let mut open = Vec::with_capacity(parts.len());
        for &(part, small_case) in &parts {
            let form = CanonicalForm::quick(self.space, part);
            let known = small_case.merge(self.table.get(node.child(&form).key()));
            total += known.lower_bound - small_case.lower_bound;
            if total >= cutoff {
                return Ok(total);
            } else if !known.is_exact {
                open.push(OpenPart { form, known });
            }
        }
        // Among many blocks the smallest parts cost the most to look at, since they rule out fewest.
        if self.space.has_many_blocks() {
            open.reverse();
        }
        for OpenPart { form, known } in &mut open {
            if total >= cutoff {
                break;
            }
            let others = total - known.lower_bound;
            *known = self.lookahead(node.child(form), *known, cutoff - others);
            total = others + known.lower_bound;
        }
        if total >= cutoff {
            return Ok(total);
        }
        if !self.parts_fit(&partition, node.guesses_left)? {
            return Ok(NO_CUTOFF);
        }
        if cutoff == NO_CUTOFF && node.position.len() >= PARALLEL_FROM {
            // With no cutoff, no part can prune another, so all are solved in parallel.
            let rises = try_map(&open, |OpenPart { form, known }| {
                let solved = self.solve(node.child(form), *known, NO_CUTOFF)?;
                report(form.position.len());
                Ok(solved.lower_bound - known.lower_bound)
            })?;
            return Ok(total + rises.iter().sum::<u32>());
        }
        self.raise(node, open, total, cutoff, report)
    }

    /// Raises the lower bounds of the `open` parts until their `total` is exact, or reaches the
    /// cutoff.
    ///
    /// Proving a bound gets steeply more expensive as it nears the true total. So each part is
    /// searched only far enough to supply its share of the shortfall, and again only if the others
    /// fall short.
    fn raise(
        &self,
        node: Node,
        mut open: Vec<OpenPart>,
        mut total: u32,
        cutoff: u32,
        mut report: &(dyn Fn(usize) + Sync),
    ) -> Result<u32, Cancelled> {
        loop {
            open.retain(|part| !part.known.is_exact);
            if open.is_empty() || total >= cutoff {
                return Ok(total);
            }
            let estimates = estimated_rises(self.space, &open, cutoff - total);
            for (at, part) in open.iter_mut().enumerate() {
                if total >= cutoff {
                    break;
                }
                let share = estimates[at] / estimates[at..].iter().sum::<f64>();
                let rise = match cutoff {
                    NO_CUTOFF => cutoff - total,
                    _ => (f64::from(cutoff - total) * share).ceil() as u32,
                };
                let (others, known) = (total - part.known.lower_bound, part.known);
                part.known = self.solve(node.child(&part.form), known, known.lower_bound + rise)?;
                total = others + part.known.lower_bound;
                report(part.form.position.len());
            }
            report = &|_| ();
        }
    }

    /// Tightens the size bound on a part by what costs less than its canonical form.
    fn quick_bound(&self, part: &[Id], by_size: Bound) -> Bound {
        if self.space.rules.is_consistent() && part.len() <= QUICK_LOOKAHEAD {
            by_size.merge(consistent::lookahead(self.space, part))
        } else if by_size.lower_bound < 2 * part.len() as u32 {
            // The small-case bound is never more than twice the size.
            by_size.merge(self.small_case_bound(part))
        } else {
            by_size
        }
    }

    /// A bound found by trying only the secrets themselves as guesses. It is often exact for a
    /// small position.
    fn small_case_bound(&self, position: &[Id]) -> Bound {
        let twice = 2 * position.len() as u32;
        // No total is under `2n - 1`, and only a secret that tells all the others apart achieves
        // that. Failing one, a secret that leaves a single pair achieves `2n`, and is optimal.
        match self.best_splitting_secret(position) {
            Some((_, pairs @ (0 | 1))) => Bound::exactly(twice - 1 + pairs as u32),
            _ => Bound::at_least(twice),
        }
    }

    /// Tightens `known` by a one-ply lookahead, which may stop early at the cutoff.
    fn lookahead(&self, node: Node, known: Bound, cutoff: u32) -> Bound {
        // In hard mode it is the quick bound, or else comes with the listing of the guesses.
        if known.decides(cutoff) || known.promising.is_some() || self.space.rules.is_consistent() {
            return known;
        }
        let (space, position) = (self.space, node.position);
        let classes = &DigitClasses::absent(space, position);
        let known = known.merge(
            match (Lookahead { space, position, size_bound: node.size_bound(), classes })
                .lowest(cutoff)
            {
                // So low a bound allows only parts of one or two secrets, for which it is exact.
                Some((lower_bound, _)) if lower_bound <= 2 * position.len() as u32 => {
                    Bound::exactly(lower_bound)
                }
                Some((lower_bound, guess)) => {
                    Bound { promising: Some(guess), ..Bound::at_least(lower_bound) }
                }
                None => Bound::at_least(cutoff),
            },
        );
        self.table.store(node.key(), known);
        known
    }

    /// As [`Space::best_splitting_secret`], where the position is small enough for that to settle
    /// it.
    fn best_splitting_secret(&self, position: &[Id]) -> Option<(Id, usize)> {
        let small = position.len() <= usize::from(self.space.branching) + 2;
        small.then(|| self.space.best_splitting_secret(position))
    }

    /// Lists the guesses whose lower bound is under the cutoff.
    fn expand<'p>(&self, node: Node<'p>, cutoff: u32) -> Expansion<'p> {
        let (space, position) = (self.space, node.position);
        let worth_it = position.len() >= WORTH_SYMMETRY || !space.rules.is_consistent();
        let symmetry = Symmetry::new_if(node.may_be_symmetric && worth_it, space, position);
        let (branching, mut guesses) = if space.rules.is_consistent() {
            PartSizes::new(space, position, &symmetry.lowest_of(space, position)).candidates(cutoff)
        } else {
            let classes = &symmetry.classes;
            let branching = space.branching_of(position, classes, node.branching);
            let size_bound = SizeBound::new(branching, position.len());
            (branching, Lookahead { space, position, size_bound, classes }.candidates(cutoff))
        };
        // By sum of squares and then by guess, packed into one key to compare without a branch.
        guesses.sort_unstable_by_key(|one| {
            u64::from(one.sum_of_squares) << Id::BITS | u64::from(one.guess)
        });
        Expansion { node: Node { branching, ..node }, guesses, symmetry }
    }
}
