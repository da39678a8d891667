//! Sets of puzzles in bulk.

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::cursor::{Cursor, Wanted};
use super::pool::{Pool, lay_out};
use super::{Deal, DealError};
use crate::Watch;
use crate::arithmetic::multisets::Sorted;
use crate::arithmetic::{Hand, Puzzle, Rating, Solution};
use crate::random::Random;

/// Puzzles that a [`Generator`] must not give, in any order of their numbers.
#[derive(Clone, Debug, Default)]
pub struct Exclusions {
    hands: FxHashSet<(Sorted, Option<u32>)>,
    given_away: bool,
}

impl Exclusions {
    /// Excludes every puzzle in which a Countdown tile is the target.
    #[doc(hidden)]
    pub fn given_away() -> Self {
        Self { given_away: true, ..Self::default() }
    }

    /// Excludes a hand at one target, or at every target if none is given.
    pub fn insert(&mut self, hand: &Hand, target: Option<u32>) {
        // A hand that is too long to be dealt excludes nothing.
        if let Ok(mut numbers) = Sorted::try_from(hand.numbers()) {
            numbers.sort_unstable();
            self.hands.insert((numbers, target));
        }
    }

    fn contains(&self, sorted: &Puzzle) -> bool {
        let has = |target| {
            self.hands.contains(&(sorted.hand().numbers().iter().copied().collect(), target))
        };
        (self.given_away && sorted.is_given_away())
            || (!self.hands.is_empty() && (has(None) || has(Some(sorted.target()))))
    }
}

/// A puzzle from a [`Generator`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    puzzle: Puzzle,
    solved: Option<(Solution, Rating)>,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its simplest solution, unless it is proved to have none.
    pub fn solution(&self) -> Option<&Solution> {
        self.solved.as_ref().map(|(solution, _)| solution)
    }

    /// Its rating, if it has a solution.
    pub fn rating(&self) -> Option<&Rating> {
        self.solved.as_ref().map(|(_, rating)| rating)
    }
}

/// Gives a set number of puzzles, no two the same up to order, in constant memory.
pub struct Generator {
    pool: Pool,
    exclusions: Exclusions,
    /// The solvable and the unsolvable puzzles: a walk, and how many it is to find.
    kinds: [(Cursor, u64); 2],
    random: Random,
}

impl Generator {
    /// Prepares `count` puzzles, of which the share `unsolvable` (rounded) have no solution. If
    /// the pool is small enough to count and holds too few, it fails here with their number.
    pub fn new(
        deal: &Deal,
        count: u64,
        unsolvable: f64,
        exclusions: Exclusions,
        mut random: Random,
        watch: &dyn Watch,
    ) -> Result<Self, DealError> {
        if !(0.0..=1.0).contains(&unsolvable) {
            return Err(DealError::Share(unsolvable));
        }
        let without = ((count as f64 * unsolvable).round() as u64).min(count);
        let kinds = [
            (Cursor::in_bulk(Wanted::solvable(deal.level)), count - without),
            (Cursor::in_bulk(Wanted::Unsolvable), without),
        ];
        let generator =
            Self { pool: Pool::new(deal, &mut random, Budget::Batch)?, exclusions, kinds, random };
        if generator.pool.is_countable() {
            let excluded = |puzzle: &Puzzle| generator.exclusions.contains(puzzle);
            for (cursor, wanted) in &generator.kinds {
                let mut trial = Cursor::new(cursor.wanted);
                while trial.found < *wanted {
                    trial
                        .next(&generator.pool, &excluded, watch)?
                        .ok_or_else(|| trial.too_few(*wanted))?;
                }
            }
        } else if u128::from(count) > generator.pool.size {
            return Err(DealError::PoolTooSmall { pool: generator.pool.size, wanted: count });
        }
        Ok(generator)
    }

    /// The next puzzle, or nothing once all have been given.
    pub fn generate(&mut self, watch: &dyn Watch) -> Result<Option<Generated>, DealError> {
        let [with, without] = self.kinds.each_ref().map(|(cursor, wanted)| wanted - cursor.found);
        if with + without == 0 {
            return Ok(None);
        }
        // Drawing the kind in proportion to what is left makes every mixture equally likely.
        let kind = usize::from(without > 0 && self.random.below(with + without) < without);
        let (cursor, wanted) = &mut self.kinds[kind];
        let found = cursor.next(&self.pool, &|puzzle| self.exclusions.contains(puzzle), watch)?;
        let (sorted, solved) = found.ok_or_else(|| cursor.too_few(*wanted))?;
        let puzzle = lay_out(&sorted, &mut self.random);
        let total = self.kinds[0].1 + self.kinds[1].1;
        watch.progress(total - (with + without - 1), total);
        Ok(Some(Generated { puzzle, solved }))
    }
}
