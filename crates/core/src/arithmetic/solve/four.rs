//! The SIMD kernel for four cards. It is hot because dealing rejects several hands for each that it
//! keeps, and the search of a larger hand tests thousands of its four-card subsets.
//!
//! Any expression on four cards starts by joining a pair, and has one of fifteen [`SHAPES`]. Each
//! shape gets a lane. There the last two steps are inverted in all 36 ways, and the value that the
//! pair must then make is compared with the 6 that it can make. That is done in [low
//! bits](super::low).

use std::sync::LazyLock;

use pulp::{Arch, Scalar, Simd, WithSimd};

use super::low::{LANES, LowBits, STEPS, Words, lanes_set, ones};
use super::ratio::{Ratio, StepRules};
use super::tables::{Subset, canonical_subset, repeats};
use super::tree::{Arena, TreeId, cost};
use crate::arithmetic::{Fraction, Operator, Solution};
use crate::sorting::sort_by;

/// Cards by their places. The last step splits `last` from the others.
#[derive(Clone, Copy)]
enum Shape {
    /// `(pair . third) . last`
    Chain { pair: [usize; 2], third: usize, last: usize },
    /// `pair . last`
    Pairs { pair: [usize; 2], last: [usize; 2] },
}

/// In the order that the general search meets them, with the higher card of a pair first. Of two
/// spellings that are equally simple the first is shown, so the two searches must agree on this.
const SHAPES: [Shape; 15] = {
    const fn chain(pair: [usize; 2], third: usize, last: usize) -> Shape {
        Shape::Chain { pair, third, last }
    }
    [
        chain([1, 0], 2, 3),
        chain([2, 0], 1, 3),
        chain([2, 1], 0, 3),
        Shape::Pairs { pair: [3, 0], last: [2, 1] },
        Shape::Pairs { pair: [3, 1], last: [2, 0] },
        chain([1, 0], 3, 2),
        chain([3, 0], 1, 2),
        chain([3, 1], 0, 2),
        Shape::Pairs { pair: [3, 2], last: [1, 0] },
        chain([2, 0], 3, 1),
        chain([3, 0], 2, 1),
        chain([3, 2], 0, 1),
        chain([2, 1], 3, 0),
        chain([3, 1], 2, 0),
        chain([3, 2], 1, 0),
    ]
};

/// If step `n` on `x` and `y` makes `z`, then step `UNDO[n]` on `z` and `y` makes `x`.
const UNDO: [usize; 6] = [1, 0, 2, 4, 3, 5];

/// Step `n` on `x` and `y` is step `MIRROR[n]` on `y` and `x`.
const MIRROR: [usize; 6] = [0, 2, 1, 3, 5, 4];

/// The place of the target, after the cards.
const TARGET: usize = 4;

/// For each lane, the places of five inputs: the pair; two whose step comes first in undoing; and
/// one that is then joined to their result. The spare lane repeats the last.
const INPUTS: [[usize; 5]; LANES] = {
    let (mut inputs, mut lane) = ([[0; 5]; LANES], 0);
    while lane < LANES {
        inputs[lane] = match SHAPES[if lane < SHAPES.len() { lane } else { lane - 1 }] {
            Shape::Chain { pair: [a, b], third, last } => [a, b, TARGET, last, third],
            Shape::Pairs { pair: [a, b], last: [c, d] } => [a, b, c, d, TARGET],
        };
        lane += 1;
    }
    inputs
};

/// The top and bottom of each card, and of the target.
pub(super) type Inputs = [(u16, u16); 5];

/// For each of the [`INPUTS`] and each place, a mask of the lanes whose input comes from that
/// place.
const MASKS: [[Words; 5]; 5] = {
    let (mut masks, mut at) = ([[Words([0; LANES]); 5]; 5], 0);
    while at < 5 * LANES {
        let (input, lane) = (at / LANES, at % LANES);
        masks[input][INPUTS[lane][input]].0[lane] = u16::MAX;
        at += 1;
    }
    masks
};

/// See [`Four::openings`].
pub(in crate::arithmetic) type Openings = [[u8; 4]; 4];

/// Indexed by the first inverted step and the lane: a bitset of the second inverted steps for which
/// the pair may match.
type Hits = [Words; 6];

/// Where the inputs are known to be `WHOLE`, each product with a bottom of 1 is compiled away.
struct Screen<'a, const WHOLE: bool>(&'a Inputs);

impl<const WHOLE: bool> Screen<'_, WHOLE> {
    /// One of the inputs, for the lanes of one vector.
    #[inline(always)]
    fn input<S: Simd>(&self, simd: S, vector: usize, input: usize) -> LowBits<S> {
        let mut lanes = LowBits::splat(simd, (0, 0));
        for (mask, &value) in MASKS[input].iter().zip(self.0) {
            let (mask, value) = (mask.get::<S>(vector), LowBits::splat(simd, value));
            lanes.top = simd.or_u16s(lanes.top, simd.and_u16s(mask, value.top));
            lanes.bottom = simd.or_u16s(lanes.bottom, simd.and_u16s(mask, value.bottom));
        }
        if WHOLE { LowBits { bottom: simd.splat_u16s(1), ..lanes } } else { lanes }
    }
}

