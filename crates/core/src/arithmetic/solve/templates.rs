//! Counts the distinct solutions of many small hands, by evaluating a fixed list of expression
//! templates in place of a search.
//!
//! Up to its sign, an expression on four cards has one of some 700 canonical forms, and one on five
//! has one of some 14,000. They are listed once, using generic cards. Each is then evaluated in
//! [low bits](super::low) for sixteen hands at a time, and only the few that may make the target
//! are built in full.

use pulp::{Arch, Simd, WithSimd};

use super::distinct::UnionFind;
use super::enumerate::Enumerator;
use super::low::{LANES, LowBits, Words, lanes_set, ones};
use super::ratio::{Minimum, Ratio, StepRules};
use super::tables::SubsetTables;
use super::tree::{Arena, TreeId};
use crate::arithmetic::multisets::Sorted;
use crate::arithmetic::{Fraction, Operator, Operators};

/// Generic cards: no two sums or products of them are equal, so different canonical forms never
/// merge. The product of all five fits an `i64`.
const GENERIC_CARDS: [u32; 5] = [1009, 1511, 2741, 5003, 9973];

/// A step on two earlier expressions, by their places. The cards have the first places.
type Join = (u16, Operator, u16);

pub(in crate::arithmetic) struct Templates {
    cards: usize,
    target: u32,
    /// The expressions on some of the cards, and those on all of them.
    parts: Vec<Join>,
    wholes: Vec<Join>,
}

/// An expression as a tree with no negative step, and whether its own value is minus that.
type Signed = (TreeId, bool);

/// One hand's cards, and the parts that its expressions have needed so far.
struct Built {
    parts: Vec<Option<Signed>>,
    /// Those to forget before the next hand.
    places: Vec<usize>,
}

impl Templates {
    /// Gives nothing unless one template can represent every expression of its canonical form. That
    /// needs `+` to be allowed if `-` is, `*` if `/` is, and a target other than 0, where the sign
    /// would be ambiguous.
    pub fn new(cards: u32, max: u32, target: u32, operators: Operators) -> Option<Self> {
        use Operator::{Add, Divide, Multiply, Subtract};
        let generic: Vec<Fraction> =
            GENERIC_CARDS.get(..cards as usize)?.iter().map(|&it| it.into()).collect();
        let steps = StepRules { operators, minimum: Minimum::Zero, whole: false };
        let is_paired =
            |(inverse, plain)| !operators.contains(inverse) || operators.contains(plain);
        let suits = cards > 1
            && target > 0
            && [(Subtract, Add), (Divide, Multiply)].into_iter().all(is_paired)
            && steps.fits_i64(&vec![max.into(); cards as usize], target.into());
        if !suits {
            return None;
        }
        let tables = SubsetTables::<i64>::new(&generic, steps, 2);
        let mut enumerator = Enumerator::new(&tables, &());
        let wholes = enumerator.making(*tables.sets().last()?, None).ok()?;
        let mut templates =
            Self { cards: generic.len(), target, parts: Vec::new(), wholes: Vec::new() };
        let mut places = Vec::new();
        for (at, tree) in (0..).zip(&enumerator.trees.0) {
            places.push(match tree.join {
                None => generic.iter().position(|&card| card == tree.value.reduced())? as u16,
                Some((left, operator, right)) => {
                    let list = if wholes.contains(&at) {
                        &mut templates.wholes
                    } else {
                        &mut templates.parts
                    };
                    list.push((places[left as usize], operator, places[right as usize]));
                    (templates.cards + templates.parts.len() - 1) as u16
                }
            });
        }
        // Sorting by operator makes the branch on it predictable, and sorting by operand helps the
        // cache.
        templates
            .wholes
            .sort_unstable_by_key(|&(left, operator, right)| (operator, left.max(right)));
        Some(templates)
    }

