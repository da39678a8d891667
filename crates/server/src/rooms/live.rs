//! A room in memory. Its changes take turns, and each is stored before anyone hears of it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::body::Bytes;
use fourfold_core::play::room::{Format, Standings, Viewer};
use fourfold_words::msg;
use rusqlite::Connection;
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore, watch};
use tokio::time::Instant;

use super::answers::{Answered, Answers};
use super::attendance::Attendance;
use super::stored::StoredRoom;
use super::{Rooms, now_ms};
use crate::failure::Failure;
use crate::guard::Pins;

/// The changes that may wait their turn in one room: one for each player, and then some.
const MAX_WAITING: usize = 1000;

/// News of a score is pushed this long after its move arrived, with any more that has come by then.
/// Pushes are most of a busy server's work, and in a room of 30 this more than halves them.
const GATHERING: Duration = Duration::from_millis(70);

/// It waits at least this long after it is stored, or a server that fell behind would push more.
const MIN_GATHERING: Duration = Duration::from_millis(50);

/// The date of a room's last use is written no more often than this.
const USE_PRECISION_MS: u64 = 60 * 60 * 1000;

/// A room as it stood at one moment.
pub struct Snapshot {
    pub record: StoredRoom,
    /// The version of the last change that touched more than the standings.
    pub epoch: u64,
    /// What is pushed. It is written once, however many hear it.
    pub event: OnceLock<Bytes>,
    standings: OnceLock<Standings>,
}

impl Snapshot {
    fn new(record: StoredRoom, epoch: u64) -> Self {
        Self { record, epoch, event: OnceLock::new(), standings: OnceLock::new() }
    }

    /// They are worked out once, however many see them.
    pub fn standings(&self) -> &Standings {
        self.standings.get_or_init(|| self.record.room.standings(now_ms()))
    }
}

pub struct Live {
    pub code: String,
    pub now: watch::Sender<Arc<Snapshot>>,
    turn: Arc<Mutex<Answers>>,
    waiting: Semaphore,
    pub attendance: Attendance,
    pub pins: Pins,
    is_gathering: AtomicBool,
    is_deleted: AtomicBool,
}

/// The right to make the next change.
pub struct Turn {
    live: Arc<Live>,
    answers: OwnedMutexGuard<Answers>,
    /// When it was asked for.
    asked: Instant,
    /// A copy to change, with the version that it will have.
    pub record: StoredRoom,
    /// Whether the change is one that no player need fetch the room for.
    pub is_minor: bool,
}

impl Live {
    pub fn new(code: String, record: StoredRoom, answers: Answers) -> Arc<Self> {
        let epoch = record.version;
        Arc::new(Self {
            code,
            now: watch::Sender::new(Snapshot::new(record, epoch).into()),
            turn: Arc::new(Mutex::new(answers)),
            waiting: Semaphore::new(MAX_WAITING),
            attendance: Attendance::default(),
            pins: Pins::default(),
            is_gathering: false.into(),
            is_deleted: false.into(),
        })
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.now.borrow())
    }

    /// Lets a snapshot stand at once, and wakes the streams: now, or else `by` some time.
    fn publish(self: &Arc<Self>, snapshot: Snapshot, by: Option<Instant>) {
        self.now.send_if_modified(|now| {
            *now = snapshot.into();
            by.is_none()
        });
        if let Some(by) = by
            && !self.is_gathering.swap(true, Ordering::SeqCst)
        {
            let live = Arc::clone(self);
            tokio::spawn(async move {
                tokio::time::sleep_until(by).await;
                live.is_gathering.store(false, Ordering::SeqCst);
                live.now.send_modify(|_| {});
            });
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.is_deleted.load(Ordering::SeqCst)
    }

    /// Whether its date of last use is due to be written.
    fn is_stale(&self) -> bool {
        self.snapshot().record.used_ms.abs_diff(now_ms()) >= USE_PRECISION_MS
    }

    /// Stores what time alone has changed: that a clock has run out, and that the room is in use. If
    /// that cannot be stored, the room can still be seen.
    pub async fn catch_up(self: &Arc<Self>, rooms: &Arc<Rooms>) {
        let is_behind =
            || self.is_stale() || self.snapshot().record.room.due_in_ms(now_ms()) == Some(0);
        if is_behind()
            && let Ok(turn) = self.turn().await
            && is_behind()
        {
            let _ = turn.commit(rooms, None).await;
        }
    }

    pub async fn turn(self: &Arc<Self>) -> Result<Turn, Failure> {
        let busy = |_| Failure::unavailable("busy", msg!("server-room-busy"));
        let _place = self.waiting.try_acquire().map_err(busy)?;
        let asked = Instant::now();
        let answers = Arc::clone(&self.turn).lock_owned().await;
        if self.is_deleted() {
            return Err(Failure::no_room());
        }
        let mut record = self.snapshot().record.clone();
        record.room.settle(now_ms());
        record.version += 1;
        Ok(Turn { live: Arc::clone(self), answers, asked, record, is_minor: false })
    }
}

impl Turn {
    /// The answer that a player's move has had already.
    pub fn answer_to(&self, player: u32, id: &str) -> Option<&str> {
        self.answers.get(player, id)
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
            let replaced =
                kept.as_ref().map(|it| self.answers.oldest(it.player)).unwrap_or_default();
            let write = move |database: &Connection| {
                new.write(database, &code, Some(&old.record))?;
                kept.map_or(Ok(()), |answered| answered.write(database, &code, &replaced))
            };
            rooms.store.run(write).await?;

            let (old, room) = (&before.record.room, &self.record.room);
            let is_score = room.format() != Format::Duel
                && (answered.is_some() || room.players.len() > old.players.len());
            let is_only_score =
                Arc::ptr_eq(&room.common, &old.common) && (is_score || self.is_minor);
            let epoch = if is_only_score { before.epoch } else { self.record.version };
            if room.started_ms() != old.started_ms() {
                self.live.attendance.restart();
            }
            match answered {
                Some(answered) => {
                    self.live.attendance.charge(Viewer::Player(answered.player));
                    self.answers.push(answered);
                }
                None => self.answers.retain(|player| self.record.seats.contains_key(&player)),
            }
            let snapshot = Snapshot::new(self.record, epoch);
            let by = (self.asked + GATHERING).max(Instant::now() + MIN_GATHERING);
            self.live.publish(snapshot, is_only_score.then_some(by));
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