impl<const WHOLE: bool> WithSimd for Screen<'_, WHOLE> {
    type Output = Hits;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Hits {
        let mut hits = Hits::default();
        for vector in 0..Words::vectors::<S>() {
            let made = self.input(simd, vector, 0).steps(self.input(simd, vector, 1));
            let middles = self.input(simd, vector, 2).steps(self.input(simd, vector, 3));
            let third = self.input(simd, vector, 4);
            for (hits, middle) in hits.iter_mut().zip(middles) {
                let mut bits = simd.splat_u16s(0);
                for needed in middle.steps(third).iter().rev() {
                    bits = simd.or_u16s(simd.add_u16s(bits, bits), needed.is_among(&made));
                }
                hits.set::<S>(vector, bits);
            }
        }
        hits
    }
}

#[inline(never)]
fn screen<const WHOLE: bool>(inputs: &Inputs) -> Hits {
    Arch::new().dispatch(Screen::<WHOLE>(inputs))
}

/// False only if no expression on all four cards makes the target, under any rules.
pub(super) fn may_make(inputs: &Inputs) -> bool {
    screen::<false>(inputs).iter().any(Words::any)
}

/// A TwentyFour puzzle of four whole numbers. Neither they nor the target are 0, so every step of a
/// solution can be undone.
pub(super) struct Four {
    cards: [u32; 4],
    target: u32,
    inputs: Inputs,
    hits: Hits,
}

/// An expression that may make the target: its lane, and its steps from the last to the first. In a
/// shape of two pairs, `middle` is the step that joins the pair called `last`.
#[derive(Clone, Copy)]
struct Hit {
    lane: usize,
    last: usize,
    middle: usize,
    first: usize,
}

impl Four {
    #[inline(always)]
    pub fn new(numbers: &[u32], target: u32) -> Option<Self> {
        let mut cards: [u32; 4] = numbers.try_into().ok()?;
        sort_by(&mut cards, |&it| it);
        let [a, b, c, d] = cards;
        let inputs = [a, b, c, d, target].map(|number| (number as u16, 1));
        // No value or cross product is heavier than this: see [`super::ratio`].
        let weight = [a, b, c, d].iter().try_fold(i64::from(target) + 1, |weight, &card| {
            weight.checked_mul(i64::from(card) + 1)
        });
        (a > 0 && target > 0 && weight.is_some()).then(|| Self {
            cards,
            target,
            inputs,
            hits: screen::<true>(&inputs),
        })
    }

    /// False only if there is no solution.
    pub fn has_hits(&self) -> bool {
        self.lanes_hit().any()
    }

    /// Not 0 in each lane that has a hit.
    #[inline(always)]
    fn lanes_hit(&self) -> Words {
        Words(std::array::from_fn(|lane| self.hits.iter().fold(0, |any, it| any | it.0[lane])))
    }

    pub fn is_solvable(&self, steps: StepRules) -> bool {
        self.any_hit(|hit| self.is_true(hit, steps))
    }

    /// The solution of least cost. Ties go to the lowest canonical hash, and then to the first in
    /// search order.
    pub fn simplest(&self, steps: StepRules) -> Option<Solution> {
        let mut trees = Arena::<i64>::with_capacity(16);
        let cards = self.cards.map(|card| trees.push_card(card.into()));
        let mut best: Option<(u32, u64, [u8; 5], TreeId)> = None;
        let mut hits = Vec::with_capacity(16);
        self.any_hit(|hit| {
            hits.push((hit.least_cost(), hit));
            false
        });
        // The cheapest go first, so that few of the others need to be built, or even sorted.
        let mut passed = 0;
        while let Some(least) = hits.iter().map(|&(cost, _)| cost).filter(|&it| it > passed).min()
            && best.is_none_or(|(cost, ..)| least <= cost)
        {
            for &(_, hit) in hits.iter().filter(|&&(cost, _)| cost == least) {
                if !self.is_true(hit, steps) {
                    continue;
                }
                let root = hit.build(cards, |left, operator, right| {
                    Some(trees.push(trees.join(left, operator, right)))
                });
                let ranked =
                    root.map(|at| (trees[at].cost, trees[at].canonical_hash, hit.order(), at));
                if best.is_none() || ranked < best {
                    best = ranked;
                }
            }
            passed = least;
        }
        best.map(|(.., root)| trees.solution(root))
    }

    /// By their places among the sorted cards: the pairs that a solution may join first, and with
    /// each, a bit for each card that may then come last, and bit 4 if the other pair may.
    pub fn openings(&self) -> Openings {
        let mut openings = [[0; 4]; 4];
        for shape in lanes_set(&self.lanes_hit()).filter_map(|lane| SHAPES.get(lane)) {
            match *shape {
                Shape::Chain { pair: [b, a], last, .. } => openings[a][b] |= 1 << last,
                Shape::Pairs { pair: [b, a], last: [d, c] } => {
                    openings[a][b] |= 1 << 4;
                    openings[c][d] |= 1 << 4;
                }
            }
        }
        openings
    }

