//! The one search for house rules, and for cards that keep their order. It is plain, where the
//! others are tuned.
//!
//! It lists every value of each small set of cards, with the least cost of making it. For a larger
//! set it works back from the target: for each split, and each value of the smaller part, inverting
//! the last step tells what the other part must make. Roots and factorials could go on for ever, so
//! under house rules a value must stay within [`BOUND`]. No chain of them returns to where it began,
//! since a root shrinks a whole number and no factorial above 1 is a square.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::inverse::{self, Operands};
use super::{Problem, SolveError, Work};
use crate::Watch;
use crate::arithmetic::{BOUND, Fraction, Operation, Operator, Rules, Solution};
use crate::sorting::sort_by;

pub(crate) const MAX_HOUSE_CARDS: usize = 5;

/// Sets of up to this many cards have their values listed.
const LISTED_CARDS: u32 = 3;

/// The most expressions that a list of every solution may build. Each takes far more memory than one
/// of the tuned search's trees.
const MAX_BUILT: usize = 200_000;

/// The work of one step, forwards or backwards.
const STEP: Work = 80;

/// One bit for each card.
type Set = usize;

/// What is simplest costs least. One step by a house rule costs more than any working without.
type Cost = u32;
const HOUSE_RULE: Cost = 1 << 16;

fn cost_of(operation: Operation, result: Fraction) -> Cost {
    let kind = operation.operator().map_or(HOUSE_RULE, |operator| operator as Cost);
    let (is_fraction, is_negative) = (result.denominator() != 1, result.numerator() < 0);
    let size = (result.numerator().unsigned_abs() as u64).max(1).ilog2();
    kind + size + (Cost::from(is_negative) << 8) + (Cost::from(is_fraction) << 11)
}

/// Every value that a set of cards makes.
#[derive(Default)]
struct Table {
    /// The cheapest first, and otherwise in an order that no platform changes.
    values: Vec<Fraction>,
    costs: FxHashMap<Fraction, Cost>,
}

/// The last step by which a set of cards makes a value.
enum Way {
    /// It is this one of the set's leaves.
    Leaf(usize),
    /// A unary step has the same part on both sides.
    Step((Set, Fraction), Operation, (Set, Fraction)),
}

pub(super) struct Search {
    rules: Rules,
    binary: Vec<Operation>,
    /// For each set, what it is with no arithmetic: one card, or its digits joined in any order.
    leaves: Vec<Vec<(Cost, Solution)>>,
    tables: Vec<Option<Rc<Table>>>,
    pub work: Work,
}

impl Search {
    pub fn new(problem: &Problem) -> Self {
        let (rules, sets) = (problem.rules, 1 << problem.cards.len());
        let binary =
            rules.operations().filter(|it| !it.is_unary() && *it != Operation::Join).collect();
        let (leaves, tables) = (vec![Vec::new(); sets], vec![None; sets]);
        let mut search = Self { rules, binary, leaves, tables, work: 0 };
        for (at, &card) in problem.cards.iter().enumerate() {
            search.leaves[1 << at].push((0, Solution::number(card)));
        }
        let digits = if rules.allows(Operation::Join) { problem.digits.into() } else { 0 };
        for set in (1..sets).filter(|set| set & !digits == 0 && !set.is_power_of_two()) {
            for last in (0..problem.cards.len()).map(|at| 1 << at).filter(|last| set & last != 0) {
                if !rules.is_in_order() || search.splits(set).contains(&(set ^ last, last)) {
                    search.join_digits(set, last);
                }
            }
        }
        search
    }

    fn join_digits(&mut self, set: Set, last: Set) {
        let digit = self.leaves[last][0].1.clone();
        for (cost, start) in self.leaves[set ^ last].clone() {
            if let Some(value) = self.step(start.value(), Operation::Join, digit.value()) {
                let joined = start.then(Operation::Join, digit.clone());
                self.leaves[set].push((cost + cost_of(Operation::Join, value), joined));
            }
        }
    }

    /// The sets that a solution may use.
    fn sets(&self) -> Vec<Set> {
        let all = self.leaves.len() - 1;
        let is_run = |set: Set| ((set >> set.trailing_zeros()) + 1).is_power_of_two();
        let mut sets = Vec::from_iter(if self.rules.has_spare_cards() { 1 } else { all }..=all);
        sets.retain(|&set| !self.rules.is_in_order() || is_run(set));
        sets
    }

    /// Each way to part a set in two. In order, the first part is the one on the left.
    fn splits(&self, set: Set) -> Vec<(Set, Set)> {
        let parts = (1..set).filter(|part| part & !set == 0).map(|part| (part, set ^ part));
        let is_wanted = |&(first, second): &(Set, Set)| match self.rules.is_in_order() {
            true => first.ilog2() < second.trailing_zeros(),
            false => first < second,
        };
        parts.filter(is_wanted).collect()
    }

