//! Every puzzle that a deal allows, numbered and shuffled.

use super::order::Order;
use super::patience::{Patience, Search};
use super::{Deal, DealError};
use crate::arithmetic::multisets::{LARGE_TILES, SMALL_TILES, Sorted, tile_sets};
use crate::arithmetic::solve::highest;
use crate::arithmetic::{Hand, Puzzle, Rules};
use crate::random::Random;
use crate::sorting::sort_by;

enum Hands {
    /// `counts[k][n]` is the number of hands of `k + 1` cards from 1 to `n`.
    Cards {
        counts: Vec<Vec<u128>>,
    },
    Tiles(Vec<Sorted>),
}

pub(super) struct Pool {
    rules: Rules,
    hands: Hands,
    lowest_target: u32,
    targets: u128,
    pub size: u128,
    pub cards: u32,
    /// How many different numbers a card can be.
    pub ranks: u32,
    pub patience: Patience,
    /// No hand can make even the lowest target.
    pub is_hopeless: bool,
    order: Order,
}

impl Pool {
    pub fn new(deal: &Deal, random: &mut Random, patience: Patience) -> Result<Self, DealError> {
        deal.check()?;
        let (lowest_target, highest_target) = deal.targets.clone().into_inner();
        let (count, hands) = if deal.rules.is_countdown() {
            let suits = |set: &Sorted| {
                let large = set.iter().filter(|tile| LARGE_TILES.contains(tile)).count() as u32;
                set.iter().all(|&tile| tile <= deal.max)
                    && deal.large.is_none_or(|wanted| wanted == large)
            };
            let sets: Vec<Sorted> = tile_sets(deal.cards).filter(suits).collect();
            (sets.len() as u128, Hands::Tiles(sets))
        } else {
            // Hands from 1 to n are those from 1 to n - 1, and those that end in n.
            let one_more = |fewer: &Vec<u128>| {
                Some(
                    fewer
                        .iter()
                        .scan(0, |total, count| {
                            *total += count;
                            Some(*total)
                        })
                        .collect(),
                )
            };
            let counts: Vec<Vec<u128>> =
                std::iter::successors(Some((0..=deal.max.into()).collect()), one_more)
                    .take(deal.cards as usize)
                    .collect();
            (counts[deal.cards as usize - 1][deal.max as usize], Hands::Cards { counts })
        };
        let targets = u128::from(highest_target - lowest_target) + 1;
        let operators = deal.rules.operators();
        let reach = match &hands {
            Hands::Tiles(sets) => {
                sets.iter().map(|set| highest(operators, set.iter().copied())).max()
            }
            Hands::Cards { .. } => Some(highest(operators, (0..deal.cards).map(|_| deal.max))),
        };
        let size = count * targets;
        Ok(Self {
            rules: deal.rules,
            hands,
            lowest_target,
            targets,
            size,
            cards: deal.cards,
            ranks: if deal.rules.is_countdown() {
                (SMALL_TILES.len() + LARGE_TILES.len()) as u32
            } else {
                deal.max
            },
            patience,
            is_hopeless: reach.is_none_or(|reach| reach < lowest_target.into()),
            order: Order::new(size, random),
        })
    }

    pub fn reshuffle(&mut self, random: &mut Random) {
        self.order = Order::new(self.size, random);
    }

    /// Whether a walk through all of it is sure to end before patience does.
    pub fn is_countable(&self) -> bool {
        self.size <= u128::from(Search::sure_tries(self.cards))
    }

    /// The places in a walk. Tiles are walked twice: see [`Pool::at`].
    pub fn places(&self) -> u128 {
        if self.rules.is_countdown() { 2 * self.size } else { self.size }
    }

    /// The puzzle at a place in the walk, with its numbers sorted.
    pub fn at(&self, place: u128) -> Option<Puzzle> {
        let number = self.order.at(place.checked_sub(self.size).unwrap_or(place));
        let mut hand = number / self.targets;
        let target = self.lowest_target + (number - hand * self.targets) as u32;
        let numbers = match &self.hands {
            Hands::Cards { counts } => {
                // Hands are numbered by their highest card first.
                let mut cards = Sorted::new();
                for counts in counts.iter().rev() {
                    let card = match cards.len() + 1 == self.cards as usize {
                        // Hands of one card are numbered by that card.
                        true => hand as usize + 1,
                        false => counts.partition_point(|&count| count <= hand),
                    };
                    hand -= counts[card - 1];
                    cards.push(card as u32);
                }
                cards.reverse();
                cards
            }
            Hands::Tiles(sets) => {
                // On the show, a lone small number can be either of two tiles, which doubles a
                // set's chance. So the first walk keeps a set only if it wins a toss for each of
                // its other tiles, and the second walk deals the rest.
                let set = &sets[hand as usize];
                let lone = set
                    .chunk_by(u32::eq)
                    .filter(|same| same.len() == 1 && !LARGE_TILES.contains(&same[0]))
                    .count();
                let early = self.order.coins(number).trailing_zeros() as usize >= set.len() - lone;
                (early == (place < self.size)).then(|| set.clone())?
            }
        };
        Some(puzzle(self.rules, &numbers, target))
    }
}

fn puzzle(rules: Rules, numbers: &[u32], target: u32) -> Puzzle {
    Hand::new(numbers)
        .and_then(|hand| Puzzle::new(rules, hand, target))
        .expect("the deal was checked")
}

/// Shuffles a puzzle's numbers for show, with Countdown's large tiles first.
pub(super) fn lay_out(sorted: &Puzzle, random: &mut Random) -> Puzzle {
    let mut numbers: Sorted = sorted.hand().numbers().iter().copied().collect();
    random.shuffle(&mut numbers);
    if sorted.rules().is_countdown() {
        sort_by(&mut numbers, |tile| !LARGE_TILES.contains(tile));
    }
    puzzle(sorted.rules(), &numbers, sorted.target())
}
