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
use fourfold_core::play::room::{Standing, Viewer};
use fourfold_words::msg;
use futures_util::stream::unfold;
use serde::Serialize;
use tokio::sync::watch;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep};

use crate::failure::Failure;
use crate::rooms::{Live, Rooms, Snapshot, now_ms};
use crate::tokens::Hash;

/// With this many streams in one room, each token may have only one.
const CROWDED: usize = 2000;

/// The lines of the standings that are pushed.
const PUSHED: usize = 50;

/// A stream carries a comment this often, so that both ends can tell when it has died.
const HEARTBEAT: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct Push<'a> {
    version: u64,
    epoch: u64,
    players: usize,
    /// Nothing while the host has hidden them.
    standings: Option<&'a [Standing]>,
}

fn event(snapshot: &Snapshot) -> Bytes {
    let write = || {
        let (room, version, epoch) =
            (&snapshot.record.room, snapshot.record.version, snapshot.epoch);
        let top = || &snapshot.standings()[..room.players.len().min(PUSHED)];
        let standings = room.options().standings.then(top);
        let event = Push { version, epoch, players: room.players.len(), standings };
        format!("data: {}\n\n", serde_json::to_string(&event).expect("it is plain data")).into()
    };
    snapshot.event.get_or_init(write).clone()
}

/// One member's stream.
struct Listener {
    rooms: Arc<Rooms>,
    live: Arc<Live>,
    viewer: Viewer,
    token: Hash,
    changes: watch::Receiver<Arc<Snapshot>>,
    /// The epoch in which the token was last found good.
    epoch: Option<u64>,
    heartbeat: Interval,
}

impl Listener {
    /// Nothing, once the room is deleted or the token is no longer one of its own.
    async fn next(&mut self) -> Option<Bytes> {
        // If the store fails when the time is up, each heartbeat tries again.
        let due_in_ms = self.changes.borrow().record.room.due_in_ms(now_ms()).filter(|&ms| ms > 0);
        let time_up = async { sleep(Duration::from_millis(due_in_ms.unwrap_or(0) + 1)).await };
        tokio::select! {
            biased;
            _ = self.heartbeat.tick() => {}
            _ = self.changes.changed() => return self.news(),
            () = time_up, if due_in_ms.is_some() => {}
        }
        self.live.catch_up(&self.rooms).await;
        Some(Bytes::from(":\n\n"))
    }

    fn news(&mut self) -> Option<Bytes> {
        let snapshot = Arc::clone(&self.changes.borrow_and_update());
        let is_shut_out = self.epoch.replace(snapshot.epoch) != Some(snapshot.epoch)
            && snapshot.record.viewer(&self.token).is_none();
        (!is_shut_out && !self.live.is_deleted()).then(|| event(&snapshot))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.live.attendance.close_stream(self.viewer);
    }
}

pub fn stream(
    rooms: Arc<Rooms>,
    live: Arc<Live>,
    viewer: Viewer,
    token: Hash,
) -> Result<Response, Failure> {
    if !live.attendance.open_stream(viewer, live.now.receiver_count() >= CROWDED) {
        return Err(Failure::unavailable("busy", msg!("server-too-many-streams")));
    }
    live.attendance.see(viewer);
    let mut changes = live.now.subscribe();
    changes.mark_changed();
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let listener = Listener { rooms, live, viewer, token, changes, epoch: None, heartbeat };
    let events = unfold(listener, |mut listener| async move {
        Some((Ok::<_, Infallible>(listener.next().await?), listener))
    });
    let headers = [(header::CONTENT_TYPE, "text/event-stream")];
    // nginx would otherwise hold events back until it had a buffer full.
    Ok((headers, [("x-accel-buffering", "no")], Body::from_stream(events)).into_response())
}
