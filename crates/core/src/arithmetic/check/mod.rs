//! Parsing and judging arithmetic. Text is never passed to an `eval`. Finding the answer in a
//! longer text is the job of `replies`.

mod exact;
mod fault;
mod inventory;
mod judge;
mod parser;
mod steps;
mod tokens;

pub(crate) use exact::Exact;
pub use fault::{Fault, Reason};
pub(crate) use fault::{FaultDetail, Forbidden, Misuse, Unreadable};
pub(crate) use judge::MAX_CHARACTERS;
pub(super) use judge::{check_working, read_move};
pub(super) use parser::Instruction;
pub use steps::MarkedStep;
pub(crate) use tokens::{MAX_DEPTH, forbidden_by_name};

use super::Position;
use judge::Checker;

impl Position {
    /// Judges a complete answer that must be arithmetic: one expression, or steps.
    #[inline]
    pub(crate) fn check_working(&self, answer: &str) -> Result<(), Fault> {
        self.checker().judge(answer, None)
    }

    /// Judges the claim that there is no solution.
    pub(crate) fn check_unsolvable(&self) -> Result<(), Fault> {
        match self.is_winnable_from(&self.checker().dealt().collect::<Vec<_>>()) {
            Some(false) => Ok(()),
            Some(true) => Err(FaultDetail::HasSolution.into()),
            None => Err(FaultDetail::Undecided.into()),
        }
    }

    /// Whether `number` is the target or the numerator of a dealt number, ignoring their signs.
    pub(crate) fn mentions(&self, number: i64) -> bool {
        number == self.target().abs()
            || self.numbers().0.iter().any(|dealt| dealt.top.abs() == number)
    }

    fn checker(&self) -> Checker<'_, super::Number> {
        Checker { rules: self.rules(), numbers: &self.numbers().0, target: self.target() }
    }
}
