-- From here on the JSON holds messages, as ids and arguments, where format 1 held English. The server
-- reads both.

-- A room's version is the highest among its own row and its players', so that a move writes one row.
-- Format 1 counted versions from the clock, in microseconds, and these go on from there.
ALTER TABLE rooms ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET version = 1000 * max(1000 * (unixepoch() + 1), used_ms + 3600000);

-- Keys that `fourfold-server rooms --host-link` has made. Each stands in for its room's host_hash.
CREATE TABLE spare_host_keys (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  token_hash BLOB NOT NULL,
  PRIMARY KEY (room, token_hash)
) STRICT, WITHOUT ROWID;

-- At most one row: where the server last ran, for those links.
CREATE TABLE last_address (id INTEGER PRIMARY KEY CHECK (id = 1), url TEXT NOT NULL) STRICT;

-- Each date on which the server has run, in days since 1970 in UTC.
CREATE TABLE days_run (day INTEGER PRIMARY KEY) STRICT;

-- How many of those dates have been added while a room's used_ms has stayed the same.
CREATE TABLE idle_rooms (
  room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  used_ms INTEGER NOT NULL,
  days INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
