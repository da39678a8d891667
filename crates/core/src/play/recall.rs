//! Games from the history: a line for a list, and the whole game again.

use fourfold_words::{Language, Message};
use serde::Serialize;
use serde_json::Value;

use super::round::Round;
use super::setup::Setup;
use super::view::{RoundView, Share};
use crate::games::kind::Kind;
use crate::games::terminal::Debrief;
use crate::history::Record;
use crate::refusal::Refusal;

/// A game in a list of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entry {
    /// Its number in the history.
    pub number: usize,
    /// The game's name.
    pub game: String,
    /// The game's name for people.
    pub title: Message,
    /// When it ended, in milliseconds after 1970 began in UTC.
    pub ended_ms: u64,
    /// `daily` or `sprint`, if it was part of one.
    pub mode: Option<&'static str>,
    /// Its numbers or its secret, and any unusual settings.
    pub puzzle: Message,
    /// Whether it was won.
    pub won: bool,
    /// How it went: `Solved in 1:07, 2 guesses, no hints`.
    pub result: Message,
    /// The address that plays its puzzle again, unless the record has lost it.
    pub again: Option<String>,
}

impl Entry {
    /// Describes a record, without replaying it.
    pub fn new(number: usize, record: &Record) -> Self {
        let puzzle = Setup::recorded(&record.game, &record.puzzle).ok().filter(Setup::is_fixed);
        Self {
            number,
            game: record.game.clone(),
            title: Kind::named(&record.game)
                .map_or(Message::verbatim(&record.game), |kind| kind.title.get()),
            ended_ms: record.ended_ms,
            mode: record.date().map(|_| "daily").or(record.sprint.as_ref().map(|_| "sprint")),
            puzzle: puzzle.as_ref().map_or(Message::verbatim(""), Setup::caption),
            won: record.won,
            result: record.in_words(),
            again: puzzle.map(|puzzle| puzzle.to_string()),
        }
    }
}

/// A game from the history, replayed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Recalled {
    /// Its line in the list.
    pub entry: Entry,
    /// How it stood at the end.
    pub view: RoundView,
    /// A last step that missed the target, which only the first browser app allowed.
    pub missed: Option<String>,
    /// Its result, and a challenge to beat it.
    pub share: Share,
    /// The round itself.
    #[serde(skip)]
    pub round: Round,
}

impl Recalled {
    /// Replays a record.
    pub fn new(number: usize, record: &Record) -> Result<Self, Refusal> {
        let round = Round::from_record(record)?;
        let view = round.view();
        let missed = record.moves.get(view.moves.len()).cloned();
        let share = round.share(&round.puzzle);
        Ok(Self { entry: Entry::new(number, record), view, missed, share, round })
    }

    /// Its solutions, the player's own among them, or its review.
    pub fn debrief(&self, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        self.round.game.debrief(true, language)
    }

    /// The same, for its board to draw.
    pub fn debrief_board(&self) -> Result<Option<Value>, Refusal> {
        self.round.game.debrief_board(true)
    }
}
