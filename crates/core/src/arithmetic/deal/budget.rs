//! The budget for finding one puzzle. It is counted in work units, which are the same on every
//! machine, so that a seed always gives the same result. In play, a front end may also cancel by
//! the clock.

use crate::arithmetic::solve::{MAX_CARDS, Work};

const MILLISECOND: Work = 1_000_000;

/// A batch may always spend this many points on tries, however much work they take. The first
/// release had this limit, so every seed still finds the puzzles that it found then.
const POINTS: u64 = 1_000_000;

/// For 1 to 8 cards, the points of a try: if it has a solution, and if it has none.
const POINTS_OF_A_TRY: [(u64, u64); MAX_CARDS] =
    [(1, 1), (1, 1), (1, 1), (1, 1), (5, 5), (10, 10), (50, 1_000), (500, 50_000)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Budget {
    /// About 40 ms: enough to test whether some settings deal readily, with no visible delay.
    Interactive,
    /// About 3 s: a player is waiting for the puzzle.
    Play,
    /// At least 5 s, for bulk generation.
    Batch,
}

/// What the failed tries since the last puzzle have cost.
pub(super) struct Spending {
    budget: Budget,
    points_of_a_try: (u64, u64),
    pub tries: u64,
    points: u64,
    work: Work,
    /// The work of the most expensive try.
    costliest: Work,
}

impl Spending {
    /// The tries of an edition may be far slower, so only their work counts.
    pub fn new(budget: Budget, cards: u32, is_edition: bool) -> Self {
        let points_of_a_try =
            if is_edition { (POINTS, POINTS) } else { POINTS_OF_A_TRY[cards as usize - 1] };
        Self { budget, points_of_a_try, tries: 0, points: 0, work: 0, costliest: 0 }
    }

    /// The tries in a row that a batch is sure to make.
    pub fn guaranteed_tries(cards: u32) -> u64 {
        POINTS / POINTS_OF_A_TRY[cards as usize - 1].1
    }

    /// Charges for finding a hand of cards with this many `ranks` in the shuffle, and for screening
    /// it.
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
        self.costliest = self.costliest.max(work);
    }

    /// Whether to give up. A try cannot be interrupted, so the budget must cover one more of the
    /// most expensive.
    pub fn is_spent(&self) -> bool {
        let work = self.work + self.costliest;
        match self.budget {
            Budget::Interactive => work > 40 * MILLISECOND,
            Budget::Play => work > 3_000 * MILLISECOND,
            Budget::Batch => work > 5_000 * MILLISECOND && self.points >= POINTS,
        }
    }
}
