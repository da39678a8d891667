//! Games from the history: a line for a list, and the whole game again.

use fourfold_words::{Language, Message, msg};
use serde::Serialize;
use serde_json::Value;

use super::event::{Event, Moment};
use super::link::{SPRINT_MS, SPRINT_ROUNDS};
use super::results::{Played, Tally};
use super::round::Round;
use super::setup::Setup;
use super::sitting::Sitting;
use super::view::{RoundView, Share};
use crate::games::kind::Kind;
use crate::games::terminal::Debrief;
use crate::history::{Log, Record};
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
    /// `daily`, `five` or `sprint`, if it was part of one.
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
            mode: record
                .date()
                .map(|_| "daily")
                .or(record.sprint.as_ref().map(|_| "sprint"))
                .or(record.five.as_ref().map(|_| "five")),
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
        self.round.game.in_text().debrief(true, language)
    }

    /// The same, for its board to draw. A slow one goes to `draft` as it grows.
    pub fn debrief_board(&self, draft: &dyn Fn(Value)) -> Result<Option<Value>, Refusal> {
        self.round.game.debrief_board(true, draft)
    }
}

impl Share {
    /// The result and the challenge of the Sprint of a game that began at `started_ms`.
    pub fn of_sprint(log: &Log, game: &str, started_ms: u64) -> Result<Self, Refusal> {
        let damaged = || Refusal::damaged(msg!("record-damaged"));
        let (mut run, mut mark) = (Vec::new(), None);
        for (_, record) in log.newest_first().rev() {
            if record.game == game && record.sprint_started_ms() == Some(started_ms) {
                run.push(Played::new(&Round::from_record(record)?));
                mark = record.sprint.as_ref();
            }
        }
        let mark = mark.filter(|_| run.len() <= SPRINT_ROUNDS).ok_or_else(damaged)?;
        let setup: Setup = format!("{game}?sprint&{}", mark.settings).parse()?;
        // Where the seed was not recorded, any will do for the puzzles that the sender never saw.
        let seed = mark.seed.as_ref().and_then(|seed| seed.parse().ok()).unwrap_or(started_ms);
        let mut sitting = Sitting::new(setup, seed);
        let state = &mut sitting.state;
        (state.dealt, state.tally, state.run) = (run.len() as u32, Tally::of(&run), run);
        // The round that the clock cut short has no record unless it scored, so it is dealt again.
        if sitting.has_more() {
            let moment = Moment::new(started_ms, "1970-01-01".parse()?, SPRINT_MS);
            sitting.apply(Event::Next, moment, &())?;
            sitting.apply(Event::Wait, moment, &())?;
        }
        sitting.share_sprint().ok_or_else(damaged)
    }
}
