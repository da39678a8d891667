//! Reading and checking answers. Nothing is ever handed to an evaluator of code.

mod blocks;
mod claim;
mod exact;
mod fault;
mod find;
mod judge;
mod marking;
mod pool;
mod prose;
mod reading;
mod steps;
mod tokens;

pub(crate) use blocks::moves_within;
pub(crate) use exact::Exact;
pub use fault::{Fault, Reason};
pub(crate) use fault::{Flaw, Forbidden, Misuse, Unreadable};
pub(crate) use judge::MAX_CHARACTERS;
pub(super) use judge::{check_working, read_move};
pub use marking::{Marking, Verdict};
pub(super) use reading::Action;
pub use steps::MarkedStep;
pub(crate) use tokens::MAX_DEPTH;

use super::{Position, Puzzle};
use judge::Task;

impl Puzzle {
    /// Reads an answer as people and models write them, and judges it exactly. A claim that there
    /// is no solution is correct if there is none.
    pub fn check(&self, answer: &str) -> Result<(), Fault> {
        Position::from(self).check(answer)
    }

    /// Finds the answer in longer text, as [`Marking::extracting`] says, and checks it.
    pub fn check_within(&self, text: &str) -> Result<(), Fault> {
        Position::from(self).mark(text, &Marking::default().extracting()).into_result()
    }
}

impl Position {
    /// As [`Puzzle::check`].
    pub fn check(&self, answer: &str) -> Result<(), Fault> {
        self.judge(answer).map(drop)
    }

    /// What a correct answer makes. A claim makes nothing.
    #[inline]
    fn judge(&self, answer: &str) -> Result<Option<Exact>, Fault> {
        let Err(fault) = self.task().judge(answer, None) else {
            return Ok(Some(Exact::Small(self.target(), 1)));
        };
        match fault.reason() {
            Reason::ForbiddenOperation | Reason::Unreadable if claim::denies_solution(answer) => {
                self.check_claim().map(|()| None)
            }
            _ => Err(fault),
        }
    }

    fn check_claim(&self) -> Result<(), Fault> {
        match self.is_winnable_from(&self.task().dealt().collect::<Vec<_>>()) {
            Some(false) => Ok(()),
            Some(true) => Err(Flaw::HasSolution.into()),
            None => Err(Flaw::Undecided.into()),
        }
    }

    /// The text with only its arithmetic left.
    fn tidy(&self, text: &str) -> String {
        let is_dealt = |number: i64| self.numbers().0.iter().any(|dealt| dealt.top.abs() == number);
        prose::tidy(text, &|number| number == self.target().abs() || is_dealt(number))
    }

    fn task(&self) -> Task<'_, super::Number> {
        Task { rules: self.rules(), numbers: &self.numbers().0, target: self.target() }
    }
}
