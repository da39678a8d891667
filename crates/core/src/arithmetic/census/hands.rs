//! The census of TwentyFour hands.

use super::CensusError;
use crate::Watch;
use crate::arithmetic::deal::check_hands;
use crate::arithmetic::multisets::{Sorted, count_multisets, multisets};
use crate::arithmetic::solve::{MAX_CARDS, Templates};
use crate::arithmetic::{Hand, Operators, Puzzle, Rules, parallel};

/// For 1 to 8 cards: the most hands that a census takes on, and how many are solved between
/// reports. The limits come to a few minutes on one core.
const SIZES: [(u128, usize); MAX_CARDS] = [
    (50_000_000, 4096),
    (50_000_000, 4096),
    (50_000_000, 4096),
    (50_000_000, 4096),
    (2_000_000, 1024),
    (50_000, 64),
    (2_000, 8),
    (200, 4),
];

/// A batch is cut into this many, for the threads.
const SHARES: usize = 32;

/// With fewer hands, to search each is as quick as to build the templates.
const WORTH_TEMPLATES: u128 = 100;

/// How many hands can make a target under TwentyFour's rules, and in how many ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandCensus {
    hands: u64,
    solvable: u64,
    distinct_solutions: u64,
}

impl HandCensus {
    /// Solves every hand of `cards` numbers from 1 to `max`. Numbers may repeat, and their order
    /// does not matter.
    pub fn take(
        cards: u32,
        max: u32,
        target: u32,
        operators: Operators,
        watch: &dyn Watch,
    ) -> Result<Self, CensusError> {
        Self::under(Rules::twenty_four().with_operators(operators), cards, max, target, watch)
    }

    /// The same under any of TwentyFour's rules. In order, each hand runs from its lowest card up.
    #[doc(hidden)]
    pub fn under(
        rules: Rules,
        cards: u32,
        max: u32,
        target: u32,
        watch: &dyn Watch,
    ) -> Result<Self, CensusError> {
        check_hands(cards, max)?;
        // A hand takes about as long under house rules as a plain one with three more cards.
        let more = if rules.house_rules().is_empty() { 0 } else { 3 };
        let (limit, batch) = SIZES[(cards as usize + more).min(MAX_CARDS) - 1];
        let total = count_multisets(cards, max);
        if total > limit {
            return Err(CensusError::TooManyHands { cards, hands: total, limit });
        }
        Puzzle::new(rules, Hand::new(&[max])?, target)?;
        let templates = (total >= WORTH_TEMPLATES && rules.is_plain())
            .then(|| Templates::new(cards, max, target, rules.operators()))
            .flatten();
        let search = |hand: &Sorted| -> Result<usize, CensusError> {
            Ok(Puzzle::new(rules, Hand::new(hand)?, target)?.problem()?.count_distinct()?)
        };
        let count = |hands: &&[Sorted]| match &templates {
            Some(templates) => Ok(templates.count(hands)),
            None => hands.iter().map(search).collect(),
        };
        let (mut census, mut hands) = (Self::default(), multisets(cards, max));
        while u128::from(census.hands) < total {
            if watch.cancelled() {
                return Err(CensusError::Cancelled);
            }
            let hands: Vec<Sorted> = hands.by_ref().take(batch).collect();
            let shares: Vec<&[Sorted]> = hands.chunks(batch.div_ceil(SHARES)).collect();
            for counts in parallel::map(&shares, count) {
                for found in counts? {
                    census.hands += 1;
                    census.solvable += u64::from(found > 0);
                    census.distinct_solutions += found as u64;
                }
            }
            watch.progress(census.hands, total as u64);
        }
        Ok(census)
    }

    /// The hands there are.
    pub fn hands(&self) -> u64 {
        self.hands
    }

    /// The hands that make the target.
    pub fn solvable(&self) -> u64 {
        self.solvable
    }

    /// The distinct solutions of all hands together.
    pub fn distinct_solutions(&self) -> u64 {
        self.distinct_solutions
    }
}
