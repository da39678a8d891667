//! Dealing: puzzles in a seeded order, with no repeats.
//!
//! A seed keeps its puzzles in every release. So nothing here may depend on which solution the
//! solver prefers, and only a deal by level may depend on the rating.

mod bands;
mod budget;
mod cursor;
mod edition;
mod exclusions;
mod generator;
mod permutation;
mod pool;

use std::ops::RangeInclusive;

pub(crate) use edition::Topic;
pub use exclusions::Exclusions;
pub(crate) use generator::MAX_RUN;
pub use generator::{Generated, Generator, GeneratorBuilder};

use super::multisets::{LARGE_TILES, SMALL_TILES, TILES_DEALT};
use super::puzzle::{MAX_NUMBER, MAX_TARGET};
use super::solve::{MAX_CARDS, check_size};
use super::{
    Focus, Level, MAX_CARDS_FOR_A_TABLE, Number, Numbers, Operation, Operator, Position, Puzzle,
    Rules, SolveError,
};
use crate::Watch;
use crate::random::Random;
use budget::Budget;
use cursor::{Cursor, Wanted};
use edition::Dealt;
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
    /// The hands are too large to search under these rules.
    Solve(SolveError),
    /// This setting does not go with the cards or the rules of an edition.
    Clash(&'static str),
}

/// The kind of puzzle to deal. Each `with_` method leaves a setting alone when given `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) rules: Rules,
    pub(crate) cards: u32,
    pub(crate) min: i64,
    pub(crate) max: u32,
    pub(crate) targets: RangeInclusive<i64>,
    pub(crate) large: Option<u32>,
    pub(crate) level: Option<Level>,
    pub(crate) focus: Focus,
    pub(crate) fraction: bool,
    pub(crate) topic: Option<Topic>,
    /// One hand, to take through each of the targets.
    pub(crate) run: Option<Numbers>,
}

impl Deal {
    /// Four cards of 1 to 13 and a target of 24; or in Countdown, six of the show's tiles and a
    /// target of 100 to 999.
    pub fn new(rules: Rules) -> Self {
        let (cards, max, targets) = match rules.usual_target() {
            Some(target) => (4, 13, target.into()..=target.into()),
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
            topic: None,
            run: None,
        }
    }

    /// Whether a puzzle is found at once, within a small budget of work.
    pub(crate) fn deals_readily(&self) -> bool {
        let dealer = Dealer::with_budget(self, Random::new(0), Budget::Interactive);
        dealer.and_then(|mut dealer| dealer.deal_position(&())).is_ok()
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
        Self { min: min.map_or(self.min, i64::from), ..self }
    }

    /// Deals only puzzles that can be won with no fraction or negative step, and shows such a
    /// solution. Levels are then quarters of the deal, by the arithmetic that they ask of a child.
    pub fn with_whole(self, whole: bool) -> Self {
        let mut focus = self.focus;
        focus.whole = whole;
        Self { focus, ..self }
    }

    /// As [`Deal::with_whole`], for a times table: each hand holds its number, the solution shown
    /// has a fact of it up to 12, and `+` and `-` alone cannot win.
    pub fn with_table(self, table: Option<u32>) -> Self {
        Self { focus: table.map_or(self.focus, |it| self.focus.with_tables([it])), ..self }
    }

    /// Deals only puzzles that cannot be won without a fraction.
    pub fn with_fraction(self, fraction: bool) -> Self {
        Self { fraction, ..self }
    }

