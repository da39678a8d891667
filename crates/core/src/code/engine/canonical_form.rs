//! A position's canonical form: the same secrets, with digits and places relabelled in an order
//! that depends only on the role that each plays.
//!
//! This is individualisation and colour refinement, as in graph canonisation, with no backtracking.
//! Each digit and place gets a *colour*, a hash of how it occurs among the secrets, and they are
//! sorted by colour. Where two tie, one is given a new colour and all are refined again. So
//! isomorphic positions nearly always get the same form. The form is always a true relabelling of
//! its position, so a failure to match costs only a miss in the transposition table.
//! [`CanonicalForm::quick`] accepts more misses: in a small position it leaves ties in the order of
//! their labels.

use super::histogram::{FEATURES, LANES, bits};
use super::space::{Digits, Id, Space};
use super::symmetry::{IDENTITY, Permutation};
use crate::code::feedback::{MAX_LENGTH, MAX_SYMBOLS};
use crate::random::mix;

/// The rounds of refinement after each individualisation, in [`CanonicalForm::thorough`].
pub const THOROUGH: usize = 4;

/// From this size, a miss in the transposition table costs more than refining the colours does.
const WORTH_REFINING: usize = 40;

pub struct CanonicalForm {
    pub position: Vec<Id>,
    /// False only if the position has no symmetry but that of its absent digits.
    pub may_be_symmetric: bool,
    /// The new name of each symbol, counted from 0, and of each place.
    symbols: Permutation,
    places: Permutation,
}

type Colours = [u32; MAX_SYMBOLS];

struct Colouring<'a> {
    space: &'a Space,
    position: &'a [Id],
    symbols: Colours,
    places: Colours,
}

impl CanonicalForm {
    pub fn new(space: &Space, position: &[Id]) -> Self {
        Self::individualising(space, position, 1, u16::trailing_zeros)
    }

    /// A canonical form for the search, which meets small positions by the million and solves each
    /// quickly. Those are coloured by their counts alone, and their ties are left as they stand.
    pub fn quick(space: &Space, position: &[Id]) -> Self {
        if position.len() >= WORTH_REFINING {
            return Self::new(space, position);
        }
        Colouring::by_counts(space, position).0.into_form(true)
    }

    /// A canonical form that takes longer, and misses still less often.
    pub fn thorough(space: &Space, position: &[Id]) -> Self {
        Self::individualising(space, position, THOROUGH, u16::trailing_zeros)
    }

    /// Refines and individualises until no colours tie. `choose` picks the one to individualise
    /// from a bitset of those that tie.
    pub fn individualising(
        space: &Space,
        position: &[Id],
        refinements: usize,
        mut choose: impl FnMut(u16) -> u32,
    ) -> Self {
        // Absent symbols always tie, and their order does not matter.
        let (mut colouring, present) = Colouring::by_counts(space, position);
        let all_places = (1 << space.length) - 1;
        let mut may_be_symmetric = false;
        // Each round after the first individualises one digit or place, which bounds the rounds.
        for round in 0..=MAX_SYMBOLS + MAX_LENGTH {
            let (colours, tied) =
                match (tied(&colouring.places, all_places), tied(&colouring.symbols, present)) {
                    (0, 0) => break,
                    (0, symbols) => (&mut colouring.symbols, symbols),
                    (places, _) => (&mut colouring.places, places),
                };
            if round > 0 {
                may_be_symmetric = true;
                colours[choose(tied) as usize] ^= 1;
            }
            (0..refinements).for_each(|_| colouring.refine());
        }
        colouring.into_form(may_be_symmetric)
    }

    /// Maps a code of the canonical form back to the labels of the original position.
    pub fn original(&self, space: &Space, code: Id) -> Id {
        let inverse = |renaming: &Permutation| {
            let mut inverse = IDENTITY;
            (0..).zip(renaming).for_each(|(old, &new)| inverse[usize::from(new)] = old);
            inverse
        };
        space.renamer(&inverse(&self.symbols), &inverse(&self.places))(code)
    }
}

/// Where each of the first `count` would stand if they were sorted. The others stay where they are.
#[inline(always)]
fn ranks(colours: &Colours, count: usize) -> Permutation {
    let mut ranks = IDENTITY;
    ranks[..count].fill(0);
    for at in 1..count {
        for earlier in 0..at {
            let comes_first = u8::from(colours[earlier] <= colours[at]);
            ranks[at] += comes_first;
            ranks[earlier] += 1 - comes_first;
        }
    }
    ranks
}

