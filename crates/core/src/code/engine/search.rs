//! The least total of a position, by branch and bound.
//!
//! Each call has a *goal*, and learns either the total, if that is under the goal, or else a floor
//! that is not. A guess is dropped only when a true floor under its total reaches the goal. Totals
//! therefore never depend on the order of work, or on what the cache holds.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use arrayvec::ArrayVec;

use super::cache::{Cache, Key, Known};
use super::depth::Depth;
use super::floor::Floor;
use super::form::Form;
use super::limits::CACHE_BYTES;
use super::parallel::{Cancelled, try_for_each, try_map};
use super::probe::{Contender, Probe};
use super::space::{Id, Space};
use super::split::FEEDBACKS;
use super::symmetry::{Symmetry, Twins};
use crate::Watch;
use crate::sorting::sort_by;

/// A goal that every total is under.
const NO_GOAL: u32 = u32::MAX / 2;

/// The guesses left, where there is no limit on them.
pub const UNLIMITED: u8 = u8::MAX;

/// Up to this size, the guess with the lowest floor is so often the best that it is tried before
/// the others are even listed.
const PROBE_PICKS_WELL: usize = 40;

/// From this size, a position's guesses are worth sharing among threads.
const WORTH_SHARING: usize = 100;

pub struct Search<'a> {
    space: &'a Space,
    watch: &'a dyn Watch,
    pub(super) cache: Cache,
    depth: Depth<'a>,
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
    fn floor(self) -> Floor {
        Floor::new(self.branching, self.position.len())
    }

    fn key(self) -> Key<'a> {
        (self.position, self.guesses_left.into())
    }

    fn child(self, form: &Form) -> Node<'_> {
        let (guesses_left, may_be_symmetric) = (one_less(self.guesses_left), form.may_be_symmetric);
        Node { position: &form.position, branching: self.branching, guesses_left, may_be_symmetric }
    }
}

pub fn one_less(guesses_left: u8) -> u8 {
    if guesses_left == UNLIMITED { UNLIMITED } else { guesses_left.saturating_sub(1) }
}

/// A part that a guess leaves, whose total is not yet known.
struct Open {
    form: Form,
    known: Known,
}

