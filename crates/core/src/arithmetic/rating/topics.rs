//! How hard a working is for a pupil who is meeting negatives, fractions or powers. The points are a
//! rule of thumb, on the scale of those in `effort`.

use super::effort::{of_step, of_steps};
use super::{DifficultyFactor, Rating};
use crate::arithmetic::{Fraction, Operation, Operator, Solution, Step};

/// The lowest scores of medium, hard and expert. Any step in a new topic scores more than a plain one.
const THRESHOLDS: [u32; 3] = [650, 950, 1300];

/// The size of a value's numerator, or of its digits with the point left out.
fn digits(value: Fraction, as_decimal: bool) -> u64 {
    let places = value.decimal_places().filter(|_| as_decimal);
    let scale = places.map_or(1, |places| 10i128.pow(places) / value.denominator());
    value.numerator().saturating_mul(scale).unsigned_abs().min(1 << 30) as u64
}

fn points(step: &Step) -> u32 {
    let values = [step.left(), step.right(), step.result()];
    let in_decimals = step.numerals()[0].in_decimals;
    let [left, right, result] = values.map(|value| digits(value, in_decimals));
    let [is_part, is_negative] =
        [values.map(|it| it.denominator() > 1), values.map(|it| it.numerator() < 0)];
    let parts = is_part.iter().filter(|&&it| it).count() as u32;
    let arithmetic = match step.operation() {
        Operation::Operator(operator) => of_step(left, operator, right, result),
        Operation::Power if right == 2 => of_step(left, Operator::Multiply, left, result),
        Operation::Power => 4 + 2 * result.max(1).ilog10() + right.min(4) as u32,
        Operation::Root | Operation::Factorial => 3 + 2 * left.max(result).max(1).ilog10(),
        Operation::Join => 2,
    };
    let is_unlike = is_part[0] && is_part[1] && values[0].denominator() != values[1].denominator();
    let of_parts = match step.operation().operator() {
        Some(Operator::Add | Operator::Subtract) => 4 * u32::from(is_unlike),
        Some(Operator::Multiply) => 3 * u32::from(is_part[0] && is_part[1]),
        // To divide by a fraction, or to raise to one, comes late in the topic.
        _ => 7 * u32::from(is_part[1]),
    };
    // So does subtracting a negative number, and a product of two.
    let is_double_negative = is_negative[1]
        && (step.operator() == Operator::Subtract
            || (is_negative[0] && step.operator() != Operator::Add));
    let of_signs =
        is_negative.iter().filter(|&&it| it).count() as u32 + 4 * u32::from(is_double_negative);
    arithmetic + 2 * parts + of_parts + of_signs
}

impl Rating {
    /// Mostly the points of the hardest step, as for a child.
    pub(in crate::arithmetic) fn for_a_pupil(working: &Solution) -> Self {
        let steps = working.steps();
        let score = of_steps(&steps, points);
        let uses = |operation| steps.iter().any(|step| step.operation() == operation);
        let house = [Operation::Power, Operation::Root, Operation::Factorial, Operation::Join];
        let factors = [
            (true, DifficultyFactor::Steps(steps.len())),
            (working.has_fraction(), DifficultyFactor::Fractions),
            (steps.iter().any(|step| step.result().numerator() < 0), DifficultyFactor::Negatives),
            (uses(Operation::Operator(Operator::Divide)), DifficultyFactor::Divides),
        ];
        let house =
            house.map(|operation| (uses(operation), DifficultyFactor::HouseRule(operation)));
        Self::new(score.into(), factors.into_iter().chain(house)).banded(THRESHOLDS)
    }
}
