//! Sets of puzzles in bulk.

use std::ops::RangeInclusive;

use super::budget::Budget;
use super::cursor::{Cursor, Wanted};
use super::edition::Dealt;
use super::pool::{Pool, lay_out};
use super::{Deal, DealError, Exclusions};
use crate::Watch;
use crate::arithmetic::{Position, Puzzle, Rating, Solution, SolveError};
use crate::random::Random;

/// A puzzle from a [`Generator`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    dealt: Dealt,
    solved: Option<(Solution, Rating)>,
}

impl Generated {
    /// Its [position](Self::position) as a [`Puzzle`].
    pub fn puzzle(&self) -> &Puzzle {
        self.dealt.puzzle()
    }

    /// The numbers, the target and the rules.
    pub fn position(&self) -> Position {
        self.dealt.position()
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
///
/// ```
/// use fourfold_core::arithmetic::{Deal, Generator, Rules};
/// use fourfold_core::random::Random;
///
/// let deal = Deal::new(Rules::twenty_four()).with_max(Some(99));
/// let settings = Generator::builder(&deal, 10, Random::new(7)).with_cards(3..=4);
/// let puzzles = settings.with_unsolvable(0.2).build()?.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(puzzles.iter().filter(|puzzle| puzzle.solution().is_none()).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    /// One for each size of hand.
    pools: Vec<Pool>,
    exclusions: Exclusions,
    /// Through each pool for its unsolvable puzzles, and then through each for its solvable ones.
    walks: Vec<Walk>,
    count: u64,
    random: Random,
}

struct Walk {
    pool: usize,
    cursor: Cursor,
    wanted: u64,
}

impl Walk {
    fn left(&self) -> u64 {
        self.wanted - self.cursor.found
    }
}

/// The settings of a [`Generator`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GeneratorBuilder {
    deal: Deal,
    count: u64,
    random: Random,
    cards: RangeInclusive<u32>,
    unsolvable: f64,
    exclusions: Exclusions,
}

impl GeneratorBuilder {
    /// Mixes hands of these sizes, in place of the deal's own. The sizes have equal shares, but
    /// that a size with too few puzzles leaves the rest of its share to the others.
    pub fn with_cards(self, cards: RangeInclusive<u32>) -> Self {
        Self { cards, ..self }
    }

    /// Has this share of the puzzles, from 0 to 1 and rounded, have no solution.
    pub fn with_unsolvable(self, unsolvable: f64) -> Self {
        Self { unsolvable, ..self }
    }

    /// Leaves these puzzles out.
    pub fn with_exclusions(self, exclusions: Exclusions) -> Self {
        Self { exclusions, ..self }
    }

    /// Checks the settings. If the pool is small enough to count and holds too few puzzles, it
    /// fails here with their number.
    pub fn build(self) -> Result<Generator, DealError> {
        self.build_watched(&())
    }

    /// The same, where the count can be cancelled.
    pub fn build_watched(self, watch: &dyn Watch) -> Result<Generator, DealError> {
        let Self { deal, count, mut random, cards, unsolvable, exclusions } = self;
        if !(0.0..=1.0).contains(&unsolvable) {
            return Err(DealError::Share(unsolvable));
        } else if cards.is_empty() {
            return Err(DealError::Cards(0));
        }
        let pool = |cards| Pool::new(&Deal { cards, ..deal.clone() }, &mut random, Budget::Batch);
        let pools = cards.map(pool).collect::<Result<Vec<_>, _>>()?;
        let size = pools.iter().map(|pool| pool.size).sum();
        if !pools.iter().all(Pool::is_countable) && u128::from(count) > size {
            return Err(DealError::PoolTooSmall { pool: size, wanted: count });
        }
        let without = ((count as f64 * unsolvable).round() as u64).min(count);
        let mut walks = Vec::new();
        for (kind, wanted) in
            [(Wanted::solvable(deal.level), count - without), (Wanted::Unsolvable, without)]
        {
            let supply = pools.iter().map(|pool| supply(pool, kind, wanted, &exclusions, watch));
            let shares = share_out(wanted, supply.collect::<Result<_, _>>()?)
                .map_err(|exist| DealError::TooFew { exist, wanted, kind: kind.name() })?;
            let walk = |(pool, wanted)| Walk { pool, cursor: Cursor::in_bulk(kind), wanted };
            walks.splice(..0, shares.into_iter().enumerate().map(walk));
        }
        Ok(Generator { pools, exclusions, walks, count, random })
    }
}

/// How many puzzles of a kind a pool has, up to `most`. One that is too large to count is taken to
/// have enough.
fn supply(
    pool: &Pool,
    kind: Wanted,
    most: u64,
    exclusions: &Exclusions,
    watch: &dyn Watch,
) -> Result<u64, DealError> {
    if !pool.is_countable() {
        return Ok(most);
    }
    let (mut trial, excluded) = (Cursor::new(kind), |puzzle: &Dealt| exclusions.contains(puzzle));
    while trial.found < most && trial.next(pool, &excluded, watch)?.is_some() {}
    Ok(trial.found)
}

