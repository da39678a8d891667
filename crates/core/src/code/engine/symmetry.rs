//! Symmetry reduction: skips a guess if a lower one partitions the position in the same way.
//!
//! Symmetries (automorphisms) are found from the position itself, and verified against every secret
//! in it. A guess is skipped only if one of them maps it to a lower guess. So the lowest of each
//! class is always kept, and a symmetry that is missed costs only time.

use super::space::{Digits, Id, Space};
use crate::code::Code;
use crate::code::feedback::{MAX_LENGTH, MAX_SYMBOLS};

/// Up to this length every order of the places is tried; past it, only swaps of two places.
const LONGEST_FULLY_PERMUTED: usize = 5;

/// A new digit for each digit, or a new place for each place.
pub type Permutation = [u8; 10];

pub const IDENTITY: Permutation = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

fn inverse(permutation: &Permutation) -> Permutation {
    let mut inverse = IDENTITY;
    (0..).zip(permutation).for_each(|(old, &new)| inverse[usize::from(new)] = old);
    inverse
}

/// A relabelling of digits and places at once.
struct Relabelling {
    /// The new name of each digit.
    digits: Permutation,
    /// For each place, the place that its digit comes from.
    sources: Permutation,
}

const UNCHANGED: Relabelling = Relabelling { digits: IDENTITY, sources: IDENTITY };

/// The orders of the places that are worth trying as symmetries.
pub fn place_permutations(length: usize) -> Vec<Permutation> {
    let mut place_permutations = vec![IDENTITY];
    for place in 1..length {
        let known = if length <= LONGEST_FULLY_PERMUTED { place_permutations.len() } else { 1 };
        for index in 0..known {
            for other in 0..place {
                let mut permutation = place_permutations[index];
                permutation.swap(place, other);
                place_permutations.push(permutation);
            }
        }
    }
    place_permutations.split_off(1)
}

/// Classes of digits that can be swapped without changing the position.
pub struct DigitClasses {
    /// For each digit, the bitset of its class.
    class_of: [Digits; MAX_SYMBOLS],
    /// The classes of two or more digits.
    large: Vec<Digits>,
    /// Where symbols may repeat, one absent digit can stand for all: these are the others.
    needless: Digits,
}

impl DigitClasses {
    /// Only the digits that no secret holds, which are quick to find.
    pub fn absent(space: &Space, position: &[Id]) -> Self {
        let all = space.rules.digits().fold(0, |set, digit| set | 1 << digit);
        let absent = position.iter().fold(all, |set, &id| set & !space.digits[usize::from(id)]);
        let needless = if space.rules.repeats() { absent & absent.wrapping_sub(1) } else { 0 };
        let mut classes = Self { class_of: IDENTITY.map(|d| 1 << d), large: Vec::new(), needless };
        classes.join(absent);
        classes
    }

    fn from_counts(counted: &DigitCounts) -> Self {
        let mut classes = Self::absent(counted.space, counted.position);
        let digits = counted.space.rules.digits().map(usize::from);
        for low in digits.clone() {
            if classes.class_of[low] != 1 << low {
                continue;
            }
            let is_swappable = |&high: &usize| {
                let mut swap = IDENTITY;
                swap.swap(low, high);
                counted.counts[low] == counted.counts[high] && counted.preserves(&swap, &IDENTITY)
            };
            let class = digits.clone().filter(|&high| high > low).filter(is_swappable);
            classes.join(class.fold(1 << low, |set, high| set | 1 << high));
        }
        classes
    }

    fn join(&mut self, class: Digits) {
        if class.count_ones() > 1 {
            let members = (0..MAX_SYMBOLS).filter(|digit| class >> digit & 1 == 1);
            members.for_each(|digit| self.class_of[digit] = class);
            self.large.push(class);
        }
    }

    /// Whether a guess with these digits uses only the lowest members of each class.
    #[inline(always)]
    pub fn is_representative(&self, digits: Digits) -> bool {
        let takes_lowest = |&class: &Digits| {
            let left = class & !digits;
            left == 0 || class & digits < 1 << left.trailing_zeros()
        };
        digits & self.needless == 0 && self.large.iter().all(takes_lowest)
    }

