//! The sub-multisets of a hand, how each splits in two, and every value that the small ones make.

use std::cell::Cell;
use std::ops::Range;

use arrayvec::ArrayVec;
use hashbrown::HashTable;

use super::MAX_CARDS;
use super::cost;
use super::ratio::{Int, LowBitsFilter, Ratio, StepRules};
use super::residue::{Residue, ResidueFilter};
use crate::arithmetic::Fraction;
use crate::sorting::sort_by;

/// Some of the sorted cards, one bit each. Of equal cards a set always holds the first ones, so a
/// sub-multiset has exactly one `Subset`, and is worked out once.
pub(super) type Subset = u8;

/// A set of up to this many cards makes at most six values, so a scan beats a hash lookup.
const SCANNED: u32 = 2;

#[derive(Clone)]
struct Entry {
    /// Over the values of a set that is scanned.
    prefilter: LowBitsFilter,
    size: u32,
    splits: Range<usize>,
    values: Range<usize>,
}

pub(super) enum Lookup<'a, I> {
    Scan(&'a LowBitsFilter, &'a [Ratio<I>]),
    /// By [`StepRules::key`].
    Index(&'a HashTable<Ratio<I>>),
    /// The set is too large to have its values listed.
    Search,
}

pub(super) struct SubsetTables<I> {
    pub steps: StepRules,
    /// Sets of up to this many cards have their values listed.
    tabled: u32,
    cards: ArrayVec<Fraction, MAX_CARDS>,
    /// Every set that is not empty, each after its subsets.
    sets: Vec<Subset>,
    entries: Vec<Entry>,
    splits: Vec<(Subset, Subset)>,
    values: Vec<Ratio<I>>,
    /// The values again, by set, for the listed sets of more than `SCANNED` cards.
    indexes: Vec<HashTable<Ratio<I>>>,
    /// Beside `values`, and by set. Both are empty unless look-ups are worth filtering.
    residues: Vec<Residue>,
    filters: Vec<ResidueFilter>,
    work: Cell<u64>,
    /// How many steps there are on two values: `-` and `/` give two each.
    directions: u64,
}

impl<I: Int> SubsetTables<I> {
    /// Lists the values of every set of up to `tabled` cards, which must be at least half of
    /// them, rounded down: the smaller side of a split is always read from a list.
    pub fn new(cards: &[Fraction], steps: StepRules, tabled: usize) -> Self {
        let mut cards: ArrayVec<Fraction, MAX_CARDS> = cards.iter().copied().collect();
        sort_by(&mut cards, |card| (card.denominator(), card.numerator()));
        let (masks, tabled) = (1usize << cards.len(), tabled.max(SCANNED as usize) as u32);
        let repeats = repeats(&cards);
        let mut tables = Self {
            steps,
            tabled,
            cards,
            sets: Vec::with_capacity(masks),
            entries: vec![
                Entry {
                    prefilter: LowBitsFilter::new::<I>(&[]),
                    size: 0,
                    splits: 0..0,
                    values: 0..0
                };
                masks
            ],
            splits: Vec::with_capacity(2 * masks),
            values: Vec::with_capacity(4 * masks),
            indexes: if tabled > SCANNED { vec![HashTable::new(); masks] } else { Vec::new() },
            residues: Vec::new(),
            filters: Vec::new(),
            work: cost::SEARCH.into(),
            directions: steps.operators.iter().map(|it| 1 + u64::from(it.inverts())).sum(),
        };
        for set in (1..masks)
            .map(|mask| mask as Subset)
            .filter(|&set| canonical_subset(set, repeats) == set)
        {
            tables.sets.push(set);
            tables.entries[usize::from(set)].size = set.count_ones();
            tables.charge(cost::SPLIT << set.count_ones());
            tables.list_splits(set, repeats);
            if tables.is_tabled(set) {
                tables.list_values(set);
            }
        }
        if size_of::<I>() > size_of::<i64>() && !steps.whole && tabled > SCANNED {
            tables.add_filters();
        }
        tables
    }

    /// Builds the residue filters, except in the rare hand where some value has no residue.
    fn add_filters(&mut self) {
        self.charge(cost::RESIDUE * self.values.len() as u64);
        let residues: Option<Vec<_>> = self.values.iter().map(|&it| Residue::new(it)).collect();
        if let Some(residues) = residues {
            let filter = |entry: &Entry| ResidueFilter::new(&residues[entry.values.clone()]);
            self.filters = self.entries.iter().map(filter).collect();
            self.residues = residues;
        }
    }

    fn list_splits(&mut self, set: Subset, repeats: Subset) {
        let start = self.splits.len();
        let mut part = (set - 1) & set;
        while part != 0 {
            let rest = canonical_subset(set ^ part, repeats);
            if canonical_subset(part, repeats) == part
                && (part.count_ones(), part) <= (rest.count_ones(), rest)
            {
                self.splits.push((part, rest));
            }
            part = (part - 1) & set;
        }
        self.entries[usize::from(set)].splits = start..self.splits.len();
    }

