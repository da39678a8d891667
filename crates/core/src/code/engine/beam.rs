//! A good strategy where the best is out of reach.
//!
//! In each position only the most promising guesses are played out, and they run in heats. All are
//! played out by a beam of width 1, the best third of them by one three times as wide, and so on
//! until one is left. Small positions go to the exact search. A choice is made in the position's
//! form, and depends on nothing else, so it is the same on any number of threads.

use super::cache::{Cache, Known};
use super::form::Form;
use super::heuristic::{Heuristic, Measure, ONE};
use super::limits::{CACHE_BYTES, exact_secrets};
use super::parallel::{Cancelled, try_map};
use super::search::{Search, UNLIMITED};
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use crate::Watch;
use crate::sorting::sort_by;

/// Up to this size, the exact search costs no more than a beam.
const SOLVED_EXACTLY: usize = 30;

/// Each heat has this many times fewer guesses than the last, and a beam this many times as wide.
const HEAT_FACTOR: usize = 3;

/// From this size, the parts of a position are worth sharing among threads.
const WORTH_SHARING: usize = 300;

pub struct Beam<'a> {
    space: &'a Space,
    watch: &'a dyn Watch,
    exact: Search<'a>,
    heuristic: Heuristic<'a>,
    /// By form and width, the guess that was chosen, and its total once that is known.
    cache: Cache,
}

impl<'a> Beam<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        let heuristic = Heuristic::new(space, Measure::Guesses);
        Self {
            space,
            watch,
            exact: Search::new(space, watch),
            heuristic,
            cache: Cache::new(CACHE_BYTES),
        }
    }

    pub fn best_guess(&self, position: &[Id], width: u16) -> Result<Id, Cancelled> {
        if self.is_small(position) {
            return self.exact.best_guess(position, UNLIMITED);
        }
        let (space, form) = (self.space, Form::new(self.space, position));
        let guess = space.code(form.original(space, self.choose(&form, width)?));
        Ok(space.id(&Symmetry::new_if(form.may_be_symmetric, space, position).lowest(&guess)))
    }

    /// The total that starts with `guess`.
    pub fn after(&self, position: &[Id], guess: Id, width: u16) -> Result<u32, Cancelled> {
        let split = self.space.split(position, guess);
        let (parts, total) =
            (Vec::from_iter(split.parts()), |part: &&[Id]| self.total(part, width));
        let totals = match position.len() {
            WORTH_SHARING.. => try_map(&parts, total)?,
            _ => parts.iter().map(total).collect::<Result<_, _>>()?,
        };
        Ok(position.len() as u32 + totals.iter().sum::<u32>())
    }

    fn is_small(&self, position: &[Id]) -> bool {
        position.len() <= SOLVED_EXACTLY.min(exact_secrets(&self.space.rules))
    }

    fn total(&self, position: &[Id], width: u16) -> Result<u32, Cancelled> {
        if self.is_small(position) {
            return self.exact.total(position, UNLIMITED);
        }
        let form = Form::new(self.space, position);
        if let Known { floor: total, is_exact: true, .. } = self.cache.get((&form.position, width))
        {
            return Ok(total);
        }
        let total = self.after(&form.position, self.choose(&form, width)?, width)?;
        self.cache.learn((&form.position, width), Known::exactly(total));
        Ok(total)
    }

    fn choose(&self, form: &Form, width: u16) -> Result<Id, Cancelled> {
        let position = &form.position[..];
        if let Some(guess) = self.cache.get((position, width)).promising {
            return Ok(guess);
        } else if self.watch.cancelled() {
            return Err(Cancelled);
        }
        // A total is a sum over many parts, so its luck goes with the square root of their size. A
        // guess whose estimate trails by a few times that is dropped, and in a heat by a third of
        // it. A wider beam has the time to allow more.
        let lead = position.len().isqrt() as u64 * u64::from(width.isqrt()).div_ceil(5);
        let ranks = self.heuristic.ranked(form, width.into(), u64::MAX);
        let worst = ranks[0].score + ONE * (2 + lead);
        let mut guesses: Vec<Id> =
            ranks.iter().take_while(|it| it.score <= worst).map(|it| it.guess).collect();
        let (mut places, mut inner) = (usize::from(width), 1);
        while guesses.len() > 1 {
            let heat = |&guess: &Id| Ok((self.after(position, guess, inner as u16)?, guess));
            let mut totals = try_map(&guesses, heat)?;
            sort_by(&mut totals, |&it| it);
            let worst = totals[0].0 + (lead / 3) as u32;
            (places, inner) =
                (places.div_ceil(HEAT_FACTOR), (inner * HEAT_FACTOR).min(width.into()));
            let through = totals.iter().take(places).take_while(|&&(total, _)| total <= worst);
            guesses = through.map(|&(_, guess)| guess).collect();
        }
        self.cache
            .learn((position, width), Known { promising: Some(guesses[0]), ..Known::at_least(0) });
        Ok(guesses[0])
    }
}
