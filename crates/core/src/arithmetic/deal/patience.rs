//! How long the search for one puzzle goes on. It is bounded by work, which is the same on every
//! machine. In play, a front end on a slow one also cancels it by the clock.

use crate::arithmetic::solve::{MAX_CARDS, Work};

const MILLISECOND: Work = 1_000_000;

/// A batch always gets this many points' worth of tries, however much work they are. It is what
/// the first release allowed, so no seed has lost a puzzle.
const POINTS: u64 = 1_000_000;

/// For 1 to 8 cards, the points of a try: if it has a solution, and if it has none.
const POINTS_OF_A_TRY: [(u64, u64); MAX_CARDS] =
    [(1, 1), (1, 1), (1, 1), (1, 1), (5, 5), (10, 10), (50, 1_000), (500, 50_000)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    /// Only enough to tell whether some settings deal readily.
    Glance,
    /// A player is waiting.
    Play,
    Batch,
}

/// What the fruitless tries since the last puzzle have cost.
pub(super) struct Search {
    patience: Patience,
    points_of_a_try: (u64, u64),
    pub tries: u64,
    points: u64,
    work: Work,
    /// The work of the dearest try.
    dearest: Work,
}

impl Search {
    pub fn new(patience: Patience, cards: u32) -> Self {
        let points_of_a_try = POINTS_OF_A_TRY[cards as usize - 1];
        Self { patience, points_of_a_try, tries: 0, points: 0, work: 0, dearest: 0 }
    }

    /// The tries in a row that a batch is sure to make.
    pub fn sure_tries(cards: u32) -> u64 {
        POINTS / POINTS_OF_A_TRY[cards as usize - 1].1
    }

    /// Charges for finding a hand of cards with this many `ranks` in the shuffle, and for screening it.
    pub fn step(&mut self, ranks: u32) {
        self.work += 150 + 70 * Work::from(ranks.ilog2());
    }

    pub fn passed_over(&mut self) {
        self.tries += 1;
        self.points += 1;
    }

    pub fn tried(&mut self, work: Work, solvable: bool) {
        self.tries += 1;
        self.points += if solvable { self.points_of_a_try.0 } else { self.points_of_a_try.1 };
        self.work += work;
        self.dearest = self.dearest.max(work);
    }

    /// Whether to give up. A try cannot be stopped half-way, so there must be room for a dear one.
    pub fn is_spent(&self) -> bool {
        let work = self.work + self.dearest;
        match self.patience {
            Patience::Glance => work > 40 * MILLISECOND,
            Patience::Play => work > 3_000 * MILLISECOND,
            Patience::Batch => work > 5_000 * MILLISECOND && self.points >= POINTS,
        }
    }
}
