//! A room with its keys, and its rows in the database.

use std::collections::BTreeMap;
use std::sync::Arc;

use fourfold_core::play::room::{Player, Room, Viewer};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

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
}

/// A player, the id of one of their moves, and its answer as JSON.
pub type Answered = (u32, String, String);

impl StoredRoom {
    pub fn viewer(&self, token: &Hash) -> Option<Viewer> {
        let seat = self.seats.iter().find(|(_, seat)| seat.token == *token);
        seat.map(|(&id, _)| Viewer::Player(id)).or((*token == self.host).then_some(Viewer::Host))
    }

    pub fn read(
        database: &Connection,
        code: &str,
    ) -> rusqlite::Result<Option<(Self, Vec<Answered>)>> {
        let mut players = database.prepare_cached(
            "SELECT token_hash, join_hash, state FROM players WHERE room = ? ORDER BY id",
        )?;
        let player =
            |row: &Row| Ok((Seat { token: row.get(0)?, join: row.get(1)? }, parsed(row, 2)?));
        let players: Vec<(Seat, Arc<Player>)> =
            players.query_map([code], player)?.collect::<Result<_, _>>()?;
        let mut answers =
            database.prepare_cached("SELECT player, id, answer FROM answers WHERE room = ?")?;
        let answers = answers.query_map([code], |row| row.try_into())?.collect::<Result<_, _>>()?;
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
            })
        };
        let query = "SELECT host_hash, state, last_id, used_ms FROM rooms WHERE code = ?";
        Ok(database.query_row(query, [code], record).optional()?.map(|record| (record, answers)))
    }

    /// Writes what differs from `before`.
    pub fn write(
        &self,
        database: &Connection,
        code: &str,
        before: Option<&Self>,
        answered: Option<&Answered>,
    ) -> rusqlite::Result<()> {
        let has_same_row = |before: &Self| {
            Arc::ptr_eq(&before.room.common, &self.room.common)
                && (before.last_id, before.used_ms) == (self.last_id, self.used_ms)
        };
        if !before.is_some_and(has_same_row) {
            let upsert = "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5)
                          ON CONFLICT DO UPDATE SET state = ?3, last_id = ?4, used_ms = ?5";
            let row = params![
                code,
                self.host,
                json(&self.room.common)?,
                self.last_id,
                self.used_ms as i64
            ];
            database.prepare_cached(upsert)?.execute(row)?;
        }
        for id in
            before.iter().flat_map(|it| it.seats.keys()).filter(|id| !self.seats.contains_key(id))
        {
            database.execute("DELETE FROM players WHERE room = ? AND id = ?", params![code, id])?;
        }
        for (at, player) in self.room.players.iter().enumerate() {
            let (id, seat) = (player.id(), self.seats[&player.id()]);
            let is_same = |before: &Self| {
                before.room.players.get(at).is_some_and(|old| Arc::ptr_eq(old, player))
                    && before.seats.get(&id) == Some(&seat)
            };
            if !before.is_some_and(is_same) {
                let upsert = "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5)
                              ON CONFLICT DO UPDATE SET token_hash = ?3, join_hash = ?4, state = ?5";
                let row = params![code, id, seat.token, seat.join, json(player)?];
                database.prepare_cached(upsert)?.execute(row)?;
            }
        }
        if let Some((player, id, answer)) = answered {
            let mut insert = database.prepare_cached("INSERT INTO answers VALUES (?, ?, ?, ?)")?;
            insert.execute(params![code, player, id, answer])?;
        }
        Ok(())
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
