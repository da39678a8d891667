//! One pupil's work on one puzzle.

use fourfold_words::{Message, list, msg};
use serde::{Deserialize, Serialize};

use crate::play::room::ReportCell;
use crate::play::{Fate, Tried};

/// What a cell of the markbook tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Solved with no hint.
    Unaided,
    /// Solved after a hint.
    Hinted,
    /// Begun or given up, and not solved.
    Failed,
    /// The pupil did not get this far.
    NotReached,
    /// Nothing has come from the pupil.
    NotHandedIn,
}

impl Mark {
    /// In a word or two.
    pub fn in_words(self) -> Message {
        let mark = match self {
            Self::Unaided => "unaided",
            Self::Hinted => "hinted",
            Self::Failed => "failed",
            Self::NotReached => "not_reached",
            Self::NotHandedIn => "not_handed_in",
        };
        msg!("markbook-mark", mark)
    }
}

/// What was tried, as the rules have judged it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Work {
    /// Whether it was solved.
    pub won: bool,
    /// Whether the pupil won, lost or gave up.
    pub finished: bool,
    /// In a game that has points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// The time spent.
    pub seconds: u64,
    /// The hints taken.
    pub hints: u32,
    /// In order.
    pub tried: Vec<Tried>,
}

impl Work {
    /// Nothing, if the puzzle was not reached.
    pub(super) fn of(cell: &ReportCell) -> Option<Self> {
        let &ReportCell { won, finished, points, elapsed_ms, hints, ref tried, .. } = cell;
        Some(Self {
            won,
            finished,
            points,
            seconds: elapsed_ms? / 1000,
            hints,
            tried: tried.clone(),
        })
    }

    pub(super) fn mark(&self) -> Mark {
        match (self.won, self.hints) {
            (true, 0) => Mark::Unaided,
            (true, _) => Mark::Hinted,
            (false, _) => Mark::Failed,
        }
    }

    /// Whether the puzzle is worth setting again.
    pub(super) fn is_missed(&self) -> bool {
        let is_wrong_fact = |it: &Tried| it.fate == Fate::Wrong && it.fact.is_some();
        self.mark() != Mark::Unaided || self.tried.iter().any(is_wrong_fact)
    }

    /// Whether it takes the place of what was gathered before. The first real try to be finished
    /// stands. A puzzle that was given up untouched is no try: a pupil on a second device must do
    /// that to reach the puzzles that they have left.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        let stage = |it: &Self| {
            let undone = it.tried.iter().filter(|it| it.fate == Fate::Undone).count();
            (it.is_settled(), it.tried.len(), undone, it.hints, it.finished)
        };
        !earlier.is_settled() && stage(self) > stage(earlier)
    }

    pub(super) fn is_settled(&self) -> bool {
        self.finished && (self.won || self.hints > 0 || !self.tried.is_empty())
    }
}

impl Tried {
    /// Some tries on one line, each with what became of it.
    pub fn in_words(trail: &[Self]) -> Message {
        let one = |it: &Self| {
            let fate = match it.fate {
                Fate::Stands => "stands",
                Fate::Undone => "undone",
                Fate::Wrong => "wrong",
            };
            msg!("report-try", text = &it.text, fate)
        };
        list!("report-tries", trail.iter().map(one))
    }
}
