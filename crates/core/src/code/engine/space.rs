//! Every code of a game, laid out for the solvers.
//!
//! Guesses that are arrangements of the same symbols share the same number of symbols with any
//! secret. They form a [`Block`], which can often be ruled out whole from those numbers alone.

use pulp::Arch;

use super::consistent::slots;
use super::histogram::{FEATURES, FeatureList, LANES, Lanes, Transposed};
use super::partition::{ByFeedback, feedback_bits};
use super::symmetry::{Permutation, place_permutations};
use crate::code::feedback::{MAX_LENGTH, MAX_SYMBOLS};
use crate::code::{Code, Rules};
use crate::sorting::sort_by;

/// A code's index in numerical order.
pub type Id = u16;

/// A set of digits, one bit each.
pub type Digits = u16;

/// Room for every count from 0 to the longest length.
pub const COUNTS: usize = MAX_LENGTH + 1;

/// A code as two sets of features.
#[derive(Clone, Copy)]
pub struct Features {
    /// Each symbol with its place. Two codes have one in common for each symbol in place.
    pub places: u64,
    /// Each symbol with its occurrence number: the code as a multiset. Two codes have one in common
    /// for each symbol that they share, in place or not.
    pub bag: u64,
}

impl Features {
    fn new(code: &Code, rules: &Rules) -> Self {
        let (first, symbols) = (*rules.digits().start(), rules.symbols() as usize);
        let mut copies = [0; MAX_SYMBOLS];
        let mut features = Self { places: 0, bag: 0 };
        for (place, digit) in code.digits().iter().enumerate() {
            let symbol = usize::from(digit - first);
            features.places |= 1 << (place * symbols + symbol);
            features.bag |= 1 << (copies[symbol] * symbols + symbol);
            copies[symbol] += 1;
        }
        features
    }

    /// The symbols that two codes share, and how many of those are in place.
    #[inline(always)]
    pub fn against(self, other: Self) -> (usize, usize) {
        let common = |ours: u64, theirs: u64| (ours & theirs).count_ones() as usize;
        (common(self.bag, other.bag), common(self.places, other.places))
    }
}

/// A code, read in base `symbols`.
fn number(code: &Code, rules: &Rules) -> usize {
    let (base, first) = (rules.symbols() as usize, *rules.digits().start());
    code.digits().iter().fold(0, |number, digit| number * base + usize::from(digit - first))
}

/// Up to 32 arrangements of the same symbols.
pub struct Block {
    /// In numerical order.
    pub guesses: Vec<Id>,
    pub digits: Digits,
    pub bag: u64,
    pub places: Transposed,
}

/// Up to 32 blocks, one in each lane.
pub struct BlockGroup {
    pub blocks: Vec<Block>,
    pub bags: Transposed,
    /// For each number of shared symbols, the most feedbacks that it allows, the win aside.
    pub feedbacks: [Lanes; COUNTS],
}

pub struct Space {
    pub rules: Rules,
    pub length: usize,
    pub symbols: usize,
    pub arch: Arch,
    pub codes: Vec<Code>,
    pub features: Vec<Features>,
    pub place_lists: Vec<FeatureList>,
    pub bag_lists: Vec<FeatureList>,
    pub digits: Vec<Digits>,
    /// Read in base `symbols`, a code is a number. These are the value of each place, and the id of
    /// each such number.
    place_values: Vec<u32>,
    ids: Vec<Id>,
    pub feedback_bits: ByFeedback<u64>,
    /// The [`slot`](super::partition::slot) of each feedback but the win.
    pub slots: Vec<u8>,
    pub block_groups: Vec<BlockGroup>,
    pub place_permutations: Vec<Permutation>,
    /// The most parts that any guess can leave, the win aside.
    pub branching: u16,
}

impl Space {
    /// The rules must be within [`limits::SOLVER_CODES`](super::limits::SOLVER_CODES). Then an id
    /// fits 16 bits, and the length times the symbols fits the 64 features.
    pub fn new(rules: Rules) -> Self {
        let codes = rules.codes();
        let features: Vec<_> = codes.iter().map(|code| Features::new(code, &rules)).collect();
        let digits = |code: &Code| code.digits().iter().fold(0, |set, digit| set | 1 << digit);
        let base = rules.symbols();
        let mut ids = vec![0; base.pow(rules.length()) as usize];
        for (id, code) in codes.iter().enumerate() {
            ids[number(code, &rules)] = id as Id;
        }
        let mut space = Self {
            place_values: (0..rules.length()).rev().map(|power| base.pow(power)).collect(),
            ids,
            rules,
            length: rules.length() as usize,
            symbols: rules.symbols() as usize,
            arch: Arch::new(),
            place_lists: features.iter().map(|code| FeatureList::new(code.places)).collect(),
            bag_lists: features.iter().map(|code| FeatureList::new(code.bag)).collect(),
            digits: codes.iter().map(digits).collect(),
            codes,
            features,
            feedback_bits: feedback_bits(rules.length() as usize),
            slots: slots(rules.length() as usize, rules.fewest_shared()),
            block_groups: Vec::new(),
            place_permutations: place_permutations(rules.length() as usize),
            branching: 0,
        };
        let bag = |&id: &Id| space.features[usize::from(id)].bag;
        let mut ids: Vec<Id> = (0..space.codes.len() as Id).collect();
        sort_by(&mut ids, bag);
        let groups = ids.chunk_by(|a, b| bag(a) == bag(b));
        let blocks: Vec<&[Id]> = groups.flat_map(|group| group.chunks(LANES)).collect();
        space.block_groups = blocks.chunks(LANES).map(|blocks| space.block_group(blocks)).collect();
        let parts = |guesses: &&[Id]| space.feedbacks(guesses[0]).iter().sum();
        space.branching = blocks.iter().map(parts).fold(1, u16::max);
        space
    }

