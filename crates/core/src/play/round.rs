//! One puzzle, and what has happened to it.

use fourfold_words::{Language, Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::event::{Clock, Event};
use super::released;
use super::setup::Setup;
use crate::daily::Date;
use crate::games::playable::{End, GivenHint, HintRequest, Playable, drawn};
use crate::games::terminal::{Debrief, Script};
use crate::history::{Record, Timing};
use crate::refusal::Refusal;
use crate::{Status, Watch};

/// All that there is to a round but its puzzle and moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    pub hints: u32,
    /// The hints given since the position last changed, and the last of them.
    pub given: u32,
    #[serde(default, deserialize_with = "released::optional_message")]
    pub hint: Option<Message>,
    /// What that one points at, as its board draws it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub highlight: Option<Value>,
    /// All of them, where no move makes them out of date.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub told: Vec<Message>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advised: Option<String>,
    pub elapsed_ms: u64,
    pub end: Option<End>,
    /// A daily that was begun after its date.
    pub late: bool,
    /// One that was begun before its date.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub early: bool,
}

/// A puzzle and its events.
#[derive(Clone)]
pub struct Round {
    /// The setup that deals this puzzle and no other.
    pub(super) puzzle: Setup,
    pub(crate) game: Box<dyn Playable>,
    pub(super) daily: Option<Date>,
    pub(super) progress: Progress,
}

impl Round {
    pub(super) fn new(
        name: &str,
        game: Box<dyn Playable>,
        daily: Option<Date>,
    ) -> Result<Self, Refusal> {
        let puzzle = Setup::recorded(name, &game.puzzle())?;
        Ok(Self { puzzle, game, daily, progress: Progress::default() })
    }

    /// Plays `moves` on a puzzle until one is refused, and tells how many were played.
    pub(crate) fn replay(puzzle: Setup, moves: &[String]) -> Option<(Self, usize)> {
        let mut game = puzzle.fixed_game()?;
        let plays = |text: &&String| game.status() == Status::Playing && game.replay(text).is_ok();
        let played = moves.iter().take_while(plays).count();
        Some((Self { puzzle, game, daily: None, progress: Progress::default() }, played))
    }

    /// A round as it was saved, unless its moves do not replay.
    pub(super) fn resume(puzzle: Setup, moves: &[String], progress: Progress) -> Option<Self> {
        let (mut round, played) = Self::replay(puzzle, moves)?;
        if progress.end == Some(End::Stopped) {
            round.game.stop();
        }
        (played == moves.len()).then_some(Self { progress, ..round })
    }

    /// The finished round that a record tells of.
    pub fn from_record(record: &Record) -> Result<Self, Refusal> {
        let damaged = || Refusal::damaged(msg!("record-damaged"));
        let puzzle = Setup::recorded(&record.game, &record.puzzle)
            .map_err(|error| if error.kind() == "no_such_game" { error } else { damaged() })?;
        // The first browser app let a last step miss the target, and kept it as a move.
        let replayed = Self::replay(puzzle, &record.moves)
            .filter(|(_, played)| played + usize::from(!record.won) >= record.moves.len());
        let (mut round, _) = replayed.ok_or_else(damaged)?;
        // The first release counted a declared tile that was the target as a loss.
        if !record.won && !round.is_over() {
            round.progress.end = Some(End::Stopped);
        }
        let mut round = round.finished(record.hints, record.duration_ms);
        if (round.status() == Status::Won) != record.won {
            return Err(damaged());
        }
        (round.daily, round.progress.late) = (record.date(), record.late);
        round.progress.early = record.early;
        Ok(round)
    }

    /// The same round, stopped where it stands unless a move has ended it.
    pub(super) fn finished(mut self, hints: u32, elapsed_ms: u64) -> Self {
        (self.progress.hints, self.progress.elapsed_ms) = (hints, elapsed_ms);
        if !self.is_over() {
            self.end(End::Stopped);
        }
        self
    }

