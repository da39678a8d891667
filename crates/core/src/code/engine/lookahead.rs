//! One-ply lookahead: a lower bound on the total of every guess, from the sizes of its parts.
//!
//! A guess costs each secret one guess, and each secret but itself at least one more. So its lower
//! bound is twice the position's size, less one if it could win, plus the overflow of its parts.

use super::collisions::fewest_collisions;
use super::histogram::{LANES, Lanes, each_lane};
use super::lower_bound::SizeBound;
use super::space::{Block, Buckets, COUNTS, Id, Space};
use super::symmetry::DigitClasses;

/// Up to this size, collisions are nearly all of the overflow, and are much quicker to count.
const COLLISIONS_TELL: usize = 32;

/// A guess that may be the best.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub guess: Id,
    pub lower_bound: u32,
    /// The sum of the squares of its parts' sizes. It orders the guesses, since the best tends to
    /// have a low one.
    pub sum_of_squares: u32,
}

/// A block, with a lower bound that holds for all of its guesses.
struct BlockBound<'a> {
    lower_bound: u16,
    may_win: bool,
    block: &'a Block,
    /// For each number of shared symbols, the overflow that `lower_bound` allows for.
    assumed: &'a [Lanes],
    lane: usize,
}

/// The order in which blocks are looked at. It matters only to a scan that lowers its limit.
enum Order {
    LowestFirst,
    Any,
}

pub struct Lookahead<'a> {
    pub space: &'a Space,
    pub position: &'a [Id],
    pub size_bound: SizeBound,
    pub classes: &'a DigitClasses,
}

