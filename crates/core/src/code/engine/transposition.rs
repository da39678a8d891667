//! The transposition table: bounds on the totals of positions, within a fixed amount of memory.
//!
//! A position is stored and compared in full, so a hash collision cannot change a result. An
//! evicted entry is only searched again.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::space::Id;

/// Sharding keeps lock contention low. A shard that is full is cleared, and the others are kept.
const SHARDS: usize = 64;

/// What is known of a position's least total.
#[derive(Clone, Copy)]
pub struct Bound {
    /// The total is at least this.
    pub lower_bound: u32,
    /// Whether the lower bound is the total itself.
    pub is_exact: bool,
    /// The guess with the least lower bound, if a lookahead has run to completion.
    pub promising: Option<Id>,
}

impl Bound {
    pub fn at_least(lower_bound: u32) -> Self {
        Self { lower_bound, is_exact: false, promising: None }
    }

    pub fn exactly(total: u32) -> Self {
        Self { is_exact: true, ..Self::at_least(total) }
    }

    /// The tighter of two bounds on one position.
    pub fn merge(self, other: Self) -> Self {
        Self {
            lower_bound: self.lower_bound.max(other.lower_bound),
            is_exact: self.is_exact || other.is_exact,
            promising: self.promising.or(other.promising),
        }
    }

    /// Whether this settles the question "is the total under `cutoff`?".
    pub fn decides(self, cutoff: u32) -> bool {
        self.is_exact || self.lower_bound >= cutoff
    }
}

/// A position, and the parameter of its search: the guesses that are left, or the width of a beam.
pub type Key<'a> = (&'a [Id], u16);

struct Entry {
    start: u32,
    size: u16,
    parameter: u16,
    known: Bound,
}

impl Entry {
    fn key<'a>(&self, positions: &'a [Id]) -> Key<'a> {
        (&positions[self.start as usize..][..self.size.into()], self.parameter)
    }
}

#[derive(Default)]
struct Shard {
    entries: HashTable<Entry>,
    /// Every entry's position, end to end.
    positions: Vec<Id>,
}

impl Shard {
    /// The most memory in use after one more entry. A table or a list doubles when it is full.
    fn bytes_with(&self, position: &[Id]) -> usize {
        let table_full = self.entries.len() == self.entries.capacity();
        let (needed, room) = (self.positions.len() + position.len(), self.positions.capacity());
        let ids = if needed > room { needed.max(2 * room) } else { room };
        (self.entries.allocation_size() << usize::from(table_full)) + ids * size_of::<Id>()
    }
}

pub struct TranspositionTable {
    shards: Vec<Mutex<Shard>>,
    shard_bytes: usize,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::default()).collect();
        Self { shards, shard_bytes: bytes / SHARDS }
    }

    fn shard(&self, key: Key) -> (u64, MutexGuard<'_, Shard>) {
        let hash = FxBuildHasher.hash_one(key);
        // `HashTable` uses the lowest and the highest bits, so the shard is chosen by the middle
        // ones.
        let shard = &self.shards[(hash >> 24) as usize % SHARDS];
        (hash, shard.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn get(&self, key: Key) -> Bound {
        let (hash, shard) = self.shard(key);
        let entry = shard.entries.find(hash, |entry| entry.key(&shard.positions) == key);
        entry.map_or(Bound::at_least(0), |entry| entry.known)
    }

    /// Stores a bound, merged with any that the table already holds.
    pub fn store(&self, key @ (position, parameter): Key, known: Bound) {
        let (hash, mut shard) = self.shard(key);
        let Shard { entries, positions } = &mut *shard;
        if let Some(entry) = entries.find_mut(hash, |entry| entry.key(positions) == key) {
            entry.known = entry.known.merge(known);
            return;
        }
        if shard.bytes_with(position) > self.shard_bytes {
            shard.entries.clear();
            shard.positions.clear();
        }
        let Shard { entries, positions } = &mut *shard;
        let entry =
            Entry { start: positions.len() as u32, size: position.len() as u16, parameter, known };
        positions.extend_from_slice(position);
        entries.insert_unique(hash, entry, |entry| FxBuildHasher.hash_one(entry.key(positions)));
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let bytes = |shard: &Mutex<Shard>| {
            let shard = shard.lock().unwrap();
            shard.entries.allocation_size() + shard.positions.capacity() * size_of::<Id>()
        };
        self.shards.iter().map(bytes).sum()
    }
}
