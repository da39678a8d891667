//! Looks one move ahead: a floor under the total of every guess, from the sizes of its parts.
//!
//! A guess costs each secret one, and each secret but itself at least one more. So its floor is
//! twice the position's size, less one if it could win, plus the overflow of its parts.

use super::floor::Floor;
use super::space::{Block, Buckets, COUNTS, Id, Space};
use super::symmetry::Twins;
use super::tally::{LANES, Lanes};

/// A guess that may be the best.
#[derive(Clone, Copy)]
pub struct Contender {
    pub guess: Id,
    pub floor: u32,
    /// The sum of the squares of its parts' sizes. The best guess tends to have a low one.
    pub lumpiness: u32,
}

/// A block, with a floor under all of its guesses.
struct Prospect<'a> {
    floor: u16,
    block: &'a Block,
    /// For each number of shared symbols, the overflow that `floor` allows for.
    assumed: &'a [Lanes],
    lane: usize,
}

/// The order in which blocks are looked at. It matters only to a scan that lowers its limit.
enum Order {
    LowestFirst,
    Any,
}

pub struct Probe<'a> {
    pub space: &'a Space,
    pub position: &'a [Id],
    pub floor: Floor,
    pub twins: &'a Twins,
}

impl Probe<'_> {
    /// The lowest floor of any guess, and that guess; or nothing, if none is under `limit`.
    pub fn lowest(&self, limit: u32) -> Option<(u32, Id)> {
        let mut lowest = None;
        self.scan(
            limit,
            Order::LowestFirst,
            #[inline(always)]
            |block, floors, _| {
                let floor = least(floors);
                let lane = floors.iter().position(|&other| other == floor).unwrap_or(0);
                lowest = Some((floor.into(), block.guesses[lane]));
                floor
            },
        );
        lowest
    }

    /// Every guess that splits the position and has a floor under `limit`.
    pub fn contenders(&self, limit: u32) -> Vec<Contender> {
        let mut contenders = Vec::new();
        let unsplit = (self.position.len() as u32).pow(2);
        self.scan(
            limit,
            Order::Any,
            #[inline(always)]
            |block, floors, lumpiness| {
                for (lane, &guess) in block.guesses.iter().enumerate() {
                    let (floor, lumpiness) = (floors[lane].into(), lumpiness[lane]);
                    if floor < limit && lumpiness < unsplit {
                        contenders.push(Contender { guess, floor, lumpiness });
                    }
                }
                u16::MAX
            },
        );
        contenders
    }

    /// Shows `visit` each block that has a guess with a floor under `limit`, with the floor and
    /// lumpiness of each guess. `visit` may lower the limit, by returning a lower one.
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
                let mut assumed = vec![[0; LANES]; self.space.shelves.len() * self.counts()];
                let mut prospects = self.prospects(limit, &mut assumed);
                if let Order::LowestFirst = order {
                    prospects.sort_unstable_by_key(|prospect| prospect.floor);
                }
                let mut buckets = Buckets::new(self.space, self.position);
                let mut sizes = [[0; LANES]; COUNTS];
                for prospect in &prospects {
                    if prospect.floor >= limit {
                        continue;
                    }
                    buckets.fill(prospect.block);
                    if let Some((floors, lumpiness)) =
                        self.refine(prospect, &buckets, &mut sizes[..self.counts()], limit)
                    {
                        limit = limit.min(visit(prospect.block, &floors, &lumpiness));
                    }
                }
            },
        );
    }

    fn counts(&self) -> usize {
        self.space.length + 1
    }

    /// The blocks that could get under `limit`, judged by shared symbols alone: as if the secrets
    /// that share each number were dealt evenly among the feedbacks which that number allows.
    #[inline(always)]
    fn prospects<'s>(&'s self, limit: u16, assumed: &'s mut [Lanes]) -> Vec<Prospect<'s>> {
        let Self { space, position, .. } = *self;
        let bags = space.bags(position);
        let mut sizes = [[0; LANES]; COUNTS];
        let sizes = &mut sizes[..self.counts()];
        let mut prospects = Vec::with_capacity(space.shelves.len() * LANES);
        for (shelf, assumed) in space.shelves.iter().zip(assumed.chunks_mut(self.counts())) {
            shelf.bags.tally(space.arch, &bags, sizes);
            let mut floors = [2 * position.len() as u16; LANES];
            for (floor, size) in floors.iter_mut().zip(&mut sizes[space.length]) {
                let may_win = u16::from(*size > 0);
                *floor -= may_win;
                *size -= may_win;
            }
            for (shared, overflow) in assumed.iter_mut().enumerate() {
                self.floor.add_least_overflow(overflow, &sizes[shared], &shelf.feedbacks[shared]);
                for lane in 0..LANES {
                    floors[lane] += overflow[lane];
                }
            }
            for (lane, (block, floor)) in shelf.blocks.iter().zip(floors).enumerate() {
                if floor < limit && self.twins.leads(block.digits) {
                    prospects.push(Prospect { floor, block, assumed, lane });
                }
            }
        }
        prospects
    }

    /// Replaces what a prospect assumed with true part sizes, until no guess is under `limit`.
    /// The secrets that share most go first: they are few, and the furthest from an even deal.
    #[inline(always)]
    fn refine(
        &self,
        prospect: &Prospect,
        buckets: &Buckets,
        sizes: &mut [Lanes],
        limit: u16,
    ) -> Option<(Lanes, [u32; LANES])> {
        let length = self.space.length;
        let mut floors = [prospect.floor; LANES];
        let mut lumpiness = [(buckets.get(0).len() as u32).pow(2); LANES];
        for shared in (1..=length).rev() {
            let secrets = buckets.get(shared);
            if secrets.is_empty() {
                continue;
            }
            prospect.block.places.tally(self.space.arch, secrets, sizes);
            if shared == length {
                // The prospect assumed a win, which only the guesses that are secrets have.
                for lane in 0..LANES {
                    floors[lane] += 1 - std::mem::take(&mut sizes[length][lane]);
                }
            }
            for sizes in &sizes[..=shared] {
                self.floor.add_overflow(&mut floors, sizes);
                for lane in 0..LANES {
                    lumpiness[lane] += u32::from(sizes[lane]).pow(2);
                }
            }
            let assumed = prospect.assumed[shared][prospect.lane];
            floors.iter_mut().for_each(|floor| *floor -= assumed);
            if least(&floors) >= limit {
                return None;
            }
        }
        Some((floors, lumpiness))
    }
}

#[inline(always)]
fn least(lanes: &Lanes) -> u16 {
    lanes.iter().fold(u16::MAX, |least, &lane| least.min(lane))
}
