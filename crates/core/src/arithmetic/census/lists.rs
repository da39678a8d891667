//! The targets that each set of six tiles reaches.
//!
//! The 13,243 sets of six have only a few thousand smaller sets among them, so the values of each
//! of those are worked out once, as a sorted list. A set of six is never listed: for each split,
//! only the stretch of the longer list that can land on a target is read. Even six tiles make at
//! most 100 * 75 * 50 * 25 * 10 * 10, so `u32` holds every value.

use rustc_hash::FxHashMap;

use crate::arithmetic::multisets::{LARGE_TILES, SMALL_TILES, Sorted, TILES_DEALT, tile_sets};
use crate::arithmetic::{Operator, Operators, parallel};

/// Values below this are sorted and deduplicated in a bitset. It covers all that five tiles need
/// for the usual targets.
const MARKED: usize = 1 << 17;

/// Values below this are also kept as a bitset, so that adding a number to all of them is one
/// shift.
const NEAR: usize = 2048;

/// Those bits, with an empty word at each end.
type Bits = [u64; NEAR / 64 + 2];

/// The lowest value wanted, which is at least 1, and the highest.
type Window = (u32, u32);

/// The values that some tiles make, less most of those that need only some of them.
struct ValueList {
    values: Box<[u32]>,
    /// How many are below [`NEAR`].
    near: usize,
    /// A bit for each of those, at its value; and at `NEAR - 1` less its value.
    bits: Bits,
    mirrored: Bits,
}

impl ValueList {
    fn new(values: Box<[u32]>) -> Self {
        let near = values.partition_point(|&value| (value as usize) < NEAR);
        let (mut bits, mut mirrored) = ([0; _], [0; _]);
        for &value in &values[..near] {
            for (bits, at) in
                [(&mut bits, value as usize), (&mut mirrored, NEAR - 1 - value as usize)]
            {
                bits[1 + at / 64] |= 1 << (at % 64);
            }
        }
        Self { values, near, bits, mirrored }
    }
}

/// Two bits for each kind of tile, so that the keys of a set's tiles add up to its own.
fn key(tile: u32) -> u32 {
    let large = LARGE_TILES.iter().position(|&large| large == tile);
    1 << (2 * large.map_or(tile - 1, |at| (SMALL_TILES.len() + at) as u32))
}

fn key_of(set: &Sorted) -> u32 {
    set.iter().copied().map(key).sum()
}

pub(super) struct ValueLists {
    operators: Operators,
    targets: Window,
    by_set: FxHashMap<u32, Box<ValueList>>,
}

impl ValueLists {
    pub fn new(operators: Operators, low: u32, high: u32) -> Self {
        let mut lists = Self { operators, targets: (low, high), by_set: FxHashMap::default() };
        for size in 1..TILES_DEALT {
            let sets: Vec<Sorted> = tile_sets(size).collect();
            let made = parallel::map(&sets, |set| Box::new(ValueList::new(lists.values(set))));
            lists.by_set.extend(sets.iter().map(key_of).zip(made));
        }
        lists
    }

    /// The lists of both parts of each split of `set`, the shorter list first.
    fn splits(&self, set: &Sorted) -> impl Iterator<Item = (&ValueList, &ValueList)> {
        // A part is a bit for each tile. Of two equal tiles it takes the first before the second,
        // or the same split would come twice.
        let repeats =
            (1..set.len()).fold(0, |bits, at| bits | u32::from(set[at] == set[at - 1]) << at);
        let (keys, all) = (set.iter().map(|&tile| key(tile)).collect::<Sorted>(), key_of(set));
        let parts =
            (1..(1u32 << set.len()) - 1).filter(move |part| part & repeats & !(part << 1) == 0);
        parts.filter_map(move |part| {
            let part: u32 = (0..keys.len()).map(|at| keys[at] * (part >> at & 1)).sum();
            (part <= all - part).then(|| {
                let (a, b) = (&*self.by_set[&part], &*self.by_set[&(all - part)]);
                if a.values.len() <= b.values.len() { (a, b) } else { (b, a) }
            })
        })
    }

    fn values(&self, set: &Sorted) -> Box<[u32]> {
        if let [tile] = set[..] {
            return Box::new([tile]);
        }
        // A value of five tiles is combined with only one more tile, which divides it by at most
        // 100, so larger values cannot reach a target.
        let window = match set.len() as u32 + 1 {
            TILES_DEALT => (1, (self.targets.1 + 1) * LARGE_TILES[LARGE_TILES.len() - 1]),
            _ => (1, u32::MAX),
        };
        let (mut small, mut large) = ([0u64; MARKED / 64], Vec::new());
        let mut found = |value: u32| match small.get_mut(value as usize / 64) {
            Some(word) => *word |= 1 << (value % 64),
            None => large.push(value),
        };
        for (shorter, longer) in self.splits(set) {
            for &a in &shorter.values {
                self.sums(a, &longer.values, window, &mut found);
                self.products(a, &longer.values, window, &mut found);
            }
        }
        large.sort_unstable();
        large.dedup();
        // 0 stands for no value. Tiles may be left unused, so a value that a subset already makes
        // is dropped too.
        small[0] &= !1;
        for list in self.splits(set).flat_map(|(shorter, longer)| [shorter, longer]) {
            for value in within(&list.values, 0, MARKED as u32 - 1) {
                small[value as usize / 64] &= !(1 << (value % 64));
            }
        }
        let marked: u32 = small.iter().map(|word| word.count_ones()).sum();
        let mut values = Vec::with_capacity(marked as usize + large.len());
        for (first, mut word) in (0..).step_by(64).zip(small) {
            while word != 0 {
                values.push(first + word.trailing_zeros());
                word &= word - 1;
            }
        }
        values.extend(large);
        values.into()
    }