/// Sorts distinct ids. A short list gets a rank sort (each id goes to the count of lower ids),
/// which vectorises and has no branch.
#[inline(always)]
fn sort(ids: &mut [Id]) {
    const FEW: usize = 2 * LANES;
    if ids.len() > FEW {
        return ids.sort_unstable();
    }
    let (mut unsorted, mut lower) = ([0; FEW], [0u16; FEW]);
    unsorted[..ids.len()].copy_from_slice(ids);
    for &id in &*ids {
        for lane in 0..FEW {
            lower[lane] += u16::from(id < unsorted[lane]);
        }
    }
    for (&id, &lower) in unsorted.iter().zip(&lower).take(ids.len()) {
        ids[usize::from(lower)] = id;
    }
}

/// The bitset of those in `among` that share the lowest tied colour.
fn tied(colours: &Colours, among: u16) -> u16 {
    let mut shared = 0u16;
    for at in 1..MAX_SYMBOLS {
        for other in 0..at {
            shared |= (u16::from(colours[at] == colours[other]) << other) & among;
        }
    }
    let Some(lowest) = bits(shared.into()).map(|at| colours[at]).min() else { return 0 };
    bits(among.into()).filter(|&at| colours[at] == lowest).fold(0, |tied, at| tied | 1 << at)
}

/// A number for each symbol in each place.
type Cells = [u32; FEATURES];

impl<'a> Colouring<'a> {
    /// Colours by how often each symbol is in each place, and gives the symbols that are present.
    fn by_counts(space: &'a Space, position: &'a [Id]) -> (Self, Digits) {
        let (mut counts, mut digits) = ([0; FEATURES], 0);
        for &id in position {
            digits |= space.digits[usize::from(id)];
            let features = space.place_lists[usize::from(id)];
            features.for_each(space.length, |at| counts[at] += 1);
        }
        let mut colouring = Self { space, position, symbols: [0; _], places: [0; _] };
        colouring.absorb(&counts);
        (colouring, digits >> space.rules.digits().start())
    }

    /// Renames the symbols and places into the order of their colours.
    fn into_form(self, may_be_symmetric: bool) -> CanonicalForm {
        let space = self.space;
        space.vectorized(
            #[inline(always)]
            || {
                let symbols = ranks(&self.symbols, space.symbols);
                let places = ranks(&self.places, space.length);
                let renamer = space.renamer(&symbols, &places);
                let mut position = self.position.to_vec();
                position.iter_mut().for_each(|id| *id = renamer(*id));
                sort(&mut position);
                CanonicalForm { position, may_be_symmetric, symbols, places }
            },
        )
    }

    /// One round of refinement: colours each secret by its symbols and places, and then each symbol
    /// and place by its secrets. Hashes are combined by addition, which is commutative, so labels
    /// cannot affect the result.
    fn refine(&mut self) {
        let Space { symbols, length, .. } = *self.space;
        let mut weights: Cells = [0; _];
        for (row, place) in weights.chunks_exact_mut(symbols).zip(&self.places[..length]) {
            for (weight, symbol) in row.iter_mut().zip(self.symbols) {
                *weight = cheap_mix(symbol ^ place.rotate_left(13));
            }
        }
        let mut sums = weights;
        for &id in self.position {
            let features = self.space.place_lists[usize::from(id)];
            let colour = cheap_mix(features.sum(length, &weights));
            features.for_each(length, |at| sums[at] = sums[at].wrapping_add(colour));
        }
        self.absorb(&sums);
    }

    /// Adds to each symbol and each place a hash of its cells.
    fn absorb(&mut self, cells: &Cells) {
        let rows = cells.chunks_exact(self.space.symbols);
        for (row, place) in rows.zip(&mut self.places[..self.space.length]) {
            // The hash of a whole row goes into its cells, and so tells symbols where they are.
            *place = row.iter().fold(*place, |sum, &cell| sum.wrapping_add(cheap_mix(cell)));
            for (&cell, symbol) in row.iter().zip(&mut self.symbols) {
                *symbol = symbol.wrapping_add(cheap_mix(cell ^ *place));
            }
        }
    }
}

/// A cheaper hash than [`mix`], good enough for values that are then summed. Squaring makes it
/// non-linear.
#[inline(always)]
fn cheap_mix(word: u32) -> u32 {
    let word = word.wrapping_mul(0x9e37_79b1) ^ 0x7f4a_7c15;
    let square = u64::from(word) * u64::from(word);
    square as u32 ^ (square >> 32) as u32
}

/// A hash of a position that is the same on every machine.
pub fn fingerprint(position: &[Id]) -> u64 {
    position.iter().fold(0, |hash, &id| mix(hash ^ !u64::from(id)))
}
