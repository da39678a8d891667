//! SQLite, on a thread of its own. Writes that wait together share one commit, and none is reported
//! done until that is on the disk.

use std::error::Error;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use fourfold_words::msg;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use crate::console::say;
use crate::failure::Failure;
use crate::folder;

/// The step at each place takes a database of that version to the next. Add to the end only.
pub const MIGRATIONS: &[&str] = &[include_str!("schema/1.sql"), include_str!("schema/2.sql")];

/// A busy store commits no more often than this, so that more writes share the cost of each.
const BUSY_SPACING: Duration = Duration::from_millis(6);

/// The write-ahead log holds old copies of pages, with whatever has since been deleted or renamed. It
/// is emptied this long after a write.
const ERASE_DELAY: Duration = Duration::from_secs(3);

/// How long a write waits for another process's, such as that of `fourfold-server rooms`.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

type Reply = Box<dyn FnOnce(bool) + Send>;

/// It does its work, and gives back a way to say whether that was then committed.
type Job = Box<dyn FnOnce(Option<&mut Transaction>) -> Reply + Send>;

enum Command {
    Run(Job),
    Close(oneshot::Sender<rusqlite::Result<bool>>),
}

pub struct Store(mpsc::Sender<Command>);

impl Store {
    pub fn open(folder: &Path) -> Result<Self, Box<dyn Error>> {
        folder::prepare(folder)?;
        // Rooms are also held in memory, so a second server would undo this one's work.
        let lock = folder::lock(folder)?;
        let mut database = open_existing(folder)?;
        migrate(&mut database, MIGRATIONS)?;
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA cache_size = -32000;")?;
        let (sender, commands) = mpsc::channel();
        std::thread::spawn(move || {
            let closer = work_until_closed(&mut database, &commands);
            let closed = empty_log(&database, BUSY_TIMEOUT);
            drop((database, lock));
            closer.map(|closer| closer.send(closed))
        });
        Ok(Self(sender))
    }

    /// Finishes the work that it has been given, refuses any more, and leaves all in the one file.
    pub async fn close(&self) -> Result<(), Box<dyn Error>> {
        let (sender, closed) = oneshot::channel();
        self.0.send(Command::Close(sender))?;
        if closed.await?? { Ok(()) } else { Err(say(msg!("serve-being-read")).into()) }
    }

    /// Does all of `work` or none, and answers once that will outlast a crash.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
            let done = transaction.and_then(|transaction| {
                let done = transaction
                    .savepoint()
                    .and_then(|part| work(&part).and_then(|value| part.commit().map(|()| value)));
                done.inspect_err(report).ok()
            });
            Box::new(move |committed| drop(sender.send(done.filter(|_| committed))))
        });
        // A store that has closed drops the job, and so the sender of its answer.
        let _ = self.0.send(Command::Run(job));
        let cause = msg!("server-not-saved");
        answer.await.ok().flatten().ok_or_else(|| Failure::unavailable("not_saved", cause))
    }
}

/// Connects to a database of any format that this server knows. It creates and migrates nothing.
pub fn open_existing(folder: &Path) -> Result<Connection, Box<dyn Error>> {
    let path = folder.join(folder::DATABASE);
    if !path.try_exists()? {
        return Err(say(msg!("serve-no-database")).into());
    }
    let database =
        Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    database.busy_timeout(BUSY_TIMEOUT)?;
    // On macOS, only fullfsync gets a write past the disk's own cache.
    database.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    steps_left(&database, MIGRATIONS)?;
    Ok(database)
}

/// Migrates a database if it needs that, unless an older server is using it.
pub fn bring_up_to_date(database: &mut Connection, folder: &Path) -> Result<(), Box<dyn Error>> {
    if !steps_left(database, MIGRATIONS)?.is_empty() {
        let _lock = folder::lock(folder)?;
        migrate(database, MIGRATIONS)?;
    }
    Ok(())
}

