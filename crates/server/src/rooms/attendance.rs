//! Who has a room open, and for how long they have had it so. Homework counts only that time.
//!
//! Only what a page sends shows that it is open: a stream stays up for minutes after a lid is shut.
//! None of this is stored, so once a room has been unloaded, time counts from when each page returns.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use fourfold_core::play::room::Viewer;
use tokio::time::Instant;

/// For one token. A phone that has slept may leave a dead stream beside its new one.
const MAX_STREAMS: usize = 16;

/// An open page fetches the room more often than this, so one that does not was closed or asleep.
const MAX_SILENCE: Duration = Duration::from_secs(30);

/// A program may be silent while it thinks, so this much counts if a move ends it.
const MAX_SILENT_THOUGHT: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
struct Presence {
    streams: usize,
    /// The last sign of life, unless they have closed their page since.
    seen: Option<Instant>,
    /// Up to then, since their last move.
    in_view: Duration,
}

impl Presence {
    fn see(&mut self, max_silence: Duration) {
        let silence = self.seen.replace(Instant::now()).map(|seen| seen.elapsed());
        self.in_view += silence.filter(|&silence| silence <= max_silence).unwrap_or_default();
    }
}

#[derive(Default)]
pub struct Attendance(Mutex<HashMap<Viewer, Presence>>);

impl Attendance {
    fn with<T>(&self, viewer: Viewer, work: impl FnOnce(&mut Presence) -> T) -> T {
        work(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(viewer).or_default())
    }

    /// Notes that they have the room open.
    pub fn see(&self, viewer: Viewer) {
        self.with(viewer, |presence| presence.see(MAX_SILENCE));
    }

    /// The time that they have had it open since their last move, for the one that they now make.
    pub fn in_view_ms(&self, viewer: Viewer) -> u64 {
        self.with(viewer, |presence| {
            presence.see(MAX_SILENT_THOUGHT);
            presence.in_view.as_millis() as u64
        })
    }

    /// That move has counted.
    pub fn charge(&self, viewer: Viewer) {
        self.with(viewer, |presence| presence.in_view = Duration::ZERO);
    }

    /// Play begins, so the time in the lobby is dropped.
    pub fn restart(&self) {
        let mut everyone = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        everyone.values_mut().for_each(|presence| presence.in_view = Duration::ZERO);
    }

    /// Whether they may open a stream. A room that `is_crowded` allows each only one.
    pub fn open_stream(&self, viewer: Viewer, is_crowded: bool) -> bool {
        self.with(viewer, |presence| {
            let has_room = presence.streams < if is_crowded { 1 } else { MAX_STREAMS };
            presence.streams += usize::from(has_room);
            has_room
        })
    }

    pub fn close_stream(&self, viewer: Viewer) {
        self.with(viewer, |presence| {
            presence.see(MAX_SILENCE);
            presence.streams -= 1;
            presence.seen.take_if(|_| presence.streams == 0);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Viewer = Viewer::Player(1);

    async fn wait(seconds: u64) {
        tokio::time::advance(Duration::from_secs(seconds)).await;
    }

    #[tokio::test(start_paused = true)]
    async fn time_counts_while_the_page_is_open_and_not_while_it_is_closed_or_asleep() {
        let attendance = Attendance::default();
        assert!(attendance.open_stream(ANN, false));
        for _ in 0..3 {
            attendance.see(ANN);
            wait(20).await;
        }
        attendance.close_stream(ANN);
        // Closed, if only for a moment.
        wait(8).await;
        assert!(attendance.open_stream(ANN, false));
        attendance.see(ANN);
        // Asleep, with its stream still up.
        wait(200).await;
        attendance.see(ANN);
        wait(5).await;
        assert_eq!(attendance.in_view_ms(ANN), 65_000);

        attendance.charge(ANN);
        wait(90).await;
        assert_eq!(attendance.in_view_ms(ANN), 90_000);
        attendance.charge(ANN);
        wait(86_400).await;
        assert_eq!(attendance.in_view_ms(ANN), 0);
    }
}
