//! Judging working one step at a time, whether it is finished or not.

use std::ops::Range;

use super::exact::Exact;
use super::fault::{Fault, FaultDetail};
use super::judge::{Checker, MAX_READINGS, backtrack};
use super::parser::Parser;
use crate::arithmetic::puzzle::MAX_NUMBERS;
use crate::arithmetic::{Operation, Position};

/// The most steps that are listed. Sixteen numbers need fifteen.
const MAX_STEPS: usize = 256;

/// One step of some working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedStep {
    text: String,
    fault: Option<Fault>,
    left: Vec<Exact>,
    winnable: Option<bool>,
}

impl MarkedStep {
    /// The step as it was written, without any words or note round it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong with it, given the numbers that the steps before it left.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The numbers that it leaves, from the least, such as `-2` or `8/3`. Its result is the one
    /// that it claims.
    pub fn left(&self) -> Vec<String> {
        self.left.iter().map(Exact::to_string).collect()
    }

    /// Whether every step so far is valid, and the target can still be made. Nothing if the
    /// numbers left are too many or too large to solve.
    pub fn is_winnable(&self) -> Option<bool> {
        self.winnable
    }
}

impl Position {
    /// Judges each step of `sums`. If that does not parse as a whole, its `clauses` are judged one
    /// by one instead.
    pub(crate) fn mark_steps<'a>(
        &self,
        sums: &str,
        clauses: impl Iterator<Item = &'a str>,
    ) -> Vec<MarkedStep> {
        let dealt: Vec<Exact> = self.checker().dealt().collect();
        let mut steps =
            self.judge_steps(sums, &dealt).unwrap_or_else(|_| self.judge_clauses(clauses, dealt));
        steps.truncate(MAX_STEPS);
        steps.iter_mut().for_each(|step| step.left.sort_by(Exact::compare));
        let sound = steps.iter().take_while(|step| step.fault.is_none()).count();
        // Work backwards from the last valid step, since a step before a winnable one needs no
        // search. The searches are capped, or steps that combine nothing could trigger a long
        // search each.
        let (mut later, mut searches) = (None::<&MarkedStep>, 0..MAX_NUMBERS);
        for step in steps[..sound].iter_mut().rev() {
            step.winnable = match later {
                Some(later) if later.winnable == Some(true) || later.left == step.left => {
                    later.winnable
                }
                // What is left is sorted, and does not tell a dealt digit from one that was made.
                _ if self.rules().is_in_order() || self.rules().allows(Operation::Join) => None,
                _ => searches.next().and_then(|_| self.is_winnable_from(&step.left)),
            };
            later = Some(step);
        }
        steps
    }

    /// Takes each line or clause alone, so that one which is unreadable spoils no other.
    fn judge_clauses<'a>(
        &self,
        clauses: impl Iterator<Item = &'a str>,
        mut left: Vec<Exact>,
    ) -> Vec<MarkedStep> {
        let mut steps = Vec::new();
        for clause in clauses.take(MAX_STEPS) {
            steps.extend(self.judge_steps(clause, &left).unwrap_or_else(|fault| {
                vec![step(clause, 0..clause.len(), Some(fault), left.clone())]
            }));
            left = steps.last().map_or(left, |last: &MarkedStep| last.left.clone());
        }
        steps
    }

    /// The reading whose first invalid step comes latest.
    fn judge_steps(&self, sums: &str, numbers: &[Exact]) -> Result<Vec<MarkedStep>, Fault> {
        let checker = Checker::new(self.rules(), numbers, self.exact_target());
        let (tokens, mut choices) = (checker.tokens(sums)?, Vec::new());
        let read = |choices: &mut Vec<bool>| {
            let (mut inventory, mut steps) = (checker.inventory(), Vec::new());
            let mut parser = Parser::new(&tokens, checker.rules, &mut inventory, choices, None);
            let note = |parser: &mut Parser, place, result: &Exact| {
                if let Some(missing) = parser.inventory.first_missing() {
                    parser
                        .primary
                        .note(FaultDetail::Misused(parser.inventory.misuses(false)), Some(missing));
                    parser.inventory.forget_missing();
                }
                let left = parser.inventory.unused().chain([result]).cloned().collect();
                steps.push(step(sums, place, parser.primary.0.take(), left));
            };
            parser.steps(note).map(|_| steps)
        };
        let merit = |steps: &Result<Vec<MarkedStep>, Fault>| {
            let steps = steps.as_ref().ok()?;
            Some(steps.iter().position(|step| step.fault.is_some()).unwrap_or(usize::MAX))
        };
        let mut best = read(&mut choices);
        for _ in 1..MAX_READINGS {
            if merit(&best) == Some(usize::MAX) || !backtrack(&mut choices) {
                break;
            }
            let other = read(&mut choices);
            if merit(&other) > merit(&best) {
                best = other;
            }
        }
        best
    }
}

fn step(sums: &str, place: Range<usize>, fault: Option<Fault>, left: Vec<Exact>) -> MarkedStep {
    let text = Vec::from_iter(sums[place].split_whitespace()).join(" ");
    MarkedStep { text, fault: fault.map(|it| it.placed(None)), left, winnable: Some(false) }
}
