//! Every puzzle that a deal allows, numbered and shuffled.

use std::ops::Range;
use std::sync::OnceLock;

use super::budget::{Budget, Spending};
use super::edition::{Dealt, Edition};
use super::permutation::Permutation;
use super::{Deal, DealError, bands};
use crate::arithmetic::multisets::{LARGE_TILES, SMALL_TILES, Sorted, tile_sets};
use crate::arithmetic::solve::{MAX_CARDS, Work, upper_bound};
use crate::arithmetic::{Focus, Hand, Puzzle, Rating, Rules, Solution};
use crate::random::Random;
use crate::sorting::sort_by;

enum Hands {
    /// For hands of one card, of two, and so on.
    Cards(Vec<Unranker>),
    Tiles(Vec<Sorted>),
    /// Cards whose order matters, numbered by their ranks as digits.
    Sequences,
}

/// Unranks the hands of one size, in colexicographic order (by highest card first).
struct Unranker {
    /// How many have no card above the rank 0, above 1, and so on.
    counts: Vec<u128>,
    /// A guide table: the highest card of every `2^shift`th hand. A linear scan from there to any
    /// other hand's is usually very short.
    guide: Vec<u16>,
    shift: u32,
}

impl Unranker {
    const GUIDE_BITS: u32 = 12;

    fn new(counts: Vec<u128>) -> Self {
        let hands = counts[counts.len() - 1];
        let shift = hands.ilog2().saturating_sub(Self::GUIDE_BITS);
        let mut unranker = Self { counts, guide: Vec::new(), shift };
        let mut card = 1;
        for step in 0..=(hands - 1) >> shift {
            card = unranker.highest_from(card, step << shift);
            unranker.guide.push(card as u16);
        }
        unranker
    }

    /// The table for hands with one more card. The hands on ranks 1 to `n` are those that have no
    /// `n`, plus those whose highest card is `n`.
    fn one_more(&self) -> Self {
        let running_total = |total: &mut u128, count: &u128| {
            *total += count;
            Some(*total)
        };
        Self::new(self.counts.iter().scan(0, running_total).collect())
    }

    fn highest_from(&self, mut card: usize, hand: u128) -> usize {
        while self.counts[card] <= hand {
            card += 1;
        }
        card
    }

    /// A hand's highest card, and the number of the rest of it among hands of one card fewer.
    fn split(&self, hand: u128) -> (u32, u128) {
        let card = self.highest_from(self.guide[(hand >> self.shift) as usize].into(), hand);
        (card as u32, hand - self.counts[card - 1])
    }
}

pub(super) struct Pool {
    rules: Rules,
    hands: Hands,
    lowest_target: i64,
    targets: u128,
    pub size: u128,
    pub cards: u32,
    /// How many different numbers a card can be.
    pub ranks: u32,
    pub budget: Budget,
    /// No hand can make even the lowest target.
    pub is_unreachable: bool,
    pub focus: Focus,
    /// Only puzzles that need a fraction count as solved.
    fraction: bool,
    /// Whether a puzzle may have a solution, and still not suit.
    pub is_choosy: bool,
    pub edition: Option<Edition>,
    /// The lowest card, or in an edition the first rank.
    min: u32,
    thresholds: OnceLock<[u32; 3]>,
    permutation: Permutation,
}

impl Pool {
    pub fn new(deal: &Deal, random: &mut Random, budget: Budget) -> Result<Self, DealError> {
        deal.check()?;
        let (lowest_target, highest_target) = deal.targets.clone().into_inner();
        let edition = Edition::of(deal);
        let min = if edition.is_some() { 0 } else { deal.min as u32 };
        let ranks = edition.as_ref().map_or(deal.max - min + 1, |it| it.ranks.len() as u32);
        let (count, hands) = if deal.rules.is_countdown() {
            let suits = |set: &Sorted| {
                let large = set.iter().filter(|tile| LARGE_TILES.contains(tile)).count() as u32;
                set.iter().all(|tile| (min..=deal.max).contains(tile))
                    && deal.large.is_none_or(|wanted| wanted == large)
            };
            let sets: Vec<Sorted> = tile_sets(deal.cards).filter(suits).collect();
            (sets.len() as u128, Hands::Tiles(sets))
        } else if deal.rules.is_in_order() {
            (u128::from(ranks).pow(deal.cards), Hands::Sequences)
        } else {
            let mut sizes = vec![Unranker::new((0..=ranks.into()).collect())];
            for size in 1..deal.cards as usize {
                sizes.push(sizes[size - 1].one_more());
            }
            (sizes[sizes.len() - 1].counts[ranks as usize], Hands::Cards(sizes))
        };
        let targets = u128::from(highest_target.abs_diff(lowest_target)) + 1;
        let operators = deal.rules.operators();
        let reach = match &hands {
            Hands::Tiles(sets) => {
                sets.iter().map(|set| upper_bound(operators, set.iter().copied())).max()
            }
            _ if edition.is_some() => Some(u128::MAX),
            _ => Some(upper_bound(operators, (0..deal.cards).map(|_| deal.max))),
        };
        // Only the widest of editions has more than a shuffle can number, and loses its last hands.
        let size = count.saturating_mul(targets).min(1 << 120);
        Ok(Self {
            rules: deal.rules,
            hands,
            lowest_target,
            targets,
            size,
            cards: deal.cards,
            ranks: if deal.rules.is_countdown() {
                (SMALL_TILES.len() + LARGE_TILES.len()) as u32
            } else if edition.is_some() {
                ranks
            } else {
                deal.max
            },
            budget,
            is_unreachable: reach.is_none_or(|reach| reach < lowest_target.max(0) as u128),
            focus: deal.focus,
            fraction: deal.fraction,
            is_choosy: deal.focus.is_set()
                || deal.fraction
                || deal.topic.is_some()
                || (edition.is_some() && deal.rules.has_spare_cards()),
            edition,
            min,
            thresholds: OnceLock::new(),
            permutation: Permutation::new(size, random),
        })
    }

