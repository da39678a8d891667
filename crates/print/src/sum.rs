//! One puzzle of TwentyFour or Countdown, with what the key says of it.

use fourfold_core::arithmetic::{Deal, Generated, Level, Position, Rating, Solution};
use fourfold_core::play::Refusal;
use fourfold_words::Text;

use crate::WorksheetError;
use crate::working::signed;

/// A puzzle of TwentyFour or Countdown that is ready to print.
#[derive(Clone, Debug)]
pub struct Sum {
    pub(crate) position: Position,
    /// In Countdown, it may only come nearest.
    pub(crate) solution: Option<Solution>,
    pub(crate) level: Option<Level>,
    /// Whether only solutions with whole steps are shown.
    pub(crate) is_whole: bool,
    /// The times tables that it practises.
    pub(crate) tables: Vec<u32>,
    /// Whether "no solution" is an answer that the pupil may give.
    pub(crate) may_be_unsolvable: bool,
}

impl Sum {
    pub(crate) fn dealt(deal: &Deal, made: &Generated) -> Self {
        Self {
            position: made.position(),
            solution: made.solution().cloned(),
            level: made.rating().map(Rating::level),
            is_whole: deal.is_whole(),
            tables: deal.tables(),
            may_be_unsolvable: false,
        }
    }

    /// Solves a position from elsewhere. `deal` chooses the solution that is shown.
    pub fn given(
        deal: &Deal,
        position: Position,
        may_be_unsolvable: bool,
    ) -> Result<Self, Refusal> {
        if position.numbers().values().len() == 1 {
            return Err(Refusal::bad_setting(WorksheetError::OneNumber.message()));
        }
        let mut sum = Self { may_be_unsolvable, ..Self::dealt(deal, &deal.adopt(position)?) };
        if sum.solution.is_none() && sum.position.rules().is_countdown() {
            sum.solution = sum.position.nearest()?;
        }
        if sum.solution.is_none() && !may_be_unsolvable {
            return Err(Refusal::new("unsolvable", sum.position.no_solution()));
        }
        sum.is_whole &= sum.has_whole_steps();
        Ok(sum)
    }

    /// Whether the solution shown has no fraction and no negative step.
    pub fn has_whole_steps(&self) -> bool {
        self.solution.as_ref().is_none_or(Solution::is_whole)
    }

    pub(crate) fn target(&self) -> Text {
        signed(self.position.exact_target().numeral()).into()
    }

    /// Whether its solution misses the target, since nothing reaches it.
    pub(crate) fn is_only_near(&self) -> bool {
        self.solution.as_ref().is_some_and(|it| it.value() != self.position.exact_target().value())
    }
}