    /// The lowest code that `code` becomes when it is relabelled, and its digits are then swapped
    /// within their classes; or nothing, as soon as it is plain that this is no lower than `code`.
    #[inline(always)]
    fn lower(&self, code: &[u8], relabelling: &Relabelling) -> Option<[u8; MAX_LENGTH]> {
        let (mut names, mut named, mut taken) = (IDENTITY, 0, 0);
        let (mut image, mut is_lower) = ([0; MAX_LENGTH], false);
        for place in 0..code.len() {
            let moved = code[usize::from(relabelling.sources[place])];
            let digit = usize::from(relabelling.digits[usize::from(moved)]);
            if named >> digit & 1 == 0 {
                names[digit] = (self.class_of[digit] & !taken).trailing_zeros() as u8;
                named |= 1 << digit;
                taken |= 1 << names[digit];
            }
            image[place] = names[digit];
            is_lower |= image[place] < code[place];
            if !is_lower && image[place] > code[place] {
                return None;
            }
        }
        is_lower.then_some(image)
    }
}

/// The symmetries of a position: its digit classes, and the joint permutations of digits and places
/// that preserve it.
pub struct Symmetry {
    pub classes: DigitClasses,
    permutations: Vec<Relabelling>,
}

impl Symmetry {
    /// The digit classes alone, which are quicker to find.
    pub fn of_digits(space: &Space, position: &[Id]) -> Self {
        Self {
            classes: DigitClasses::from_counts(&DigitCounts::new(space, position)),
            permutations: Vec::new(),
        }
    }

    pub fn new(space: &Space, position: &[Id]) -> Self {
        let counted = DigitCounts::new(space, position);
        let with_digits = |places: &Permutation| Some((counted.renaming_for(places)?, *places));
        let permutations = space.place_permutations.iter().filter_map(with_digits);
        let permutations = permutations
            .filter(|(digits, places)| counted.preserves(digits, places))
            .map(|(digits, places)| Relabelling { digits, sources: inverse(&places) })
            .collect();
        Self { classes: DigitClasses::from_counts(&counted), permutations }
    }

    /// Searches for symmetries only if the position `may_be_symmetric`.
    pub fn new_if(may_be_symmetric: bool, space: &Space, position: &[Id]) -> Self {
        match may_be_symmetric {
            true => Self::new(space, position),
            false => {
                Self { classes: DigitClasses::absent(space, position), permutations: Vec::new() }
            }
        }
    }

    /// The lowest guess that one symmetry after another turns `guess` into.
    pub fn lowest(&self, guess: &Code) -> Code {
        let (digits, relabellings) = (guess.digits(), self.permutations.iter().chain([&UNCHANGED]));
        match relabellings.filter_map(|it| self.classes.lower(digits, it)).min() {
            Some(lower) => self.lowest(&guess.with_digits(&lower[..digits.len()])),
            None => *guess,
        }
    }

    /// The lowest of each class among some guesses.
    pub fn lowest_of(&self, space: &Space, guesses: &[Id]) -> Vec<Id> {
        guesses.iter().copied().filter(|&id| self.is_lowest(&space.code(id))).collect()
    }

    /// Whether no symmetry turns `guess` into a lower one.
    pub fn is_lowest(&self, guess: &Code) -> bool {
        let keeps = |relabelling| self.classes.lower(guess.digits(), relabelling).is_none();
        (self.classes.large.is_empty() || keeps(&UNCHANGED)) && self.permutations.iter().all(keeps)
    }
}

/// How many secrets hold each digit in each place. A symmetry must keep these counts, so they
/// suggest the few that are worth checking.
struct DigitCounts<'a> {
    space: &'a Space,
    position: &'a [Id],
    counts: [[u16; MAX_LENGTH]; MAX_SYMBOLS],
    /// A bit for each code, set if it is one of the secrets.
    members: Vec<u64>,
}

impl<'a> DigitCounts<'a> {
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
    fn renaming_for(&self, places: &Permutation) -> Option<Permutation> {
        let (mut names, mut taken) = (IDENTITY, 0);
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

    /// Whether the permutations map the position onto itself.
    fn preserves(&self, digits: &Permutation, places: &Permutation) -> bool {
        if self.position.len() == self.space.codes.len() {
            return true;
        }
        let first = *self.space.rules.digits().start();
        let mut symbols = IDENTITY;
        for digit in self.space.rules.digits() {
            symbols[usize::from(digit - first)] = digits[usize::from(digit)] - first;
        }
        let mut images = self.position.iter().copied().map(self.space.renamer(&symbols, places));
        images.all(|image| self.members[usize::from(image) / 64] >> (image % 64) & 1 == 1)
    }
}
