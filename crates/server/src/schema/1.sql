-- A state is JSON: the core's room::Common, or its room::Player.
CREATE TABLE rooms (
  code TEXT PRIMARY KEY,
  host_hash BLOB NOT NULL,
  state TEXT NOT NULL,
  -- The highest id that any player has had.
  last_id INTEGER NOT NULL,
  -- The room is deleted 30 days after this.
  used_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE players (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  id INTEGER NOT NULL,
  token_hash BLOB NOT NULL,
  -- Of the id that the request to join came with, if any.
  join_hash BLOB,
  state TEXT NOT NULL,
  PRIMARY KEY (room, id)
) STRICT;

-- What each move was answered, for when it is sent again.
CREATE TABLE answers (
  room TEXT NOT NULL,
  player INTEGER NOT NULL,
  id TEXT NOT NULL,
  answer TEXT NOT NULL,
  PRIMARY KEY (room, player, id),
  FOREIGN KEY (room, player) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
