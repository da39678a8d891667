//! One puzzle, and what has happened to it.

use serde::{Deserialize, Serialize};

use super::setup::Setup;
use crate::daily::Date;
use crate::games::game::{Afterword, Game, Script};
use crate::history::{Record, Timing};
use crate::refusal::Refusal;
use crate::text::{Message, Text};
use crate::{Status, Watch};

/// How a round was ended, other than by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum End {
    /// The player gave up, skipped, or settled for points.
    Stopped,
    /// The player went away, or the clock ran out.
    Left,
}

/// All that there is to a round but its puzzle and moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    pub hints: u32,
    /// The hints given since the position last changed, and the last of them.
    pub given: u32,
    pub hint: Option<Message>,
    pub elapsed_ms: u64,
    pub end: Option<End>,
    /// A daily that was begun after its date.
    pub late: bool,
}

/// A puzzle and its events.
pub struct Round {
    /// The setup that deals this puzzle and no other.
    pub(super) puzzle: Setup,
    pub(super) game: Box<dyn Game>,
    pub(super) daily: Option<Date>,
    pub(super) progress: Progress,
}

impl Round {
    pub(super) fn new(
        name: &str,
        game: Box<dyn Game>,
        daily: Option<Date>,
    ) -> Result<Self, Message> {
        let puzzle = Setup::recorded(name, &game.puzzle())?;
        Ok(Self { puzzle, game, daily, progress: Progress::default() })
    }

    /// Plays `moves` on a puzzle until one is refused, and tells how many were played.
    pub(super) fn replay(puzzle: Setup, moves: &[String]) -> Option<(Self, usize)> {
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
    pub fn from_record(record: &Record) -> Result<Self, Message> {
        let puzzle = Setup::recorded(&record.game, &record.puzzle).map_err(|error| {
            if error.kind() == "no_such_game" { error } else { Refusal::DamagedRecord.into() }
        })?;
        // The first browser app let a last step miss the target, and kept it as a move.
        let replayed = Self::replay(puzzle, &record.moves)
            .filter(|(_, played)| played + usize::from(!record.won) >= record.moves.len());
        let (mut round, _) = replayed.ok_or(Refusal::DamagedRecord)?;
        // The first release counted a declared tile that was the target as a loss.
        if !record.won && !round.is_over() {
            round.progress.end = Some(End::Stopped);
        }
        let mut round = round.finished(record.hints, record.duration_ms);
        if (round.status() == Status::Won) != record.won {
            return Err(Refusal::DamagedRecord.into());
        }
        (round.daily, round.progress.late) = (record.date(), record.late);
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

    pub(super) fn play(&mut self, text: &str) -> Result<(), Message> {
        self.game.play(text)?;
        match self.game.moves_change_position() || self.is_over() {
            true => self.forget_hints(),
            false => self.progress.hint = None,
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Message> {
        self.game.undo().then(|| self.forget_hints()).ok_or_else(|| Refusal::NothingToUndo.into())
    }

    /// Each hint goes a grade deeper. To hear the deepest one again is free.
    pub(super) fn hint(&mut self, watch: &dyn Watch) -> Result<(), Message> {
        if let Some(hint) = self.game.hint(self.progress.given, watch)? {
            self.progress.hint = Some(hint);
            self.progress.given += 1;
            self.progress.hints = self.progress.hints.saturating_add(1);
        }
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
        (self.progress.given, self.progress.hint) = (0, None);
    }

    /// Whether it goes on, and how it ended.
    pub fn status(&self) -> Status {
        match self.game.status() {
            Status::Playing if self.progress.end.is_some() => Status::Lost,
            status => status,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether it is over, and goes in the history.
    pub(super) fn counts(&self) -> bool {
        let moved = !self.game.moves().is_empty();
        match self.progress.end {
            None => self.is_over(),
            // The secret is shown, which uses up a daily even if nothing was guessed.
            Some(_) if self.puzzle.kind().has_secret => moved || self.daily.is_some(),
            Some(End::Stopped) => true,
            // Points that the player has made are not lost by leaving.
            Some(End::Left) => moved && self.game.score().points.is_some_and(|points| points > 0),
        }
    }

    pub(super) fn record(&self, ended_ms: u64) -> Record {
        let timing = Timing::new(ended_ms, self.progress.elapsed_ms).with_daily(self.daily);
        let record = Record::of(self.puzzle.kind().name, &*self.game, timing);
        Record { late: self.progress.late, ..record.with_hints(self.progress.hints) }
    }

    /// What a terminal says of it.
    pub fn script(&self) -> Script {
        let script = self.game.script(self.progress.hints);
        let ends = self.counts() || (self.is_over() && self.puzzle.kind().has_secret);
        Script { ending: if ends { script.ending } else { Text::default() }, ..script }
    }

    /// Lines to print before it, which the player has asked for. They may give it away.
    pub fn preamble(&self) -> impl Iterator<Item = String> + use<> {
        self.game.preamble()
    }

    /// The solutions that the player did not find, or the review, once it is over.
    pub fn afterword(&self) -> Result<Option<Afterword>, Message> {
        if self.is_over() { self.game.afterword(false) } else { Err(Refusal::RoundGoesOn.into()) }
    }
}
