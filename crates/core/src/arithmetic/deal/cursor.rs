//! Walks through a pool in its shuffled order, stopping at each puzzle of one kind.

use std::collections::VecDeque;

use super::DealError;
use super::budget::{Budget, Spending};
use super::edition::Dealt;
use super::pool::Pool;
use crate::Watch;
use crate::arithmetic::solve::Work;
use crate::arithmetic::{Level, Rating, Solution, parallel};

/// For 1 to 8 cards, the most places that each thread tries ahead: a few milliseconds of work.
const AHEAD: [usize; 8] = [2048, 2048, 2048, 2048, 128, 16, 1, 1];

/// A thread takes its places in this many runs, so that none is left idle for long.
const RUNS_FOR_A_THREAD: usize = 16;

/// Whether a puzzle must not be dealt.
pub(super) type Excluded<'a> = &'a (dyn Fn(&Dealt) -> bool + Sync);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Solvable,
    AtLevel(Level),
    Unsolvable,
}

impl Wanted {
    pub fn solvable(level: Option<Level>) -> Self {
        level.map_or(Self::Solvable, Self::AtLevel)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::AtLevel(level) => level.name(),
            Self::Unsolvable => "unsolvable",
        }
    }
}

/// A puzzle with its numbers sorted, and its solution and rating if those were needed.
pub(super) type Found = (Dealt, Option<(Solution, Rating)>);

/// What is at a place in the walk.
enum Attempt {
    Nothing,
    Excluded,
    Unwanted { work: Work, solvable: bool },
    Found(Box<Found>),
}

pub(super) struct Cursor {
    pub wanted: Wanted,
    pub found: u64,
    /// Whether it serves a batch, which wants solutions and is worth sharing among threads.
    in_bulk: bool,
    /// The first place that has not been tried.
    place: u128,
    /// Tries are judged in order, so what is found never depends on how far ahead they were made.
    ahead: VecDeque<Attempt>,
}

impl Cursor {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, found: 0, in_bulk: false, place: 0, ahead: VecDeque::new() }
    }

    pub fn in_bulk(wanted: Wanted) -> Self {
        Self { in_bulk: true, ..Self::new(wanted) }
    }

    /// The next such puzzle that is not `excluded`, or nothing at the end of the pool.
    pub fn next(
        &mut self,
        pool: &Pool,
        excluded: Excluded,
        watch: &dyn Watch,
    ) -> Result<Option<Found>, DealError> {
        if pool.is_unreachable && self.wanted != Wanted::Unsolvable {
            return Ok(None);
        }
        let mut spending = Spending::new(pool.budget, pool.cards, pool.edition.is_some());
        while self.place < pool.places() || !self.ahead.is_empty() {
            spending.step(pool.ranks);
            // In play, a cancellation means that the wait grew too long, so it is reported as
            // giving up.
            let is_cancelled = watch.cancelled();
            if is_cancelled && pool.budget != Budget::Play {
                return Err(DealError::Cancelled);
            }
            if is_cancelled || spending.is_spent() {
                let (found, tries, kind) = (self.found, spending.tries, self.wanted.name());
                return Err(DealError::GaveUp { found, tries, kind });
            }
            match self.advance(pool, excluded) {
                Attempt::Nothing => {}
                Attempt::Excluded => spending.passed_over(),
                Attempt::Unwanted { work, solvable } => spending.tried(work, solvable),
                Attempt::Found(found) => {
                    self.found += 1;
                    return Ok(Some(*found));
                }
            }
        }
        Ok(None)
    }

    fn advance(&mut self, pool: &Pool, excluded: Excluded) -> Attempt {
        if self.ahead.is_empty() {
            // Look ahead no further than the walk has come, so that a short walk wastes little
            // work.
            let each = AHEAD[pool.cards as usize - 1].min(pool.most_ahead());
            let run = each.div_ceil(RUNS_FOR_A_THREAD);
            // One thread alone takes one run, whose finds are then still in its cache.
            let threads = if self.in_bulk { parallel::threads() } else { 1 };
            let most = if threads > 1 { each * threads } else { run };
            let end = pool.places().min(self.place + self.place.clamp(1, most as u128));
            let starts: Vec<u128> = (self.place..end).step_by(run).collect();
            let try_run = |&start: &u128| {
                let puzzles = pool.at(start..end.min(start + run as u128));
                Vec::from_iter(puzzles.map(|puzzle| self.try_one(pool, puzzle, excluded)))
            };
            let runs = match starts[..] {
                [only] => vec![try_run(&only)],
                _ => parallel::map(&starts, try_run),
            };
            runs.into_iter().for_each(|run| self.ahead.extend(run));
            self.place = end;
        }
        self.ahead.pop_front().expect("a place was left")
    }

    fn try_one(&self, pool: &Pool, puzzle: Option<Dealt>, excluded: Excluded) -> Attempt {
        let Some(puzzle) = puzzle else { return Attempt::Nothing };
        if excluded(&puzzle) {
            return Attempt::Excluded;
        }
        let mut work = 0;
        let needs_solution = match self.wanted {
            Wanted::Solvable => self.in_bulk || pool.is_choosy,
            Wanted::AtLevel(_) => true,
            Wanted::Unsolvable => false,
        };
        let solved = needs_solution.then(|| pool.solve(&puzzle, &mut work)).flatten();
        let solvable =
            if needs_solution { solved.is_some() } else { puzzle.is_solvable(&mut work) };
        let suits = match self.wanted {
            Wanted::Solvable => solvable,
            Wanted::AtLevel(level) => solved.as_ref().is_some_and(|(_, it)| it.level() == level),
            Wanted::Unsolvable => {
                !solvable && (!pool.focus.has_table() || pool.focus.holds_table(puzzle.puzzle()))
            }
        };
        if suits {
            Attempt::Found(Box::new((puzzle, solved)))
        } else {
            Attempt::Unwanted { work, solvable }
        }
    }

    /// The error for a walk that ended short of `wanted`.
    pub fn too_few(&self, wanted: u64) -> DealError {
        DealError::TooFew { exist: self.found, wanted, kind: self.wanted.name() }
    }
}
