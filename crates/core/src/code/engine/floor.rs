//! The least total that a position can have, from its size alone.
//!
//! If no guess leaves more than `k` parts, then one secret at most is found by the first guess,
//! `k` more by the second, `k * k` more by the third, and so on. Every secret costs one guess, and
//! one more for each of those levels that has no room for it: that is its *overflow*.

use super::tally::{LANES, Lanes};

/// Deeper levels are left out, which only lowers the floor.
const LEVELS: usize = 6;

#[derive(Clone, Copy)]
pub struct Floor {
    /// The most secrets that can be found within one guess, within two, and so on.
    room: [u16; LEVELS],
    /// The levels that the largest part can overflow.
    levels: usize,
}

impl Floor {
    /// For parts of up to `largest` secrets, where no guess leaves more than `branching` parts.
    pub fn new(branching: u16, largest: usize) -> Self {
        let mut room = [1u16; LEVELS];
        for level in 1..LEVELS {
            room[level] = room[level - 1].saturating_mul(branching).saturating_add(1);
        }
        Self { room, levels: room.partition_point(|&room| usize::from(room) < largest) }
    }

    /// The most secrets that can be found within so many guesses.
    pub fn room(branching: u16, guesses: u8) -> usize {
        (0..guesses)
            .fold(0, |room: usize, _| room.saturating_mul(branching.into()).saturating_add(1))
    }

    /// The least total of a part of `size` secrets.
    pub fn total(&self, size: usize) -> u32 {
        let overflow = |&room: &u16| size.saturating_sub(room.into());
        (size + self.room[..self.levels].iter().map(overflow).sum::<usize>()) as u32
    }

    /// In each lane, adds the overflow of one part.
    #[inline(always)]
    pub fn add_overflow(&self, sums: &mut Lanes, sizes: &Lanes) {
        for &room in &self.room[..self.levels] {
            for lane in 0..LANES {
                sums[lane] += sizes[lane].saturating_sub(room);
            }
        }
    }

    /// In each lane, adds the least overflow of some secrets that are dealt into `parts` parts.
    /// However they are dealt, the parts together have only `parts` times the room.
    #[inline(always)]
    pub fn add_least_overflow(&self, sums: &mut Lanes, secrets: &Lanes, parts: &Lanes) {
        for &room in &self.room[..self.levels] {
            for lane in 0..LANES {
                sums[lane] += secrets[lane].saturating_sub(parts[lane] * room);
            }
        }
    }
}