    /// Whether the second part of a split is worth trying on the left too.
    fn may_swap(&self, operation: Operation) -> bool {
        !self.rules.is_in_order() && operation.operator().is_none_or(Operator::inverts)
    }

    fn is_legal(&self, result: Fraction) -> bool {
        (self.rules.house_rules().is_empty() || result.is_within(BOUND))
            && (!self.rules.has_whole_steps() || result.whole().is_some())
    }

    fn step(&mut self, left: Fraction, operation: Operation, right: Fraction) -> Option<Fraction> {
        self.work += STEP;
        operation.apply(left, right).ok().filter(|&result| self.is_legal(result))
    }

    fn table(&mut self, set: Set) -> Rc<Table> {
        if let Some(table) = &self.tables[set] {
            return Rc::clone(table);
        }
        let mut table = Table::default();
        for (cost, leaf) in self.leaves[set].clone() {
            self.add(&mut table, leaf.value(), cost);
        }
        for (first, second) in self.splits(set) {
            let (first, second) = (self.table(first), self.table(second));
            for (&a, &b) in
                first.values.iter().flat_map(|a| second.values.iter().map(move |b| (a, b)))
            {
                let cost = first.costs[&a] + second.costs[&b];
                for at in 0..self.binary.len() {
                    let operation = self.binary[at];
                    for &(left, right) in
                        &[(a, b), (b, a)][..1 + usize::from(self.may_swap(operation))]
                    {
                        if let Some(value) = self.step(left, operation, right) {
                            self.add(&mut table, value, cost + cost_of(operation, value));
                        }
                    }
                }
            }
        }
        let mut costed =
            Vec::from_iter(table.values.iter().map(|value| (table.costs[value], *value)));
        sort_by(&mut costed, |&(cost, _)| cost);
        table.values = costed.into_iter().map(|(_, value)| value).collect();
        Rc::clone(self.tables[set].insert(Rc::new(table)))
    }

    /// Adds a value to a table, with all that roots and factorials make of it.
    fn add(&mut self, table: &mut Table, value: Fraction, cost: Cost) {
        let least = table.costs.entry(value).or_insert_with(|| {
            table.values.push(value);
            Cost::MAX
        });
        if cost < *least {
            *least = cost;
            for operation in self.rules.house_rules().iter().filter(|it| it.is_unary()) {
                if let Some(made) = self.step(value, operation, value) {
                    self.add(table, made, cost + cost_of(operation, made));
                }
            }
        }
    }

    /// The least cost at which a set makes a value, if that is under `limit`.
    fn cost(&mut self, set: Set, value: Fraction, limit: Cost) -> Option<Cost> {
        match set.count_ones() <= LISTED_CARDS || self.tables[set].is_some() {
            true => self.table(set).costs.get(&value).copied().filter(|&cost| cost < limit),
            false => self.ways(set, value, limit, false).pop().map(|(cost, _)| cost),
        }
    }

    /// The ways in which a set makes `target` for less than `limit`, each with its least cost.
    /// Unless `all` are wanted this is a branch and bound, and the last way is the cheapest.
    fn ways(&mut self, set: Set, target: Fraction, mut limit: Cost, all: bool) -> Vec<(Cost, Way)> {
        let mut ways = Vec::new();
        let mut offer = |limit: &mut Cost, cost: Cost, way: Way| {
            *limit = if all { *limit } else { cost };
            ways.push((cost, way));
        };
        for (at, (cost, leaf)) in self.leaves[set].iter().enumerate() {
            if leaf.value() == target && *cost < limit {
                offer(&mut limit, *cost, Way::Leaf(at));
            }
        }
        if !self.is_legal(target) {
            return ways;
        }
        for (first, second) in self.splits(set) {
            let knows_first = first.count_ones() <= second.count_ones();
            let (small, large) = if knows_first { (first, second) } else { (second, first) };
            let table = self.table(small);
            for (operation, is_left) in self.sides(knows_first) {
                let own = cost_of(operation, target);
                for &known in &table.values {
                    let spent = own + table.costs[&known];
                    if spent >= limit {
                        break;
                    }
                    self.work += STEP;
                    let (every, few);
                    let others: &[Fraction] =
                        match inverse::of_binary(operation, known, is_left, target) {
                            Operands::Any => {
                                every = self.table(large);
                                &every.values
                            }
                            Operands::Only(values) => {
                                few = values;
                                &few
                            }
                        };
                    for &other in others {
                        let Some(rest) = self.cost(large, other, limit - spent) else { continue };
                        let (known, other) = ((small, known), (large, other));
                        let (left, right) = if is_left { (known, other) } else { (other, known) };
                        if self.step(left.1, operation, right.1) == Some(target) {
                            offer(&mut limit, spent + rest, Way::Step(left, operation, right));
                        }
                    }
                }
            }
        }
        for operation in self.rules.house_rules().iter() {
            let spent = cost_of(operation, target);
            if let Some(operand) = inverse::of_unary(operation, target).filter(|_| spent < limit)
                && let Some(rest) = self.cost(set, operand, limit - spent)
            {
                offer(
                    &mut limit,
                    spent + rest,
                    Way::Step((set, operand), operation, (set, operand)),
                );
            }
        }
        ways
    }