    /// How many of the targets some of these six tiles make.
    pub fn count_reached(&self, set: &Sorted) -> u64 {
        // The shifts are compiled for the widest vectors that this processor has.
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || self.reached(set),
        )
    }

    #[inline(always)]
    fn reached(&self, set: &Sorted) -> u64 {
        let window @ (low, high) = self.targets;
        if low > high {
            return 0;
        }
        let words = high as usize / 64 + 1;
        let (mut flags, mut bits) = (vec![false; 64 * words], vec![0; words]);
        let mut mark = |value: u32| flags[value as usize] = true;
        for (shorter, longer) in self.splits(set) {
            // Every smaller set is a part of some split.
            for list in [shorter, longer] {
                mark_shifted(&mut bits, &list.bits, 0);
                within(&list.values[list.near..], low, high).for_each(&mut mark);
            }
            for &a in &shorter.values {
                if self.operators.contains(Operator::Add) {
                    mark_shifted(&mut bits, &longer.bits, a.into());
                }
                if self.operators.contains(Operator::Subtract) {
                    mark_shifted(&mut bits, &longer.bits, -i64::from(a));
                    mark_shifted(&mut bits, &longer.mirrored, i64::from(a) - (NEAR as i64 - 1));
                }
                if (a + high) as usize >= NEAR {
                    self.sums(a, &longer.values[longer.near..], window, &mut mark);
                }
                // A factor of 1 leaves a smaller set's value.
                if a > 1 {
                    self.products(a, &longer.values, window, &mut mark);
                }
            }
        }
        let is_reached = |at: usize| u64::from(flags[at]) | bits[at / 64] >> (at % 64) & 1;
        (low as usize..high as usize + 1).map(is_reached).sum()
    }

    /// Reports each value in a window that `+` or `-` makes of `a` and a member of `list`.
    #[inline(always)]
    fn sums(&self, a: u32, list: &[u32], (low, high): Window, mut found: impl FnMut(u32)) {
        if self.operators.contains(Operator::Add) {
            within(list, low.saturating_sub(a), high.saturating_sub(a)).for_each(|b| found(a + b));
        }
        if self.operators.contains(Operator::Subtract) {
            within(list, a + low, a.saturating_add(high)).for_each(|b| found(b - a));
            within(list, a.saturating_sub(high), a.saturating_sub(low)).for_each(|b| found(a - b));
        }
    }

    /// The same for `*` and `/`. It reports 0 for a division that leaves a remainder, which costs
    /// less than to skip it.
    #[inline(always)]
    fn products(&self, a: u32, list: &[u32], (low, high): Window, mut found: impl FnMut(u32)) {
        if self.operators.contains(Operator::Multiply) && a <= high {
            within(list, 0, high / a).for_each(|b| found(a * b));
        }
        if self.operators.contains(Operator::Divide) {
            let divisor = Divisor::new(a);
            let multiples = within(list, a.saturating_mul(low), a.saturating_mul(high));
            multiples.for_each(|b| found(divisor.quotient(b)));
            if a >= low {
                let divisors = within(list, a.div_ceil(high), a / low);
                divisors.for_each(|b| found(if a.is_multiple_of(b) { a / b } else { 0 }));
            }
        }
    }
}

/// Sets each bit of `marks` that is `shift` places after a bit of `bits`.
#[inline(always)]
fn mark_shifted(marks: &mut [u64], bits: &Bits, shift: i64) {
    let (words, places) = (shift.div_euclid(64), shift.rem_euclid(64));
    // Word `n` of the marks draws on two neighbours in `bits`, the first of which is `n - words`.
    let marks = marks.get_mut(words.max(0) as usize..).unwrap_or_default().iter_mut();
    let bits = bits.get((-words).max(0) as usize..).unwrap_or_default();
    for ((mark, below), word) in marks.zip(bits).zip(bits.get(1..).unwrap_or_default()) {
        *mark |= word << places | below >> 1 >> (63 - places);
    }
}

/// Division by one number, done with a multiplication.
struct Divisor {
    divisor: u32,
    /// 2^32 over the divisor, rounded up.
    reciprocal: u64,
}

impl Divisor {
    fn new(divisor: u32) -> Self {
        Self { divisor, reciprocal: (1u64 << 32).div_ceil(divisor.into()) }
    }

    /// The quotient if it is whole, and else 0. For a multiple `q * divisor`, rounding up adds less
    /// than that multiple to `q * 2^32`, and so nothing that survives the shift.
    #[inline]
    fn quotient(&self, number: u32) -> u32 {
        let quotient = ((u64::from(number) * self.reciprocal) >> 32) as u32;
        quotient * u32::from(quotient.wrapping_mul(self.divisor) == number)
    }
}

/// The members of a sorted list from `low` to `high`.
#[inline(always)]
fn within(list: &[u32], low: u32, high: u32) -> impl Iterator<Item = u32> {
    // Most windows start before the list or after it, and need no search.
    let start = match list {
        [first, ..] if low <= *first => 0,
        [.., last] if low > *last => list.len(),
        _ => list.partition_point(|&value| value < low),
    };
    list[start..].iter().copied().take_while(move |&value| value <= high)
}
