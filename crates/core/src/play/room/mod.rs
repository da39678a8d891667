//! Players side by side: a race, a class or a duel.
//!
//! A [`Room`] is plain data, and the time comes in with each call. It is cheap to clone, so a server
//! changes a copy, stores what differs, and only then lets the copy stand.

mod chosen;
mod host;
mod moves;
mod names;
mod plan;
mod podium;
mod refusals;
mod replay;
mod report;
mod roster;
mod standings;
mod view;

use std::sync::Arc;

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};

pub use host::{Options, Order};
pub(crate) use moves::MAX_MOVE_BYTES;
pub use moves::{Answer, PendingHint};
pub use names::name_key;
pub(crate) use names::{read_name, tidy};
pub use plan::{Format, Plan};
pub(crate) use plan::{MAX_ROUNDS, read_title};
pub use report::{Report, ReportCell, ReportRow};
pub use roster::Enrolled;
pub(crate) use roster::MAX_PUPIL_CHARACTERS;
pub use standings::{Standing, Standings};
pub use view::{Finished, RoomView, Viewer};

use super::event::Clock;
use super::released;
use super::round::Round;
use super::saved::check_version;
use crate::Watch;
use crate::games::playable::End;
use crate::refusal::Refusal;
use replay::{Attempt, Dealt};

const MAX_PLAYERS: usize = 500;
pub(crate) const MAX_GROUPS: usize = 12;

/// The format of a room that is saved whole. Format 1 had no `v`, and held English in place of
/// messages: see `released`.
const VERSION: u64 = 2;

/// Where a room stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// Players are gathering.
    Lobby,
    /// Play has begun.
    Playing,
    /// Nobody can move any more.
    Over,
}

/// All of a room. That includes its secrets: a player may see only a [`RoomView`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    /// What is the same for everyone.
    #[serde(rename = "table")]
    pub common: Arc<Common>,
    /// In the order that they joined.
    pub players: Vec<Arc<Player>>,
}

/// What is the same for everyone in a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Common {
    plan: Plan,
    options: Options,
    /// Each round's puzzle. A duel has none.
    puzzles: Vec<Dealt>,
    /// How many rematches there have been.
    rematches: u32,
    started_ms: Option<u64>,
    ended: bool,
    /// When the host paused play, until it goes on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused_ms: Option<u64>,
    /// In a class, the round on show.
    lesson: Lesson,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Lesson {
    /// From 0.
    round: usize,
    started_ms: u64,
    /// The clock has closed this round of a class, or has ended a race.
    #[serde(default)]
    timed_out: bool,
    /// The distinct solutions, once the host has closed the round, and how many have been shown.
    ways: Option<Vec<Way>>,
    shown: usize,
}

/// One way to win a round, and the ids of those who found it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Way {
    #[serde(alias = "text", deserialize_with = "released::message")]
    solution: Message,
    finders: Vec<u32>,
    /// What leads to one of the game's own solutions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<Message>,
}

/// Someone in a room, and all that they have done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    id: u32,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    /// In a duel, the puzzle that they have set.
    secret: Option<Dealt>,
    /// When they joined, or last did anything.
    since_ms: u64,
    /// By round. In a class a player may miss some.
    attempts: Vec<Option<Arc<Attempt>>>,
}

impl Player {
    /// It tells them apart from everyone else in the room.
    pub fn id(&self) -> u32 {
        self.id
    }

    fn attempt(&self, round: usize) -> Option<&Attempt> {
        self.attempts.get(round)?.as_deref()
    }

    fn has_finished(&self, round: usize) -> bool {
        self.attempt(round).is_some_and(|attempt| attempt.over)
    }

    fn moves_made(&self) -> usize {
        self.attempt(0).map_or(0, |attempt| attempt.played.moves.len())
    }
}