    /// How many distinct solutions each hand has.
    pub fn count(&self, hands: &[Sorted]) -> Vec<usize> {
        let (mut trees, mut groups) = (Arena::with_capacity(256), UnionFind::new(false));
        let (mut solutions, mut counts) = (Vec::new(), Vec::with_capacity(hands.len()));
        let mut built =
            Built { parts: vec![None; self.cards + self.parts.len()], places: Vec::new() };
        let mut hits = [const { Vec::new() }; LANES];
        let target = Ratio::new(self.target.into());
        for hands in hands.chunks(LANES) {
            hits.iter_mut().for_each(Vec::clear);
            Arch::new().dispatch(Screen { templates: self, hands, hits: &mut hits });
            for (hand, hits) in hands.iter().zip(&hits) {
                solutions.clear();
                if !hits.is_empty() {
                    trees.0.clear();
                    built.places.drain(..).for_each(|place| built.parts[place] = None);
                    for (place, &card) in built.parts.iter_mut().zip(hand) {
                        *place = Some((trees.push_card(card.into()), false));
                    }
                }
                for &join in hits {
                    let root = self.build(&mut trees, &mut built, join).map(|(root, _)| root);
                    solutions.extend(root.filter(|&root| trees[root].value.equals(target)));
                }
                counts.push(groups.count(&mut trees, &solutions));
            }
        }
        counts
    }

    /// Builds an expression, unless it divides by 0.
    fn build(
        &self,
        trees: &mut Arena<i64>,
        built: &mut Built,
        (left, operator, right): Join,
    ) -> Option<Signed> {
        let [left, right] = [left, right].map(usize::from);
        for place in [left, right] {
            if built.parts[place].is_none() {
                built.parts[place] = self.build(trees, built, self.parts[place - self.cards]);
                built.places.push(place);
            }
        }
        let ((a, a_negative), (b, b_negative)) = (built.parts[left]?, built.parts[right]?);
        let (x, y) = (trees[a].value, trees[b].value);
        let (a, operator, b, negative) = match operator {
            Operator::Divide if y.is_zero() => return None,
            Operator::Multiply | Operator::Divide => (a, operator, b, a_negative != b_negative),
            _ if a_negative == (b_negative != operator.inverts()) => {
                (a, Operator::Add, b, a_negative)
            }
            _ if x.is_less(y) => (b, Operator::Subtract, a, !a_negative),
            _ => (a, Operator::Subtract, b, a_negative),
        };
        Some((trees.push(trees.join(a, operator, b)), negative))
    }
}

/// Lists, for each of up to sixteen hands, the expressions that may make the target or its negative.
struct Screen<'a> {
    templates: &'a Templates,
    hands: &'a [Sorted],
    hits: &'a mut [Vec<Join>; LANES],
}

impl WithSimd for Screen<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { templates: Templates { cards, target, parts, wholes }, hands, hits } = self;
        let target = *target as u16;
        let targets =
            [LowBits::splat(simd, (target, 1)), LowBits::splat(simd, (target.wrapping_neg(), 1))];
        let mut values = Vec::with_capacity(cards + parts.len());
        for vector in 0..Words::vectors::<S>() {
            values.clear();
            #[expect(clippy::needless_range_loop, reason = "the card is the second index")]
            for card in 0..*cards {
                let tops =
                    Words(std::array::from_fn(|lane| hands[lane % hands.len()][card] as u16));
                values.push(LowBits { top: tops.get::<S>(vector), ..targets[0] });
            }
            for &(left, operator, right) in parts {
                values.push(values[usize::from(left)].apply(operator, values[usize::from(right)]));
            }
            // Each lane collects its matches in a bitset, which is cheaper than a branch for each.
            for wholes in wholes.chunks(u16::BITS as usize) {
                let mut bits = simd.splat_u16s(0);
                for &(left, operator, right) in wholes.iter().rev() {
                    let value =
                        values[usize::from(left)].apply(operator, values[usize::from(right)]);
                    bits = simd.or_u16s(simd.add_u16s(bits, bits), value.is_among(&targets));
                }
                let mut matched = Words::default();
                matched.set::<S>(vector, bits);
                for lane in lanes_set(&matched) {
                    ones(matched.0[lane]).for_each(|at| hits[lane].push(wholes[at]));
                }
            }
        }
    }
}
