//! Whether every secret of a position can be found within so many guesses.

use super::canonical_form::CanonicalForm;
use super::heuristic::{Heuristic, Measure};
use super::limits::TABLE_BYTES;
use super::lower_bound::SizeBound;
use super::parallel::{Cancelled, try_any};
use super::space::{Id, Space};
use super::transposition::{Bound, TranspositionTable};
use crate::Watch;
use crate::sorting::sort_by;

pub struct DepthSearch<'a> {
    space: &'a Space,
    watch: &'a dyn Watch,
    by_largest_part: Heuristic<'a>,
    /// Reused as a table of booleans: a lower bound of 1 marks a position as decided, and
    /// `is_exact` says whether it fits.
    table: TranspositionTable,
}

impl<'a> DepthSearch<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        let by_largest_part = Heuristic::new(space, Measure::Largest);
        Self { space, watch, by_largest_part, table: TranspositionTable::new(TABLE_BYTES / 4) }
    }

    pub fn fits(&self, position: &[Id], guesses: u8) -> Result<bool, Cancelled> {
        let capacity = |guesses| SizeBound::capacity(self.space.branching, guesses);
        if position.len() <= guesses.into() || position.len() > capacity(guesses) {
            return Ok(position.len() <= guesses.into());
        } else if self.watch.cancelled() {
            return Err(Cancelled);
        }
        let form = CanonicalForm::new(self.space, position);
        let key = (&form.position[..], guesses.into());
        if let known @ Bound { lower_bound: 1.., .. } = self.table.get(key) {
            return Ok(known.is_exact);
        }
        let works = |&guess: &Id| {
            let partition = self.space.partition(&form.position, guess);
            let mut parts: Vec<&[Id]> = partition.parts().collect();
            // The largest part is the likeliest to fail.
            sort_by(&mut parts, |part| std::cmp::Reverse(part.len()));
            try_any(&parts, false, |part| Ok(!self.fits(part, guesses - 1)?)).map(|fails| !fails)
        };
        // A guess that does not split the position makes no progress.
        let largest = capacity(guesses - 1).min(position.len() - 1) as u64;
        let best = |count| self.by_largest_part.best_under(&form, count, largest + 1);
        let first = best(1);
        let fits = !first.is_empty()
            && (works(&first[0])? || try_any(&best(usize::MAX), guesses > 3, works)?);
        self.table.store(key, Bound { is_exact: fits, ..Bound::at_least(1) });
        Ok(fits)
    }
}
