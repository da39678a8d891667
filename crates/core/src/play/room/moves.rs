//! What a player can do.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Attempt, Format, MAX_MOVES, Player, Room, RoomRefusal, State};
use crate::games::settings::Role;
use crate::play::results::Played;
use crate::play::round::{End, Progress, Round};
use crate::play::setup::Setup;
use crate::text::Message;
use crate::{Status, Watch};

/// Homework is left and taken up again, so no longer gap than this counts as time spent.
const LONGEST_THOUGHT_MS: u64 = 10 * 60 * 1000;

/// Something that a player does in a round.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RoomAction"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// Makes a move, written as the game reads it.
    Move(String),
    /// Takes back a move.
    Undo,
    /// Asks for a hint. It may take a while.
    Hint,
    /// Gives up the round, or settles for points.
    Stop,
}

/// What came of an action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// How the round stands.
    pub status: Status,
    /// The hint, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// In a guessing game, the reply to the guess.
    #[serde(flatten)]
    pub reply: Map<String, Value>,
}

/// A hint that has been worked out, and not yet given.
pub struct Thought {
    /// The player as they were then.
    player: Arc<Player>,
    number: usize,
    progress: Progress,
}

impl Room {
    /// Works out a hint, which may take a while, and changes nothing.
    pub fn think(
        &self,
        id: u32,
        number: usize,
        now_ms: u64,
        watch: &dyn Watch,
    ) -> Result<Thought, Message> {
        let (place, mut round) = self.open_round(id, number, &Action::Hint, now_ms)?;
        round.hint(watch)?;
        Ok(Thought { player: Arc::clone(&self.players[place]), number, progress: round.progress })
    }

    /// Gives that hint, unless its player has done something else meanwhile.
    pub fn give(&mut self, thought: Thought, now_ms: u64) -> Result<Answer, Message> {
        let Thought { player, number, progress } = thought;
        let (place, round) = self.open_round(player.id, number, &Action::Hint, now_ms)?;
        if !Arc::ptr_eq(&player, &self.players[place]) {
            return Err(RoomRefusal::MovedOn.into());
        }
        Ok(self.keep(place, Round { progress, ..round }, false, now_ms))
    }

    /// Has a player act in a round, counted from 1. A refused action changes nothing.
    pub fn act(
        &mut self,
        id: u32,
        number: usize,
        action: &Action,
        now_ms: u64,
    ) -> Result<Answer, Message> {
        let (place, mut round) = self.open_round(id, number, action, now_ms)?;
        match action {
            Action::Move(text)
                if text.len() > MAX_MOVES || round.game.moves().len() >= MAX_MOVES =>
            {
                return Err(RoomRefusal::TooManyMoves.into());
            }
            Action::Move(text) => round.play(text)?,
            Action::Undo => round.undo()?,
            Action::Hint => round.hint(&())?,
            Action::Stop => round.end(End::Stopped),
        }
        Ok(self.keep(place, round, matches!(action, Action::Move(_)), now_ms))
    }

    /// Puts a round in the place of the one that a player is at.
    fn keep(&mut self, place: usize, mut round: Round, is_move: bool, now_ms: u64) -> Answer {
        round.progress.elapsed_ms += self.time_spent(place, now_ms);
        let at = self.round_of(&self.players[place]);
        let player = Arc::make_mut(&mut self.players[place]);
        player.attempts.resize(player.attempts.len().max(at + 1), None);
        (player.attempts[at], player.since_ms) = (Some(Attempt::new(&round)), now_ms);
        self.close_if_over(now_ms);
        let board = round.game.board(false);
        let last_turn = board["turns"].as_array().and_then(|turns| turns.last()?.as_object());
        let mut reply = last_turn.filter(|_| is_move).cloned();
        reply.iter_mut().for_each(|reply| reply.retain(|_, value| !value.is_null()));
        Answer {
            status: round.status(),
            hint: round.progress.hint.as_ref().map(Message::to_string),
            reply: reply.unwrap_or_default(),
        }
    }

    /// Sets the secret that a player's rival is to find. The second one starts the duel.
    pub fn set_secret(&mut self, id: u32, secret: &str, now_ms: u64) -> Result<(), Message> {
        let (place, setup) = (self.place_of(id)?, self.table.plan.setup.parse::<Setup>()?);
        let own = setup.kind().settings.iter().find(|setting| setting.role == Role::Own);
        let own = own.filter(|_| self.format() == Format::Duel).ok_or(RoomRefusal::NotHere)?;
        let puzzle = Setup::new(setup.kind().name, setup.settings().chain([(own.name, secret)]))?;
        let game = puzzle.fixed_game().ok_or(RoomRefusal::NotHere)?;
        let puzzle = Some(Round::new(setup.kind().name, game, None)?.puzzle.to_string());
        if self.state(now_ms) != State::Lobby {
            // It may have been sent again, after its answer was lost.
            let is_same = self.players[place].secret == puzzle;
            return if is_same { Ok(()) } else { Err(RoomRefusal::NotHere.into()) };
        }
        Arc::make_mut(&mut self.players[place]).secret = puzzle;
        if self.players.iter().filter(|player| player.secret.is_some()).count() == 2 {
            self.start(now_ms);
        }
        Ok(())
    }

    /// A player's place and their round, if they may act so in it now.
    fn open_round(
        &self,
        id: u32,
        number: usize,
        action: &Action,
        now_ms: u64,
    ) -> Result<(usize, Round), Message> {
        let place = self.place_of(id)?;
        let player = &self.players[place];
        let at = self.round_of(player);
        let waits = self.format() == Format::Duel && self.on_turn() != Some(player.id);
        match action {
            _ if self.state(now_ms) == State::Lobby => Err(RoomRefusal::NotStarted),
            _ if at >= self.table.plan.rounds => Err(RoomRefusal::Over),
            _ if number != at + 1 => Err(RoomRefusal::NotThisRound(at + 1)),
            _ if self.is_closed(at, now_ms) || player.has_finished(at) => Err(RoomRefusal::Over),
            Action::Hint if !self.table.options.hints => Err(RoomRefusal::NoHints),
            Action::Move(_) if waits => Err(RoomRefusal::NotYourTurn),
            _ => Ok(()),
        }?;
        Ok((place, self.replay(player, at)?))
    }

    /// Since the player last acted, or else since the round or their turn began.
    fn time_spent(&self, place: usize, now_ms: u64) -> u64 {
        let player = &self.players[place];
        let rival = self.rival_of(player).filter(|_| self.format() == Format::Duel);
        let since = player.since_ms.max(self.table.lesson.started_ms);
        let spent = now_ms.saturating_sub(since.max(rival.map_or(0, |rival| rival.since_ms)));
        if self.table.plan.due_ms.is_some() { spent.min(LONGEST_THOUGHT_MS) } else { spent }
    }
}

impl Attempt {
    fn new(round: &Round) -> Self {
        let mut played = Played::new(round);
        // If the round closes here, the points that the player's moves have made are theirs.
        if !played.moves.is_empty() {
            played.points = round.game.score().points;
        }
        played.cut_short = !round.is_over();
        Self { played, progress: round.progress.clone(), over: round.is_over() }
    }
}
