//! How hard the arithmetic of a solution is for a child. The points are a rule of thumb, and are
//! not fitted to any data.

use super::{DifficultyFactor, Rating};
use crate::arithmetic::{Operator, Solution, Step};

const FRACTION: u32 = 20;
const NEGATIVE: u32 = 8;
const BEYOND_THE_TABLES: u32 = 14;

const START: u32 = 200;
const FOR_THE_HARDEST: u32 = 35;
const FOR_EACH: u32 = 12;

/// No working with a product beyond the times tables scores less.
pub(in crate::arithmetic) const LONG_MULTIPLICATION: u32 =
    START + (FOR_THE_HARDEST + FOR_EACH) * BEYOND_THE_TABLES;

/// The points of a step on whole numbers, none of them negative.
pub(in crate::arithmetic) fn of_step(
    left: u64,
    operator: Operator,
    right: u64,
    result: u64,
) -> u32 {
    // A difference is as hard as the sum that checks it, and a quotient as the product.
    let (a, b) = if operator.inverts() { (result, right) } else { (left, right) };
    let (small, large) = (a.min(b), a.max(b));
    let points = match operator.is_additive() {
        true => {
            let crosses_a_ten = small % 10 + large % 10 > 10;
            1 + u32::from(small > 2)
                + u32::from(crosses_a_ten)
                + 2 * u32::from(right.min(left) > 10)
        }
        false => match (small, large) {
            (0 | 1, _) => 1,
            (2, ..=12) | (10, _) | (_, 10) => 3,
            (_, ..=5) | (5, ..=12) => 4,
            (3 | 4, ..=12) => 5,
            (_, ..=9) => 7,
            (_, ..=12) => 9,
            _ => BEYOND_THE_TABLES + 4 * small.ilog10(),
        },
    };
    let largest = left.max(result);
    points
        + u32::from(operator.inverts()) * if operator.is_additive() { 1 } else { 2 }
        + u32::from(largest > 20)
        + 3 * u32::from(largest > 100)
}

fn whole_parts(step: &Step) -> Option<[u64; 3]> {
    let [left, right, result] =
        [step.left(), step.right(), step.result()].map(|value| value.whole());
    Some([left?, right?, result?])
}

/// Mostly the points of the hardest step, so that no easy step makes a puzzle easier.
pub(super) fn of_steps(steps: &[Step], points: impl Fn(&Step) -> u32) -> u32 {
    let points = || steps.iter().map(&points);
    START + FOR_THE_HARDEST * points().max().unwrap_or(0) + FOR_EACH * points().sum::<u32>()
}

impl Rating {
    /// Of two workings whose steps tie, the one with the smaller numbers is easier.
    pub(in crate::arithmetic) fn for_a_child(working: &Solution) -> Self {
        let steps = working.steps();
        let points = |step: &Step| match whole_parts(step) {
            Some([left, right, result]) => of_step(left, step.operator(), right, result),
            None if step.result().denominator() == 1 => NEGATIVE,
            None => FRACTION,
        };
        let size = |[left, right, _]: [u64; 3]| left.min(right).min(20) as u32;
        let score =
            of_steps(&steps, points) + steps.iter().filter_map(whole_parts).map(size).sum::<u32>();
        let uses = |operator| steps.iter().any(|step| step.operator() == operator);
        Self::new(
            score.into(),
            [
                (
                    steps.iter().all(|step| step.operator() == Operator::Add),
                    DifficultyFactor::OnlyAdds,
                ),
                (uses(Operator::Subtract), DifficultyFactor::Subtracts),
                (uses(Operator::Divide), DifficultyFactor::Divides),
                (
                    steps.iter().any(|step| step.result().numerator() < 0),
                    DifficultyFactor::Negatives,
                ),
            ],
        )
    }
}