    /// The one way in which a round in play changes, alone or in a room: it is charged the time
    /// spent, and takes an event. A refused event changes nothing but the time. If that uses up the
    /// `limit`, the round only ends, in the way that the limit gives.
    pub(super) fn apply(
        &mut self,
        event: &Event,
        spent_ms: u64,
        limit: Option<(Clock, End)>,
        watch: &dyn Watch,
    ) -> Result<(), Refusal> {
        let expired = limit.filter(|(clock, _)| clock.runs_out_in(spent_ms));
        let spent_ms = expired.map_or(spent_ms, |(clock, _)| clock.left_ms);
        self.progress.elapsed_ms = self.progress.elapsed_ms.saturating_add(spent_ms);
        match (expired, event) {
            (Some((_, end)), _) => self.end(end),
            (_, Event::Next) => return Err(goes_on()),
            (_, Event::Move(text)) => self.play(text)?,
            (_, Event::Undo) => self.undo()?,
            (_, Event::Hint) => self.hint("", watch)?,
            (_, Event::HintPast(marks)) => self.hint(marks, watch)?,
            (_, Event::Stop) => self.end(End::Stopped),
            (_, Event::Leave) => self.end(End::Left),
            (_, Event::Wait) => {}
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.game.play(text)?;
        match self.game.moves_change_position() || self.is_over() {
            true => self.forget_hints(),
            false => (self.progress.hint, self.progress.highlight) = (None, None),
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let undone = self.game.undo().then(|| self.forget_hints());
        undone.ok_or_else(|| Refusal::not_now(msg!("nothing-to-undo")))
    }

    /// Each hint goes a grade deeper. To hear one again is free.
    fn hint(&mut self, marks: &str, watch: &dyn Watch) -> Result<(), Refusal> {
        let progress = &mut self.progress;
        let (given, advised) = (progress.given, progress.advised.as_deref());
        let request = HintRequest { given, told: &progress.told, marks, advised };
        let Some(GivenHint { message: hint, highlight, advised }) =
            self.game.hint(request, watch)?
        else {
            return Ok(());
        };
        progress.advised = advised.or(progress.advised.take());
        if !progress.told.contains(&hint) {
            progress.given += 1;
            progress.hints = progress.hints.saturating_add(1);
            progress.told.extend((!self.game.moves_change_position()).then(|| hint.clone()));
        }
        (progress.hint, progress.highlight) = (Some(hint), Some(drawn(highlight)));
        Ok(())
    }

    pub(super) fn end(&mut self, end: End) {
        if end == End::Stopped {
            self.game.stop();
        }
        self.progress.end = Some(end);
        self.forget_hints();
    }

    fn forget_hints(&mut self) {
        (self.progress.given, self.progress.hint, self.progress.told) = (0, None, Vec::new());
        self.progress.highlight = None;
    }

    /// Whether it goes on, and how it ended.
    pub fn status(&self) -> Status {
        match self.game.status() {
            Status::Playing if self.progress.end.is_some() => Status::Lost,
            status => status,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether it is over, and goes in the history.
    pub(super) fn counts(&self) -> bool {
        match self.progress.end {
            Some(end) => self.game.counts(end, self.daily.is_some()),
            None => self.is_over(),
        }
    }

    pub(super) fn record(&self, ended_ms: u64) -> Record {
        let timing = Timing::new(ended_ms, self.progress.elapsed_ms).with_daily(self.daily);
        let record = Record::of(self.puzzle.kind().name, &*self.game, timing);
        let Progress { late, early, hints, .. } = self.progress;
        Record { late, early, ..record.with_hints(hints) }
    }

    /// What a terminal says of it.
    pub fn script(&self, language: &dyn Language) -> Script {
        let ending =
            self.is_over().then(|| self.game.in_text().ending(self.progress.hints, self.counts()));
        let hint =
            self.progress.hint.as_ref().map(|hint| self.game.in_text().hint_text(hint, language));
        Script {
            hint: hint.unwrap_or_default(),
            ending: ending.flatten().map(|ending| language.text(&ending)).unwrap_or_default(),
            ..self.game.in_text().script(language)
        }
    }

    /// The guesses that our best strategy takes for its puzzle, if it is a code game of the usual
    /// size or less. That may take a tenth of a second.
    pub fn par(&self) -> Option<u32> {
        self.game.quick_par()
    }

    /// What a terminal says of it beside par, once it is over.
    pub fn against_par(&self) -> Option<Message> {
        self.is_over().then(|| self.game.in_text().against_par())?
    }

    /// Lines to print before it, which the player has asked for. They may give it away.
    pub fn preamble(&self) -> impl Iterator<Item = Message> + use<> {
        self.game.in_text().preamble()
    }

    /// The solutions that the player did not find, or the review, once it is over.
    pub fn debrief(&self, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        if self.is_over() { self.game.in_text().debrief(false, language) } else { Err(goes_on()) }
    }

    /// The same, for its board to draw. A slow one goes to `draft` as it grows.
    pub fn debrief_board(&self, draft: &dyn Fn(Value)) -> Result<Option<Value>, Refusal> {
        if self.is_over() { self.game.debrief_board(false, draft) } else { Err(goes_on()) }
    }
}

fn goes_on() -> Refusal {
    Refusal::not_now(msg!("round-goes-on"))
}

/// The refusal of an event that needs a round in play.
pub(super) fn round_over() -> Refusal {
    Refusal::not_now(msg!("round-over"))
}
