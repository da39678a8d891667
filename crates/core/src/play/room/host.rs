//! What a host can do.

use std::sync::Arc;

use fourfold_words::msg;
use serde::{Deserialize, Serialize};

use super::{Common, Enrolled, Format, Lesson, Player, Room, State, Way, refusals};
use crate::Watch;
use crate::refusal::Refusal;
use crate::sorting::sort_by;

/// The most solutions shown of one puzzle.
const MAX_WAYS: usize = 12;

/// What a host can switch at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Options {
    /// Nobody else may join.
    pub locked: bool,
    /// Players may ask for hints.
    pub hints: bool,
    /// Players see each other's scores.
    pub standings: bool,
}

/// Something that the host does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "HostOrder"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// Begins play. To start twice does no harm.
    Start,
    /// In a class, closes the round and shows one more solution.
    Reveal,
    /// In a class, goes on from this round, counted from 1. It does nothing if that is past.
    Next(usize),
    /// Stops the clock and every move, or with `false` lets them go on.
    Pause(bool),
    /// In a class, gives each round this many seconds, or no limit. The round on show starts again.
    Limit(Option<u32>),
    /// Replaces the roster.
    Enrol(Vec<Enrolled>),
    /// Ends play.
    Finish,
    /// Goes back to the lobby, with the same players and new puzzles from this seed.
    Rematch(u64),
    /// Sets the options.
    Set(Options),
    /// Renames a player.
    Rename(u32, String),
    /// Removes a player, with all that they have done.
    Remove(u32),
}

impl Room {
    /// The options in force.
    pub fn options(&self) -> Options {
        self.common.options
    }

    /// How many rematches there have been.
    pub fn rematches(&self) -> u32 {
        self.common.rematches
    }

    /// The round that a class is in, counted from 1.
    pub fn class_round(&self) -> usize {
        self.common.lesson.round + 1
    }

    /// Carries out an order. A refused one may leave the room half changed, so apply it to a copy.
    pub fn carry_out(
        &mut self,
        order: Order,
        now_ms: u64,
        watch: &dyn Watch,
    ) -> Result<(), Refusal> {
        self.settle(now_ms);
        let state = self.state(now_ms);
        if matches!(order, Order::Reveal | Order::Next(_) | Order::Finish | Order::Limit(_)) {
            self.resume(now_ms);
        }
        match order {
            Order::Start if state == State::Over => return Err(refusals::over()),
            Order::Start if state == State::Playing => {}
            Order::Start if self.format() == Format::Duel => {
                return Err(refusals::not_started(msg!("room-secrets-first")));
            }
            Order::Start => self.start(now_ms),
            Order::Reveal | Order::Next(_) | Order::Limit(_) if self.format() != Format::Class => {
                return Err(refusals::not_here());
            }
            Order::Reveal | Order::Next(_) | Order::Finish | Order::Pause(_)
                if state == State::Lobby =>
            {
                return Err(refusals::not_started(msg!("room-not-started")));
            }
            Order::Reveal | Order::Next(_) | Order::Pause(_) if state == State::Over => {}
            // A due date does not wait.
            Order::Pause(_) if self.common.plan.due_ms.is_some() => {
                return Err(refusals::not_here());
            }
            Order::Pause(true) => {
                _ = Arc::make_mut(&mut self.common).paused_ms.get_or_insert(now_ms)
            }
            Order::Pause(false) => self.resume(now_ms),
            Order::Limit(seconds) => {
                let Common { plan, lesson, .. } = Arc::make_mut(&mut self.common);
                plan.seconds = seconds.map(u64::from);
                (lesson.started_ms, lesson.timed_out) = (now_ms, false);
            }
            Order::Enrol(pupils) => self.enrol(pupils)?,
            Order::Reveal => self.reveal()?,
            Order::Next(from) if from != self.class_round() => {}
            Order::Next(from) if from < self.common.plan.rounds => {
                let lesson = Lesson { round: from, started_ms: now_ms, ..Lesson::default() };
                Arc::make_mut(&mut self.common).lesson = lesson;
            }
            Order::Next(_) | Order::Finish => Arc::make_mut(&mut self.common).ended = true,
            Order::Rematch(seed) => self.rematch(seed, now_ms, watch)?,
            Order::Set(options) => {
                Arc::make_mut(&mut self.common).options = options;
                self.close_if_over(now_ms);
            }
            Order::Rename(..) if self.has_roster() => return Err(refusals::not_here()),
            Order::Rename(id, name) => {
                let (place, name) = (self.place_of(id)?, self.free_name(&name, id)?);
                Arc::make_mut(&mut self.players[place]).name = name;
            }
            Order::Remove(id) => {
                self.players.remove(self.place_of(id)?);
                if self.format() == Format::Duel {
                    self.rematch(0, now_ms, watch)?;
                }
                self.close_if_over(now_ms);
            }
        }
        Ok(())
    }

