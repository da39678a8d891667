//! The guess that looks best one move ahead.

use std::collections::BinaryHeap;

use super::canonical_form::CanonicalForm;
use super::consistent::PartSizes;
use super::histogram::LANES;
use super::space::{Block, Buckets, COUNTS, Id, Space};
use super::symmetry::{DigitClasses, Symmetry};
use crate::sorting::sort_by;

/// From this size, a block costs more to count than to check for symmetry.
const WORTH_SYMMETRY: usize = 400;

/// What a heuristic keeps low.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// The sum of `size * log(size)` over the parts, which is lowest where entropy is highest.
    Entropy,
    /// The size of the largest part.
    Largest,
    /// The number of secrets minus the number of parts, which is lowest for the most parts.
    Collisions,
    /// An estimate of the guesses that the parts will take, in units of [`ONE`].
    Guesses,
}

/// 1.0 in the fixed-point measures.
pub const ONE: u64 = 1 << 32;

/// Lower is better: the measure, then a guess that could be the secret, then the lowest guess.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub score: u64,
    cannot_win: bool,
    pub guess: Id,
}

pub struct Heuristic<'a> {
    space: &'a Space,
    measure: Measure,
    /// The measure of one part, by its size. Each is convex, so even parts score lowest.
    costs: Vec<u64>,
}

impl Measure {
    /// The measure of one part, for each size up to `largest`.
    pub fn costs(self, largest: usize) -> Vec<u64> {
        let sizes = 0..=largest as u64;
        match self {
            Self::Entropy => sizes.zip(logarithms(largest)).map(|(size, log)| size * log).collect(),
            Self::Largest => sizes.collect(),
            Self::Collisions => sizes.map(|size| size.saturating_sub(1)).collect(),
            Self::Guesses => {
                let estimate = |(size, log): (u64, u64)| {
                    // Fitted to good strategies for length 5 and 8 symbols, and never below the
                    // bound `2n - 1`.
                    let fitted = size * (120 * ONE + 24 * log) / 100;
                    fitted.max((2 * size).saturating_sub(1) * ONE)
                };
                sizes.zip(logarithms(largest)).map(estimate).collect()
            }
        }
    }
}

