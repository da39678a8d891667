//! Hands without regard to order.

use arrayvec::ArrayVec;

use super::solve::MAX_CARDS;

pub(crate) type Sorted = ArrayVec<u32, MAX_CARDS>;

/// The show's tiles: two of each small number, and one of each large.
pub(super) const SMALL_TILES: [u32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
pub(crate) const LARGE_TILES: [u32; 4] = [25, 50, 75, 100];
pub(super) const TILES_DEALT: u32 = 6;

/// How many hands of `size` numbers from 1 to `max` there are: `C(max + size - 1, size)`.
pub(super) fn count_multisets(size: u32, max: u32) -> u128 {
    (1..=u128::from(size)).fold(1, |count, k| count * (u128::from(max) + k - 1) / k)
}

/// Those hands, each sorted, in dictionary order.
pub(crate) fn multisets(size: u32, max: u32) -> impl Iterator<Item = Sorted> {
    std::iter::successors(Some((0..size).map(|_| 1).collect()), move |hand: &Sorted| {
        let raised = hand.iter().rposition(|&number| number < max)?;
        let mut next = hand.clone();
        next[raised..].fill(hand[raised] + 1);
        Some(next)
    })
}

/// Every choice of `size` of the show's tiles, each sorted, in dictionary order.
pub(super) fn tile_sets(size: u32) -> impl Iterator<Item = Sorted> {
    let tiles = [&SMALL_TILES[..], &LARGE_TILES].concat();
    let copies = |tile: u32| if SMALL_TILES.contains(&tile) { 2 } else { 1 };
    multisets(size, tiles.len() as u32)
        .map(move |kinds| kinds.iter().map(|&kind| tiles[kind as usize - 1]).collect::<Sorted>())
        .filter(move |set| set.chunk_by(u32::eq).all(|same| same.len() <= copies(same[0])))
}