    fn list_values(&mut self, set: Subset) {
        let (start, steps) = (self.values.len(), self.steps);
        if let Some(card) = self.card(set) {
            self.values.push(Ratio::new(card));
        }
        for split in self.entries[usize::from(set)].splits.clone() {
            let (part, rest) = self.splits[split];
            self.charge_steps(cost::LIST, self.values(part).len() * self.values(rest).len());
            for a in self.entries[usize::from(part)].values.clone() {
                for b in self.entries[usize::from(rest)].values.clone() {
                    steps.each(self.values[a], self.values[b], |_, _, value| {
                        self.insert(set, start, value)
                    });
                }
            }
        }
        let entry = &mut self.entries[usize::from(set)];
        entry.values = start..self.values.len();
        if entry.size <= SCANNED {
            entry.prefilter = LowBitsFilter::new(&self.values[start..]);
        }
    }

    /// Adds a value to the list of `set`, which begins at `start`, unless it is there already.
    fn insert(&mut self, set: Subset, start: usize, value: Ratio<I>) {
        let is_new = if self.entries[usize::from(set)].size <= SCANNED {
            !self.values[start..].iter().any(|known| known.equals(value))
        } else {
            let steps = self.steps;
            let index = &mut self.indexes[usize::from(set)];
            let entry = index.entry(
                steps.key(value),
                |known| known.equals(value),
                |&known| steps.key(known),
            );
            let vacant = matches!(entry, hashbrown::hash_table::Entry::Vacant(_));
            entry.or_insert(value);
            vacant
        };
        if is_new {
            self.values.push(value);
        }
    }

    pub fn charge(&self, work: u64) {
        self.work.set(self.work.get() + work);
    }

    /// Charges for fetching some pairs of values, and for every step on them.
    #[inline]
    pub fn charge_steps(&self, (narrow, wide): (u64, u64), pairs: usize) {
        let each = if size_of::<I>() == size_of::<i64>() { narrow } else { wide };
        self.charge(each * (1 + self.directions) * pairs as u64);
    }

    /// The work done so far.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// Every set that is not empty. The last is the whole hand.
    pub fn sets(&self) -> &[Subset] {
        &self.sets
    }

    pub fn is_tabled(&self, set: Subset) -> bool {
        self.entries[usize::from(set)].size <= self.tabled
    }

    pub fn cards(&self, set: Subset) -> impl Iterator<Item = Fraction> {
        self.cards
            .iter()
            .enumerate()
            .filter(move |(at, _)| set >> at & 1 == 1)
            .map(|(_, &card)| card)
    }

    /// The card in a set of one.
    pub fn card(&self, set: Subset) -> Option<Fraction> {
        set.is_power_of_two().then(|| self.cards[set.trailing_zeros() as usize])
    }

    /// Each way to split a subset in two, once, with the smaller part first.
    pub fn splits(&self, set: Subset) -> &[(Subset, Subset)] {
        &self.splits[self.entries[usize::from(set)].splits.clone()]
    }

    /// The distinct values of a tabled set.
    pub fn values(&self, set: Subset) -> &[Ratio<I>] {
        &self.values[self.entries[usize::from(set)].values.clone()]
    }

    /// The quickest way to ask whether `set` makes a value.
    #[inline]
    pub fn lookup(&self, set: Subset) -> Lookup<'_, I> {
        match self.entries[usize::from(set)].size {
            size if size <= SCANNED => {
                Lookup::Scan(&self.entries[usize::from(set)].prefilter, self.values(set))
            }
            size if size <= self.tabled => Lookup::Index(&self.indexes[usize::from(set)]),
            _ => Lookup::Search,
        }
    }

    /// The residue of each of a listed set's values, and their filter, in a search that has those.
    #[inline]
    pub fn residues(&self, set: Subset) -> Option<(&[Residue], &ResidueFilter)> {
        let filter = self.filters.get(usize::from(set))?;
        Some((&self.residues[self.entries[usize::from(set)].values.clone()], filter))
    }
}

/// Marks the sorted cards that equal the one before.
pub(super) fn repeats<T: PartialEq>(cards: &[T]) -> Subset {
    (1..cards.len()).fold(0, |bits, at| bits | Subset::from(cards[at] == cards[at - 1]) << at)
}

/// Moves each card of `set` down to the first free place among the cards equal to it. `repeats`
/// marks the cards that equal the one before.
pub(super) fn canonical_subset(mut set: Subset, repeats: Subset) -> Subset {
    loop {
        let movable = set & repeats & !(set << 1);
        if movable == 0 {
            return set;
        }
        set ^= movable | movable >> 1;
    }
}