/// Fixed-point logarithms. Each is the sum over its prime factors, so equal entropies tie exactly.
fn logarithms(largest: usize) -> Vec<u64> {
    let mut logs = vec![0; largest + 1];
    for prime in 2..=largest {
        if logs[prime] == 0 {
            let log = ((prime as f64).log2() * ONE as f64).round() as u64;
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            for power in powers.take_while(|&power| power <= largest) {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    logs
}

impl<'a> Heuristic<'a> {
    pub fn new(space: &'a Space, measure: Measure) -> Self {
        Self { space, measure, costs: measure.costs(space.codes.len()) }
    }

    pub fn guess(&self, position: &[Id]) -> Id {
        if position.len() <= usize::from(self.space.branching) + 1
            && let (guess, 0) = self.space.best_splitting_secret(position)
        {
            return guess;
        }
        let symmetry = match position.len() {
            ..WORTH_SYMMETRY => Symmetry::of_digits(self.space, position),
            _ => Symmetry::new(self.space, position),
        };
        self.rank(position, &symmetry, 1, u64::MAX)[0].guess
    }

    /// The best `count` guesses that score under `ceiling`, one from each symmetry class.
    pub fn best_under(&self, form: &CanonicalForm, count: usize, ceiling: u64) -> Vec<Id> {
        self.ranked(form, count, ceiling).into_iter().map(|rank| rank.guess).collect()
    }

    pub fn ranked(&self, form: &CanonicalForm, count: usize, ceiling: u64) -> Vec<Rank> {
        let symmetry = Symmetry::new_if(form.may_be_symmetric, self.space, &form.position);
        self.rank(&form.position, &symmetry, count, ceiling)
    }

    fn rank(&self, position: &[Id], symmetry: &Symmetry, count: usize, ceiling: u64) -> Vec<Rank> {
        if self.space.rules.is_consistent() {
            return self.rank_secrets(position, symmetry, count, ceiling);
        }
        let is_lowest = |&guess: &Id| symmetry.is_lowest(&self.space.code(guess));
        self.space.vectorized(
            #[inline(always)]
            || {
                let mut block_bounds = self.block_bounds(position, &symmetry.classes);
                block_bounds.retain(|(lower_bound, _)| lower_bound.score < ceiling);
                block_bounds.sort_unstable_by_key(|&(lower_bound, _)| lower_bound);
                let mut buckets = Buckets::new(self.space, position);
                let mut best = BinaryHeap::new();
                let mut to_beat = Rank { score: ceiling, cannot_win: false, guess: 0 };
                for (lower_bound, block) in block_bounds {
                    if lower_bound >= to_beat {
                        break;
                    } else if position.len() >= WORTH_SYMMETRY
                        && !block.guesses.iter().any(is_lowest)
                    {
                        continue;
                    }
                    buckets.fill(block);
                    for rank in self.ranks_in(block, &buckets) {
                        if rank.score <= to_beat.score && rank < to_beat && is_lowest(&rank.guess) {
                            best.push(rank);
                            if best.len() > count {
                                best.pop();
                            }
                            to_beat = best
                                .peek()
                                .copied()
                                .filter(|_| best.len() == count)
                                .unwrap_or(to_beat);
                        }
                    }
                }
                best.into_sorted_vec()
            },
        )
    }

    /// The same in hard mode, where the guesses are few enough to be scored one and all.
    fn rank_secrets(
        &self,
        position: &[Id],
        symmetry: &Symmetry,
        count: usize,
        ceiling: u64,
    ) -> Vec<Rank> {
        let (own, mut ranks) = (symmetry.lowest_of(self.space, position), Vec::new());
        for (guesses, sizes) in PartSizes::new(self.space, position, &own).panels() {
            for (lane, &guess) in guesses.iter().enumerate() {
                let score = sizes.iter().fold(0, |score, sizes| self.add(score, sizes[lane], 1));
                ranks.extend((score < ceiling).then_some(Rank { score, cannot_win: false, guess }));
            }
        }
        sort_by(&mut ranks, |rank| rank.score);
        ranks.truncate(count);
        ranks
    }

    /// The score once `copies` more parts of this size are counted.
    #[inline(always)]
    fn add(&self, score: u64, size: u16, copies: u16) -> u64 {
        let cost = self.costs[usize::from(size)];
        match self.measure {
            Measure::Largest => score.max(cost * u64::from(copies > 0)),
            _ => score + cost * u64::from(copies),
        }
    }

    /// Each block, with a lower bound on its guesses' ranks: the rank if the secrets that share
    /// each number of symbols were spread evenly over that number's feedbacks.
    #[inline(always)]
    fn block_bounds(&self, position: &[Id], classes: &DigitClasses) -> Vec<(Rank, &'a Block)> {
        let space = self.space;
        let bags = space.bags(position);
        let mut sizes = [[0; LANES]; COUNTS];
        let sizes = &mut sizes[..=space.length];
        let mut block_bounds = Vec::new();
        for block_group in &space.block_groups {
            block_group.bags.histogram(space.arch, &bags, sizes);
            let blocks = block_group.blocks.iter().enumerate();
            for (lane, block) in blocks.filter(|(_, block)| classes.is_representative(block.digits))
            {
                let may_win = sizes[space.length][lane] > 0;
                sizes[space.length][lane] -= u16::from(may_win);
                let mut score = 0;
                for (secrets, parts) in sizes.iter().zip(&block_group.feedbacks) {
                    let (secrets, parts) = (secrets[lane], parts[lane].max(1));
                    let (size, larger) = (secrets / parts, secrets % parts);
                    score = self.add(score, size, parts - larger);
                    score = self.add(score, size + u16::from(larger > 0), larger);
                }
                block_bounds
                    .push((Rank { score, cannot_win: !may_win, guess: block.guesses[0] }, block));
            }
        }
        block_bounds
    }

    #[inline(always)]
    fn ranks_in(&self, block: &Block, buckets: &Buckets) -> impl Iterator<Item = Rank> {
        let length = self.space.length;
        let mut scores = [0; LANES];
        let mut sizes = [[0; LANES]; COUNTS];
        // The last histogram is of the secrets that share every symbol, and so holds the wins.
        for shared in 0..=length {
            let secrets = buckets.get(shared);
            if secrets.is_empty() && shared < length {
                continue;
            }
            block.places.histogram(self.space.arch, secrets, &mut sizes[..=length]);
            for sizes in &sizes[..=shared.min(length - 1)] {
                for lane in 0..block.guesses.len().min(LANES) {
                    scores[lane] = self.add(scores[lane], sizes[lane], 1);
                }
            }
        }
        let wins = sizes[length];
        (0..block.guesses.len()).map(move |lane| Rank {
            score: scores[lane],
            cannot_win: wins[lane] == 0,
            guess: block.guesses[lane],
        })
    }
}
