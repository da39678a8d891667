//! The record of finished games, and statistics over it.
//!
//! A history is JSON Lines, one [`Record`] a line, each with its format version. Lines are only
//! ever added, so one that this release cannot read is kept as it is. The caller stores the lines
//! and tells the time.
//!
//! ```
//! use fourfold_core::hilo::{Game, Rules};
//! use fourfold_core::history::{Record, Stats, Timing};
//!
//! let mut game = Game::new(Rules::new(100, None)?, 50)?;
//! game.guess("50")?;
//! let line = Record::hilo(&game, Timing::new(1_800_000_000_000, 4_200)).to_string();
//! let mut stats = Stats::default();
//! stats.add_line(line.as_bytes());
//! assert_eq!(stats.games("2027-01-15".parse()?)[0].won(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod log;
mod merge;
mod record;
mod stats;

use serde::Deserialize;

pub(crate) use log::sprint_score;
pub(crate) use record::{FiveMark, SprintMark};
pub use record::{Record, RecordError, Timing};
pub use stats::{GameStats, Stats};
#[doc(hidden)]
pub use {
    log::{DailyResult, Log, SprintScore},
    merge::{Merge, Relisting, join, without_relisted},
};

/// The format that is written. A change that older readers would misread must raise it.
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    v: u64,
}

/// Reads as much of a line as `T` holds. `heading` finds its version and its game's name.
fn read_line<'a, T: Deserialize<'a>>(
    bytes: &'a [u8],
    heading: fn(&T) -> (u64, &str),
) -> Result<T, RecordError> {
    let bytes = unpadded(bytes);
    // A name is shown to the player, so it must be no more than a name.
    let is_sound = |(version, name): (u64, &str)| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        version == VERSION && name.len() <= 32 && name.bytes().all(is_plain)
    };
    match serde_json::from_slice(bytes) {
        Ok(line) if is_sound(heading(&line)) => Ok(line),
        _ if serde_json::from_slice(bytes).is_ok_and(|Versioned { v }| v > VERSION) => {
            Err(RecordError::Newer)
        }
        _ => Err(RecordError::Damaged),
    }
}

fn unpadded(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}