    pub fn reshuffle(&mut self, random: &mut Random) {
        self.permutation = Permutation::new(self.size, random);
    }

    /// Whether a walk through the whole pool is sure to fit the budget of a batch.
    pub fn is_countable(&self) -> bool {
        self.size <= u128::from(Spending::guaranteed_tries(self.cards))
    }

    /// The most places that are worth trying ahead. One try under house rules takes milliseconds.
    pub fn most_ahead(&self) -> usize {
        if self.rules.house_rules().is_empty() { usize::MAX } else { 16 }
    }

    /// The places in a walk. Tiles are walked twice: see [`Pool::numbered`].
    pub fn places(&self) -> u128 {
        if self.rules.is_countdown() { 2 * self.size } else { self.size }
    }

    /// The puzzle at each of some places in the walk, with its numbers sorted.
    pub fn at(&self, places: Range<u128>) -> impl Iterator<Item = Option<Dealt>> {
        let first_time = |place: u128| place.checked_sub(self.size).unwrap_or(place);
        let mut numbers: Vec<u128> = places.clone().map(first_time).collect();
        self.permutation.look_up(&mut numbers);
        places.zip(numbers).map(|(place, number)| self.numbered(number, place < self.size))
    }

    /// What is at every place, in an order that no seed changes.
    pub fn in_a_fixed_order(&self) -> impl Iterator<Item = Option<Dealt>> {
        let permutation = Permutation::new(self.size, &mut Random::new(0));
        (0..self.size).map(move |place| {
            let mut number = [place];
            permutation.look_up(&mut number);
            self.numbered(number[0], true).or_else(|| self.numbered(number[0], false))
        })
    }

    /// The solution to show and the rating, if a puzzle is one that the deal wants solved.
    pub fn solve(&self, dealt: &Dealt, work: &mut Work) -> Option<(Solution, Rating)> {
        let (solution, rating) = self.solve_unbanded(dealt, work)?;
        if !self.focus.is_set() && self.edition.is_none() {
            return Some((solution, rating));
        }
        Some((solution, rating.banded(*self.thresholds.get_or_init(|| bands::thresholds(self)))))
    }

    /// The same, with the level that its score would have in any deal.
    #[inline]
    pub fn solve_unbanded(&self, dealt: &Dealt, work: &mut Work) -> Option<(Solution, Rating)> {
        let solved = match dealt {
            Dealt::Edition(position) => self.edition.as_ref()?.solve(position, work),
            Dealt::Plain(puzzle) if self.focus.is_set() => self.focus.solve(puzzle, work),
            Dealt::Plain(puzzle) => puzzle.solve_and_rate(work).ok()?,
        };
        solved.filter(|(solution, _)| !self.fraction || solution.has_fraction())
    }

    fn numbered(&self, number: u128, is_first_walk: bool) -> Option<Dealt> {
        let mut hand = number / self.targets;
        let target = self.lowest_target + (number - hand * self.targets) as i64;
        let mut cards = [0; MAX_CARDS];
        match &self.hands {
            Hands::Cards(sizes) => {
                for (card, size) in cards.iter_mut().zip(sizes).skip(1).rev() {
                    (*card, hand) = size.split(hand);
                    *card = *card - 1 + self.min;
                }
                // The number of a hand of one card is that card's rank.
                cards[0] = hand as u32 + self.min;
            }
            Hands::Sequences => {
                for card in &mut cards {
                    (*card, hand) =
                        ((hand % u128::from(self.ranks)) as u32, hand / u128::from(self.ranks));
                }
            }
            Hands::Tiles(sets) => {
                // On the show, a small number that occurs once can be either of two tiles, which
                // doubles the chance of its set. To match that, the first walk keeps a set only if
                // it wins a coin toss for each of its other tiles, and the second walk deals the
                // rest.
                let set = &sets[hand as usize];
                let lone = set
                    .chunk_by(u32::eq)
                    .filter(|same| same.len() == 1 && !LARGE_TILES.contains(&same[0]))
                    .count();
                let early = self.permutation.coin_tosses(number).trailing_zeros() as usize
                    >= set.len() - lone;
                return (early == is_first_walk).then(|| plain(self.rules, set, target as u32));
            }
        }
        let cards = &cards[..self.cards as usize];
        match &self.edition {
            Some(edition) => Some(Dealt::Edition(edition.position(cards, target)?.into())),
            None => Some(plain(self.rules, cards, target as u32)),
        }
    }
}

fn plain(rules: Rules, numbers: &[u32], target: u32) -> Dealt {
    let puzzle = Hand::new(numbers).and_then(|hand| Puzzle::new(rules, hand, target));
    Dealt::Plain(puzzle.expect("the deal was checked"))
}

/// Shuffles a puzzle's numbers for show, with Countdown's large tiles first.
pub(super) fn lay_out(dealt: Dealt, random: &mut Random) -> Dealt {
    let sorted = match dealt {
        Dealt::Plain(sorted) => sorted,
        Dealt::Edition(mut position) => {
            position.shuffle(random);
            return Dealt::Edition(position);
        }
    };
    let mut numbers: Sorted = sorted.hand().numbers().iter().copied().collect();
    random.shuffle(&mut numbers);
    if sorted.rules().is_countdown() {
        sort_by(&mut numbers, |tile| !LARGE_TILES.contains(tile));
    }
    plain(sorted.rules(), &numbers, sorted.target())
}