impl Lookahead<'_> {
    /// The least lower bound of any guess, and that guess; or nothing, if none is under `limit`.
    pub fn lowest(&self, limit: u32) -> Option<(u32, Id)> {
        let mut lowest = None;
        self.scan(
            limit,
            Order::LowestFirst,
            #[inline(always)]
            |block, lower_bounds, _| {
                let lower_bound = least(lower_bounds);
                let lane = lower_bounds.iter().position(|&other| other == lower_bound).unwrap_or(0);
                lowest = Some((lower_bound.into(), block.guesses[lane]));
                lower_bound
            },
        );
        lowest
    }

    /// Every guess that splits the position and has a lower bound under `limit`.
    pub fn candidates(&self, limit: u32) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let unsplit = (self.position.len() as u32).pow(2);
        self.scan(
            limit,
            Order::Any,
            #[inline(always)]
            |block, lower_bounds, sum_of_squares| {
                for (lane, &guess) in block.guesses.iter().enumerate() {
                    let (lower_bound, sum_of_squares) =
                        (lower_bounds[lane].into(), sum_of_squares[lane]);
                    if lower_bound < limit && sum_of_squares < unsplit {
                        candidates.push(Candidate { guess, lower_bound, sum_of_squares });
                    }
                }
                u16::MAX
            },
        );
        candidates
    }

    /// Calls `visit` on each block that has a guess whose lower bound is under `limit`, with the
    /// lower bound and the sum of squares of each guess. `visit` may tighten the limit by returning
    /// a smaller one.
    #[inline(always)]
    fn scan(
        &self,
        limit: u32,
        order: Order,
        mut visit: impl FnMut(&Block, &Lanes, &[u32; LANES]) -> u16,
    ) {
        self.space.vectorized(
            #[inline(always)]
            || {
                let mut limit = u16::try_from(limit).unwrap_or(u16::MAX);
                let mut assumed = vec![[0; LANES]; self.space.block_groups.len() * self.counts()];
                let block_bounds = self.block_bounds(limit, &mut assumed);
                let mut buckets = Buckets::new(self.space, self.position);
                let mut sizes = [[0; LANES]; COUNTS];
                // Each pass takes the blocks with the lowest bound that is left. The limit soon
                // falls to meet that, so a few passes cost less than a sort.
                let mut level = 0;
                while level < limit {
                    let mut next = u16::MAX;
                    for block_bound in &block_bounds {
                        let lower_bound = match order {
                            Order::LowestFirst => block_bound.lower_bound,
                            Order::Any => 0,
                        };
                        next = next.min(if lower_bound > level { lower_bound } else { u16::MAX });
                        if lower_bound != level
                            || level >= limit
                            || self.collides_too_often(block_bound, &buckets, limit)
                        {
                            continue;
                        }
                        buckets.fill(block_bound.block);
                        if let Some((lower_bounds, sum_of_squares)) =
                            self.refine(block_bound, &buckets, &mut sizes[..self.counts()], limit)
                        {
                            limit =
                                limit.min(visit(block_bound.block, &lower_bounds, &sum_of_squares));
                        }
                    }
                    level = next;
                }
            },
        );
    }

    /// Whether collisions alone bring every guess of a block to the limit.
    #[inline(always)]
    fn collides_too_often(&self, bound: &BlockBound, buckets: &Buckets, limit: u16) -> bool {
        let size = self.position.len();
        size <= COLLISIONS_TELL && {
            let collisions = fewest_collisions(self.space, bound.block, &buckets.unsorted);
            2 * size as u16 - u16::from(bound.may_win) + collisions >= limit
        }
    }

    fn counts(&self) -> usize {
        self.space.length + 1
    }

    /// The blocks whose bound is under `limit`. The bound uses only counts of shared symbols, and
    /// assumes that the secrets with each count are spread evenly over the feedbacks that it
    /// allows.
    #[inline(always)]
    fn block_bounds<'s>(&'s self, limit: u16, assumed: &'s mut [Lanes]) -> Vec<BlockBound<'s>> {
        let Self { space, position, .. } = *self;
        let bags = space.bags(position);
        let mut sizes = [[0; LANES]; COUNTS];
        let sizes = &mut sizes[..self.counts()];
        let mut block_bounds = Vec::with_capacity(space.block_groups.len() * LANES);
        for (block_group, assumed) in
            space.block_groups.iter().zip(assumed.chunks_mut(self.counts()))
        {
            block_group.bags.histogram(space.arch, &bags, sizes);
            let wins = each_lane(sizes[space.length], |size, _| size.min(1));
            sizes[space.length] = each_lane(sizes[space.length], |size, lane| size - wins[lane]);
            let mut lower_bounds = each_lane(wins, |win, _| 2 * position.len() as u16 - win);
            for shared in 0..assumed.len() {
                let overflow =
                    self.size_bound.least_overflow(sizes[shared], block_group.feedbacks[shared]);
                lower_bounds = each_lane(lower_bounds, |sum, lane| sum + overflow[lane]);
                assumed[shared] = overflow;
            }
            if least(&lower_bounds) >= limit {
                continue;
            }
            let blocks = block_group.blocks.as_slice();
            for lane in 0..blocks.len().min(LANES) {
                let (block, lower_bound) = (&blocks[lane], lower_bounds[lane]);
                if lower_bound < limit && self.classes.is_representative(block.digits) {
                    let may_win = wins[lane] > 0;
                    block_bounds.push(BlockBound { lower_bound, may_win, block, assumed, lane });
                }
            }
        }
        block_bounds
    }

    /// Replaces a block's even spread with true part sizes, and stops early if no guess is left
    /// under `limit`. The secrets that share most symbols go first: they are few, and the least
    /// evenly spread.
    #[inline(always)]
    fn refine(
        &self,
        block_bound: &BlockBound,
        buckets: &Buckets,
        sizes: &mut [Lanes],
        limit: u16,
    ) -> Option<(Lanes, [u32; LANES])> {
        let length = self.space.length;
        let mut lower_bounds = [block_bound.lower_bound; LANES];
        let mut sum_of_squares = [(buckets.get(0).len() as u32).pow(2); LANES];
        for shared in (1..=length).rev() {
            let secrets = buckets.get(shared);
            if secrets.is_empty() {
                continue;
            }
            block_bound.block.places.histogram(self.space.arch, secrets, sizes);
            if shared == length {
                // The block's bound assumed a win, which only the guesses that are secrets have.
                for lane in 0..LANES {
                    lower_bounds[lane] += 1 - std::mem::take(&mut sizes[length][lane]);
                }
            }
            for sizes in &sizes[..=shared] {
                self.size_bound.add_overflow(&mut lower_bounds, sizes);
                for lane in 0..LANES {
                    sum_of_squares[lane] += u32::from(sizes[lane]).pow(2);
                }
            }
            let assumed = block_bound.assumed[shared][block_bound.lane];
            lower_bounds.iter_mut().for_each(|lower_bound| *lower_bound -= assumed);
            if least(&lower_bounds) >= limit {
                return None;
            }
        }
        Some((lower_bounds, sum_of_squares))
    }
}

#[inline(always)]
fn least(lanes: &Lanes) -> u16 {
    lanes.iter().fold(u16::MAX, |least, &lane| least.min(lane))
}
