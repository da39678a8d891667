//! Beam search: a good strategy where the optimal one is out of reach.
//!
//! In each position only the most promising guesses get a rollout, and they are eliminated in
//! rounds, as in successive halving. All are rolled out by a beam of width 1, the best third of
//! them by one three times as wide, and so on until one is left. Small positions go to the exact
//! search. A choice depends only on the canonical form of the position, so it is the same on any
//! number of threads.

use super::canonical_form::CanonicalForm;
use super::heuristic::{Heuristic, Measure, ONE};
use super::limits::{TABLE_BYTES, exact_secrets};
use super::parallel::{Cancelled, try_map};
use super::search::{BranchAndBound, UNLIMITED};
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use super::transposition::{Bound, TranspositionTable};
use crate::Watch;
use crate::sorting::sort_by;

/// Up to this size, the exact search costs no more than a beam.
const SOLVED_EXACTLY: usize = 30;

/// Each round has this many times fewer guesses than the last, and a beam this many times as wide.
const ELIMINATION_FACTOR: usize = 3;

/// From this size, the parts of a position are worth sharing among threads.
const PARALLEL_FROM: usize = 300;

pub struct Beam<'a> {
    space: &'a Space,
    watch: &'a dyn Watch,
    exact: BranchAndBound<'a>,
    heuristic: Heuristic<'a>,
    /// Keyed by canonical form and width: the guess that was chosen, and its total once that is
    /// known.
    table: TranspositionTable,
}

impl<'a> Beam<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        let heuristic = Heuristic::new(space, Measure::Guesses);
        Self {
            space,
            watch,
            exact: BranchAndBound::new(space, watch),
            heuristic,
            table: TranspositionTable::new(TABLE_BYTES),
        }
    }

    pub fn best_guess(&self, position: &[Id], width: u16) -> Result<Id, Cancelled> {
        if self.is_small(position) {
            return self.exact.best_guess(position, UNLIMITED);
        }
        let (space, form) = (self.space, CanonicalForm::new(self.space, position));
        let guess = space.code(form.original(space, self.choose(&form, width)?));
        Ok(space.id(&Symmetry::new_if(form.may_be_symmetric, space, position).lowest(&guess)))
    }

    /// The total that starts with `guess`.
    fn after(&self, position: &[Id], guess: Id, width: u16) -> Result<u32, Cancelled> {
        let partition = self.space.partition(position, guess);
        let (parts, total) =
            (Vec::from_iter(partition.parts()), |part: &&[Id]| self.total(part, width));
        let totals = match position.len() {
            PARALLEL_FROM.. => try_map(&parts, total)?,
            _ => parts.iter().map(total).collect::<Result<_, _>>()?,
        };
        Ok(position.len() as u32 + totals.iter().sum::<u32>())
    }

    fn is_small(&self, position: &[Id]) -> bool {
        position.len() <= SOLVED_EXACTLY.min(exact_secrets(&self.space.rules))
    }

    pub fn total(&self, position: &[Id], width: u16) -> Result<u32, Cancelled> {
        if self.is_small(position) {
            return self.exact.total(position, UNLIMITED);
        }
        self.total_of(&CanonicalForm::new(self.space, position), width)
    }

    pub fn total_of(&self, form: &CanonicalForm, width: u16) -> Result<u32, Cancelled> {
        if let Bound { lower_bound: total, is_exact: true, .. } =
            self.table.get((&form.position, width))
        {
            return Ok(total);
        }
        let total = self.after(&form.position, self.choose(form, width)?, width)?;
        self.table.store((&form.position, width), Bound::exactly(total));
        Ok(total)
    }

    /// The guess for a form, in its labels.
    pub fn choose(&self, form: &CanonicalForm, width: u16) -> Result<Id, Cancelled> {
        let position = &form.position[..];
        if let Some(guess) = self.table.get((position, width)).promising {
            return Ok(guess);
        } else if self.watch.cancelled() {
            return Err(Cancelled);
        }
        // A total is a sum over many parts, so the noise in its estimate grows with the square root
        // of the size. A guess whose estimate trails the best by more than this margin is dropped;
        // after a rollout, a third of the margin is enough. A wider beam has time for a wider
        // margin.
        let margin = position.len().isqrt() as u64 * u64::from(width.isqrt()).div_ceil(5);
        let ranks = self.heuristic.ranked(form, width.into(), u64::MAX);
        let worst = ranks[0].score + ONE * (2 + margin);
        let mut guesses: Vec<Id> =
            ranks.iter().take_while(|it| it.score <= worst).map(|it| it.guess).collect();
        let (mut survivors, mut inner) = (usize::from(width), 1);
        while guesses.len() > 1 {
            let rollout = |&guess: &Id| Ok((self.after(position, guess, inner as u16)?, guess));
            let mut totals = try_map(&guesses, rollout)?;
            sort_by(&mut totals, |&it| it);
            let worst = totals[0].0 + (margin / 3) as u32;
            (survivors, inner) = (
                survivors.div_ceil(ELIMINATION_FACTOR),
                (inner * ELIMINATION_FACTOR).min(width.into()),
            );
            let kept = totals.iter().take(survivors).take_while(|&&(total, _)| total <= worst);
            guesses = kept.map(|&(_, guess)| guess).collect();
        }
        self.table
            .store((position, width), Bound { promising: Some(guesses[0]), ..Bound::at_least(0) });
        Ok(guesses[0])
    }
}
