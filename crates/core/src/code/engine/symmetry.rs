//! Guesses that need no look, because a lower one splits the position in the same way.
//!
//! Symmetries are read from the position itself and checked against every secret in it. A guess is
//! skipped only if one of them turns it into a lower guess, so the lowest of each kind is always
//! kept, and a symmetry that goes unnoticed costs only time.

use super::space::{Digits, Id, Space};
use crate::code::Code;
use crate::code::feedback::{MAX_LENGTH, MAX_SYMBOLS};

/// Up to this length every order of the places is tried; past it, only swaps of two places.
const LONGEST_FULLY_SHUFFLED: usize = 5;

/// A new digit for each digit, or a new place for each place.
pub type Renaming = [u8; 10];

pub const UNCHANGED: Renaming = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// `code` with its symbols renamed and moved.
fn rearranged(code: &Code, digits: &Renaming, places: &Renaming) -> Code {
    let mut shown = [0; MAX_LENGTH];
    for (&digit, &place) in code.digits().iter().zip(places) {
        shown[usize::from(place)] = digits[usize::from(digit)];
    }
    code.with_digits(&shown[..code.digits().len()])
}

/// The orders of the places that are worth trying as symmetries.
pub fn shuffles(length: usize) -> Vec<Renaming> {
    let mut shuffles = vec![UNCHANGED];
    for place in 1..length {
        let known = if length <= LONGEST_FULLY_SHUFFLED { shuffles.len() } else { 1 };
        for index in 0..known {
            for other in 0..place {
                let mut shuffle = shuffles[index];
                shuffle.swap(place, other);
                shuffles.push(shuffle);
            }
        }
    }
    shuffles.split_off(1)
}

/// Digits that can trade names without changing the position.
pub struct Twins {
    /// For each digit, its family: itself and its twins.
    families: [Digits; MAX_SYMBOLS],
    /// The families of two or more.
    large: Vec<Digits>,
    /// Where symbols may repeat, one absent digit can stand for all: these are the others.
    needless: Digits,
}

impl Twins {
    /// Only the digits that no secret holds, which are quick to find.
    pub fn absent(space: &Space, position: &[Id]) -> Self {
        let all = space.rules.digits().fold(0, |set, digit| set | 1 << digit);
        let absent = position.iter().fold(all, |set, &id| set & !space.digits[usize::from(id)]);
        let needless = if space.rules.repeats() { absent & absent.wrapping_sub(1) } else { 0 };
        let mut twins = Self { families: UNCHANGED.map(|d| 1 << d), large: Vec::new(), needless };
        twins.join(absent);
        twins
    }

    fn from_census(census: &Census) -> Self {
        let mut twins = Self::absent(census.space, census.position);
        let digits = census.space.rules.digits().map(usize::from);
        for low in digits.clone() {
            if twins.families[low] != 1 << low {
                continue;
            }
            let is_twin = |&high: &usize| {
                let mut swap = UNCHANGED;
                swap.swap(low, high);
                census.counts[low] == census.counts[high] && census.keeps(&swap, &UNCHANGED)
            };
            let family = digits.clone().filter(|&high| high > low).filter(is_twin);
            twins.join(family.fold(1 << low, |set, high| set | 1 << high));
        }
        twins
    }

    fn join(&mut self, family: Digits) {
        if family.count_ones() > 1 {
            let members = (0..MAX_SYMBOLS).filter(|digit| family >> digit & 1 == 1);
            members.for_each(|digit| self.families[digit] = family);
            self.large.push(family);
        }
    }

    /// Whether a guess with these digits takes only the lowest members of each family.
    #[inline(always)]
    pub fn leads(&self, digits: Digits) -> bool {
        let takes_lowest = |&family: &Digits| {
            let left = family & !digits;
            left == 0 || family & digits < 1 << left.trailing_zeros()
        };
        digits & self.needless == 0 && self.large.iter().all(takes_lowest)
    }

    /// The lowest code that `code` becomes when twins trade names.
    fn lowest(&self, code: &Code) -> Code {
        let (mut names, mut named, mut taken) = (UNCHANGED, 0, 0);
        for &digit in code.digits() {
            if named >> digit & 1 == 0 {
                let name = (self.families[usize::from(digit)] & !taken).trailing_zeros();
                names[usize::from(digit)] = name as u8;
                named |= 1 << digit;
                taken |= 1 << name;
            }
        }
        rearranged(code, &names, &UNCHANGED)
    }
}