    /// Whether each step is legal, and the last makes the target.
    fn is_true(&self, hit: Hit, steps: StepRules) -> bool {
        let exact = |number: u32| Ratio::<i64>::new(Fraction::from(number));
        let value = hit.build(self.cards.map(exact), |left, operator, right| {
            steps.value(left, operator, right).filter(|_| steps.operators.contains(operator))
        });
        value.is_some_and(|value| value.equals(exact(self.target)))
    }

    /// Offers each hit until `take` answers true. Those that only swap equal cards are left out.
    fn any_hit(&self, mut take: impl FnMut(Hit) -> bool) -> bool {
        let repeats = repeats(&self.cards);
        let is_new = |&lane: &usize| {
            SHAPES.get(lane).is_some_and(|shape| repeats == 0 || shape.is_first(repeats))
        };
        for lane in lanes_set(&self.lanes_hit()).filter(is_new) {
            let input = |at: usize| LowBits::splat(Scalar, (self.inputs[INPUTS[lane][at]].0, 1));
            let (made, middles) = (input(0).steps(input(1)), input(2).steps(input(3)));
            for i in ones((0..6).fold(0, |set, i| set | u16::from(self.hits[i].0[lane] != 0) << i))
            {
                let needed = middles[i].steps(input(4));
                for j in ones(self.hits[i].0[lane]) {
                    let (last, middle) = match SHAPES[lane] {
                        Shape::Chain { .. } => (UNDO[i], UNDO[j]),
                        Shape::Pairs { .. } => (UNDO[MIRROR[j]], i),
                    };
                    let bit = |first: usize| needed[j].is_among(&[made[first]]) << first;
                    let mut firsts = ones((0..6).fold(0, |firsts, first| firsts | bit(first)));
                    if firsts.any(|first| take(Hit { lane, last, middle, first })) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

impl Shape {
    /// The cards that the last step splits off.
    fn part(self) -> Subset {
        match self {
            Self::Chain { last, .. } => 1 << last,
            Self::Pairs { last: [c, d], .. } => 1 << c | 1 << d,
        }
    }

    /// Whether its split is among those of
    /// [`SubsetTables::splits`](super::tables::SubsetTables::splits).
    fn is_first(self, repeats: Subset) -> bool {
        let (part, rest) = (self.part(), canonical_subset(self.part() ^ 0b1111, repeats));
        canonical_subset(part, repeats) == part
            && (part.count_ones(), part) <= (rest.count_ones(), rest)
    }
}

impl Hit {
    #[inline(always)]
    fn build<T: Copy>(
        self,
        cards: [T; 4],
        mut join: impl FnMut(T, Operator, T) -> Option<T>,
    ) -> Option<T> {
        let mut step = |x: T, step: usize, y: T| {
            let (operator, swapped) = STEPS[step];
            let (left, right) = if swapped { (y, x) } else { (x, y) };
            join(left, operator, right)
        };
        let (rest, part) = match SHAPES[self.lane] {
            Shape::Chain { pair: [a, b], third, last } => {
                let pair = step(cards[a], self.first, cards[b])?;
                (step(pair, self.middle, cards[third])?, cards[last])
            }
            Shape::Pairs { pair: [a, b], last: [c, d] } => {
                (step(cards[a], self.first, cards[b])?, step(cards[c], self.middle, cards[d])?)
            }
        };
        step(rest, self.last, part)
    }

    /// Its cost, if it has no fraction.
    fn least_cost(self) -> u32 {
        static COSTS: LazyLock<Vec<u32>> = LazyLock::new(|| {
            let hit = |at: usize| Hit {
                lane: at / 216,
                last: at / 36 % 6,
                middle: at / 6 % 6,
                first: at % 6,
            };
            (0..SHAPES.len() * 216).map(|at| hit(at).whole_cost()).collect()
        });
        COSTS[((self.lane * 6 + self.last) * 6 + self.middle) * 6 + self.first]
    }

    fn whole_cost(self) -> u32 {
        let tree = self.build([(cost::CARD, None); 4], |left, operator, right| {
            Some((left.0 + right.0 + cost::of_step(left.1, operator, right.1), Some(operator)))
        });
        tree.map_or(0, |(cost, _)| cost)
    }

    /// Its sort key in the order of the general search.
    fn order(self) -> [u8; 5] {
        let shape = SHAPES[self.lane];
        let later_split = usize::from(!shape.part());
        match shape {
            Shape::Chain { .. } => [later_split, self.last, self.lane, self.middle, self.first],
            Shape::Pairs { .. } => [later_split, MIRROR[self.middle], self.last, self.first, 0],
        }
        .map(|key| key as u8)
    }
}
