//! The history file.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use fourfold_core::history::{Log, Record, Relisting, Stats, without_relisted};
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
        read => read.map_err(|error| unreadable(&path, &error))?,
    };
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|torn| String::from_utf8_lossy(torn.as_bytes()).into_owned());
    Ok(match without_relisted(&text) {
        Cow::Owned(kept) => kept,
        Cow::Borrowed(_) => text,
    })
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let (path, cause) = (path.display().to_string(), error.to_string());
    Failure::new(msg!("history-file-unreadable", path, cause))
}

/// The same, with its statistics. It notes any lines that cannot be counted.
pub fn read() -> Result<(String, Stats), Failure> {
    let text = text()?;
    let stats = Stats::of(&text);
    note_uncounted(&stats, &path()?);
    Ok((text, stats))
}

fn note_uncounted(stats: &Stats, path: &Path) {
    let path = path.display().to_string();
    if stats.newer() > 0 {
        note(&msg!("history-file-newer", lines = stats.newer(), path = &path));
    }
    if stats.damaged() > 0 {
        note(&msg!("history-file-damaged", lines = stats.damaged(), path));
    }
}

/// Where a game's line is in the file, with what is needed to choose it.
pub struct Place {
    start: u64,
    length: usize,
    ended_ms: u64,
    pub sprint_started_ms: Option<u64>,
}

/// The history by number. It holds no record, so it stays small however long the history is.
pub struct Index {
    path: PathBuf,
    /// There is none before the first game.
    file: Option<File>,
    pub log: Log<Place>,
}

impl Index {
    /// It notes any lines that cannot be counted.
    pub fn read() -> Result<Self, Failure> {
        let path = path()?;
        let file = match File::open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened.map_err(|error| unreadable(&path, &error))?),
        };
        let read = file.as_ref().map(places).transpose();
        let (places, others) = read.map_err(|error| unreadable(&path, &error))?.unwrap_or_default();
        note_uncounted(&others, &path);
        Ok(Self { path, file, log: Log::new(places, |place| place.ended_ms) })
    }

    pub fn record(&self, place: &Place) -> Result<Record, Failure> {
        let file = self.file.as_ref().expect("a place is in the file");
        record_at(file, place).map_err(|error| unreadable(&self.path, &error))
    }
}

/// The place of each game in a file, and a count of the lines that are no records.
fn places(file: &File) -> io::Result<(Vec<Place>, Stats)> {
    let (mut reader, mut bytes, mut start) = (BufReader::new(file), Vec::new(), 0);
    let (mut games, mut others) = (Vec::new(), Stats::default());
    while let length @ 1.. = reader.read_until(b'\n', &mut bytes)? {
        let line = String::from_utf8_lossy(&bytes);
        match line.parse::<Record>() {
            Ok(record) => {
                let (ended_ms, sprint_started_ms) = (record.ended_ms(), record.sprint_started_ms());
                let place = Place { start, length, ended_ms, sprint_started_ms };
                games.push((place, Relisting::number(&line)));
            }
            Err(_) => others.add_line(line.as_bytes()),
        }
        start += length as u64;
        bytes.clear();
    }
    let mut relisting = Relisting::default();
    if games.iter().any(|(_, number)| number.is_some()) {
        for (place, _) in games.iter().filter(|(_, number)| number.is_none()) {
            relisting.add_plain(&record_at(file, place)?);
        }
    }
    let kept = |(place, number): (Place, Option<u64>)| {
        let repeats = |number| Ok(relisting.repeats(number, &record_at(file, &place)?));
        number.map_or(Ok(false), repeats).map(|repeats| (!repeats).then_some(place)).transpose()
    };
    Ok((games.into_iter().filter_map(kept).collect::<io::Result<_>>()?, others))
}

fn record_at(mut file: &File, place: &Place) -> io::Result<Record> {
    let mut bytes = vec![0; place.length];
    file.seek(SeekFrom::Start(place.start))?;
    file.read_exact(&mut bytes)?;
    String::from_utf8_lossy(&bytes).parse().map_err(io::Error::other)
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
fn append(path: &Path, record: &Record) -> io::Result<()> {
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
