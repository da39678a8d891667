//! Dealing: puzzles in a seeded order, with no repeats.
//!
//! A seed keeps its puzzles in every release. So nothing here may depend on which solution the
//! solver prefers, and only a deal by level may depend on the rating.

mod bands;
mod budget;
mod cursor;
mod generator;
mod permutation;
mod pool;

use std::ops::RangeInclusive;

pub use generator::{Exclusions, Generated, Generator};

use super::multisets::{LARGE_TILES, SMALL_TILES, TILES_DEALT};
use super::puzzle::{MAX_NUMBER, MAX_TARGET};
use super::solve::MAX_CARDS;
use super::{Focus, Level, MAX_CARDS_FOR_A_TABLE, Operator, Puzzle, Rules};
use crate::Watch;
use crate::random::Random;
use budget::Budget;
use cursor::{Cursor, Wanted};
use pool::Pool;

/// Why puzzles cannot be dealt or counted.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The number of cards is outside 1 to 8.
    Cards(u32),
    /// The highest card is outside 1 to 9,999.
    Max(u32),
    /// The range of targets is reversed, or passes 999,999.
    Targets(u32, u32),
    /// Large tiles were asked for outside Countdown, or more than four were.
    Large,
    /// The text names no level.
    NotALevel,
    /// The share of unsolvable puzzles is not from 0 to 1.
    Share(f64),
    /// Every puzzle was tried, and too few are of the kind wanted.
    TooFew {
        /// How many there are.
        exist: u64,
        /// How many were asked for.
        wanted: u64,
        /// `solvable`, `unsolvable`, or a level.
        kind: &'static str,
    },
    /// The pool is too large to count, but more were asked for than it has puzzles of any kind.
    PoolTooSmall {
        /// Its hands times its targets.
        pool: u128,
        /// How many were asked for.
        wanted: u64,
    },
    /// The pool is too large to count, and a long run of tries found no more.
    GaveUp {
        /// How many were found.
        found: u64,
        /// The tries since the last one.
        tries: u64,
        /// `solvable`, `unsolvable`, or a level.
        kind: &'static str,
    },
    /// The caller cancelled it.
    Cancelled,
    /// The lowest number, given first, is above the highest.
    Min(u32, u32),
    /// This times table is under 2, or is no number that a hand can hold.
    Table(u32),
    /// A times table needs 2 to 6 cards, and `*` or `/`.
    NoRoomForTable,
    /// A fraction was asked for in Countdown, or together with whole steps or a table.
    Fraction,
}

/// The kind of puzzle to deal. Each `with_` method leaves a setting alone when given `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) rules: Rules,
    pub(crate) cards: u32,
    pub(crate) min: u32,
    pub(crate) max: u32,
    pub(crate) targets: RangeInclusive<u32>,
    pub(crate) large: Option<u32>,
    pub(crate) level: Option<Level>,
    pub(crate) focus: Focus,
    pub(crate) fraction: bool,
}

impl Deal {
    /// Four cards of 1 to 13 and a target of 24; or in Countdown, six of the show's tiles and a
    /// target of 100 to 999.
    pub fn new(rules: Rules) -> Self {
        let (cards, max, targets) = match rules.usual_target() {
            Some(target) => (4, 13, target..=target),
            None => (TILES_DEALT, MAX_NUMBER, 100..=999),
        };
        Self {
            rules,
            cards,
            min: 1,
            max,
            targets,
            large: None,
            level: None,
            focus: Focus::default(),
            fraction: false,
        }
    }

    /// Whether a puzzle is found at once, within a small budget of work.
    pub(crate) fn deals_readily(&self) -> bool {
        let dealer = Dealer::with_budget(self, Random::new(0), Budget::Interactive);
        dealer.and_then(|mut dealer| dealer.deal(&())).is_ok()
    }

    /// Sets the numbers in a hand, from 1 to 8.
    pub fn with_cards(self, cards: Option<u32>) -> Self {
        Self { cards: cards.unwrap_or(self.cards), ..self }
    }

    /// Sets the highest number. In Countdown, tiles above it are left out.
    pub fn with_max(self, max: Option<u32>) -> Self {
        Self { max: max.unwrap_or(self.max), ..self }
    }

    /// Sets the lowest number. In Countdown, tiles below it are left out.
    pub fn with_min(self, min: Option<u32>) -> Self {
        Self { min: min.unwrap_or(self.min), ..self }
    }

    /// Deals only puzzles that can be won with no fraction or negative step, and shows such a
    /// solution. Levels are then quarters of the deal, by the arithmetic that they ask of a child.
    pub fn with_whole(self, whole: bool) -> Self {
        Self { focus: Focus { whole, ..self.focus }, ..self }
    }

    /// As [`Deal::with_whole`], for a times table: each hand holds its number, the solution shown
    /// has a fact of it up to 12, and `+` and `-` alone cannot win.
    pub fn with_table(self, table: Option<u32>) -> Self {
        Self { focus: Focus { table: table.or(self.focus.table), ..self.focus }, ..self }
    }

    /// Deals only puzzles that cannot be won without a fraction.
    pub fn with_fraction(self, fraction: bool) -> Self {
        Self { fraction, ..self }
    }

    /// Sets the range that targets are drawn from.
    pub fn with_targets(self, targets: Option<RangeInclusive<u32>>) -> Self {
        Self { targets: targets.unwrap_or(self.targets), ..self }
    }

    /// Sets how many of Countdown's tiles are large: 25, 50, 75 or 100.
    pub fn with_large(self, large: Option<u32>) -> Self {
        Self { large: large.or(self.large), ..self }
    }