impl Room {
    /// Deals every round. `seed` serves if the plan has none.
    pub fn new(
        mut plan: Plan,
        options: Options,
        seed: u64,
        watch: &dyn Watch,
    ) -> Result<Self, Refusal> {
        let common = Common {
            puzzles: plan.deal(seed, watch)?,
            plan,
            options,
            rematches: 0,
            started_ms: None,
            ended: false,
            paused_ms: None,
            lesson: Lesson::default(),
        };
        Ok(Self { common: common.into(), players: Vec::new() })
    }

    /// All of it as JSON, for a front end that keeps it whole.
    pub fn save(&self) -> String {
        #[derive(Serialize)]
        struct Saved<'a> {
            v: u64,
            #[serde(flatten)]
            room: &'a Room,
        }
        serde_json::to_string(&Saved { v: VERSION, room: self }).expect("it is plain data")
    }

    /// Reads what was saved.
    pub fn restore(text: &str) -> Result<Self, Refusal> {
        check_version(text, VERSION)?;
        serde_json::from_str(text).map_err(|_| refusals::damaged())
    }

    /// Seats a player who has typed their name, under an `id` that nobody in the room has had.
    pub fn join(&mut self, id: u32, name: &str, now_ms: u64) -> Result<(), Refusal> {
        if self.has_roster() {
            return Err(Refusal::new("wrong_pin", msg!("room-needs-pin")));
        }
        self.check_open()?;
        self.seat(id, self.free_name(name, id)?, None, now_ms)
    }

    fn seat(
        &mut self,
        id: u32,
        name: String,
        group: Option<String>,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        self.check_open()?;
        let player =
            Player { id, name, group, secret: None, since_ms: now_ms, attempts: Vec::new() };
        self.players.push(player.into());
        Ok(())
    }

    fn check_open(&self) -> Result<(), Refusal> {
        let seats = if self.format() == Format::Duel { 2 } else { MAX_PLAYERS };
        if self.common.options.locked {
            return Err(Refusal::new("locked", msg!("room-locked")));
        } else if self.players.len() >= seats {
            return Err(Refusal::new("full", msg!("room-full", most = MAX_PLAYERS)));
        }
        Ok(())
    }

    /// What sort of room it is.
    pub fn format(&self) -> Format {
        self.common.plan.format
    }

    /// Where it stands.
    pub fn state(&self, now_ms: u64) -> State {
        let is_late = self.format() == Format::Race && self.is_out_of_time(now_ms);
        match self.common.started_ms {
            _ if self.common.ended || is_late => State::Over,
            Some(_) => State::Playing,
            None => State::Lobby,
        }
    }

    /// When play began, unless the room is in its lobby.
    pub fn started_ms(&self) -> Option<u64> {
        self.common.started_ms
    }

    /// The time until the room must be [settled](Room::settle), if it has a clock that is running.
    pub fn due_in_ms(&self, now_ms: u64) -> Option<u64> {
        let Common { ended, paused_ms, lesson, .. } = &*self.common;
        let is_running =
            !ended && paused_ms.is_none() && !lesson.timed_out && lesson.ways.is_none();
        self.clock(now_ms).filter(|_| is_running).map(|clock| clock.left_ms)
    }

    /// If the time has run out, makes that a fact of the room, which a clock that is set back cannot
    /// undo. Whoever keeps the room must do this before they show any answer that it uncovers.
    pub fn settle(&mut self, now_ms: u64) {
        if self.due_in_ms(now_ms) == Some(0) {
            let common = Arc::make_mut(&mut self.common);
            common.lesson.timed_out = true;
            common.ended = common.plan.format == Format::Race;
        }
    }

    /// The time limit of a race or of a class's round, or homework's due date, whichever is nearest.
    fn clock(&self, now_ms: u64) -> Option<Clock> {
        let Common { plan, lesson, started_ms, .. } = &*self.common;
        let now_ms = self.unless_paused(now_ms);
        let start_ms = lesson.started_ms.min(now_ms);
        let limit_ms = started_ms.and(plan.seconds).map(|seconds| 1000 * seconds);
        let due_ms = plan.due_ms.map(|due_ms| due_ms.saturating_sub(start_ms));
        Some(Clock::new(limit_ms.into_iter().chain(due_ms).min()?, now_ms - start_ms))
    }

    /// The time, which stands still during a pause.
    fn unless_paused(&self, now_ms: u64) -> u64 {
        self.common.paused_ms.unwrap_or(now_ms)
    }

    fn is_out_of_time(&self, now_ms: u64) -> bool {
        self.common.lesson.timed_out || self.clock(now_ms).is_some_and(Clock::is_up)
    }

    /// Whether nobody can move in a round any more.
    fn is_closed(&self, round: usize, now_ms: u64) -> bool {
        let lesson = &self.common.lesson;
        let is_shut = lesson.ways.is_some() || self.is_out_of_time(now_ms);
        match self.state(now_ms) {
            State::Playing if self.format() == Format::Class => round < lesson.round || is_shut,
            state => state == State::Over,
        }
    }

    /// The round that a player is at, from 0. In a race, it is past the last once they are done.
    fn round_of(&self, player: &Player) -> usize {
        match self.format() {
            Format::Race => (0..).take_while(|&round| player.has_finished(round)).count(),
            Format::Class | Format::Duel => self.common.lesson.round,
        }
    }

    fn place_of(&self, id: u32) -> Result<usize, Refusal> {
        let place = self.players.iter().position(|player| player.id == id);
        place.ok_or_else(|| Refusal::new("no_such_player", msg!("room-no-such-player")))
    }

    fn rival_of(&self, player: &Player) -> Option<&Player> {
        self.players.iter().map(Arc::as_ref).find(|other| other.id != player.id)
    }

    fn puzzle_of<'a>(&'a self, player: &Player, round: usize) -> Option<&'a Dealt> {
        match self.format() {
            Format::Duel => self.rival_of(player)?.secret.as_ref(),
            _ => self.puzzles_for(player.group.as_ref()).get(round),
        }
    }

    /// A group's own puzzles, or else everyone's.
    fn puzzles_for(&self, group: Option<&String>) -> &[Dealt] {
        let own = self.common.plan.groups.iter().find(|(name, _)| Some(name) == group);
        own.map_or(&self.common.puzzles, |(_, puzzles)| puzzles)
    }

    fn rounds_of(&self, player: &Player) -> usize {
        // A duel has one round, and no puzzles of its own.
        self.puzzles_for(player.group.as_ref()).len().max(1)
    }

    /// A player's round as it stands.
    fn round<'a>(&'a self, player: &'a Player, round: usize) -> Result<&'a Round, Refusal> {
        self.puzzle_of(player, round).ok_or_else(refusals::over)?.round(player.attempt(round))
    }

    /// In a duel, whose turn it is. They start in turn, from one rematch to the next.
    fn on_turn(&self) -> Option<u32> {
        let mut players: Vec<&Arc<Player>> = self.players.iter().collect();
        if self.common.rematches % 2 == 1 {
            players.reverse();
        }
        players.into_iter().min_by_key(|player| player.moves_made()).map(|player| player.id)
    }

    /// Ends a duel that is decided, and a race that everyone has finished, unless it is homework or
    /// its only player may yet be joined.
    fn close_if_over(&mut self, now_ms: u64) {
        let is_decided = match (self.format(), &self.players[..]) {
            (Format::Race, [_]) if !self.common.options.locked => false,
            (Format::Race, [_, ..]) if self.common.plan.due_ms.is_none() => {
                self.players.iter().all(|player| player.has_finished(self.rounds_of(player) - 1))
            }
            (Format::Duel, [a, b]) => {
                let is_level = a.moves_made() == b.moves_made();
                [a, b].iter().any(|player| gave_up(player) || (is_level && player.has_finished(0)))
            }
            _ => false,
        };
        if is_decided && self.state(now_ms) == State::Playing {
            Arc::make_mut(&mut self.common).ended = true;
        }
    }
}

fn gave_up(player: &Player) -> bool {
    player.attempt(0).is_some_and(|attempt| attempt.progress.end == Some(End::Stopped))
}
