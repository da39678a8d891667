//! SQLite, on a thread of its own. Writes that wait together share one commit, and none is reported
//! done until that is on the disk.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use fourfold_words::msg;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use crate::failure::Failure;

/// The step at each place takes a database of that version to the next. Add to the end only.
const MIGRATIONS: &[&str] = &[include_str!("schema/1.sql"), include_str!("schema/2.sql")];

/// A busy store commits no more often than this, so that more writes share the cost of each.
const BUSY_SPACING: Duration = Duration::from_millis(6);

type Reply = Box<dyn FnOnce(bool) + Send>;

/// It does its work, and gives back a way to say whether that was then committed.
type Job = Box<dyn FnOnce(Option<&mut Transaction>) -> Reply + Send>;

pub struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn open(folder: &Path) -> Result<Self, Box<dyn Error>> {
        fs::create_dir_all(folder)?;
        // Rooms are also held in memory, so a second server would undo this one's work.
        let lock = File::options().append(true).create(true).open(folder.join("rooms.lock"))?;
        if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(msg!("serve-in-use").to_string().into());
        }
        let mut database = Connection::open(folder.join("rooms.db"))?;
        migrate(&mut database, MIGRATIONS)?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;",
        )?;
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            let _lock = lock;
            while let Ok(first) = jobs.recv() {
                let batch: Vec<Job> = [first].into_iter().chain(jobs.try_iter()).collect();
                let (is_busy, began) = (batch.len() > 1, Instant::now());
                commit(&mut database, batch);
                if is_busy {
                    std::thread::sleep(BUSY_SPACING.saturating_sub(began.elapsed()));
                }
            }
        });
        Ok(Self(sender))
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
        self.0.send(job).map_err(Failure::internal)?;
        let cause = msg!("server-not-saved");
        answer.await.ok().flatten().ok_or_else(|| Failure::unavailable("not_saved", cause))
    }
}

fn report(error: &rusqlite::Error) {
    crate::log(format_args!("database: {error}"));
}

fn commit(database: &mut Connection, jobs: Vec<Job>) {
    let mut transaction = database.transaction().inspect_err(report).ok();
    let mut replies = Vec::new();
    for job in jobs {
        // A full disk can roll the whole transaction back. What follows must not run outside it.
        replies.push(job(transaction.as_mut().filter(|open| !open.is_autocommit())));
    }
    let committed = transaction.is_some_and(|open| open.commit().inspect_err(report).is_ok());
    replies.into_iter().for_each(|reply| reply(committed));
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<(), Box<dyn Error>> {
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let steps = migrations.get(version as usize..).ok_or(msg!("serve-newer").to_string())?;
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
