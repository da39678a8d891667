//! A position's canonical form: the same secrets, with the digits and places put in an order that
//! depends only on the part that each plays.
//!
//! Each digit and place gets a *colour*, a hash of how it occurs among the secrets, and they are
//! sorted by colour. Where two have the same colour, one is marked and all are coloured again. So
//! positions that differ only in their names nearly always get one form. A form is always a true
//! renaming of its position, so a miss costs only time.

use super::space::{Digits, Id, Space};
use super::symmetry::{Renaming, UNCHANGED};
use super::tally::{FEATURES, bits};
use crate::code::feedback::{MAX_LENGTH, MAX_SYMBOLS};
use crate::random::mix;

/// The colourings after each marking, in a thorough form.
pub const THOROUGH: usize = 4;

pub struct Form {
    pub position: Vec<Id>,
    /// False only if the position has no symmetry but that of its absent digits.
    pub may_be_symmetric: bool,
    /// The new name of each symbol, counted from 0, and of each place.
    symbols: Renaming,
    places: Renaming,
}

type Colours = [u32; MAX_SYMBOLS];

struct Colouring<'a> {
    space: &'a Space,
    position: &'a [Id],
    symbols: Colours,
    places: Colours,
}

impl Form {
    pub fn new(space: &Space, position: &[Id]) -> Self {
        Self::marking(space, position, 1, u16::trailing_zeros)
    }

    /// A form that takes longer, and misses still less often.
    pub fn thorough(space: &Space, position: &[Id]) -> Self {
        Self::marking(space, position, THOROUGH, u16::trailing_zeros)
    }

    /// `choose` picks which to mark, from a bit for each of some that are tied.
    pub fn marking(
        space: &Space,
        position: &[Id],
        refinements: usize,
        mut choose: impl FnMut(u16) -> u32,
    ) -> Self {
        let mut colouring = Colouring { space, position, symbols: [0; _], places: [0; _] };
        // Absent symbols always tie, and their order does not matter.
        let present = colouring.count();
        let all_places = (1 << space.length) - 1;
        let mut may_be_symmetric = false;
        // Each round but the first sets one apart, so there is never a need for more.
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
        let symbols = ranks(&colouring.symbols[..space.symbols]);
        let places = ranks(&colouring.places[..space.length]);
        let renamer = space.renamer(&symbols, &places);
        let mut position: Vec<Id> = position.iter().map(|&id| renamer(id)).collect();
        position.sort_unstable();
        Self { position, may_be_symmetric, symbols, places }
    }

    /// What a code of the form is in the position that it came from.
    pub fn original(&self, space: &Space, code: Id) -> Id {
        let inverse = |renaming: &Renaming| {
            let mut inverse = UNCHANGED;
            (0..).zip(renaming).for_each(|(old, &new)| inverse[usize::from(new)] = old);
            inverse
        };
        space.renamer(&inverse(&self.symbols), &inverse(&self.places))(code)
    }
}

/// Where each would stand if they were sorted.
fn ranks(colours: &[u32]) -> Renaming {
    // No two keys are equal, and those past the end come last.
    let key = |at: usize| colours.get(at).map_or(1 << 32, |&it| u64::from(it)) << 4 | at as u64;
    let keys: [u64; MAX_SYMBOLS] = std::array::from_fn(key);
    keys.map(|key| keys.iter().map(|&other| u8::from(other < key)).sum())
}

/// A bit for each of those `among` them that have the lowest colour that is shared.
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

impl Colouring<'_> {
    /// Colours by how often each symbol is in each place, and gives the symbols that are present.
    fn count(&mut self) -> Digits {
        let (mut counts, mut digits) = ([0; FEATURES], 0);
        for &id in self.position {
            digits |= self.space.digits[usize::from(id)];
            let features = self.space.place_lists[usize::from(id)];
            (0..self.space.length).for_each(|at| counts[features.get(at)] += 1);
        }
        self.take(&counts);
        digits >> self.space.rules.digits().start()
    }

    /// Colours each secret by its symbols and their places, and then each of those by its secrets.
    /// Sums forget the order of their terms, which is what keeps names out of it.
    fn refine(&mut self) {
        let Space { symbols, length, .. } = *self.space;
        let mut weights: Cells = [0; _];
        for (row, place) in weights.chunks_exact_mut(symbols).zip(&self.places[..length]) {
            for (weight, symbol) in row.iter_mut().zip(self.symbols) {
                *weight = stir(symbol ^ place.rotate_left(13));
            }
        }
        let mut sums = weights;
        for &id in self.position {
            let features = self.space.place_lists[usize::from(id)];
            let features = || (0..length).map(|at| features.get(at));
            let colour = stir(features().fold(0, |sum, at| weights[at].wrapping_add(sum)));
            features().for_each(|at| sums[at] = sums[at].wrapping_add(colour));
        }
        self.take(&sums);
    }

    /// Adds to each symbol and each place a hash of its cells.
    fn take(&mut self, cells: &Cells) {
        let rows = cells.chunks_exact(self.space.symbols);
        for (row, place) in rows.zip(&mut self.places[..self.space.length]) {
            // The hash of a whole row goes into its cells, and so tells symbols where they are.
            *place = row.iter().fold(*place, |sum, &cell| sum.wrapping_add(stir(cell)));
            for (&cell, symbol) in row.iter().zip(&mut self.symbols) {
                *symbol = symbol.wrapping_add(stir(cell ^ *place));
            }
        }
    }
}

/// A cheaper [`mix`], which is enough where sums follow. A square keeps it from being linear.
#[inline(always)]
fn stir(word: u32) -> u32 {
    let word = word.wrapping_mul(0x9e37_79b1) ^ 0x7f4a_7c15;
    let square = u64::from(word) * u64::from(word);
    square as u32 ^ (square >> 32) as u32
}

/// A hash of a position that is the same on every machine.
pub fn fingerprint(position: &[Id]) -> u64 {
    position.iter().fold(0, |hash, &id| mix(hash ^ !u64::from(id)))
}
