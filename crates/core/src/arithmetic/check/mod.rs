//! Parsing and judging arithmetic. Text is never passed to an `eval`. Finding the answer in a
//! longer text is the job of `replies`.

mod exact;
mod fault;
mod house;
mod inventory;
mod judge;
mod parser;
mod steps;
mod tokens;

pub(crate) use exact::Exact;
pub use fault::{Fault, Reason};
pub(crate) use fault::{FaultDetail, Forbidden, Misuse, Unreadable};
pub(super) use judge::Checker;
pub(crate) use judge::{MAX_CHARACTERS, evaluate};
pub(super) use parser::Instruction;
pub use steps::MarkedStep;
pub(crate) use tokens::{MAX_DEPTH, forbidden_by_name};

use super::Position;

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

    /// Whether these whole numbers only repeat the target, or list those that were dealt. One dealt
    /// number alone is more likely a further step, as in "and then add 2".
    pub(crate) fn may_follow_answer(&self, numbers: &[i64]) -> bool {
        let is_target = |&number: &i64| number == self.exact_target().top.abs();
        let is_dealt = |&number: &i64| self.numbers().0.iter().any(|it| it.top.abs() == number);
        numbers.iter().all(is_target)
            || (numbers.iter().all(|it| is_target(it) || is_dealt(it))
                && numbers.iter().filter(|it| is_dealt(it)).count() > 1)
    }

    fn checker(&self) -> Checker<'_, super::Number> {
        Checker::new(self.rules(), &self.numbers().0, self.exact_target())
    }
}