/// Gives whoever has asked for it to be closed.
fn work_until_closed(
    database: &mut Connection,
    commands: &mpsc::Receiver<Command>,
) -> Option<oneshot::Sender<rusqlite::Result<bool>>> {
    // A server that was killed has left its log.
    let mut erase_at = Some(Instant::now());
    loop {
        if erase_at.is_some_and(|at| at <= Instant::now()) {
            // It does not wait for a reader, such as a backup, since every room would wait too.
            let is_held_up = empty_log(database, Duration::ZERO).inspect_err(report) == Ok(false);
            erase_at = is_held_up.then(|| Instant::now() + ERASE_DELAY);
        }
        let wait =
            erase_at.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        let first = match commands.recv_timeout(wait) {
            Ok(first) => first,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return None,
        };
        let (mut batch, mut closer) = (Vec::new(), None);
        for command in [first].into_iter().chain(commands.try_iter()) {
            match command {
                Command::Run(job) => batch.push(job),
                Command::Close(sender) => closer = Some(sender),
            }
        }
        let (is_busy, began, changes) = (batch.len() > 1, Instant::now(), database.total_changes());
        commit(database, batch);
        if closer.is_some() {
            return closer;
        } else if database.total_changes() != changes {
            erase_at.get_or_insert(began + ERASE_DELAY);
        }
        if is_busy {
            std::thread::sleep(BUSY_SPACING.saturating_sub(began.elapsed()));
        }
    }
}

/// Moves the write-ahead log into the database, and says whether it is now empty. It is not if
/// another process goes on reading for longer than `wait`.
fn empty_log(database: &Connection, wait: Duration) -> rusqlite::Result<bool> {
    database.busy_timeout(wait)?;
    let is_blocked = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    database.busy_timeout(BUSY_TIMEOUT)?;
    is_blocked.map(|is_blocked: bool| !is_blocked)
}

fn report(error: &rusqlite::Error) {
    crate::log(format_args!("database: {error}"));
}

fn commit(database: &mut Connection, jobs: Vec<Job>) {
    // A transaction that began by reading could not wait for another process's write.
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate);
    let mut transaction = transaction.inspect_err(report).ok();
    let mut replies = Vec::new();
    for job in jobs {
        // A full disk can roll the whole transaction back. What follows must not run outside it.
        replies.push(job(transaction.as_mut().filter(|open| !open.is_autocommit())));
    }
    let committed = transaction.is_some_and(|open| open.commit().inspect_err(report).is_ok());
    replies.into_iter().for_each(|reply| reply(committed));
}

fn steps_left<'a>(
    database: &Connection,
    migrations: &'a [&str],
) -> Result<&'a [&'a str], Box<dyn Error>> {
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(migrations.get(version as usize..).ok_or(say(msg!("serve-newer")))?)
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<(), Box<dyn Error>> {
    let steps = steps_left(database, migrations)?;
    if !steps.is_empty() {
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
        transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_waits_for_the_disk_on_macos_too() {
        let folder = tempfile::TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let read =
            store.run(|it| it.pragma_query_value(None, "fullfsync", |row| row.get::<_, bool>(0)));
        assert!(read.await.unwrap());
    }

    #[test]
    fn a_migration_keeps_the_rooms_and_is_done_whole_or_not_at_all() {
        let mut database = Connection::open_in_memory().unwrap();
        database.execute_batch(include_str!("../tests/server/rooms-1.sql")).unwrap();
        let add = "ALTER TABLE rooms ADD COLUMN note TEXT DEFAULT 'kept'";
        let note = |database: &Connection| {
            database.query_row("SELECT note FROM rooms", [], |row| row.get::<_, String>(0))
        };
        assert!(migrate(&mut database, &[MIGRATIONS, &[add, "nonsense"]].concat()).is_err());
        assert!(note(&database).is_err());
        for _ in 0..2 {
            migrate(&mut database, &[MIGRATIONS, &[add]].concat()).unwrap();
        }
        assert_eq!(note(&database).unwrap(), "kept");
        assert!(migrate(&mut database, MIGRATIONS).unwrap_err().to_string().contains("newer"));
    }
}