    /// Sets the level.
    pub fn with_level(self, level: Option<Level>) -> Self {
        Self { level: level.or(self.level), ..self }
    }

    /// The rules that its puzzles are under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The numbers in a hand.
    #[doc(hidden)]
    pub fn cards(&self) -> u32 {
        self.cards
    }

    /// The level asked for, if any.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Whether it is for practice in whole steps, so that no solution with a fraction is shown.
    #[doc(hidden)]
    pub fn is_whole(&self) -> bool {
        self.focus.is_set()
    }

    /// The times table that it practises.
    #[doc(hidden)]
    pub fn table(&self) -> Option<u32> {
        self.focus.table
    }

    /// Whether a puzzle is of its rules and sizes, at any level.
    pub(crate) fn allows(&self, puzzle: &Puzzle) -> bool {
        let numbers = puzzle.hand().numbers();
        puzzle.rules() == self.rules
            && numbers.len() == self.cards as usize
            && numbers.iter().all(|number| (self.min..=self.max).contains(number))
            && self.large.is_none_or(|large| {
                numbers.iter().filter(|tile| LARGE_TILES.contains(tile)).count() == large as usize
            })
            && self.targets.contains(&puzzle.target())
            && (!self.fraction || matches!(puzzle.solve(), Ok(Some(best)) if best.has_fraction()))
    }

    /// Refuses a setting that is out of range.
    pub(crate) fn check(&self) -> Result<(), DealError> {
        check_hands(self.cards, self.max)?;
        check_targets(&self.targets)?;
        if self.min > self.max {
            return Err(DealError::Min(self.min, self.max));
        } else if self.fraction && (self.focus.is_set() || self.rules.is_countdown()) {
            return Err(DealError::Fraction);
        } else if let Some(table) = self.focus.table {
            let only_adds = self.rules.operators().iter().all(Operator::is_additive);
            if only_adds || !(2..=MAX_CARDS_FOR_A_TABLE).contains(&self.cards) {
                return Err(DealError::NoRoomForTable);
            }
            let is_tile = SMALL_TILES.contains(&table) || LARGE_TILES.contains(&table);
            if !(self.min.max(2)..=self.max).contains(&table)
                || (self.rules.is_countdown() && !is_tile)
            {
                return Err(DealError::Table(table));
            }
        }
        match self.large {
            Some(large) if !self.rules.is_countdown() || large as usize > LARGE_TILES.len() => {
                Err(DealError::Large)
            }
            _ => Ok(()),
        }
    }
}

impl Puzzle {
    /// Whether a Countdown tile is the target, which leaves nothing to play.
    #[doc(hidden)]
    pub fn is_given_away(&self) -> bool {
        self.rules().is_countdown() && self.hand().numbers().contains(&self.target())
    }
}

/// Deals solvable puzzles for a sitting. None repeats until all have been dealt.
pub struct Dealer {
    pool: Pool,
    cursor: Cursor,
    random: Random,
}

impl Dealer {
    /// Checks the settings, and shuffles.
    pub fn new(deal: &Deal, random: Random) -> Result<Self, DealError> {
        Self::with_budget(deal, random, Budget::Batch)
    }

    /// A dealer of the same puzzles, which gives up sooner than keep a player waiting.
    #[doc(hidden)]
    pub fn for_play(deal: &Deal, random: Random) -> Result<Self, DealError> {
        Self::with_budget(deal, random, Budget::Play)
    }

    fn with_budget(deal: &Deal, mut random: Random, budget: Budget) -> Result<Self, DealError> {
        Ok(Self {
            pool: Pool::new(deal, &mut random, budget)?,
            cursor: Cursor::new(Wanted::solvable(deal.level)),
            random,
        })
    }

    /// The next puzzle.
    pub fn deal(&mut self, watch: &dyn Watch) -> Result<Puzzle, DealError> {
        loop {
            match self.cursor.next(&self.pool, &Puzzle::is_given_away, watch)? {
                Some((puzzle, _)) => return Ok(pool::lay_out(&puzzle, &mut self.random)),
                None if self.cursor.found == 0 => return Err(self.cursor.too_few(1)),
                None => {
                    self.pool.reshuffle(&mut self.random);
                    self.cursor = Cursor::new(self.cursor.wanted);
                }
            }
        }
    }

    /// Every puzzle of a small pool, once each.
    pub(crate) fn deal_all(mut self) -> Result<Vec<Puzzle>, DealError> {
        let mut puzzles = Vec::new();
        while let Some((puzzle, _)) = self.cursor.next(&self.pool, &|_| false, &())? {
            puzzles.push(pool::lay_out(&puzzle, &mut self.random));
        }
        Ok(puzzles)
    }
}

/// Checks the size and the highest number of a hand.
pub(super) fn check_hands(cards: u32, max: u32) -> Result<(), DealError> {
    if !(1..=MAX_CARDS as u32).contains(&cards) {
        Err(DealError::Cards(cards))
    } else if !(1..=MAX_NUMBER).contains(&max) {
        Err(DealError::Max(max))
    } else {
        Ok(())
    }
}

/// Checks a range of targets, and returns its ends.
pub(super) fn check_targets(targets: &RangeInclusive<u32>) -> Result<(u32, u32), DealError> {
    match (*targets.start(), *targets.end()) {
        (low, high) if low <= high && high <= MAX_TARGET => Ok((low, high)),
        (low, high) => Err(DealError::Targets(low, high)),
    }
}
