//! `fourfold-server rooms`. It works on the database, whether or not a server is using that.

use std::error::Error;
use std::path::Path;

use fourfold_words::{msg, padded, width};
use rusqlite::{OptionalExtension, Row};

use crate::console::say;
use crate::rooms::spare_keys;
use crate::{store, tokens};

/// A table of the rooms, the last used first. It reads only what every format has.
pub fn list(folder: &Path) -> Result<String, Box<dyn Error>> {
    let database = store::open_existing(folder)?;
    let mut query = database.prepare(
        "SELECT code, state ->> '$.plan.format', state ->> '$.plan.due_ms' IS NOT NULL,
                state ->> '$.plan.setup', (SELECT count(*) FROM players WHERE room = code), used_ms
         FROM rooms ORDER BY used_ms DESC",
    )?;
    let cells = |row: &Row| {
        let (code, kind, homework, setup, players, used_ms): (_, String, bool, String, u32, _) =
            row.try_into()?;
        // The rest of a setup may hold a secret.
        let game = setup.split('?').next().unwrap_or_default().to_owned();
        let used = jiff::Timestamp::from_millisecond(used_ms).unwrap_or_default();
        let used = used.to_zoned_datetime(jiff::tz::TimeZone::system()).datetime();
        let kind = say(msg!("rooms-kind", kind, homework));
        Ok([code, kind, game, players.to_string(), format!("{used:.0}").replace('T', " ")])
    };
    let mut rows = query.query_map([], cells)?.collect::<Result<Vec<_>, _>>()?;
    if rows.is_empty() {
        return Ok(format!("{}\n", say(msg!("rooms-none"))));
    }
    let headings = [
        msg!("rooms-heading-code"),
        msg!("rooms-heading-kind"),
        msg!("rooms-heading-game"),
        msg!("rooms-heading-players"),
        msg!("rooms-heading-used"),
    ];
    rows.insert(0, headings.map(say));
    Ok(in_columns(&rows))
}

fn in_columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| padded(cell, width + 2));
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// A line with a link that makes whoever opens it a host of the room.
pub fn host_link(folder: &Path, typed: &str) -> Result<String, Box<dyn Error>> {
    let mut database = store::open_existing(folder)?;
    store::bring_up_to_date(&mut database, folder)?;
    let code = tokens::read_code(typed);
    let token = tokens::token().map_err(|_| say(msg!("server-fault")))?;
    if !spare_keys::add(&database, &code, tokens::hash(&token))? {
        return Err(say(msg!("server-no-room")).into());
    }
    let url =
        database.query_row("SELECT url FROM last_address", [], |row| row.get(0)).optional()?;
    let url = url.unwrap_or_else(|| format!("http://{}", crate::DEFAULT_ADDRESS));
    Ok(format!("{url}/#/host/{code}/{token}\n"))
}