/// How much each floor might be hoped to rise, if they are to rise by `lacking` in all. It steers
/// the work, and no result depends on it.
///
/// A secret takes about 1.25 guesses, and some more for each doubling of its part's size. That rate
/// is set to what would just reach the goal.
fn hoped_rises(open: &[Open], lacking: u32) -> Vec<f64> {
    let size = |part: &Open| part.form.position.len() as f64;
    let doublings = |part: &Open| size(part) * size(part).log2();
    let spent = |part: &Open| f64::from(part.known.floor) - 1.25 * size(part);
    let wanted = open.iter().map(spent).sum::<f64>() + f64::from(lacking);
    let rate = wanted / open.iter().map(doublings).sum::<f64>();
    open.iter().map(|part| (rate * doublings(part) - spent(part)).max(1.0 / 64.0)).collect()
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        Self { space, watch, cache: Cache::new(CACHE_BYTES), depth: Depth::new(space, watch) }
    }

    /// Whether every secret can be found within so many guesses.
    pub fn fits(&self, position: &[Id], guesses_left: u8) -> Result<bool, Cancelled> {
        Ok(guesses_left == UNLIMITED || self.depth.fits(position, guesses_left)?)
    }

    /// The least total of a position, which must [fit](Search::fits).
    pub fn total(&self, position: &[Id], guesses_left: u8) -> Result<u32, Cancelled> {
        let known = self.glance(position);
        if known.is_exact {
            return Ok(known.floor);
        }
        let form = Form::quick(self.space, position);
        let node = self.root(&form.position, guesses_left);
        let known = known.and(self.cache.get(node.key()));
        Ok(self.solve(node, known, NO_GOAL)?.floor)
    }

    /// The best guess. Of several, one that could be the secret, and then the lowest.
    pub fn best_guess(&self, position: &[Id], guesses_left: u8) -> Result<Id, Cancelled> {
        match self.sharpest_secret(position) {
            Some((guess, 0)) => return Ok(guess),
            Some((guess, 1)) if guesses_left > 2 => return Ok(guess),
            _ => {}
        }
        let goal = self.total(position, guesses_left)? + 1;
        let (node, mut guesses) = self.expand(self.root(position, guesses_left), goal);
        sort_by(&mut guesses, |one| (position.binary_search(&one.guess).is_err(), one.guess));
        for Contender { guess, .. } in guesses {
            if self.try_guess(node, guess, goal, &|_| ())? < goal {
                return Ok(guess);
            }
        }
        unreachable!("some guess has the least total")
    }

    /// Solves a position as [`Search::total`] does, and tells the watch how far it has got.
    pub fn prove(&self, position: &[Id], guesses_left: u8) -> Result<(), Cancelled> {
        let form = Form::quick(self.space, position);
        let (node, guesses) = self.expand(self.root(&form.position, guesses_left), NO_GOAL);
        let size = position.len() as u64;
        let mut best = NO_GOAL;
        for (tried, contender) in (0..).zip(&guesses) {
            let done = AtomicU64::new(tried * size);
            best = best.min(self.try_guess(node, contender.guess, best, &|secrets| {
                let done = done.fetch_add(secrets as u64, Ordering::Relaxed) + secrets as u64;
                self.watch.progress(done, guesses.len() as u64 * size);
            })?);
        }
        self.cache.learn(node.key(), Known::exactly(best));
        Ok(())
    }

    fn root<'p>(&self, position: &'p [Id], guesses_left: u8) -> Node<'p> {
        Node { position, branching: self.space.branching, guesses_left, may_be_symmetric: true }
    }

    /// Adds to what is `known` until that decides the goal.
    fn solve(&self, node: Node, known: Known, goal: u32) -> Result<Known, Cancelled> {
        let known = self.probe(node, known, goal);
        if known.decides(goal) {
            return Ok(known);
        } else if self.watch.cancelled() {
            return Err(Cancelled);
        }
        let mut best = goal;
        if let Some(guess) = known.promising.filter(|_| node.position.len() <= PROBE_PICKS_WELL) {
            best = best.min(self.try_guess(node, guess, best, &|_| ())?);
        }
        if best > known.floor {
            best = self.try_every_guess(node, known.floor, best)?;
        }
        let known = Known { floor: best, is_exact: best < goal, ..known };
        self.cache.learn(node.key(), known);
        Ok(known)
    }

    /// The least total, which is at least `floor`; or the goal, if that is less.
    fn try_every_guess(&self, node: Node, floor: u32, goal: u32) -> Result<u32, Cancelled> {
        let (node, guesses) = self.expand(node, goal);
        let best = AtomicU32::new(goal);
        let consider = |contender: &Contender| {
            let goal = best.load(Ordering::Relaxed);
            if contender.floor.max(floor) < goal {
                let total = self.try_guess(node, contender.guess, goal, &|_| ())?;
                best.fetch_min(total, Ordering::Relaxed);
            }
            Ok(())
        };
        // The first guess goes alone, so that all the others have its total to beat.
        let (first, others) = guesses.split_at(guesses.len().min(1));
        first.iter().try_for_each(consider)?;
        try_for_each(others, node.position.len() >= WORTH_SHARING, consider)?;
        Ok(best.into_inner())
    }

    /// The least total that starts with `guess` if it is under the goal, and else a floor that is
    /// not. `report` is told the size of each part that has been worked on.
    fn try_guess(
        &self,
        node: Node,
        guess: Id,
        goal: u32,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<u32, Cancelled> {
        let (split, floor) = (self.space.split(node.position, guess), node.floor());
        let by_size = |part: &[Id]| floor.total(part.len());
        let mut total = node.position.len() as u32 + split.parts().map(by_size).sum::<u32>();

        // Most guesses fall to a glance at their small parts, most of the rest to what the cache
        // knows of the parts, and most of those left to a probe of each.
        let mut parts = ArrayVec::<_, FEEDBACKS>::new();
        // One secret or two always meet their floor.
        for part in split.parts().filter(|part| part.len() > 2) {
            let mut known = Known::at_least(by_size(part));
            // A glance lifts no floor past twice the size.
            if known.floor < 2 * part.len() as u32 {
                known = known.and(self.glance(part));
            }
            total += known.floor - by_size(part);
            if total >= goal {
                return Ok(total);
            } else if !known.is_exact {
                parts.push((part, known));
            }
        }
        sort_by(&mut parts, |(part, _)| part.len());
        let mut open = Vec::with_capacity(parts.len());
        for &(part, glanced) in &parts {
            let form = Form::quick(self.space, part);
            let known = glanced.and(self.cache.get(node.child(&form).key()));
            total += known.floor - glanced.floor;
            if total >= goal {
                return Ok(total);
            } else if !known.is_exact {
                open.push(Open { form, known });
            }
        }
        for Open { form, known } in &mut open {
            if total >= goal {
                break;
            }
            let others = total - known.floor;
            *known = self.probe(node.child(form), *known, goal - others);
            total = others + known.floor;
        }
        if total >= goal {
            return Ok(total);
        }
        for part in split.parts() {
            if !self.fits(part, one_less(node.guesses_left))? {
                return Ok(NO_GOAL);
            }
        }
        if goal == NO_GOAL && node.position.len() >= WORTH_SHARING {
            // With no total to beat, no part can cut another short, so all can go at once.
            let rises = try_map(&open, |Open { form, known }| {
                let solved = self.solve(node.child(form), *known, NO_GOAL)?;
                report(form.position.len());
                Ok(solved.floor - known.floor)
            })?;
            return Ok(total + rises.iter().sum::<u32>());
        }
        self.raise(node, open, total, goal, report)
    }

    /// Raises the floors of the `open` parts until their `total` is exact, or reaches the goal.
    ///
    /// The cost of raising a floor climbs steeply as it nears the truth. So each part is asked only
    /// for its share of what is lacking, and is asked again only if the others fall short.
    fn raise(
        &self,
        node: Node,
        mut open: Vec<Open>,
        mut total: u32,
        goal: u32,
        mut report: &(dyn Fn(usize) + Sync),
    ) -> Result<u32, Cancelled> {
        loop {
            open.retain(|part| !part.known.is_exact);
            if open.is_empty() || total >= goal {
                return Ok(total);
            }
            let hopes = hoped_rises(&open, goal - total);
            for (at, part) in open.iter_mut().enumerate() {
                if total >= goal {
                    break;
                }
                let share = hopes[at] / hopes[at..].iter().sum::<f64>();
                let rise = match goal {
                    NO_GOAL => goal - total,
                    _ => (f64::from(goal - total) * share).ceil() as u32,
                };
                let (others, known) = (total - part.known.floor, part.known);
                part.known = self.solve(node.child(&part.form), known, known.floor + rise)?;
                total = others + part.known.floor;
                report(part.form.position.len());
            }
            report = &|_| ();
        }
    }

    /// What the secrets of a small position say of it, as guesses.
    fn glance(&self, position: &[Id]) -> Known {
        let twice = 2 * position.len() as u32;
        // No total is under twice the size less one, and only a secret that tells all the others
        // apart has that. If there is none, one that leaves a single pair is the best.
        match self.sharpest_secret(position) {
            Some((_, pairs @ (0 | 1))) => Known::exactly(twice - 1 + pairs as u32),
            _ => Known::at_least(twice),
        }
    }

    /// Adds what one move of lookahead says. It may stop once that decides the goal.
    fn probe(&self, node: Node, known: Known, goal: u32) -> Known {
        if known.decides(goal) || known.promising.is_some() {
            return known;
        }
        let (space, position) = (self.space, node.position);
        let twins = &Twins::absent(space, position);
        let known =
            known.and(match (Probe { space, position, floor: node.floor(), twins }).lowest(goal) {
                // So low a floor allows parts of two at most, and those meet their floors.
                Some((floor, _)) if floor <= 2 * position.len() as u32 => Known::exactly(floor),
                Some((floor, guess)) => Known { promising: Some(guess), ..Known::at_least(floor) },
                None => Known::at_least(goal),
            });
        self.cache.learn(node.key(), known);
        known
    }

    /// As [`Space::sharpest_secret`], where the position is small enough for that to settle it.
    fn sharpest_secret(&self, position: &[Id]) -> Option<(Id, usize)> {
        let small = position.len() <= usize::from(self.space.branching) + 2;
        small.then(|| self.space.sharpest_secret(position))
    }

    /// The node with its own branching, and one guess of each kind that has a floor under the goal,
    /// the most promising first.
    fn expand<'p>(&self, node: Node<'p>, goal: u32) -> (Node<'p>, Vec<Contender>) {
        let (space, position) = (self.space, node.position);
        let symmetry = Symmetry::new_if(node.may_be_symmetric, space, position);
        let twins = &symmetry.twins;
        let node = Node { branching: space.branching_of(position, twins, node.branching), ..node };
        let mut guesses = Probe { space, position, floor: node.floor(), twins }.contenders(goal);
        guesses.retain(|one| symmetry.is_lowest(&space.code(one.guess)));
        // By lumpiness and then by guess, in one number, which compares with no branch.
        guesses.sort_unstable_by_key(|one| {
            u64::from(one.lumpiness) << Id::BITS | u64::from(one.guess)
        });
        (node, guesses)
    }
}
