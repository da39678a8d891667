//! A position's canonical form: the same secrets, with the digits and places put in an order that
//! depends only on the part that each plays.
//!
//! Each digit and place gets a *colour*, a hash of how it occurs among the secrets, and they are
//! sorted by colour. Where two have the same colour, one is marked and all are coloured again. So
//! positions that differ only in their names nearly always get one form. A form is always a true
//! renaming of its position, so a miss costs only time. [`Form::quick`] accepts more misses: in a
//! small position it leaves those of one colour in the order of their names.

use super::space::{Digits, Id, Space};
use super::symmetry::{Renaming, UNCHANGED};
use super::tally::{FEATURES, LANES, bits};
use crate::code::feedback::{MAX_LENGTH, MAX_SYMBOLS};
use crate::random::mix;

/// The colourings after each marking, in a thorough form.
pub const THOROUGH: usize = 4;

/// From this size, a miss in the search's cache costs more than it does to refine the colours.
const WORTH_REFINING: usize = 40;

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

    /// A form for the search, which meets small positions by the million and solves each quickly.
    /// Those are coloured by their counts alone, and their ties are left as they stand.
    pub fn quick(space: &Space, position: &[Id]) -> Self {
        if position.len() >= WORTH_REFINING {
            return Self::new(space, position);
        }
        Colouring::by_counts(space, position).0.into_form(true)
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
        // Absent symbols always tie, and their order does not matter.
        let (mut colouring, present) = Colouring::by_counts(space, position);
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
        colouring.into_form(may_be_symmetric)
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

/// Where each of the first `count` would stand if they were sorted. The others stay where they are.
#[inline(always)]
fn ranks(colours: &Colours, count: usize) -> Renaming {
    let mut ranks = UNCHANGED;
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

/// Sorts ids that all differ. A few are each put straight in place, by a count of those that are
/// lower, since that takes vector instructions and no branch.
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
        colouring.take(&counts);
        (colouring, digits >> space.rules.digits().start())
    }

    /// Renames the symbols and places into the order of their colours.
    fn into_form(self, may_be_symmetric: bool) -> Form {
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
                Form { position, may_be_symmetric, symbols, places }
            },
        )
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
            let colour = stir(features.sum(length, &weights));
            features.for_each(length, |at| sums[at] = sums[at].wrapping_add(colour));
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
