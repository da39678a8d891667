//! Hard mode, in which every guess is one of the position's own secrets.
//!
//! Those are few, and fill no [`Block`](super::space::Block). So they go into lanes as they come, 32
//! at a time, and a kernel of their own counts the parts of each.

use arrayvec::ArrayVec;
use pulp::{Simd, WithSimd};

use super::histogram::{Bytes, FEATURES, FeatureList, LANES, Lanes, dispatch, each_lane};
use super::lookahead::Candidate;
use super::lower_bound::SizeBound;
use super::partition::{SHARED_IN_SLOT, slot};
use super::space::{Id, Space};
use super::transposition::Bound;

/// Up to this size, most lanes would be idle, and a plain loop is quicker.
const FEW: usize = 12;

/// The feedbacks that one pass counts. Each needs two of AVX2's sixteen registers.
const AT_ONCE: usize = 7;

/// The most secrets that a byte can count.
const BATCH: usize = u8::MAX as usize;

/// The size of every part that each of some guesses leaves.
pub struct PartSizes<'a> {
    space: &'a Space,
    guesses: &'a [Id],
    secrets: usize,
    /// For each 32 guesses, a row for each of the space's [slots](Space::slots).
    sizes: Vec<Lanes>,
}

impl<'a> PartSizes<'a> {
    /// The guesses must be among the secrets.
    pub fn new(space: &'a Space, position: &[Id], guesses: &'a [Id]) -> Self {
        let rows = space.slots.len();
        let mut sizes = vec![[0; LANES]; rows * guesses.len().div_ceil(LANES)];
        for (guesses, sizes) in guesses.chunks(LANES).zip(sizes.chunks_mut(rows)) {
            dispatch(space.arch, Count { space, guesses, position, sizes });
        }
        Self { space, guesses, secrets: position.len(), sizes }
    }

    /// Each 32 guesses, with the sizes of their parts. Spare lanes repeat the first of them.
    #[inline(always)]
    pub fn panels(&self) -> impl Iterator<Item = (&[Id], &[Lanes])> {
        self.guesses.chunks(LANES).zip(self.sizes.chunks(self.space.slots.len()))
    }

    /// The most parts that any guess leaves. A subset has fewer guesses as well as fewer secrets,
    /// so this holds for it too.
    #[inline(always)]
    fn branching(&self) -> u16 {
        let mut most = [1; LANES];
        for (_, sizes) in self.panels() {
            let mut parts = [0; LANES];
            for sizes in sizes {
                for lane in 0..LANES {
                    parts[lane] += sizes[lane].min(1);
                }
            }
            for lane in 0..LANES {
                most[lane] = parts[lane].max(most[lane]);
            }
        }
        most.into_iter().fold(0, u16::max)
    }

    /// The branching factor, and the guesses whose lower bound is under `limit`. The bound is that
    /// of [`super::lookahead`], for a guess that can win.
    pub fn candidates(&self, limit: u32) -> (u16, Vec<Candidate>) {
        self.space.vectorized(
            #[inline(always)]
            || {
                let (branching, mut candidates) = (self.branching(), Vec::new());
                let size_bound = SizeBound::new(branching, self.secrets);
                for (guesses, sizes) in self.panels() {
                    let (overflow, mut squares) = (size_bound.overflow_of(sizes), [0u32; LANES]);
                    for sizes in sizes {
                        for lane in 0..LANES {
                            squares[lane] += u32::from(sizes[lane]).pow(2);
                        }
                    }
                    let candidate = |(lane, &guess): (usize, &Id)| Candidate {
                        guess,
                        lower_bound: 2 * self.secrets as u32 - 1 + u32::from(overflow[lane]),
                        sum_of_squares: squares[lane],
                    };
                    let all = guesses.iter().enumerate().map(candidate);
                    candidates.extend(all.filter(|it| it.lower_bound < limit));
                }
                (branching, candidates)
            },
        )
    }

    fn least_overflow(&self) -> u16 {
        self.space.vectorized(
            #[inline(always)]
            || {
                let branching = self.branching();
                // The guess with the most parts then has none over `branching + 1`, so only the
                // first level overflows, and no guess overflows less.
                if self.secrets <= 2 * usize::from(branching) + 1 {
                    return self.secrets as u16 - 1 - branching;
                }
                let (size_bound, mut least) = (SizeBound::new(branching, self.secrets), u16::MAX);
                for (_, sizes) in self.panels() {
                    least = size_bound.overflow_of(sizes).into_iter().fold(least, u16::min);
                }
                least
            },
        )
    }
}

