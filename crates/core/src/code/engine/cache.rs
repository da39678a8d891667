//! What the search has learnt of each position, within a fixed amount of memory.
//!
//! A position is stored whole and compared whole, so nothing rests on a hash. To forget an entry
//! costs only time.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::space::Id;

/// Threads seldom want the same shard, and a full one is emptied alone.
const SHARDS: usize = 64;

/// What is known of a position's least total.
#[derive(Clone, Copy)]
pub struct Known {
    /// The total is at least this.
    pub floor: u32,
    /// The floor is the total.
    pub is_exact: bool,
    /// If a probe has run to its end, the guess that had the lowest floor.
    pub promising: Option<Id>,
}

impl Known {
    pub fn at_least(floor: u32) -> Self {
        Self { floor, is_exact: false, promising: None }
    }

    pub fn exactly(total: u32) -> Self {
        Self { is_exact: true, ..Self::at_least(total) }
    }

    /// All that either knows.
    pub fn and(self, other: Self) -> Self {
        Self {
            floor: self.floor.max(other.floor),
            is_exact: self.is_exact || other.is_exact,
            promising: self.promising.or(other.promising),
        }
    }

    /// Whether this settles if the total is under `goal`.
    pub fn decides(self, goal: u32) -> bool {
        self.is_exact || self.floor >= goal
    }
}

/// A position, and what it is solved under: the guesses that are left, or the width of a beam.
pub type Key<'a> = (&'a [Id], u16);

struct Entry {
    start: u32,
    size: u16,
    under: u16,
    known: Known,
}

impl Entry {
    fn key<'a>(&self, positions: &'a [Id]) -> Key<'a> {
        (&positions[self.start as usize..][..self.size.into()], self.under)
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

pub struct Cache {
    shards: Vec<Mutex<Shard>>,
    shard_bytes: usize,
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::default()).collect();
        Self { shards, shard_bytes: bytes / SHARDS }
    }

    fn shard(&self, key: Key) -> (u64, MutexGuard<'_, Shard>) {
        let hash = FxBuildHasher.hash_one(key);
        // The table itself uses the lowest bits and the highest.
        let shard = &self.shards[(hash >> 24) as usize % SHARDS];
        (hash, shard.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn get(&self, key: Key) -> Known {
        let (hash, shard) = self.shard(key);
        let entry = shard.entries.find(hash, |entry| entry.key(&shard.positions) == key);
        entry.map_or(Known::at_least(0), |entry| entry.known)
    }

    /// Adds to what is known.
    pub fn learn(&self, key @ (position, under): Key, known: Known) {
        let (hash, mut shard) = self.shard(key);
        let Shard { entries, positions } = &mut *shard;
        if let Some(entry) = entries.find_mut(hash, |entry| entry.key(positions) == key) {
            entry.known = entry.known.and(known);
            return;
        }
        if shard.bytes_with(position) > self.shard_bytes {
            shard.entries.clear();
            shard.positions.clear();
        }
        let Shard { entries, positions } = &mut *shard;
        let entry =
            Entry { start: positions.len() as u32, size: position.len() as u16, under, known };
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