/// Twins, and the ways to move the places and rename the digits that keep the position.
pub struct Symmetry {
    pub twins: Twins,
    moves: Vec<(Renaming, Renaming)>,
}

impl Symmetry {
    /// Twins alone, which are quicker to find.
    pub fn of_digits(space: &Space, position: &[Id]) -> Self {
        Self { twins: Twins::from_census(&Census::new(space, position)), moves: Vec::new() }
    }

    pub fn new(space: &Space, position: &[Id]) -> Self {
        let census = Census::new(space, position);
        let with_digits = |places: &Renaming| Some((census.renaming_for(places)?, *places));
        let moves = space.shuffles.iter().filter_map(with_digits);
        let moves = moves.filter(|(digits, places)| census.keeps(digits, places)).collect();
        Self { twins: Twins::from_census(&census), moves }
    }

    /// With no search, unless the position `may_be_symmetric`.
    pub fn new_if(may_be_symmetric: bool, space: &Space, position: &[Id]) -> Self {
        match may_be_symmetric {
            true => Self::new(space, position),
            false => Self { twins: Twins::absent(space, position), moves: Vec::new() },
        }
    }

    /// The lowest guess that one symmetry after another turns `guess` into.
    pub fn lowest(&self, guess: &Code) -> Code {
        let moved = self.moves.iter().map(|(digits, places)| rearranged(guess, digits, places));
        match moved.map(|it| self.twins.lowest(&it)).fold(self.twins.lowest(guess), Code::min) {
            lower if lower < *guess => self.lowest(&lower),
            same => same,
        }
    }

    /// Whether no symmetry turns `guess` into a lower one.
    pub fn is_lowest(&self, guess: &Code) -> bool {
        let moved = self.moves.iter().map(|(digits, places)| rearranged(guess, digits, places));
        (self.twins.large.is_empty() || self.twins.lowest(guess) == *guess)
            && moved.into_iter().all(|moved| self.twins.lowest(&moved) >= *guess)
    }
}

/// How many secrets hold each digit in each place. A symmetry must keep these counts, so they
/// suggest the few that are worth checking.
struct Census<'a> {
    space: &'a Space,
    position: &'a [Id],
    counts: [[u16; MAX_LENGTH]; MAX_SYMBOLS],
    /// A bit for each code, set if it is one of the secrets.
    members: Vec<u64>,
}

impl<'a> Census<'a> {
    fn new(space: &'a Space, position: &'a [Id]) -> Self {
        let mut counts = [[0; MAX_LENGTH]; MAX_SYMBOLS];
        for &id in position {
            for (place, &digit) in space.code(id).digits().iter().enumerate() {
                counts[usize::from(digit)][place] += 1;
            }
        }
        let mut members = vec![0; space.codes.len().div_ceil(64)];
        position.iter().for_each(|&id| members[usize::from(id) / 64] |= 1 << (id % 64));
        Self { space, position, counts, members }
    }

    /// A renaming of the digits that keeps the counts when the places move like this.
    fn renaming_for(&self, places: &Renaming) -> Option<Renaming> {
        let (mut names, mut taken) = (UNCHANGED, 0);
        for digit in self.space.rules.digits() {
            let ours = &self.counts[usize::from(digit)][..self.space.length];
            let fits = |&name: &u8| {
                let theirs = &self.counts[usize::from(name)];
                taken >> name & 1 == 0
                    && ours.iter().zip(places).all(|(&n, &place)| theirs[usize::from(place)] == n)
            };
            let name = self.space.rules.digits().find(fits)?;
            names[usize::from(digit)] = name;
            taken |= 1 << name;
        }
        Some(names)
    }

    /// Whether every secret of the position turns into one of the position.
    fn keeps(&self, digits: &Renaming, places: &Renaming) -> bool {
        let first = *self.space.rules.digits().start();
        let mut symbols = UNCHANGED;
        for digit in self.space.rules.digits() {
            symbols[usize::from(digit - first)] = digits[usize::from(digit)] - first;
        }
        let mut images = self.position.iter().copied().map(self.space.renamer(&symbols, places));
        images.all(|image| self.members[usize::from(image) / 64] >> (image % 64) & 1 == 1)
    }
}
