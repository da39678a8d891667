//! Checking a bare answer to an arithmetic puzzle: an expression, or a claim that there is none.

use super::claim::denies_solution;
use crate::arithmetic::check::Exact;
use crate::arithmetic::{Fault, Position, Puzzle, Reason};

impl Puzzle {
    /// As [`Position::check`].
    pub fn check(&self, answer: &str) -> Result<(), Fault> {
        Position::from(self).check(answer)
    }
}

impl Position {
    /// Reads an answer as people and models write them, and judges it exactly. A claim that there
    /// is no solution is correct if there is none.
    pub fn check(&self, answer: &str) -> Result<(), Fault> {
        self.judge(answer).map(drop)
    }

    /// Judges an answer, and returns its value if it is correct. A correct claim has no value.
    #[inline]
    pub(super) fn judge(&self, answer: &str) -> Result<Option<Exact>, Fault> {
        let Err(fault) = self.check_working(answer) else {
            return Ok(Some(Exact::from(self.exact_target())));
        };
        match fault.reason() {
            Reason::ForbiddenOperation | Reason::Unreadable if denies_solution(answer) => {
                self.check_unsolvable().map(|()| None)
            }
            _ => match self.with_decimal_points(answer) {
                Some(answer) => {
                    self.check_working(&answer).map(|()| Some(self.exact_target().into()))
                }
                None => Err(fault),
            },
        }
    }
}