    /// Each binary operation, and whether the part of a split that is known stands on its left.
    fn sides(&self, knows_first: bool) -> Vec<(Operation, bool)> {
        let swapped =
            self.binary.iter().filter(|&&it| self.may_swap(it)).map(|&it| (it, !knows_first));
        self.binary.iter().map(|&it| (it, knows_first)).chain(swapped).collect()
    }

    pub fn simplest(&mut self, target: Fraction) -> Option<Solution> {
        let sets = self
            .sets()
            .into_iter()
            .filter_map(|set| Some((self.cost(set, target, Cost::MAX)?, set)));
        let (cost, set) =
            sets.min_by_key(|&(cost, set)| (cost / HOUSE_RULE, set.count_ones(), cost))?;
        Some(self.cheapest((set, target), cost + 1))
    }

    /// The cheapest working of a value, which the set is known to make for less than `limit`.
    fn cheapest(&mut self, (set, value): (Set, Fraction), limit: Cost) -> Solution {
        match self.ways(set, value, limit, false).pop().expect("the value can be made") {
            (_, Way::Leaf(at)) => self.leaves[set][at].1.clone(),
            (cost, Way::Step(left, operation, right)) => {
                let left = self.cheapest(left, cost + 1);
                let right = if operation.is_unary() {
                    left.clone()
                } else {
                    self.cheapest(right, cost + 1)
                };
                ordered(left, operation, right, self.rules)
            }
        }
    }

    /// Every solution but those that are [alike](Solution::likeness), the simplest first.
    pub fn all(
        &mut self,
        target: Fraction,
        watch: &dyn Watch,
    ) -> Result<Vec<Solution>, SolveError> {
        let mut listing = Listing { known: FxHashMap::default(), built: 0, watch };
        let mut all = Vec::new();
        for set in self.sets() {
            all.extend(self.every((set, target), &mut listing)?.iter().map(|it| (set, it.clone())));
        }
        sort_by(&mut all, |&(set, (cost, _))| (cost / HOUSE_RULE, set.count_ones(), cost));
        let mut seen = FxHashSet::default();
        Ok(all
            .into_iter()
            .map(|(_, (_, solution))| solution)
            .filter(|it| seen.insert(it.likeness()))
            .collect())
    }

    fn every(
        &mut self,
        part: (Set, Fraction),
        listing: &mut Listing,
    ) -> Result<Workings, SolveError> {
        if let Some(known) = listing.known.get(&part) {
            return Ok(Rc::clone(known));
        } else if listing.watch.cancelled() {
            return Err(SolveError::Cancelled);
        }
        let mut all = Vec::new();
        for (_, way) in self.ways(part.0, part.1, Cost::MAX, true) {
            let (left, operation, right) = match way {
                Way::Step(left, operation, right) => (left, operation, right),
                Way::Leaf(at) => {
                    all.push(self.leaves[part.0][at].clone());
                    continue;
                }
            };
            let (lefts, rights) = (self.every(left, listing)?, self.every(right, listing)?);
            let rights = if operation.is_unary() { &rights[..1] } else { &rights[..] };
            listing.built += lefts.len() * rights.len();
            if listing.built > MAX_BUILT {
                return Err(SolveError::TooManySolutions);
            }
            for ((ours, left), (theirs, right)) in
                lefts.iter().flat_map(|a| rights.iter().map(move |b| (a, b)))
            {
                let cost = ours
                    + cost_of(operation, part.1)
                    + if operation.is_unary() { 0 } else { *theirs };
                all.push((cost, ordered(left.clone(), operation, right.clone(), self.rules)));
            }
        }
        sort_by(&mut all, |&(cost, _)| cost);
        let mut seen = FxHashSet::default();
        all.retain(|(_, solution)| seen.insert(solution.likeness()));
        Ok(Rc::clone(listing.known.entry(part).or_insert(all.into())))
    }
}

type Workings = Rc<[(Cost, Solution)]>;

struct Listing<'a> {
    known: FxHashMap<(Set, Fraction), Workings>,
    built: usize,
    watch: &'a dyn Watch,
}

/// A step, with the longer side of a sum or a product first where the order is free.
fn ordered(left: Solution, operation: Operation, right: Solution, rules: Rules) -> Solution {
    let commutes = !rules.is_in_order() && operation.operator().is_some_and(|it| !it.inverts());
    match commutes && left.steps().len() < right.steps().len() {
        true => right.then(operation, left),
        false => left.then(operation, right),
    }
}
