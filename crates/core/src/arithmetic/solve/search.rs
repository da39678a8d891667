//! The backward half of a meet-in-the-middle search.
//!
//! The last step of any solution joins the two parts of a split. For each value of the smaller
//! part, inverting that step gives the value that the larger part must make. The search recurses on
//! that, until the part is small enough to look up in the tables.

use super::ratio::{Int, Minimum, Ratio, StepRules};
use super::residue::Residue;
use super::tables::{Lookup, Subset, SubsetTables};
use super::{cost, four};
use crate::arithmetic::{Fraction, Operator, Solution};

/// A last step: `known`, a value of `part`, joined with a value of `rest`.
#[derive(Clone, Copy)]
pub(super) struct LastStep<I> {
    pub part: Subset,
    pub known: Ratio<I>,
    pub rest: Subset,
    pub operator: Operator,
    pub known_first: bool,
    /// What `rest` must make. There is no one value when `known` and the target are both 0: any
    /// will do as a factor, and any but 0 as a divisor.
    pub needed: Option<Ratio<I>>,
}

impl<I: Int> SubsetTables<I> {
    /// Any expression on `way.rest` that a 0 can be multiplied or divided by.
    #[cold]
    fn any_operand_for_zero(&self, way: &LastStep<I>) -> Option<Solution> {
        let join = |operator| move |so_far: Solution, card| so_far.join(operator, card);
        let cards = || self.cards(way.rest).map(Solution::number);
        if way.operator == Operator::Multiply {
            return cards().reduce(join(Operator::Multiply));
        }
        // A divisor must not be 0, so the zeros can only be added or taken away at the end.
        let (zeros, others): (Vec<_>, Vec<_>) =
            cards().partition(|card| card.value() == Fraction::from(0));
        let divisor = others.into_iter().reduce(join(Operator::Divide))?;
        match self.steps.operators.iter().find(|operator| operator.is_additive()) {
            Some(operator) => Some(zeros.into_iter().fold(divisor, join(operator))),
            None => zeros.is_empty().then_some(divisor),
        }
    }

    /// Offers each last step by which `set` makes `target`, until `take` answers true.
    pub fn any_way(
        &self,
        set: Subset,
        target: Ratio<I>,
        take: &mut dyn FnMut(LastStep<I>) -> bool,
    ) -> bool {
        if set.count_ones() == 4 && !self.steps.whole && !self.passes_screen(set, target) {
            return false;
        }
        let steps = self.steps;
        let residue = self.residues(set).and_then(|_| {
            self.charge(cost::RESIDUE);
            Residue::new(target)
        });
        let all_steps = |_| u8::MAX;
        // Each kind of lookup gets its own copy of the inner loop.
        self.splits(set).iter().any(|&split| match self.lookup(split.1) {
            Lookup::Scan(prefilter, values) => {
                // A value below the minimum is in no list, and filtering it costs less than the
                // unpredictable branch that would skip it.
                let steps = StepRules { minimum: Minimum::Unbounded, ..steps };
                self.any_way_on(split, (steps, cost::SCAN), target, take, all_steps, |needed| {
                    prefilter.may_hold(needed) && is_among(values, needed)
                })
            }
            Lookup::Index(index) => {
                let holds =
                    |needed| index.find(steps.key(needed), |it| it.equals(needed)).is_some();
                match (residue, self.residues(split.0), self.residues(split.1)) {
                    (Some(residue), Some((knowns, _)), Some((_, filter))) => {
                        let step_mask = |at: usize| filter.steps(residue, knowns[at]);
                        self.any_way_on(
                            split,
                            (steps, cost::FILTERED),
                            target,
                            take,
                            step_mask,
                            holds,
                        )
                    }
                    _ => self.any_way_on(
                        split,
                        (steps, cost::LOOK_UP),
                        target,
                        take,
                        all_steps,
                        holds,
                    ),
                }
            }
            Lookup::Search => {
                self.any_way_on(split, (steps, cost::LOOK_UP), target, take, all_steps, |needed| {
                    self.any_way(split.1, needed, &mut |_| true)
                })
            }
        })
    }