    /// Sets the range that targets are drawn from.
    pub fn with_targets(self, targets: Option<RangeInclusive<u32>>) -> Self {
        let widened = |it: RangeInclusive<u32>| (*it.start()).into()..=(*it.end()).into();
        Self { targets: targets.map_or(self.targets, widened), ..self }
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

    /// The times tables that it practises.
    #[doc(hidden)]
    pub fn tables(&self) -> Vec<u32> {
        self.focus.tables().collect()
    }

    /// Whether it has cards, targets or rules that the plain game lacks.
    fn is_edition(&self) -> bool {
        !self.rules.is_plain() || self.topic.is_some() || self.min.min(*self.targets.start()) < 0
    }

    /// Whether a position is of its rules, sizes and topic, at any level.
    pub(crate) fn allows(&self, position: &Position) -> bool {
        let (cards, target) = (&position.numbers().0, position.exact_target());
        let is_large = |card: &&Number| LARGE_TILES.iter().any(|&tile| **card == tile.into());
        let is_rank = |card: &Number| match card.bottom {
            1 => (self.min..=self.max.into()).contains(&card.top),
            _ => {
                self.topic == Some(if card.is_decimal { Topic::Decimals } else { Topic::Fractions })
            }
        };
        position.rules() == self.rules
            && cards.len() == self.cards as usize
            && cards.iter().all(is_rank)
            && self
                .large
                .is_none_or(|large| cards.iter().filter(is_large).count() == large as usize)
            && target.bottom == 1
            && self.targets.contains(&target.top)
            && (!self.fraction || matches!(position.solve(), Ok(Some(best)) if best.has_fraction()))
    }

    /// Refuses a setting that is out of range.
    pub(crate) fn check(&self) -> Result<(), DealError> {
        check_hands(self.cards, self.max)?;
        check_size(self.rules, self.cards as usize).map_err(DealError::Solve)?;
        // Negative ends come only from the settings, which check them.
        let [low, high] = [self.targets.start(), self.targets.end()].map(|&end| end.max(0) as u32);
        check_targets(&(low..=high))?;
        let has_parts = matches!(self.topic, Some(Topic::Fractions | Topic::Decimals));
        if self.min > self.max.into() {
            return Err(DealError::Min(self.min as u32, self.max));
        } else if self.fraction && (self.focus.is_set() || self.rules.is_countdown()) {
            return Err(DealError::Fraction);
        } else if self.focus.has_table() && self.is_edition() {
            return Err(DealError::Clash("table"));
        } else if self.focus.whole && (has_parts || self.min < 0) {
            return Err(DealError::Clash("whole"));
        } else if self.topic == Some(Topic::Negatives) && self.min >= 0 {
            return Err(DealError::Clash("min"));
        } else if self.topic == Some(Topic::Powers) && !self.rules.allows(Operation::Power) {
            return Err(DealError::Clash("allow"));
        }
        for table in self.focus.tables() {
            let only_adds = self.rules.operators().iter().all(Operator::is_additive);
            if only_adds || !(2..=MAX_CARDS_FOR_A_TABLE).contains(&self.cards) {
                return Err(DealError::NoRoomForTable);
            }
            let is_tile = SMALL_TILES.contains(&table) || LARGE_TILES.contains(&table);
            if !(self.min.max(2)..=self.max.into()).contains(&table.into())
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
    fn is_given_away(&self) -> bool {
        self.rules().is_countdown() && self.hand().numbers().contains(&self.target())
    }
}

impl Position {
    /// Whether a card that may stand alone is the target, which leaves nothing to play.
    #[doc(hidden)]
    pub fn is_given_away(&self) -> bool {
        self.rules().has_spare_cards() && self.numbers().0.contains(&self.exact_target())
    }
}

/// Deals solvable puzzles for a sitting. None repeats until all have been dealt.
pub struct Dealer {
    pool: Pool,
    /// The walks through the solvable puzzles and through the others.
    cursors: [Cursor; 2],
    /// The share that are taken from the second.
    unsolvable: Number,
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
            cursors: [Wanted::solvable(deal.level), Wanted::Unsolvable].map(Cursor::new),
            unsolvable: 0.into(),
            random,
        })
    }

    /// Deals this share of puzzles, from 0 to 1, that have no solution.
    pub(crate) fn with_unsolvable(self, unsolvable: Number) -> Self {
        Self { unsolvable, ..self }
    }

    /// The next puzzle.
    pub fn deal(&mut self, watch: &dyn Watch) -> Result<Puzzle, DealError> {
        Ok(self.next(watch)?.puzzle().clone())
    }

    /// The same, in any edition.
    #[doc(hidden)]
    pub fn deal_position(&mut self, watch: &dyn Watch) -> Result<Position, DealError> {
        Ok(self.next(watch)?.position())
    }

    fn next(&mut self, watch: &dyn Watch) -> Result<Dealt, DealError> {
        let Number { top, bottom, .. } = self.unsolvable;
        let is_unsolvable = top > 0 && self.random.below(bottom.into()) < top as u64;
        let cursor = &mut self.cursors[usize::from(is_unsolvable)];
        loop {
            match cursor.next(&self.pool, &Dealt::is_given_away, watch)? {
                Some((dealt, _)) => return Ok(pool::lay_out(dealt, &mut self.random)),
                None if cursor.found == 0 => return Err(cursor.too_few(1)),
                None => {
                    self.pool.reshuffle(&mut self.random);
                    *cursor = Cursor::new(cursor.wanted);
                }
            }
        }
    }

    /// Every puzzle of a small pool, once each.
    pub(crate) fn deal_all(mut self) -> Result<Vec<Puzzle>, DealError> {
        let mut puzzles = Vec::new();
        while let Some((dealt, _)) = self.cursors[0].next(&self.pool, &|_| false, &())? {
            puzzles.push(pool::lay_out(dealt, &mut self.random).puzzle().clone());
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