/// Shares `wanted` as evenly as the supplies allow, or else gives their sum. The smallest supply
/// goes first, so what it cannot give is shared among all the rest.
fn share_out(wanted: u64, mut supplies: Vec<u64>) -> Result<Vec<u64>, u64> {
    let (mut left, mut order) = (wanted, Vec::from_iter(0..supplies.len()));
    order.sort_by_key(|&at| supplies[at]);
    for (sharers, &at) in (1..=order.len() as u64).rev().zip(&order) {
        supplies[at] = supplies[at].min(left / sharers);
        left -= supplies[at];
    }
    if left == 0 { Ok(supplies) } else { Err(wanted - left) }
}

impl Generator {
    /// Starts on the settings for `count` solvable puzzles.
    pub fn builder(deal: &Deal, count: u64, random: Random) -> GeneratorBuilder {
        let (cards, exclusions) = (deal.cards..=deal.cards, Exclusions::default());
        GeneratorBuilder { deal: deal.clone(), count, random, cards, unsolvable: 0.0, exclusions }
    }

    /// [`Generator::builder`], in one call.
    pub fn new(
        deal: &Deal,
        count: u64,
        unsolvable: f64,
        exclusions: Exclusions,
        random: Random,
        watch: &dyn Watch,
    ) -> Result<Self, DealError> {
        let settings = Self::builder(deal, count, random).with_unsolvable(unsolvable);
        settings.with_exclusions(exclusions).build_watched(watch)
    }

    /// The next puzzle, or nothing once all have been given. Unlike the iterator, it reports its
    /// progress, and can be cancelled.
    pub fn generate(&mut self, watch: &dyn Watch) -> Result<Option<Generated>, DealError> {
        let left: u64 = self.walks.iter().map(Walk::left).sum();
        let Some(last) = self.walks.last().filter(|_| left > 0) else { return Ok(None) };
        // Drawing the walk in proportion to what is left makes every mixture equally likely.
        let mut drawn = if last.left() == left { 0 } else { self.random.below(left) };
        let is_drawn =
            |walk: &&mut Walk| drawn.checked_sub(walk.left()).map(|it| drawn = it).is_none();
        let walk = self.walks.iter_mut().find(is_drawn).expect("the draw is within their sum");
        let excluded = |puzzle: &Dealt| self.exclusions.contains(puzzle);
        let found = walk.cursor.next(&self.pools[walk.pool], &excluded, watch)?;
        let (sorted, solved) = found.ok_or_else(|| walk.cursor.too_few(walk.wanted))?;
        let dealt = lay_out(sorted, &mut self.random);
        watch.progress(self.count - (left - 1), self.count);
        Ok(Some(Generated { dealt, solved }))
    }
}

/// It ends after an error.
impl Iterator for Generator {
    type Item = Result<Generated, DealError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.generate(&()).inspect_err(|_| self.walks.clear()).transpose()
    }
}

/// The most targets that one hand is taken through.
pub(crate) const MAX_RUN: i64 = 200;

impl Deal {
    /// A position from elsewhere, with the solution that this deal would show. If none suits what
    /// the deal practises, it has its simplest.
    #[doc(hidden)]
    pub fn adopt(&self, position: Position) -> Result<Generated, SolveError> {
        let problem = position.problem()?;
        let easiest = self.focus.is_set().then(|| self.focus.easiest(&problem, &mut 0)).flatten();
        let solved = match (easiest, position.plain()) {
            (Some(easiest), Some(_)) => Some((easiest.clone(), Rating::for_a_child(&easiest))),
            (None, Some(puzzle)) => puzzle.solve_and_rate(&mut 0)?,
            (easiest, None) => easiest.or_else(|| problem.simplest()).map(|solution| {
                let solution = position.written(solution);
                (solution.clone(), Rating::for_a_pupil(&solution))
            }),
        };
        Ok(Generated { dealt: Dealt::Edition(position.into()), solved })
    }

    /// If it has a hand of its own, each of its targets which that can make, from the lowest.
    #[doc(hidden)]
    pub fn run(&self, watch: &dyn Watch) -> Option<Result<Vec<Generated>, DealError>> {
        let (hand, mut run) = (self.run.as_ref()?, Vec::new());
        for (done, target) in (0..).zip(self.targets.clone()) {
            watch.progress(done, self.targets.end().abs_diff(*self.targets.start()) + 1);
            if watch.cancelled() {
                return Some(Err(DealError::Cancelled));
            }
            let position = Position::new(self.rules, hand.clone(), target).ok()?;
            let problem = position.problem().ok()?;
            let easiest = self.focus.is_set().then(|| self.focus.easiest(&problem, &mut 0));
            if let Some(solution) = easiest.unwrap_or_else(|| problem.simplest()) {
                let solution = position.written(solution);
                let rating = Rating::for_a_pupil(&solution);
                run.push(Generated {
                    dealt: Dealt::Edition(position.into()),
                    solved: Some((solution, rating)),
                });
            }
        }
        let none = DealError::TooFew { exist: 0, wanted: 1, kind: "solvable" };
        Some(if run.is_empty() { Err(none) } else { Ok(run) })
    }
}
