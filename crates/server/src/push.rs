//! Server-sent events. Each holds the standings, and an `epoch` that changes when there is more
//! to fetch.
//!
//! A stream has no queue: it sends the room as it is whenever its reader is ready. So a slow reader
//! misses steps, and holds up nobody.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use fourfold_core::play::room::Standing;
use fourfold_words::msg;
use futures_util::stream::unfold;
use serde::Serialize;
use tokio::time::timeout;

use crate::failure::Failure;
use crate::rooms::{Live, Snapshot, now_ms};
use crate::tokens::Hash;

/// For one room. A phone that has slept may leave a dead stream beside its new one.
const MAX_STREAMS: usize = 2000;

/// The lines of the standings that are pushed.
const PUSHED: usize = 50;

/// A quiet stream carries a comment this often, so that both ends can tell when it has died.
const HEARTBEAT: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct Push {
    version: u64,
    epoch: u64,
    players: usize,
    /// Nothing while the host has hidden them.
    standings: Option<Vec<Standing>>,
}

fn event(snapshot: &Snapshot) -> Bytes {
    let write = || {
        let (room, version, epoch) = (&snapshot.record.room, snapshot.version, snapshot.epoch);
        let top = || room.standings(now_ms()).into_iter().take(PUSHED).collect();
        let standings = room.options().standings.then(top);
        let event = Push { version, epoch, players: room.players.len(), standings };
        format!("data: {}\n\n", serde_json::to_string(&event).expect("it is plain data")).into()
    };
    snapshot.event.get_or_init(write).clone()
}

/// The stream ends when the room is deleted, or the token is no longer one of its own.
pub fn stream(live: Arc<Live>, token: Hash) -> Result<Response, Failure> {
    if live.now.receiver_count() >= MAX_STREAMS {
        return Err(Failure::unavailable("busy", msg!("server-too-many-streams")));
    }
    let mut changes = live.now.subscribe();
    changes.mark_changed();
    // The epoch is that in which the token was last found good.
    let events = unfold((live, changes, None), move |(live, mut changes, epoch)| async move {
        if timeout(HEARTBEAT, changes.changed()).await.is_err() {
            return Some((Ok::<_, Infallible>(Bytes::from(":\n\n")), (live, changes, epoch)));
        }
        let snapshot = Arc::clone(&changes.borrow_and_update());
        let is_shut_out = epoch != Some(snapshot.epoch) && snapshot.record.viewer(&token).is_none();
        let goes_on = !is_shut_out && !live.is_deleted();
        goes_on.then(|| (Ok(event(&snapshot)), (live, changes, Some(snapshot.epoch))))
    });
    let headers = [(header::CONTENT_TYPE, "text/event-stream")];
    // nginx would otherwise hold events back until it had a buffer full.
    Ok((headers, [("x-accel-buffering", "no")], Body::from_stream(events)).into_response())
}