    /// The same room under way, with one player and no seat for another.
    pub(crate) fn for_one(mut self, id: u32, name: String) -> Result<Self, Refusal> {
        self.seat(id, name, None, 0)?;
        Arc::make_mut(&mut self.common).options.locked = true;
        self.start(0);
        Ok(self)
    }

    pub(super) fn start(&mut self, now_ms: u64) {
        let common = Arc::make_mut(&mut self.common);
        (common.started_ms, common.lesson.started_ms) = (Some(now_ms), now_ms);
    }

    /// Ends any pause. Every time that is counted from moves on by its length, so nobody pays for it.
    fn resume(&mut self, now_ms: u64) {
        let Some(paused_ms) = self.common.paused_ms else { return };
        let later = |ms: u64| (ms + now_ms.saturating_sub(paused_ms)).min(now_ms);
        let common = Arc::make_mut(&mut self.common);
        (common.paused_ms, common.lesson.started_ms) = (None, later(common.lesson.started_ms));
        for player in self.players.iter_mut().map(Arc::make_mut) {
            player.since_ms = later(player.since_ms);
        }
    }

    fn rematch(&mut self, seed: u64, now_ms: u64, watch: &dyn Watch) -> Result<(), Refusal> {
        let mut fresh = Self::new(self.common.plan.afresh(now_ms)?, self.options(), seed, watch)?;
        Arc::make_mut(&mut fresh.common).rematches = self.common.rematches.wrapping_add(1);
        let again = |player: &Arc<Player>| {
            Arc::new(Player { secret: None, attempts: Vec::new(), ..Player::clone(player) })
        };
        fresh.players = self.players.iter().map(again).collect();
        *self = fresh;
        Ok(())
    }

    fn reveal(&mut self) -> Result<(), Refusal> {
        let ways = match &self.common.lesson.ways {
            Some(ways) => ways.clone(),
            None => self.ways()?,
        };
        let lesson = &mut Arc::make_mut(&mut self.common).lesson;
        (lesson.shown, lesson.ways) = ((lesson.shown + 1).min(ways.len()), Some(ways));
        Ok(())
    }

    /// The class's distinct solutions, the most found first; or the game's own, if nobody has one.
    fn ways(&self) -> Result<Vec<Way>, Refusal> {
        let round = self.common.lesson.round;
        let puzzle = &self.common.puzzles[round];
        let mut ways: Vec<(String, Way)> = Vec::new();
        for player in &self.players {
            let Some(attempt) = player.attempt(round).filter(|it| it.played.won) else { continue };
            let (key, solution) = puzzle.round(Some(attempt))?.game.way();
            match ways.iter_mut().find(|(known, _)| *known == key) {
                Some((_, way)) => way.finders.push(player.id),
                None => {
                    ways.push((key, Way { solution, finders: vec![player.id], steps: Vec::new() }))
                }
            }
        }
        sort_by(&mut ways, |(key, way)| (std::cmp::Reverse(way.finders.len()), key.len()));
        if ways.is_empty() {
            let game = &puzzle.round(None)?.game;
            let most = if game.answers_are_steps() { usize::MAX } else { MAX_WAYS };
            let answers = game.answers().into_iter().take(most);
            return Ok(answers
                .map(|it| Way { solution: it.answer, finders: Vec::new(), steps: it.steps })
                .collect());
        }
        Ok(ways.into_iter().take(MAX_WAYS).map(|(_, way)| way).collect())
    }
}
