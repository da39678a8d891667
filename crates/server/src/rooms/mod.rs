//! Every room: found by its code, loaded when it is used, and deleted when it has not been.

mod answers;
mod attendance;
mod expiry;
mod live;
pub mod spare_keys;
mod stored;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::error::Error;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use fourfold_core::play::room::Room;
use fourfold_words::msg;
use tokio::sync::OnceCell;

pub use answers::Answered;
pub use live::{Live, Snapshot, Turn};
pub use stored::{Seat, StoredRoom};

use crate::failure::Failure;
use crate::store::Store;
use crate::tokens::{self, Hash};

const MAX_ROOMS: usize = 10_000;

const TIDY_PERIOD: Duration = Duration::from_secs(10 * 60);

/// A room that is loaded at most once. It holds nothing if the room has gone.
type Slot = Arc<OnceCell<Option<Arc<Live>>>>;

pub struct Rooms {
    store: Store,
    /// Every code is here, so that a wrong one never reaches the database.
    codes: Mutex<HashMap<String, Slot>>,
    prefix: Option<char>,
}

pub fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

impl Rooms {
    pub async fn open(folder: &Path, prefix: Option<char>) -> Result<Arc<Self>, Box<dyn Error>> {
        let store = Store::open(folder)?;
        let codes = store.run(|database| {
            let mut query = database.prepare("SELECT code FROM rooms")?;
            query.query_map([], |row| Ok((row.get(0)?, Slot::default())))?.collect()
        });
        let codes = Mutex::new(codes.await.map_err(|_| msg!("serve-unreadable").to_string())?);
        let rooms = Self { store, codes, prefix };
        // A backup that has been restored holds older versions than pages have seen. If this fails,
        // the store has logged why.
        let raise = "UPDATE rooms SET version = ?1 WHERE version < ?1";
        let _ = rooms.store.run(|database| database.execute(raise, [now_ms() as i64 * 1000])).await;
        rooms.tidy().await;
        Ok(rooms.into())
    }

    /// Notes where the server is, for the links that `fourfold-server rooms` gives.
    pub async fn record_address(&self, url: String) {
        let write = |it: &rusqlite::Connection| {
            it.execute("REPLACE INTO last_address VALUES (1, ?)", [url])
        };
        // The store has logged any failure.
        let _ = self.store.run(write).await;
    }

    pub async fn close(&self) -> Result<(), Box<dyn Error>> {
        self.store.close().await
    }

    fn codes(&self) -> MutexGuard<'_, HashMap<String, Slot>> {
        self.codes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn find(&self, code: &str) -> Result<Option<Arc<Live>>, Failure> {
        let Some(slot) = self.codes().get(code).cloned() else { return Ok(None) };
        let load = || async {
            let key = code.to_owned();
            let found = self.store.run(move |database| StoredRoom::read(database, &key)).await?;
            Ok::<_, Failure>(
                found.map(|(record, answers)| Live::new(code.to_owned(), record, answers)),
            )
        };
        slot.get_or_try_init(load).await.cloned()
    }

    /// Stores a new room, and gives its code.
    pub async fn create(&self, room: Room, host: Hash) -> Result<String, Failure> {
        let code = loop {
            let mut codes = self.codes();
            if codes.len() >= MAX_ROOMS {
                return Err(Failure::unavailable("full", msg!("server-full")));
            } else if let Entry::Vacant(free) = codes.entry(tokens::code(self.prefix)?) {
                break free.insert_entry(Slot::default()).key().clone();
            }
        };
        let record = StoredRoom {
            room,
            host,
            seats: Arc::default(),
            last_id: 0,
            version: 1,
            used_ms: now_ms(),
        };
        let key = code.clone();
        let stored = self.store.run(move |database| record.write(database, &key, None)).await;
        stored.inspect_err(|_| drop(self.codes().remove(&code)))?;
        Ok(code)
    }

    /// Drops from memory the rooms that nobody is using, and deletes those that nobody has.
    async fn tidy(&self) {
        let is_idle = |slot: &Slot| {
            let is_held = |live: &Arc<Live>| Arc::strong_count(live) > 1;
            Arc::strong_count(slot) == 1 && !slot.get().is_some_and(|live| live.iter().any(is_held))
        };
        let mut in_use = Vec::new();
        for (code, slot) in self.codes().iter_mut() {
            if is_idle(slot) { *slot = Slot::default() } else { in_use.push(code.clone()) }
        }
        let expired = self.store.run(move |database| expiry::expire(database, now_ms(), &in_use));
        // The store has logged any failure, and the next round tries again.
        let expired = expired.await.unwrap_or_default();
        if !expired.is_empty() {
            crate::log(msg!("serve-expired", rooms = expired.len(), days = expiry::KEEP_DAYS));
        }
        for code in expired {
            self.codes().remove(&code);
        }
    }
}

pub async fn tidy_for_ever(rooms: Arc<Rooms>) {
    loop {
        tokio::time::sleep(TIDY_PERIOD).await;
        rooms.tidy().await;
    }
}
