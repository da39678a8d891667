//! What a player can do.

use std::sync::Arc;

use fourfold_words::{Message, msg};
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Attempt, Dealt, Format, Player, Room, State, refusals};
use crate::play::event::Event;
use crate::play::round::{Progress, Round};
use crate::play::setup::Setup;
use crate::play::trail::Tried;
use crate::refusal::Refusal;
use crate::{Status, Watch};

/// A page of homework may be left open, so no longer gap than this counts as time spent.
const MAX_GAP_MS: u64 = 10 * 60 * 1000;

const MAX_MOVES_IN_A_ROUND: usize = 200;
pub(crate) const MAX_MOVE_BYTES: usize = 200;

/// What came of an event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// How the round stands.
    pub status: Status,
    /// The hint, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Message>,
    /// In a guessing game, the reply to the guess.
    #[serde(flatten)]
    pub reply: Map<String, Value>,
}

/// A hint that has been worked out, and not yet given.
pub struct PendingHint {
    /// The player as they were then.
    player: Arc<Player>,
    number: usize,
    progress: Progress,
}

impl Room {
    /// Has a player take an event in a round, counted from 1. A refused event changes nothing.
    /// `in_view_ms` is how long they have had the room open since their last, which homework goes by.
    pub fn apply(
        &mut self,
        id: u32,
        number: usize,
        event: &Event,
        now_ms: u64,
        in_view_ms: u64,
    ) -> Result<Answer, Refusal> {
        let (place, mut round) = self.open_round(id, number, event, now_ms)?;
        let mut trail = self.trail(place);
        // The room's clock closes a round for everyone at once, so no limit goes with the event.
        round.apply_with_trail(&mut trail, event, self.time_spent(place, now_ms, in_view_ms))?;
        Ok(self.keep(place, round, trail, event, now_ms))
    }

    /// Adds a move that the game has just refused to what its player has tried, and tells whether
    /// that changes the room.
    pub fn note_refused(&mut self, id: u32, number: usize, event: &Event, now_ms: u64) -> bool {
        let opened =
            matches!(event, Event::Move(_)).then(|| self.open_round(id, number, event, now_ms));
        let Some(Ok((place, mut round))) = opened else { return false };
        let mut trail = self.trail(place);
        let is_news =
            round.apply_with_trail(&mut trail, event, 0).is_err() && trail != self.trail(place);
        if is_news {
            // Its time is charged with the next event that counts.
            self.keep(place, round, trail, &Event::Wait, self.players[place].since_ms);
        }
        is_news
    }

    fn trail(&self, place: usize) -> Vec<Tried> {
        let player = &self.players[place];
        player.attempt(self.round_of(player)).map(Attempt::tried).unwrap_or_default()
    }

    /// Works out a hint, which may take a while, and changes nothing.
    pub fn prepare_hint(
        &self,
        id: u32,
        number: usize,
        request: &Event,
        now_ms: u64,
        watch: &dyn Watch,
    ) -> Result<PendingHint, Refusal> {
        let (place, mut round) = self.open_round(id, number, request, now_ms)?;
        round.apply(request, 0, None, watch)?;
        Ok(PendingHint {
            player: Arc::clone(&self.players[place]),
            number,
            progress: round.progress,
        })
    }

    /// Gives that hint, unless its player has done something else meanwhile.
    pub fn give_hint(
        &mut self,
        hint: PendingHint,
        now_ms: u64,
        in_view_ms: u64,
    ) -> Result<Answer, Refusal> {
        let PendingHint { player, number, progress } = hint;
        let (place, round) = self.open_round(player.id, number, &Event::Hint, now_ms)?;
        if !Arc::ptr_eq(&player, &self.players[place]) {
            return Err(Refusal::new("wrong_round", msg!("room-hint-too-late")));
        }
        let mut round = Round { progress, ..round };
        round.apply(&Event::Wait, self.time_spent(place, now_ms, in_view_ms), None, &())?;
        Ok(self.keep(place, round, self.trail(place), &Event::Hint, now_ms))
    }

