//! The values that an answer may still use, and how it has misused them.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::exact::Exact;
use super::fault::Misuse;
use crate::sorting::sort_by;

/// The most misused numbers that a message names.
const NAMED: usize = 4;

struct Entry {
    value: Exact,
    used: bool,
    /// Where its first card stands in the hand.
    place: u8,
    /// Whether it is made of dealt digits, which a house rule may join.
    joins: bool,
}

/// An unused entry, in a row of them.
#[derive(Clone, Copy)]
pub(super) struct Card {
    pub at: usize,
    pub place: u8,
    pub is_wanted: bool,
}

/// The dealt numbers, then the result of each finished step.
#[derive(Default)]
pub(super) struct Inventory {
    /// Whether it has ever held a fraction or a negative number.
    pub has_compound: bool,
    entries: Vec<Entry>,
    dealt: usize,
    /// Values that were used but not there, each with its place.
    missing: Vec<(Exact, Range<usize>)>,
}

impl Inventory {
    pub fn with_capacity(values: usize) -> Self {
        Self { entries: Vec::with_capacity(values), ..Self::default() }
    }

    #[inline]
    pub fn deal(&mut self, value: Exact, joins: bool) {
        self.add(value, self.dealt as u8);
        self.entries[self.dealt].joins = joins;
        self.dealt += 1;
    }

    #[inline]
    pub fn add(&mut self, value: Exact, place: u8) {
        self.has_compound |= value.is_compound();
        self.entries.push(Entry { value, used: false, place, joins: false });
    }

    pub fn unused(&self) -> impl Iterator<Item = &Exact> {
        self.entries.iter().filter(|entry| !entry.used).map(|entry| &entry.value)
    }

    /// Uses up `value`, and tells which entry held it. The newest is preferred, since a step
    /// usually carries on from the one before.
    pub fn take(&mut self, value: &Exact, place: Range<usize>) -> Option<usize> {
        let found = self.entries.iter().rposition(|entry| !entry.used && entry.value == *value);
        match found {
            Some(at) => self.entries[at].used = true,
            None => self.missing.push((value.clone(), place)),
        }
        found
    }

    /// The unused entries from left to right, each with its place. `wanted` is told of each one's
    /// value and whether it joins.
    pub fn row(&self, wanted: impl Fn(&Exact, bool) -> bool) -> Vec<Card> {
        let unused = self.entries.iter().enumerate().filter(|(_, entry)| !entry.used);
        let card = |(at, it): (usize, &Entry)| Card {
            at,
            place: it.place,
            is_wanted: wanted(&it.value, it.joins),
        };
        let mut row = Vec::from_iter(unused.map(card));
        sort_by(&mut row, |card| card.place);
        row
    }

    pub fn use_up(&mut self, at: usize) {
        self.entries[at].used = true;
    }

    /// Two or more unused entries that join to make `number`, from left to right.
    pub fn pieces_of(&self, number: &Exact) -> Option<Vec<Exact>> {
        fn split(text: &str, pieces: &[&Exact]) -> Option<Vec<Exact>> {
            let starting = |(at, &piece): (usize, &&Exact)| {
                let rest = text
                    .strip_prefix(&piece.to_string())
                    .filter(|_| !pieces[..at].contains(&piece))?;
                let others = [&pieces[..at], &pieces[at + 1..]].concat();
                Some([vec![piece.clone()], split(rest, &others)?].concat())
            };
            if text.is_empty() {
                Some(Vec::new())
            } else {
                pieces.iter().enumerate().find_map(starting)
            }
        }
        let pieces = self.entries.iter().filter(|it| it.joins && !it.used && it.value != *number);
        split(&number.to_string(), &Vec::from_iter(pieces.map(|entry| &entry.value)))
    }

    /// The place of the first value that was used but not there.
    pub fn first_missing(&self) -> Option<Range<usize>> {
        self.missing.first().map(|(_, place)| place.clone())
    }

    pub fn forget_missing(&mut self) {
        self.missing.clear();
    }

    /// What was misused, by kind. With `all_needed`, whatever is unused was left out.
    pub fn misuses(&self, all_needed: bool) -> Vec<Misuse> {
        let mut named = ArrayVec::<&Exact, NAMED>::new();
        for (value, _) in &self.missing {
            if named.len() < NAMED && !named.contains(&value) {
                named.push(value);
            }
        }
        let misuse = |value: &Exact| {
            let held = self.entries.iter().filter(|entry| entry.used && entry.value == *value);
            let missed = self.missing.iter().filter(|(other, _)| other == value);
            match held.count() {
                0 => Misuse::Foreign(value.clone()),
                held => Misuse::Repeated(value.clone(), held + missed.count()),
            }
        };
        let mut misuses: Vec<Misuse> = named.into_iter().map(misuse).collect();
        sort_by(&mut misuses, |misuse| matches!(misuse, Misuse::Foreign(_)));
        let left = self.entries.iter().enumerate().filter(|(_, entry)| all_needed && !entry.used);
        misuses.extend(left.map(|(at, entry)| Misuse::LeftOut {
            value: entry.value.clone(),
            made: at >= self.dealt,
        }));
        misuses
    }
}
