//! One finished game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{VERSION, read_line};
use crate::daily::{DAY_MS, Date};

/// When a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub(crate) ended_ms: u64,
    pub(crate) duration_ms: u64,
    pub(crate) daily: Option<Date>,
}

impl Timing {
    /// A game that ended `ended_ms` milliseconds after 1970 began in UTC, and lasted `duration_ms`.
    pub fn new(ended_ms: u64, duration_ms: u64) -> Self {
        Self { ended_ms, duration_ms, daily: None }
    }

    /// Marks the game as the daily puzzle of a date, if one is given.
    pub fn with_daily(self, daily: Option<Date>) -> Self {
        Self { daily, ..self }
    }
}

/// Why a line of a history is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// A later release wrote it, in a format of its own.
    Newer,
    /// It is no record, or was cut short.
    Damaged,
}

/// The Sprint that a round was part of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SprintMark {
    pub started_ms: u64,
    /// As in an address: `level=easy`. Scores are compared only under the same settings.
    pub settings: String,
    /// What dealt its puzzles. It is text, since many readers of JSON round a number this large.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}

/// The daily five that a round was part of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FiveMark {
    pub date: String,
    /// From 1.
    pub hand: usize,
}

/// Whether a daily ended before its date had begun anywhere, which shows that it was played early
/// even if its line does not say so. A time in 1970 is that of a clock that was never set.
pub(super) fn ended_early(date: Date, ended_ms: u64) -> bool {
    ended_ms >= 365 * DAY_MS && !date.has_begun(ended_ms)
}

/// A finished game, with its puzzle and moves. It displays as its line of the history, and is
/// parsed from one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) v: u64,
    pub(crate) game: String,
    pub(crate) ended_ms: u64,
    pub(crate) duration_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) daily: Option<String>,
    /// A daily that was played too late to count towards a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) late: bool,
    /// The same for one that was begun before its date.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) early: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sprint: Option<SprintMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) five: Option<FiveMark>,
    pub(crate) won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) attempts: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) points: Option<u32>,
    pub(crate) hints: u32,
    #[serde(default)]
    pub(crate) puzzle: Value,
    #[serde(default)]
    pub(crate) moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) missed: Vec<Value>,
}

impl Record {
    /// A loss with no puzzle yet.
    pub(crate) fn blank(game: &str, timing: Timing) -> Self {
        Self {
            v: VERSION,
            game: game.to_owned(),
            ended_ms: timing.ended_ms,
            duration_ms: timing.duration_ms,
            daily: timing.daily.map(|date| date.to_string()),
            late: false,
            early: false,
            sprint: None,
            five: None,
            par: None,
            won: false,
            attempts: None,
            points: None,
            hints: 0,
            puzzle: Value::Null,
            moves: Vec::new(),
            missed: Vec::new(),
        }
    }

    /// Sets the hints taken, for a game that was rebuilt from its moves and so has forgotten them.
    pub fn with_hints(self, hints: u32) -> Self {
        Self { hints, ..self }
    }

    /// Sets the guesses that our best strategy takes for the same secret.
    #[doc(hidden)]
    pub fn with_par(self, par: Option<u32>) -> Self {
        Self { par, ..self }
    }

    /// The game's name, such as `24` or `bulls`.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// When it ended, in milliseconds after 1970 began in UTC.
    pub fn ended_ms(&self) -> u64 {
        self.ended_ms
    }

    /// Whether it was won.
    pub fn won(&self) -> bool {
        self.won
    }

    /// The moves that stood at the end.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// When its Sprint began, if it was part of one.
    #[doc(hidden)]
    pub fn sprint_started_ms(&self) -> Option<u64> {
        self.sprint.as_ref().map(|mark| mark.started_ms)
    }

    pub(crate) fn date(&self) -> Option<Date> {
        self.daily.as_ref()?.parse().ok()
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(line: &str) -> Result<Self, RecordError> {
        read_line(line.as_bytes(), |record: &Self| (record.v, &record.game))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