/// The one-ply lookahead: the least lower bound of any guess.
pub fn lookahead(space: &Space, position: &[Id]) -> Bound {
    let overflow = match position.len() {
        ..=FEW => space.best_splitting_secret(position).1 as u32,
        _ => PartSizes::new(space, position, position).least_overflow().into(),
    };
    // So low a bound allows only parts of one or two secrets, for which it is exact.
    Bound { is_exact: overflow <= 1, ..Bound::at_least(2 * position.len() as u32 - 1 + overflow) }
}

/// The slot of every feedback but the win.
pub fn slots(length: usize, fewest_shared: usize) -> Vec<u8> {
    // With every symbol shared, to have just one out of place is impossible.
    let in_place = |shared| 0..if shared < length { shared + 1 } else { length - 1 };
    let slots = |shared| in_place(shared).map(move |in_place| slot((shared, in_place)) as u8);
    (fewest_shared..=length).flat_map(slots).collect()
}

/// For each feature, what it adds to the slot of each lane's guess.
type Weights = [Bytes; FEATURES];

struct Count<'a> {
    space: &'a Space,
    guesses: &'a [Id],
    position: &'a [Id],
    sizes: &'a mut [Lanes],
}

impl WithSimd for Count<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        // The long proofs are of length 5, and a known length unrolls every loop over features.
        match self.space.length {
            #[cfg(not(target_family = "wasm"))]
            5 => self.count(simd, 5),
            length => self.count(simd, length),
        }
    }
}

impl Count<'_> {
    #[inline(always)]
    fn count<S: Simd>(self, simd: S, length: usize) {
        let Self { space, guesses, position, sizes } = self;
        let features = |id: Id| -> [FeatureList; 2] {
            [space.place_lists[usize::from(id)], space.bag_lists[usize::from(id)]]
        };
        let mut weights: [Weights; 2] = [[Bytes([0; LANES]); FEATURES]; 2];
        for ((list, weights), weight) in
            features(guesses[0]).into_iter().zip(&mut weights).zip([1, SHARED_IN_SLOT])
        {
            let spare =
                Bytes(std::array::from_fn(|lane| if lane < guesses.len() { 0 } else { weight }));
            (0..length).for_each(|at| weights[list.get(at)] = spare);
        }
        for (lane, &id) in guesses.iter().enumerate().take(LANES) {
            let [places, bag] = features(id);
            for at in 0..length {
                weights[0][places.get(at)].0[lane] = 1;
                weights[1][bag.get(at)].0[lane] = SHARED_IN_SLOT;
            }
        }
        let zero = simd.splat_u8s(0);
        for vector in 0..LANES / S::U8_LANES {
            let lanes = |bytes: &Bytes| S::as_simd_u8s(&bytes.0).0[vector];
            for batch in position.chunks(BATCH) {
                let mut feedbacks = ArrayVec::<_, BATCH>::new();
                for &id in batch {
                    let ([places, bag], mut sum) = (features(id), zero);
                    for at in 0..length {
                        sum = simd.add_u8s(sum, lanes(&weights[0][places.get(at)]));
                        sum = simd.add_u8s(sum, lanes(&weights[1][bag.get(at)]));
                    }
                    feedbacks.push(sum);
                }
                for (slots, sizes) in space.slots.chunks(AT_ONCE).zip(sizes.chunks_mut(AT_ONCE)) {
                    for (sizes, counts) in
                        sizes.iter_mut().zip(occurrences(simd, &feedbacks, slots))
                    {
                        let mut bytes = Bytes([0; LANES]);
                        S::as_mut_simd_u8s(&mut bytes.0).0[vector] = counts;
                        *sizes = each_lane(*sizes, |size, lane| size + u16::from(bytes.0[lane]));
                    }
                }
            }
        }
    }
}

/// In each lane, how many of the feedbacks are in each of some slots.
#[inline(always)]
fn occurrences<S: Simd>(simd: S, feedbacks: &[S::u8s], slots: &[u8]) -> [S::u8s; AT_ONCE] {
    let (mut wanted, mut counts) = ([simd.splat_u8s(0); AT_ONCE], [simd.splat_u8s(0); AT_ONCE]);
    for (wanted, &slot) in wanted.iter_mut().zip(slots) {
        *wanted = simd.splat_u8s(slot);
    }
    for &feedback in feedbacks {
        for at in 0..AT_ONCE {
            // A match is all ones, which is -1.
            let matches = simd.transmute_u8s_m8s(simd.equal_u8s(feedback, wanted[at]));
            counts[at] = simd.sub_u8s(counts[at], matches);
        }
    }
    counts
}