    fn block_group(&self, blocks: &[&[Id]]) -> BlockGroup {
        let mut feedbacks = [[0; LANES]; COUNTS];
        for (lane, guesses) in blocks.iter().cycle().take(LANES).enumerate() {
            for (shared, count) in self.feedbacks(guesses[0]).into_iter().enumerate() {
                feedbacks[shared][lane] = count;
            }
        }
        let block = |guesses: &&[Id]| Block {
            guesses: guesses.to_vec(),
            digits: self.digits[usize::from(guesses[0])],
            bag: self.features(guesses[0]).bag,
            places: Transposed::new(guesses.iter().map(|&id| self.features(id).places)),
        };
        let blocks: Vec<Block> = blocks.iter().map(block).collect();
        BlockGroup {
            bags: Transposed::new(blocks.iter().map(|block| block.bag)),
            blocks,
            feedbacks,
        }
    }

    /// For each number of shared symbols, the most feedbacks that `guess` can get, the win aside.
    fn feedbacks(&self, guess: Id) -> [u16; COUNTS] {
        let digits = self.code(guess);
        let copies = |digit| digits.digits().iter().filter(|&other| other == digit).count();
        let others = self.length - digits.digits().iter().map(copies).fold(0, usize::max);
        // The commonest symbol is out of place only where the guess has one of the others, and
        // each of the others is out of place once at most.
        let most_misplaced = 2 * others;
        let mut feedbacks = [0; COUNTS];
        let possible = feedbacks[..=self.length].iter_mut().enumerate();
        for (shared, count) in possible.skip(self.rules.fewest_shared()) {
            let misplaced = 0..=shared.min(most_misplaced);
            // With every symbol shared, 0 misplaced is the win and exactly 1 is impossible.
            *count = misplaced.filter(|&n| shared < self.length || n > 1).count() as u16;
        }
        feedbacks
    }

    /// Whether a lookahead has far more blocks to go through than a small position has secrets.
    pub fn has_many_blocks(&self) -> bool {
        self.block_groups.len() > 24 && !self.rules.is_consistent()
    }

    /// Runs `work` as compiled for this processor's vector and bit-counting instructions. Only
    /// inlined code is compiled so: mark the closure, and what it calls, `#[inline(always)]`.
    #[inline(always)]
    pub fn vectorized<T>(&self, work: impl FnOnce() -> T) -> T {
        // WebAssembly has no choice to make at run time, and is spared a second copy.
        if cfg!(target_family = "wasm") { work() } else { self.arch.dispatch(work) }
    }

    #[inline(always)]
    pub fn code(&self, id: Id) -> Code {
        self.codes[usize::from(id)]
    }

    #[inline(always)]
    pub fn features(&self, id: Id) -> Features {
        self.features[usize::from(id)]
    }

    /// The id of a code that keeps the rules.
    pub fn id(&self, code: &Code) -> Id {
        self.ids[number(code, &self.rules)]
    }

    /// The function that relabels a code: it permutes its symbols, counted from 0, and its places.
    #[inline]
    pub fn renamer(
        &self,
        symbols: &Permutation,
        places: &Permutation,
    ) -> impl Fn(Id) -> Id + use<'_> {
        // What each feature adds to the number of the new code.
        let mut worths = [0; FEATURES];
        for (row, &place) in worths.chunks_exact_mut(self.symbols).zip(&places[..self.length]) {
            for (worth, &symbol) in row.iter_mut().zip(symbols) {
                *worth = u32::from(symbol) * self.place_values[usize::from(place)];
            }
        }
        move |id| self.ids[self.place_lists[usize::from(id)].sum(self.length, &worths) as usize]
    }

    /// The position before any guess.
    pub fn secrets(&self) -> Vec<Id> {
        let ids = 0..self.codes.len() as Id;
        ids.filter(|&id| self.rules.may_start_with(self.code(id).digits()[0])).collect()
    }

    /// A position's secrets as multisets, ready to be counted against a group of blocks.
    pub fn bags(&self, position: &[Id]) -> Vec<FeatureList> {
        position.iter().map(|&id| self.bag_lists[usize::from(id)]).collect()
    }
}

/// A position's secrets, sorted by how many symbols they share with one block.
pub struct Buckets {
    /// Each secret's bag, and its places.
    pub unsorted: Vec<(u64, FeatureList)>,
    /// Each bucket has room for the whole position.
    secrets: Vec<FeatureList>,
    /// Where each bucket ends.
    ends: [usize; COUNTS],
}

impl Buckets {
    pub fn new(space: &Space, position: &[Id]) -> Self {
        let gather = |&id: &Id| (space.features(id).bag, space.place_lists[usize::from(id)]);
        let secrets = vec![FeatureList::default(); position.len() * (space.length + 1)];
        Self { unsorted: position.iter().map(gather).collect(), secrets, ends: [0; COUNTS] }
    }

    #[inline(always)]
    pub fn fill(&mut self, block: &Block) {
        let (secrets, symbols) = (&mut self.secrets[..], block.bag);
        self.ends = std::array::from_fn(|shared| shared * self.unsorted.len());
        for &(bag, places) in &self.unsorted {
            let end = &mut self.ends[(bag & symbols).count_ones() as usize];
            secrets[*end] = places;
            *end += 1;
        }
    }

    #[inline(always)]
    pub fn get(&self, shared: usize) -> &[FeatureList] {
        &self.secrets[shared * self.unsorted.len()..self.ends[shared]]
    }
}
