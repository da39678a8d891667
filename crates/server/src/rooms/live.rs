//! A room in memory. Its changes take turns, and each is stored before anyone hears of it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::StatusCode;
use fourfold_core::play::room::Format;
use fourfold_words::msg;
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore, watch};

use super::stored::{Answered, StoredRoom};
use super::{Rooms, now_ms};
use crate::failure::Failure;

/// For one player, over every rematch. It bounds the answers that are kept.
const MAX_ANSWERS: usize = 5000;

/// The changes that may wait their turn in one room: one for each player, and then some.
const MAX_WAITING: usize = 1000;

/// News of scores waits this long for more. Pushes are most of a busy server's work, and this halves
/// them in a room of 30.
const GATHERING: Duration = Duration::from_millis(45);

/// The hints that one room may have worked out at once.
const MAX_HINTS: usize = 2;

/// The date of a room's last use is written no more often than this.
const USE_PRECISION_MS: u64 = 60 * 60 * 1000;

/// A room as it stood at one moment.
pub struct Snapshot {
    pub record: StoredRoom,
    /// It goes up with every change.
    pub version: u64,
    /// The version of the last change that touched more than the standings.
    pub epoch: u64,
    /// What is pushed. It is written once, however many hear it.
    pub event: OnceLock<Bytes>,
}

/// By player, and then by the id of the move.
type Answers = HashMap<u32, HashMap<String, String>>;

pub struct Live {
    pub code: String,
    pub now: watch::Sender<Arc<Snapshot>>,
    turn: Arc<Mutex<Answers>>,
    waiting: Semaphore,
    pub hints: Semaphore,
    is_gathering: AtomicBool,
    is_deleted: AtomicBool,
}

/// The right to make the next change.
pub struct Turn {
    live: Arc<Live>,
    answers: OwnedMutexGuard<Answers>,
    /// A copy to change.
    pub record: StoredRoom,
}

impl Live {
    pub fn new(code: String, record: StoredRoom, answered: Vec<Answered>) -> Arc<Self> {
        let mut answers = Answers::new();
        for (player, id, answer) in answered {
            answers.entry(player).or_default().insert(id, answer);
        }
        // Counted from the clock, versions go on rising after a restart.
        let version = now_ms() * 1000;
        let first = Snapshot { record, version, epoch: version, event: OnceLock::new() };
        Arc::new(Self {
            code,
            now: watch::Sender::new(first.into()),
            turn: Arc::new(Mutex::new(answers)),
            waiting: Semaphore::new(MAX_WAITING),
            hints: Semaphore::new(MAX_HINTS),
            is_gathering: false.into(),
            is_deleted: false.into(),
        })
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.now.borrow())
    }

    /// Lets a snapshot stand at once, and wakes the streams: now, or soon if it `can_wait`.
    fn publish(self: &Arc<Self>, snapshot: Snapshot, can_wait: bool) {
        self.now.send_if_modified(|now| {
            *now = snapshot.into();
            !can_wait
        });
        if can_wait && !self.is_gathering.swap(true, Ordering::SeqCst) {
            let live = Arc::clone(self);
            tokio::spawn(async move {
                tokio::time::sleep(GATHERING).await;
                live.is_gathering.store(false, Ordering::SeqCst);
                live.now.send_modify(|_| {});
            });
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.is_deleted.load(Ordering::SeqCst)
    }

    /// Whether its date of last use is due to be written.
    pub fn is_stale(&self) -> bool {
        self.snapshot().record.used_ms + USE_PRECISION_MS <= now_ms()
    }

    pub async fn turn(self: &Arc<Self>) -> Result<Turn, Failure> {
        let busy = |_| Failure::unavailable("busy", msg!("server-room-busy"));
        let _place = self.waiting.try_acquire().map_err(busy)?;
        let answers = Arc::clone(&self.turn).lock_owned().await;
        if self.is_deleted() {
            return Err(Failure::no_room());
        }
        Ok(Turn { live: Arc::clone(self), answers, record: self.snapshot().record.clone() })
    }
}

impl Turn {
    /// The answer that a player's move has had already. It refuses a player who has no moves left.
    pub fn answer_to(&self, player: u32, id: &str) -> Result<Option<&str>, Failure> {
        let Some(answers) = self.answers.get(&player) else { return Ok(None) };
        match answers.get(id) {
            None if answers.len() >= MAX_ANSWERS => {
                let cause = msg!("server-too-many-moves", most = MAX_ANSWERS);
                Err(Failure::new(StatusCode::UNPROCESSABLE_ENTITY, "too_large", cause))
            }
            answer => Ok(answer.map(String::as_str)),
        }
    }

    /// Stores the copy, and only then lets it stand.
    pub async fn commit(
        mut self,
        rooms: &Arc<Rooms>,
        answered: Option<Answered>,
    ) -> Result<(), Failure> {
        let rooms = Arc::clone(rooms);
        // On a task of its own, since a request is dropped half-way if its connection is.
        let work = async move {
            if self.live.is_stale() {
                self.record.used_ms = now_ms();
            }
            let (before, code) = (self.live.snapshot(), self.live.code.clone());
            let (old, new, kept) = (Arc::clone(&before), self.record.clone(), answered.clone());
            rooms
                .store
                .run(move |it| new.write(it, &code, Some(&old.record), kept.as_ref()))
                .await?;

            let (version, room) = (before.version + 1, &self.record.room);
            let is_only_score = Arc::ptr_eq(&room.common, &before.record.room.common)
                && room.format() != Format::Duel
                && (answered.is_some() || room.players.len() > before.record.room.players.len());
            let epoch = if is_only_score { before.epoch } else { version };
            self.answers.retain(|player, _| self.record.seats.contains_key(player));
            if let Some((player, id, answer)) = answered {
                self.answers.entry(player).or_default().insert(id, answer);
            }
            let snapshot = Snapshot { record: self.record, version, epoch, event: OnceLock::new() };
            self.live.publish(snapshot, is_only_score);
            drop(self.answers);
            Ok(())
        };
        tokio::spawn(work).await.map_err(Failure::internal)?
    }

    /// Deletes the room, and ends its streams.
    pub async fn delete(self, rooms: &Arc<Rooms>) -> Result<(), Failure> {
        let rooms = Arc::clone(rooms);
        let work = async move {
            let code = self.live.code.clone();
            rooms
                .store
                .run(move |it| it.execute("DELETE FROM rooms WHERE code = ?", [code]))
                .await?;
            self.live.is_deleted.store(true, Ordering::SeqCst);
            rooms.codes().remove(&self.live.code);
            self.live.now.send_modify(|_| {});
            drop(self.answers);
            Ok(())
        };
        tokio::spawn(work).await.map_err(Failure::internal)?
    }
}
