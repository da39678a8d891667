//! What a player does, and the clock that it is done against. These are the same alone and in a room.

use serde::{Deserialize, Serialize};

use crate::daily::{DAY_MS, Date};

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PlayEvent"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// Asks for the first puzzle, or the next. It may take a while.
    Next,
    /// Makes a move, written as the game reads it.
    Move(String),
    /// Takes back a move.
    Undo,
    /// Asks for a hint. It may take a while.
    Hint,
    /// The same, for a player who has pencil marks, written as the game reads them.
    #[serde(rename = "hint_past")]
    HintPast(String),
    /// Gives up, skips, or settles for points.
    Stop,
    /// Goes away for good.
    Leave,
    /// Does nothing, while time passes.
    Wait,
}

impl Event {
    /// Whether it asks for a hint.
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Hint | Self::HintPast(_))
    }

    /// Whether a player in a room may send it. The room itself deals, and keeps the seats and the time.
    pub fn is_for_a_room(&self) -> bool {
        !matches!(self, Self::Next | Self::Leave | Self::Wait)
    }
}

/// When an event happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(super) now_ms: u64,
    pub(super) today: Date,
    pub(super) spent_ms: u64,
    midnight_ms: u64,
}

impl Moment {
    /// `now_ms` counts from 1970 in UTC, `today` is the player's own date, and `spent_ms` is the
    /// time that the player has had the puzzle in view since the last event.
    pub fn new(now_ms: u64, today: Date, spent_ms: u64) -> Self {
        Self { now_ms, today, spent_ms, midnight_ms: now_ms - now_ms % DAY_MS }
    }

    /// Says when the player's own day began, if that was not at midnight in UTC.
    pub fn with_midnight(self, midnight_ms: u64) -> Self {
        Self { midnight_ms, ..self }
    }

    /// How many dates ago a time was, by the player's own calendar: 1 for any time yesterday.
    pub(super) fn days_since(self, then_ms: u64) -> u64 {
        self.midnight_ms.saturating_sub(then_ms).div_ceil(DAY_MS)
    }
}

/// A time limit, as it stands: that of a round, a Sprint, a race or homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub left_ms: u64,
    /// The time that there was at the start.
    pub length_ms: u64,
}

impl Clock {
    pub(super) fn new(length_ms: u64, spent_ms: u64) -> Self {
        Self { left_ms: length_ms.saturating_sub(spent_ms), length_ms }
    }

    /// Whether to spend this much more leaves no time.
    pub(super) fn runs_out_in(self, spent_ms: u64) -> bool {
        spent_ms >= self.left_ms
    }

    /// Whether no time is left.
    pub fn is_up(self) -> bool {
        self.left_ms == 0
    }
}

/// Minutes and seconds: `1:07`.
pub fn duration(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}
