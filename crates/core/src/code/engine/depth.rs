//! Whether every secret of a position can be found within so many guesses.

use super::cache::{Cache, Known};
use super::floor::Floor;
use super::form::Form;
use super::heuristic::{Heuristic, Measure};
use super::limits::CACHE_BYTES;
use super::parallel::{Cancelled, try_any};
use super::space::{Id, Space};
use crate::Watch;
use crate::sorting::sort_by;

pub struct Depth<'a> {
    space: &'a Space,
    watch: &'a dyn Watch,
    by_largest_part: Heuristic<'a>,
    /// Each position that has been settled has a floor of 1, which is exact if it fits.
    cache: Cache,
}

impl<'a> Depth<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        let by_largest_part = Heuristic::new(space, Measure::Largest);
        Self { space, watch, by_largest_part, cache: Cache::new(CACHE_BYTES / 4) }
    }

    pub fn fits(&self, position: &[Id], guesses: u8) -> Result<bool, Cancelled> {
        let room = |guesses| Floor::room(self.space.branching, guesses);
        if position.len() <= guesses.into() || position.len() > room(guesses) {
            return Ok(position.len() <= guesses.into());
        } else if self.watch.cancelled() {
            return Err(Cancelled);
        }
        let form = Form::new(self.space, position);
        let key = (&form.position[..], guesses.into());
        if let known @ Known { floor: 1.., .. } = self.cache.get(key) {
            return Ok(known.is_exact);
        }
        let works = |&guess: &Id| {
            let split = self.space.split(&form.position, guess);
            let mut parts: Vec<&[Id]> = split.parts().collect();
            // The largest part is the likeliest to fail.
            sort_by(&mut parts, |part| std::cmp::Reverse(part.len()));
            try_any(&parts, false, |part| Ok(!self.fits(part, guesses - 1)?)).map(|fails| !fails)
        };
        // A guess that leaves the position whole gets nowhere.
        let largest = room(guesses - 1).min(position.len() - 1) as u64;
        let best = |count| self.by_largest_part.best_under(&form, count, largest + 1);
        let first = best(1);
        let fits = !first.is_empty()
            && (works(&first[0])? || try_any(&best(usize::MAX), guesses > 3, works)?);
        self.cache.learn(key, Known { is_exact: fits, ..Known::at_least(1) });
        Ok(fits)
    }
}
