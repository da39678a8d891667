//! The best answer that can be had while a player waits: from the book, the search or the beam.

use super::beam::Beam;
use super::book::{Book, Entry};
use super::limits::{advice_width, exact_secrets};
use super::parallel::{Cancelled, try_map};
use super::search::{BranchAndBound, UNLIMITED};
use super::space::{Id, Space};
use crate::Watch;

pub struct Coach<'a> {
    space: &'a Space,
    book: Option<&'static Book>,
    search: BranchAndBound<'a>,
    beam: Beam<'a>,
}

/// A guess compared with the best one. Both totals include the guess itself.
pub struct Comparison {
    pub total: u32,
    pub best_total: u32,
    pub best_guess: Id,
    pub exact: bool,
}

impl<'a> Coach<'a> {
    pub fn new(space: &'a Space, watch: &'a dyn Watch) -> Self {
        let (search, beam) = (BranchAndBound::new(space, watch), Beam::new(space, watch));
        Self { space, book: Book::of(&space.rules), search, beam }
    }

    /// The guess to make at a position that some turns have left, and whether it is proven best.
    pub fn suggest(&self, position: &[Id]) -> Result<(Id, bool), Cancelled> {
        Ok(match self.look_up(position) {
            Some(entry) => (entry.guess(self.space, position), entry.is_exact),
            None if self.is_small(position) => (self.search.best_guess(position, UNLIMITED)?, true),
            None => {
                let width = advice_width(&self.space.rules, position.len());
                (self.beam.best_guess(position, width)?, false)
            }
        })
    }

    pub fn judge(&self, position: &[Id], guess: Id) -> Result<Comparison, Cancelled> {
        let (best_guess, exact) = self.suggest(position)?;
        if exact {
            let mut total = position.len() as u32;
            for part in self.space.partition(position, guess).parts() {
                total += self.least_total(part)?;
            }
            return Ok(Comparison {
                total,
                best_total: self.least_total(position)?,
                best_guess,
                exact,
            });
        }
        // Both guesses are played out in the same way, so that the comparison is fair.
        let played_out = |guess| self.played_out(position, guess);
        let (total, best_total) = (played_out(guess)?, played_out(best_guess)?);
        let best_guess = if best_total < total { best_guess } else { guess };
        Ok(Comparison { total, best_total: best_total.min(total), best_guess, exact })
    }

    /// The least total of a position that some turns have left, if a player can wait for its proof.
    pub fn proven_total(&self, position: &[Id]) -> Option<u32> {
        match self.is_small(position) {
            true => self.least_total(position).ok(),
            false => self.look_up(position).filter(|it| it.is_exact).map(|it| it.total),
        }
    }

    fn is_small(&self, position: &[Id]) -> bool {
        position.len() <= exact_secrets(&self.space.rules)
    }

    fn look_up(&self, position: &[Id]) -> Option<Entry> {
        self.book.filter(|_| !self.is_small(position))?.look_up(self.space, position)
    }

    fn least_total(&self, position: &[Id]) -> Result<u32, Cancelled> {
        match self.look_up(position) {
            Some(entry) => Ok(entry.total),
            None => self.search.total(position, UNLIMITED),
        }
    }

    /// The total of a guess, if a beam of width 1 plays on.
    fn played_out(&self, position: &[Id], guess: Id) -> Result<u32, Cancelled> {
        let partition = self.space.partition(position, guess);
        let totals = try_map(&Vec::from_iter(partition.parts()), |part| {
            self.look_up(part).map_or_else(|| self.beam.total(part, 1), |entry| Ok(entry.total))
        })?;
        Ok(position.len() as u32 + totals.iter().sum::<u32>())
    }
}
