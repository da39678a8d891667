//! More keys for a room's host. Another process adds them, so they are never held in memory.

use rusqlite::Connection;

use super::{Live, Rooms};
use crate::failure::Failure;
use crate::tokens::Hash;

/// Says whether there is such a room. Its days without use start again.
pub fn add(database: &Connection, code: &str, token: Hash) -> rusqlite::Result<bool> {
    database.execute("DELETE FROM idle_rooms WHERE room = ?", [code])?;
    let insert = "INSERT INTO spare_host_keys SELECT code, ? FROM rooms WHERE code = ?";
    Ok(database.execute(insert, (token, code))? == 1)
}

impl Rooms {
    /// The host's own token if `token` is a spare key to this room, and otherwise `token`.
    pub async fn resolve_spare_key(&self, live: &Live, token: Hash) -> Result<Hash, Failure> {
        if live.snapshot().record.viewer(&token).is_some() {
            return Ok(token);
        }
        let code = live.code.clone();
        let is_spare = self.store.run(move |database| {
            let query = "SELECT 1 FROM spare_host_keys WHERE room = ? AND token_hash = ?";
            database.prepare_cached(query)?.exists((code, token))
        });
        Ok(if is_spare.await? { live.snapshot().record.host } else { token })
    }
}
