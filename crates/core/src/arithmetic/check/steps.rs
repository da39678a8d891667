//! Judging working one step at a time, whether it is finished or not.

use std::ops::Range;

use super::exact::Exact;
use super::fault::{Fault, Flaw};
use super::judge::{MAX_READINGS, Task, choose_anew};
use super::reading::Reading;
use crate::arithmetic::Position;
use crate::arithmetic::puzzle::MAX_NUMBERS;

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
        let dealt: Vec<Exact> = self.task().dealt().collect();
        let mut steps = self.walk(sums, &dealt).unwrap_or_else(|_| self.walk_apart(clauses, dealt));
        steps.truncate(MAX_STEPS);
        steps.iter_mut().for_each(|step| step.left.sort_by(Exact::compare));
        let sound = steps.iter().take_while(|step| step.fault.is_none()).count();
        // From the last sound step back, since one that leads to a win needs no search. Steps that
        // join nothing could ask for long searches over and over.
        let (mut later, mut searches) = (None::<&MarkedStep>, 0..MAX_NUMBERS);
        for step in steps[..sound].iter_mut().rev() {
            step.winnable = match later {
                Some(later) if later.winnable == Some(true) || later.left == step.left => {
                    later.winnable
                }
                _ => searches.next().and_then(|_| self.is_winnable_from(&step.left)),
            };
            later = Some(step);
        }
        steps
    }

    /// Takes each line or clause alone, so that one which is unreadable spoils no other.
    fn walk_apart<'a>(
        &self,
        clauses: impl Iterator<Item = &'a str>,
        mut left: Vec<Exact>,
    ) -> Vec<MarkedStep> {
        let mut steps = Vec::new();
        for clause in clauses.take(MAX_STEPS) {
            steps.extend(self.walk(clause, &left).unwrap_or_else(|fault| {
                vec![step(clause, 0..clause.len(), Some(fault), left.clone())]
            }));
            left = steps.last().map_or(left, |last: &MarkedStep| last.left.clone());
        }
        steps
    }

    /// The reading whose first invalid step comes latest.
    fn walk(&self, sums: &str, numbers: &[Exact]) -> Result<Vec<MarkedStep>, Fault> {
        let task = Task { rules: self.rules(), numbers, target: self.target() };
        let (tokens, mut choices) = (task.tokens(sums)?, Vec::new());
        let read = |choices: &mut Vec<bool>| {
            let (mut pool, mut steps) = (task.pool(), Vec::new());
            let mut reading = Reading::new(&tokens, task.rules, &mut pool, choices, None);
            let note = |reading: &mut Reading, place, result: &Exact| {
                if let Some(missing) = reading.pool.first_missing() {
                    reading.worst.note(Flaw::Misused(reading.pool.misuses(false)), Some(missing));
                    reading.pool.forget_missing();
                }
                let left = reading.pool.unused().chain([result]).cloned().collect();
                steps.push(step(sums, place, reading.worst.0.take(), left));
            };
            reading.steps(note).map(|_| steps)
        };
        let merit = |walk: &Result<Vec<MarkedStep>, Fault>| {
            let steps = walk.as_ref().ok()?;
            Some(steps.iter().position(|step| step.fault.is_some()).unwrap_or(usize::MAX))
        };
        let mut best = read(&mut choices);
        for _ in 1..MAX_READINGS {
            if merit(&best) == Some(usize::MAX) || !choose_anew(&mut choices) {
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
