//! The census of Countdown games.

use std::ops::RangeInclusive;

use super::CensusError;
use super::lists::ValueLists;
use crate::Watch;
use crate::arithmetic::deal::check_targets;
use crate::arithmetic::multisets::{Sorted, TILES_DEALT, tile_sets};
use crate::arithmetic::{Operators, parallel};

/// Sets of six that are solved between reports.
const BATCH: usize = 1024;

/// How many of the show's games can be solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileCensus {
    tile_sets: u64,
    games: u64,
    solvable: u64,
    perfect_sets: u64,
}

impl TileCensus {
    /// Tries every target on every six of the show's tiles: two each of 1 to 10, and one each of
    /// 25, 50, 75 and 100.
    pub fn take(
        targets: RangeInclusive<u32>,
        operators: Operators,
        watch: &dyn Watch,
    ) -> Result<Self, CensusError> {
        let (low, high) = check_targets(&targets)?;
        let lists = ValueLists::new(operators, low.max(1), high);
        let sets: Vec<Sorted> = tile_sets(TILES_DEALT).collect();
        let (mut census, targets) = (Self::default(), u64::from(high - low) + 1);
        for batch in sets.chunks(BATCH) {
            if watch.cancelled() {
                return Err(CensusError::Cancelled);
            }
            for reached in parallel::map(batch, |set| lists.count_reached(set)) {
                census.tile_sets += 1;
                census.games += targets;
                census.solvable += reached;
                census.perfect_sets += u64::from(reached == targets);
            }
            watch.progress(census.tile_sets, sets.len() as u64);
        }
        Ok(census)
    }

    /// The different sets of six tiles.
    pub fn tile_sets(&self) -> u64 {
        self.tile_sets
    }

    /// The pairs of a tile set and a target.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games that can be solved exactly.
    pub fn solvable(&self) -> u64 {
        self.solvable
    }

    /// The tile sets that reach every target.
    pub fn perfect_sets(&self) -> u64 {
        self.perfect_sets
    }
}
