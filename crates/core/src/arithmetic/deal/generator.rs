//! Sets of puzzles in bulk.

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::cursor::{Cursor, Wanted};
use super::edition::Dealt;
use super::pool::{Pool, lay_out};
use super::{Deal, DealError};
use crate::Watch;
use crate::arithmetic::multisets::Sorted;
use crate::arithmetic::{Hand, Number, Numbers, Position, Puzzle, Rating, Solution, SolveError};
use crate::random::Random;

/// The numerator and the denominator of each card.
type ExactHand = Vec<(i64, u32)>;

/// Puzzles that a [`Generator`] must not give, in any order of their numbers.
#[derive(Clone, Debug, Default)]
pub struct Exclusions {
    hands: FxHashSet<(Sorted, Option<u32>)>,
    /// Those with a card or a target that is negative or a fraction.
    exact: FxHashSet<(ExactHand, Option<Number>)>,
    given_away: bool,
}

fn sorted(numbers: &Numbers) -> Vec<(i64, u32)> {
    let mut sorted = Vec::from_iter(numbers.0.iter().map(|number| (number.top, number.bottom)));
    sorted.sort_unstable();
    sorted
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

    /// The same for any numbers.
    #[doc(hidden)]
    pub fn insert_exact(&mut self, numbers: &Numbers, target: Option<Number>) {
        match (Hand::try_from(numbers), target.map(u32::try_from).transpose()) {
            (Ok(hand), Ok(target)) => self.insert(&hand, target),
            _ => drop(self.exact.insert((sorted(numbers), target))),
        }
    }

    fn contains(&self, dealt: &Dealt) -> bool {
        let has = |hand: &Sorted, target| {
            [None, target].iter().any(|&it| self.hands.contains(&(hand.clone(), it)))
        };
        match dealt {
            _ if self.given_away && dealt.is_given_away() => true,
            _ if self.hands.is_empty() && self.exact.is_empty() => false,
            Dealt::Plain(it) => {
                has(&it.hand().numbers().iter().copied().collect(), Some(it.target()))
            }
            Dealt::Edition(position) => {
                let (cards, target) = (sorted(position.numbers()), position.exact_target());
                let whole =
                    |&(top, bottom): &(i64, u32)| top.try_into().ok().filter(|_| bottom == 1);
                let hand: Option<Sorted> = cards.iter().map(whole).collect();
                hand.is_some_and(|hand| has(&hand, target.try_into().ok()))
                    || [None, Some(target)]
                        .iter()
                        .any(|&it| self.exact.contains(&(cards.clone(), it)))
            }
        }
    }
}

/// A puzzle from a [`Generator`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    dealt: Dealt,
    solved: Option<(Solution, Rating)>,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.dealt.puzzle()
    }

    /// The same, in any edition.
    #[doc(hidden)]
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
            let excluded = |puzzle: &Dealt| generator.exclusions.contains(puzzle);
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
        let dealt = lay_out(sorted, &mut self.random);
        let total = self.kinds[0].1 + self.kinds[1].1;
        watch.progress(total - (with + without - 1), total);
        Ok(Some(Generated { dealt, solved }))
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