    /// Puts a round that has taken an event in the place of the one that a player is at.
    fn keep(
        &mut self,
        place: usize,
        round: Round,
        trail: Vec<Tried>,
        event: &Event,
        now_ms: u64,
    ) -> Answer {
        let answer = Answer {
            status: round.status(),
            hint: round.progress.hint.clone(),
            reply: if let Event::Move(_) = event { round.game.last_reply() } else { Map::new() },
        };
        let at = self.round_of(&self.players[place]);
        let player = Arc::make_mut(&mut self.players[place]);
        player.attempts.resize(player.attempts.len().max(at + 1), None);
        (player.attempts[at], player.since_ms) = (Some(Attempt::new(round, trail).into()), now_ms);
        // A view shows this round and the one before.
        if let Some(Some(earlier)) = at.checked_sub(2).map(|at| &mut player.attempts[at]) {
            Arc::make_mut(earlier).forget_round();
        }
        self.close_if_over(now_ms);
        answer
    }

    /// Sets the secret that a player's rival is to find. The second one starts the duel.
    pub fn set_secret(&mut self, id: u32, secret: &str, now_ms: u64) -> Result<(), Refusal> {
        let (place, setup) = (self.place_of(id)?, self.common.plan.setup.parse::<Setup>()?);
        let setting = setup.kind().duel_setting.filter(|_| self.format() == Format::Duel);
        let own = (setting.ok_or_else(refusals::not_here)?, secret);
        let puzzle = Setup::new(setup.kind().name, setup.settings().chain([own]))?;
        let game = puzzle.fixed_game().ok_or_else(refusals::not_here)?;
        let puzzle = Round::new(setup.kind().name, game, None)?.puzzle.to_string();
        if self.state(now_ms) != State::Lobby {
            // It may have been sent again, after its answer was lost.
            let is_same =
                self.players[place].secret.as_ref().is_some_and(|it| it.address == puzzle);
            return if is_same { Ok(()) } else { Err(refusals::not_here()) };
        }
        Arc::make_mut(&mut self.players[place]).secret = Some(Dealt::new(puzzle));
        if self.players.iter().filter(|player| player.secret.is_some()).count() == 2 {
            self.start(now_ms);
        }
        Ok(())
    }

    /// A player's place and their round, if they may take this event in it now.
    fn open_round(
        &self,
        id: u32,
        number: usize,
        event: &Event,
        now_ms: u64,
    ) -> Result<(usize, Round), Refusal> {
        let place = self.place_of(id)?;
        let player = &self.players[place];
        let at = self.round_of(player);
        let waits = self.format() == Format::Duel && self.on_turn() != Some(player.id);
        let made = player.attempt(at).map_or(0, |attempt| attempt.played.moves.len());
        match event {
            _ if !event.is_for_a_room() => Err(refusals::not_here()),
            _ if self.state(now_ms) == State::Lobby => {
                Err(refusals::not_started(msg!("room-not-started")))
            }
            _ if at >= self.rounds_of(player) => Err(refusals::over()),
            _ if number != at + 1 => {
                Err(Refusal::new("wrong_round", msg!("room-wrong-round", round = at + 1)))
            }
            _ if self.is_closed(at, now_ms) || player.has_finished(at) => Err(refusals::over()),
            _ if self.common.paused_ms.is_some() => {
                Err(Refusal::new("paused", msg!("room-paused")))
            }
            _ if event.is_hint() && !self.common.options.hints => {
                Err(Refusal::new("no_hints", msg!("room-no-hints")))
            }
            Event::Move(_) if waits => {
                Err(Refusal::new("not_your_turn", msg!("room-not-your-turn")))
            }
            Event::Move(text) if text.len() > MAX_MOVE_BYTES || made >= MAX_MOVES_IN_A_ROUND => {
                let (moves, bytes) = (MAX_MOVES_IN_A_ROUND, MAX_MOVE_BYTES);
                Err(Refusal::new("too_large", msg!("room-too-many-moves", moves, bytes)))
            }
            _ => Ok(()),
        }?;
        Ok((place, self.round(player, at)?.clone()))
    }

    /// Since the player last acted, or else since the round or their turn began.
    fn time_spent(&self, place: usize, now_ms: u64, in_view_ms: u64) -> u64 {
        let player = &self.players[place];
        let rival = self.rival_of(player).filter(|_| self.format() == Format::Duel);
        let since = player.since_ms.max(self.common.lesson.started_ms);
        let spent = now_ms.saturating_sub(since.max(rival.map_or(0, |rival| rival.since_ms)));
        if self.common.plan.due_ms.is_some() {
            spent.min(in_view_ms).min(MAX_GAP_MS)
        } else {
            spent
        }
    }
}
