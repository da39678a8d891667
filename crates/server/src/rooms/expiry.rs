//! Deleting the rooms that nobody uses.
//!
//! A room's age is the number of new dates on which the server has run since its last use, and not
//! the difference between two readings of the clock. So a clock that jumps, either way, ages it by
//! at most a day, and so does restoring a backup.

use rusqlite::Connection;

pub const KEEP_DAYS: u32 = 30;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Deletes the rooms that are too old, except those `in_use`, and gives their codes. Homework does
/// not age until it is due.
pub fn expire(
    database: &Connection,
    now_ms: u64,
    in_use: &[String],
) -> rusqlite::Result<Vec<String>> {
    let today = (now_ms / DAY_MS) as i64;
    if database.execute("INSERT OR IGNORE INTO days_run VALUES (?)", [today])? == 1 {
        let age = "INSERT INTO idle_rooms
                   SELECT code, used_ms, 1 FROM rooms WHERE coalesce(state ->> '$.plan.due_ms', 0) < ?
                   ON CONFLICT DO UPDATE
                   SET days = iif(used_ms = excluded.used_ms, days + 1, 1), used_ms = excluded.used_ms";
        database.execute(age, [now_ms as i64])?;
    }
    // The last date that was counted has only begun, so it takes one more than are kept.
    let mut delete = database.prepare(
        "DELETE FROM rooms WHERE (code, used_ms) IN (SELECT room, used_ms FROM idle_rooms WHERE days > ?)
         AND code NOT IN (SELECT value FROM json_each(?)) RETURNING code",
    )?;
    let given = (KEEP_DAYS, serde_json::json!(in_use).to_string());
    delete.query_map(given, |row| row.get(0))?.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TODAY: u64 = 20_000;

    /// A database with one room, made today.
    fn with_room(due_day: Option<u64>) -> Connection {
        let database = Connection::open_in_memory().unwrap();
        database.execute_batch(&crate::store::MIGRATIONS.concat()).unwrap();
        expire(&database, TODAY * DAY_MS, &[]).unwrap();
        let state = serde_json::json!({"plan": {"due_ms": due_day.map(|day| day * DAY_MS)}});
        let insert = "INSERT INTO rooms (code, host_hash, state, last_id, used_ms)
                      VALUES ('B', x'', ?, 0, ?)";
        database.execute(insert, (state.to_string(), (TODAY * DAY_MS) as i64)).unwrap();
        database
    }

    fn use_on(database: &Connection, day: u64) {
        database.execute("UPDATE rooms SET used_ms = ?", [(day * DAY_MS) as i64]).unwrap();
    }

    /// Runs the server on each of `days`, and gives the one on which the room goes.
    fn run(database: &Connection, days: impl IntoIterator<Item = u64>) -> Option<u64> {
        days.into_iter().find(|day| !expire(database, day * DAY_MS + 1, &[]).unwrap().is_empty())
    }

    #[test]
    fn a_room_goes_after_thirty_whole_days_from_its_last_use_or_its_due_date() {
        assert_eq!(run(&with_room(None), TODAY..TODAY + 99), Some(TODAY + 31));
        assert_eq!(run(&with_room(Some(TODAY + 50)), TODAY..TODAY + 99), Some(TODAY + 80));
        let database = with_room(None);
        assert_eq!(run(&database, TODAY..=TODAY + 30), None);
        use_on(&database, TODAY + 30);
        assert_eq!(run(&database, TODAY + 30..TODAY + 99), Some(TODAY + 61));
    }

    #[test]
    fn a_clock_that_jumps_deletes_nothing() {
        let database = with_room(None);
        assert_eq!(run(&database, [TODAY + 38, TODAY, 0, TODAY + 9999].repeat(50)), None);
        assert_eq!(run(&database, TODAY..TODAY + 20), None);
        use_on(&database, 0);
        assert_eq!(run(&database, TODAY + 20..TODAY + 40), None);
    }

    #[test]
    fn a_room_last_used_under_a_clock_far_ahead_still_goes() {
        let database = with_room(None);
        use_on(&database, TODAY + 9999);
        assert_eq!(run(&database, TODAY..TODAY + 99), Some(TODAY + 31));
    }
}
