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
use super::low::{LANES, LowBits, Words, lanes_set};
use super::ratio::{Minimum, Ratio, StepRules};
use super::tables::SubsetTables;
use super::tree::{Arena, TreeId};
use crate::arithmetic::multisets::Sorted;
use crate::arithmetic::{Fraction, Operator, Operators};

/// Generic cards: no two sums or products of them are equal, so different canonical forms never
/// merge.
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
        let tables = SubsetTables::<i128>::new(&generic, steps, 2);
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
        let hits = Arch::new().dispatch(Screen { templates: self, hands });
        let (mut trees, mut groups) = (Arena::with_capacity(256), UnionFind::new(false));
        let (mut solutions, mut counts) = (Vec::new(), Vec::with_capacity(hands.len()));
        let target = Ratio::new(self.target.into());
        for (hands, hits) in hands.chunks(LANES).zip(&hits) {
            for (hand, hits) in hands.iter().zip(hits) {
                trees.0.clear();
                solutions.clear();
                for &card in hand.iter().filter(|_| !hits.is_empty()) {
                    trees.push_card(card.into());
                }
                for &join in hits {
                    let built = self.build(&mut trees, join).map(|(root, _)| root);
                    solutions.extend(built.filter(|&root| trees[root].value.equals(target)));
                }
                counts.push(groups.count(&mut trees, &solutions));
            }
        }
        counts
    }

    /// Builds an expression on the cards that `trees` starts with, unless it divides by 0.
    fn build(&self, trees: &mut Arena<i64>, (left, operator, right): Join) -> Option<Signed> {
        let mut side = |place: u16| match usize::from(place).checked_sub(self.cards) {
            Some(part) => self.build(trees, self.parts[part]),
            None => Some((place.into(), false)),
        };
        let ((a, a_negative), (b, b_negative)) = (side(left)?, side(right)?);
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

/// For each sixteen hands, the expressions that may make the target or its negative, by lane.
struct Screen<'a> {
    templates: &'a Templates,
    hands: &'a [Sorted],
}

impl WithSimd for Screen<'_> {
    type Output = Vec<[Vec<Join>; LANES]>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let Templates { cards, target, parts, wholes } = self.templates;
        let target = *target as u16;
        let targets =
            [LowBits::splat(simd, (target, 1)), LowBits::splat(simd, (target.wrapping_neg(), 1))];
        let mut values = vec![targets[0]; cards + parts.len()];
        let mut all = Vec::new();
        for hands in self.hands.chunks(LANES) {
            let mut hits = [const { Vec::new() }; LANES];
            for vector in 0..Words::vectors::<S>() {
                let mut matched = [Words::default(); u64::BITS as usize];
                for card in 0..*cards {
                    let tops =
                        Words(std::array::from_fn(|lane| hands[lane % hands.len()][card] as u16));
                    values[card] = LowBits { top: tops.get::<S>(vector), ..targets[0] };
                }
                for (at, &(left, operator, right)) in (*cards..).zip(parts) {
                    values[at] =
                        values[usize::from(left)].apply(operator, values[usize::from(right)]);
                }
                // Matches are collected in a bitset and read afterwards, which is cheaper than a
                // branch for each.
                for wholes in wholes.chunks(matched.len()) {
                    let mut any = 0u64;
                    for (lanes, &(left, operator, right)) in matched.iter_mut().zip(wholes) {
                        let value =
                            values[usize::from(left)].apply(operator, values[usize::from(right)]);
                        lanes.set::<S>(vector, value.is_among(&targets));
                        any = any << 1 | u64::from(lanes.any());
                    }
                    while any != 0 {
                        let at = wholes.len() - 1 - any.trailing_zeros() as usize;
                        lanes_set(&matched[at]).for_each(|lane| hits[lane].push(wholes[at]));
                        any &= any - 1;
                    }
                }
            }
            all.push(hits);
        }
        all
    }
}
