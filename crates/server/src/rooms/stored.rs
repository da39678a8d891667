//! A room with its keys, and its rows in the database.

use std::collections::BTreeMap;
use std::sync::Arc;

use fourfold_core::play::room::{Player, Room, Viewer};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::answers::{Answered, Answers};
use crate::tokens::Hash;

#[derive(Clone, Copy, PartialEq)]
pub struct Seat {
    pub token: Hash,
    /// Of the id that the request to join came with, so that it can be sent again.
    pub join: Option<Hash>,
}

#[derive(Clone)]
pub struct StoredRoom {
    pub room: Room,
    pub host: Hash,
    pub seats: Arc<BTreeMap<u32, Seat>>,
    pub last_id: u32,
    pub used_ms: u64,
    /// It goes up with every change.
    pub version: u64,
}

impl StoredRoom {
    pub fn viewer(&self, token: &Hash) -> Option<Viewer> {
        let seat = self.seats.iter().find(|(_, seat)| seat.token == *token);
        seat.map(|(&id, _)| Viewer::Player(id)).or((*token == self.host).then_some(Viewer::Host))
    }

    pub fn read(database: &Connection, code: &str) -> rusqlite::Result<Option<(Self, Answers)>> {
        let mut players = database.prepare_cached(
            "SELECT token_hash, join_hash, state FROM players WHERE room = ? ORDER BY id",
        )?;
        let player =
            |row: &Row| Ok((Seat { token: row.get(0)?, join: row.get(1)? }, parsed(row, 2)?));
        let players: Vec<(Seat, Arc<Player>)> =
            players.query_map([code], player)?.collect::<Result<_, _>>()?;
        let mut answers = database.prepare_cached(
            "SELECT player, id, answer FROM answers WHERE room = ? ORDER BY answer ->> 'version'",
        )?;
        let answered =
            |row: &Row| Ok(Answered { player: row.get(0)?, id: row.get(1)?, answer: row.get(2)? });
        let answers = answers.query_map([code], answered)?.collect::<Result<_, _>>()?;
        let record = |row: &Row| {
            Ok(Self {
                host: row.get(0)?,
                seats: Arc::new(
                    players.iter().map(|(seat, player)| (player.id(), *seat)).collect(),
                ),
                room: Room {
                    common: parsed(row, 1)?,
                    players: players.into_iter().map(|it| it.1).collect(),
                },
                last_id: row.get(2)?,
                used_ms: row.get::<_, i64>(3)? as u64,
                version: row.get::<_, i64>(4)? as u64,
            })
        };
        let query = "SELECT host_hash, state, last_id, used_ms,
                            max(version, (SELECT coalesce(max(version), 0) FROM players WHERE room = ?1))
                     FROM rooms WHERE code = ?1";
        Ok(database.query_row(query, [code], record).optional()?.map(|record| (record, answers)))
    }

    /// Writes what differs from `before`.
    pub fn write(
        &self,
        database: &Connection,
        code: &str,
        before: Option<&Self>,
    ) -> rusqlite::Result<()> {
        let version = self.version as i64;
        let is_same = |at: usize, player: &Arc<Player>, before: &Self| {
            before.room.players.get(at).is_some_and(|old| Arc::ptr_eq(old, player))
                && (Arc::ptr_eq(&before.seats, &self.seats)
                    || before.seats.get(&player.id()) == self.seats.get(&player.id()))
        };
        let changed = (self.room.players.iter().enumerate())
            .filter(|&(at, player)| !before.is_some_and(|before| is_same(at, player, before)));
        let changed: Vec<&Arc<Player>> = changed.map(|(_, player)| player).collect();
        let has_same_row = |before: &Self| {
            Arc::ptr_eq(&before.room.common, &self.room.common)
                && (before.last_id, before.used_ms) == (self.last_id, self.used_ms)
        };
        // Some row that stays must hold the new version.
        if changed.is_empty() || !before.is_some_and(has_same_row) {
            let upsert = "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
                          SET state = ?3, last_id = ?4, used_ms = ?5, version = ?6";
            let (state, used_ms) = (json(&self.room.common)?, self.used_ms as i64);
            let row = params![code, self.host, state, self.last_id, used_ms, version];
            database.prepare_cached(upsert)?.execute(row)?;
        }
        if let Some(before) = before.filter(|before| !Arc::ptr_eq(&before.seats, &self.seats)) {
            for id in before.seats.keys().filter(|id| !self.seats.contains_key(id)) {
                database
                    .execute("DELETE FROM players WHERE room = ? AND id = ?", params![code, id])?;
            }
        }
        for player in changed {
            let upsert = "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
                          SET token_hash = ?3, join_hash = ?4, state = ?5, version = ?6";
            let seat = self.seats[&player.id()];
            let row = params![code, player.id(), seat.token, seat.join, json(player)?, version];
            database.prepare_cached(upsert)?.execute(row)?;
        }
        Ok(())
    }
}

impl Answered {
    /// Stores it, in place of the same player's answers to the moves with the ids in `replaced`.
    pub fn write(
        &self,
        database: &Connection,
        code: &str,
        replaced: &[String],
    ) -> rusqlite::Result<()> {
        for id in replaced {
            let delete = "DELETE FROM answers WHERE room = ? AND player = ? AND id = ?";
            database.prepare_cached(delete)?.execute(params![code, self.player, id])?;
        }
        let mut insert = database.prepare_cached("INSERT INTO answers VALUES (?, ?, ?, ?)")?;
        insert.execute(params![code, self.player, self.id, self.answer]).map(drop)
    }
}

fn json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

/// The parser's own message could quote a name or a secret, and errors are logged.
fn parsed<T: DeserializeOwned>(row: &Row, at: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(at)?.as_str()?).map_err(|_| {
        rusqlite::Error::FromSqlConversionFailure(
            at,
            Type::Text,
            "a room's state is damaged".into(),
        )
    })
}
