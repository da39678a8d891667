//! Puzzles to leave out of a set.

use rustc_hash::FxHashSet;

use super::edition::Dealt;
use crate::arithmetic::multisets::Sorted;
use crate::arithmetic::{Hand, Number, Numbers};

/// The numerator and the denominator of each card.
type ExactHand = Vec<(i64, u32)>;

/// Puzzles that a [`Generator`](super::Generator) must not give, in any order of their numbers.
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

    pub(super) fn contains(&self, dealt: &Dealt) -> bool {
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
