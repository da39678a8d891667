//! The history file.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Once;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use fourfold_core::history::{Record, Stats, without_relisted};
use fourfold_words::{Message, msg};

use crate::failure::{Failure, note, warn};

/// How long to wait for the lock. A suspended process that holds it must not block this one.
const LOCK_WAIT: Duration = Duration::from_secs(2);

/// `history.jsonl` in `FOURFOLD_HOME`, or else in the platform's folder for data.
fn path() -> io::Result<PathBuf> {
    let folder = match std::env::var_os("FOURFOLD_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => etcetera::base_strategy::choose_native_strategy()
            .map_err(io::Error::other)?
            .data_dir()
            .join("fourfold"),
    };
    Ok(folder.join("history.jsonl"))
}

/// What to say of an empty history.
pub fn none_yet() -> Message {
    msg!("history-file-empty", command = "fourfold 24")
}

/// The whole history.
pub fn text() -> Result<String, Failure> {
    let path = path()?;
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|error| {
            let (path, cause) = (path.display().to_string(), error.to_string());
            Failure::new(msg!("history-file-unreadable", path, cause))
        })?,
    };
    Ok(without_relisted(&String::from_utf8_lossy(&bytes)).into_owned())
}

/// The same, with its statistics. It notes any lines that cannot be counted.
pub fn read() -> Result<(String, Stats), Failure> {
    let (text, path) = (text()?, path()?.display().to_string());
    let stats = Stats::of(&text);
    if stats.newer() > 0 {
        note(&msg!("history-file-newer", lines = stats.newer(), path = &path));
    }
    if stats.damaged() > 0 {
        note(&msg!("history-file-damaged", lines = stats.damaged(), path));
    }
    Ok((text, stats))
}

/// Saves a finished game. If that fails, it warns once and play goes on.
pub fn keep(record: &Record) {
    static WARNING: Once = Once::new();
    let kept = path().and_then(|path| {
        append(&path, record).map_err(|e| io::Error::other(format!("{}: {e}", path.display())))
    });
    if let Err(error) = kept {
        WARNING.call_once(|| warn(&msg!("history-file-unwritable", cause = error.to_string())));
    }
}

/// Adds one line with one write, and never touches what is there.
fn append(path: &std::path::Path, record: &Record) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // The lock only prevents a stray empty line: appends do not overwrite one another. It is
    // on a file of its own, since on Windows a lock also shuts out readers and other writers.
    let lock =
        File::options().append(true).create(true).read(true).open(path.with_extension("lock"));
    let is_busy = |lock: &File| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
    let waiting = Instant::now();
    while lock.as_ref().is_ok_and(is_busy) && waiting.elapsed() < LOCK_WAIT {
        std::thread::sleep(Duration::from_millis(2));
    }
    // A crash may have left a torn line, and this record must not become part of it.
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    file.write_all(format!("{}{record}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())?;
    drop(lock);
    file.sync_data()
}