    fn passes_screen(&self, set: Subset, target: Ratio<I>) -> bool {
        self.charge(cost::SCREEN);
        let mut inputs = [target.low(); 5];
        for (input, card) in inputs.iter_mut().zip(self.cards(set)) {
            *input = Ratio::<I>::new(card).low();
        }
        four::may_make(&inputs)
    }

    /// The last steps on one split. For each index in the smaller part's values, `step_mask` gives
    /// a bitset of the six [steps](super::low::STEPS) that are worth trying.
    #[inline(always)]
    fn any_way_on(
        &self,
        (part, rest): (Subset, Subset),
        (steps, cost): (StepRules, (cost::Work, cost::Work)),
        target: Ratio<I>,
        take: &mut dyn FnMut(LastStep<I>) -> bool,
        step_mask: impl Fn(usize) -> u8,
        rest_makes: impl Fn(Ratio<I>) -> bool,
    ) -> bool {
        use Operator::{Add, Divide, Multiply, Subtract};
        self.charge_steps(cost, self.values(part).len());
        for (at, &known) in self.values(part).iter().enumerate() {
            let step_mask = step_mask(at);
            if step_mask == 0 {
                continue;
            }
            let way = |operator, known_first, needed| LastStep {
                part,
                known,
                rest,
                operator,
                known_first,
                needed,
            };
            // Spelled out, so that each operator is a constant in its own copy of
            // `StepRules::value`.
            macro_rules! undo {
                ($step:literal, $operator:expr, $known_first:expr, $left:expr, $inverse:expr, $right:expr) => {
                    if step_mask >> $step & 1 == 1
                        && steps.operators.contains($operator)
                        && let Some(needed) = steps.value($left, $inverse, $right)
                        && rest_makes(needed)
                        && take(way($operator, $known_first, Some(needed)))
                    {
                        return true;
                    }
                };
            }
            undo!(0, Add, false, target, Subtract, known);
            undo!(1, Subtract, false, target, Add, known);
            undo!(2, Subtract, true, known, Subtract, target);
            if !known.is_zero() {
                undo!(3, Multiply, false, target, Divide, known);
                undo!(4, Divide, false, target, Multiply, known);
                undo!(5, Divide, true, known, Divide, target);
            } else if target.is_zero() {
                let operators = steps.operators.iter().filter(|operator| !operator.is_additive());
                if operators
                    .map(|operator| way(operator, true, None))
                    .any(|way| self.any_operand_for_zero(&way).is_some() && take(way))
                {
                    return true;
                }
            }
        }
        false
    }

    /// Whether `set` makes `target`, using every card.
    pub fn reaches(&self, set: Subset, target: Ratio<I>) -> bool {
        match self.card(set) {
            Some(card) => Ratio::new(card).equals(target),
            None => self.any_way(set, target, &mut |_| true),
        }
    }

    /// The first solution that the search meets.
    pub fn first(&self, set: Subset, target: Ratio<I>) -> Option<Solution> {
        if let Some(card) = self.card(set) {
            return self.reaches(set, target).then(|| Solution::number(card));
        }
        let mut found = None;
        self.any_way(set, target, &mut |way| {
            found = Some(way);
            true
        });
        let way = found?;
        let known = self.first(way.part, way.known)?;
        let rest = way.needed.map_or_else(
            || self.any_operand_for_zero(&way),
            |needed| self.first(way.rest, needed),
        )?;
        Some(if way.known_first {
            known.join(way.operator, rest)
        } else {
            rest.join(way.operator, known)
        })
    }
}

#[cold]
fn is_among<I: Int>(values: &[Ratio<I>], wanted: Ratio<I>) -> bool {
    values.iter().any(|value| value.equals(wanted))
}
