//! Players side by side: a race, a class or a duel.
//!
//! A [`Room`] is plain data, and the time comes in with each call. It is cheap to clone, so a server
//! changes a copy, stores what differs, and only then lets the copy stand.

mod host;
mod moves;
mod plan;
mod refusals;
mod report;
mod view;

use std::sync::Arc;

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};

pub use host::{Options, Order};
pub use moves::{Answer, PendingHint};
pub use plan::{Format, Plan};
pub use report::Report;
pub use view::{Finished, RoomView, Standing, Viewer};

use super::event::Clock;
use super::released;
use super::results::Played;
use super::round::{Progress, Round};
use super::saved::check_version;
use super::setup::Setup;
use crate::Watch;
use crate::games::playable::End;
use crate::refusal::Refusal;
use crate::typed::is_invisible;

const MAX_PLAYERS: usize = 500;
const MAX_NAME_CHARACTERS: usize = 24;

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Common {
    plan: Plan,
    options: Options,
    /// The address of each round's puzzle. A duel has none.
    puzzles: Vec<String>,
    /// How many rematches there have been.
    rematches: u32,
    started_ms: Option<u64>,
    ended: bool,
    /// In a class, the round on show.
    lesson: Lesson,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Lesson {
    /// From 0.
    round: usize,
    started_ms: u64,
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
}

/// Someone in a room, and all that they have done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    id: u32,
    name: String,
    /// In a duel, the address of the puzzle that they have set.
    secret: Option<String>,
    /// When they joined, or last did anything.
    since_ms: u64,
    /// By round. In a class a player may miss some.
    attempts: Vec<Option<Attempt>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Attempt {
    played: Played,
    progress: Progress,
    over: bool,
}

impl Player {
    /// It tells them apart from everyone else in the room.
    pub fn id(&self) -> u32 {
        self.id
    }

    fn attempt(&self, round: usize) -> Option<&Attempt> {
        self.attempts.get(round)?.as_ref()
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
        plan: Plan,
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

    /// Seats a player, under an `id` that nobody in the room has had.
    pub fn join(&mut self, id: u32, name: &str, now_ms: u64) -> Result<(), Refusal> {
        let seats = if self.format() == Format::Duel { 2 } else { MAX_PLAYERS };
        if self.common.options.locked {
            return Err(Refusal::new("locked", msg!("room-locked")));
        } else if self.players.len() >= seats {
            return Err(Refusal::new("full", msg!("room-full", most = MAX_PLAYERS)));
        }
        let name = self.free_name(name, id)?;
        // Whoever comes after the end of a race must not reopen it.
        self.close_if_over(now_ms);
        let player = Player { id, name, secret: None, since_ms: now_ms, attempts: Vec::new() };
        self.players.push(player.into());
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

    /// The time limit of a race or of a class's round, or homework's due date, whichever is nearest.
    fn clock(&self, now_ms: u64) -> Option<Clock> {
        let Common { plan, lesson, started_ms, .. } = &*self.common;
        let start_ms = lesson.started_ms.min(now_ms);
        let limit_ms = started_ms.and(plan.seconds).map(|seconds| 1000 * seconds);
        let due_ms = plan.due_ms.map(|due_ms| due_ms.saturating_sub(start_ms));
        Some(Clock::new(limit_ms.into_iter().chain(due_ms).min()?, now_ms - start_ms))
    }

    fn is_out_of_time(&self, now_ms: u64) -> bool {
        self.clock(now_ms).is_some_and(Clock::is_up)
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

    /// The address of a player's puzzle.
    fn puzzle_of(&self, player: &Player, round: usize) -> Option<&str> {
        match self.format() {
            Format::Duel => self.rival_of(player)?.secret.as_deref(),
            _ => self.common.puzzles.get(round).map(String::as_str),
        }
    }

    /// A player's round as it stands.
    fn replay(&self, player: &Player, round: usize) -> Result<Round, Refusal> {
        let puzzle = self.puzzle_of(player, round).ok_or_else(refusals::over)?;
        replay(puzzle, player.attempt(round))
    }

    /// In a duel, whose turn it is. They start in turn, from one rematch to the next.
    fn on_turn(&self) -> Option<u32> {
        let mut players: Vec<&Arc<Player>> = self.players.iter().collect();
        if self.common.rematches % 2 == 1 {
            players.reverse();
        }
        players.into_iter().min_by_key(|player| player.moves_made()).map(|player| player.id)
    }

    /// Ends a race that everyone has finished, unless it is homework, and a duel that is decided.
    fn close_if_over(&mut self, now_ms: u64) {
        let rounds = self.common.plan.rounds;
        let is_decided = match (self.format(), &self.players[..]) {
            (Format::Race, [_, ..]) if self.common.plan.due_ms.is_none() => {
                self.players.iter().all(|player| player.has_finished(rounds - 1))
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

    /// A name on one line with nothing hidden in it, if nobody but `id` has it.
    fn free_name(&self, name: &str, id: u32) -> Result<String, Refusal> {
        // A joiner is part of many emoji, and of some scripts' spelling.
        let is_hidden =
            |c: char| is_invisible(c) && !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
        let name = name.replace(char::is_control, " ").replace(is_hidden, "");
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let key = |name: &str| name.replace(is_invisible, "").trim().to_lowercase();
        let wanted = key(&name);
        if wanted.chars().all(is_blank) || name.chars().count() > MAX_NAME_CHARACTERS {
            Err(Refusal::new("bad_name", msg!("room-bad-name", most = MAX_NAME_CHARACTERS)))
        } else if self.players.iter().any(|other| other.id != id && key(&other.name) == wanted) {
            Err(Refusal::new("name_taken", msg!("room-name-taken")))
        } else {
            Ok(name)
        }
    }
}

/// Whether a character shows nothing of itself: a space, a filler, or an accent for another.
fn is_blank(c: char) -> bool {
    matches!(
        c,
        ' ' | '\u{300}'
            ..='\u{36f}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
    )
}

fn gave_up(player: &Player) -> bool {
    player.attempt(0).is_some_and(|attempt| attempt.progress.end == Some(End::Stopped))
}

fn replay(puzzle: &str, attempt: Option<&Attempt>) -> Result<Round, Refusal> {
    let moves = attempt.map_or(&[][..], |attempt| &attempt.played.moves);
    let progress = attempt.map(|attempt| attempt.progress.clone()).unwrap_or_default();
    let round =
        puzzle.parse::<Setup>().ok().and_then(|puzzle| Round::resume(puzzle, moves, progress));
    round.ok_or_else(refusals::damaged)
}
