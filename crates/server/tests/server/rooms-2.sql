PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
  code TEXT PRIMARY KEY,
  host_hash BLOB NOT NULL,
  state TEXT NOT NULL,
  -- The highest id that any player has had.
  last_id INTEGER NOT NULL,
  -- The room is deleted 30 days after this.
  used_ms INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO rooms VALUES('RACE24',X'4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145','{"plan":{"format":"race","setup":"24?numbers=4,9,10,13","rounds":1,"seconds":null,"due_ms":null},"options":{"locked":false,"hints":true,"standings":true},"puzzles":["24?numbers=4,9,10,13"],"rematches":0,"started_ms":1798199862654,"ended":false,"lesson":{"round":0,"started_ms":1798199862654,"ways":null,"shown":0}}',2,1798199862645,1798199862700000);
INSERT INTO rooms VALUES('CLASS2',X'4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145','{"plan":{"format":"class","setup":"24?seed=7","rounds":2,"seconds":null,"due_ms":null},"options":{"locked":false,"hints":false,"standings":true},"puzzles":["24?numbers=5,8,7,4","24?numbers=10,5,10,13"],"rematches":0,"started_ms":1798199862668,"ended":false,"lesson":{"round":0,"started_ms":1798199862668,"ways":[{"solution":{"id":"verbatim","args":{"text":[["value","5"],["operator","+"],["value","8"],["operator","+"],["value","7"],["operator","+"],["value","4"]]}},"finders":[2]}],"shown":1}}',2,1798199862662,1798199862700000);
INSERT INTO rooms VALUES('DUEL22',X'4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145','{"plan":{"format":"duel","setup":"bulls","rounds":1,"seconds":null,"due_ms":null},"options":{"locked":false,"hints":false,"standings":true},"puzzles":[],"rematches":0,"started_ms":1798199862681,"ended":false,"lesson":{"round":0,"started_ms":1798199862681,"ways":null,"shown":0}}',2,1798199862673,1798199862700000);
CREATE TABLE players (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  id INTEGER NOT NULL,
  token_hash BLOB NOT NULL,
  -- Of the id that the request to join came with, if any.
  join_hash BLOB,
  state TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (room, id)
) STRICT;
INSERT INTO players VALUES('RACE24',1,X'49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1',NULL,'{"id":1,"name":"Ann","secret":null,"since_ms":1798199862657,"attempts":[{"played":{"puzzle":"24?numbers=4,9,10,13","moves":["10-4"],"hints":1,"elapsed_ms":3,"won":false,"cut_short":true,"attempts":null,"points":null},"progress":{"hints":1,"given":1,"hint":{"id":"hint-winnable"},"elapsed_ms":3,"end":null,"late":false},"over":false}]}',1798199862700000);
INSERT INTO players VALUES('RACE24',2,X'81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9',NULL,'{"id":2,"name":"Bob","secret":null,"since_ms":1798199862660,"attempts":[{"played":{"puzzle":"24?numbers=4,9,10,13","moves":[],"hints":0,"elapsed_ms":6,"won":false,"cut_short":false,"attempts":null,"points":null},"progress":{"hints":0,"given":0,"hint":null,"elapsed_ms":6,"end":"stopped","late":false},"over":true}]}',1798199862700000);
INSERT INTO players VALUES('CLASS2',1,X'49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1',NULL,'{"id":1,"name":"Ann","secret":null,"since_ms":1798199862664,"attempts":[]}',1798199862700000);
INSERT INTO players VALUES('CLASS2',2,X'81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9',NULL,'{"id":2,"name":"Bob","secret":null,"since_ms":1798199862669,"attempts":[{"played":{"puzzle":"24?numbers=5,8,7,4","moves":["5+8+7+4"],"hints":0,"elapsed_ms":1,"won":true,"cut_short":false,"attempts":null,"points":null},"progress":{"hints":0,"given":0,"hint":null,"elapsed_ms":1,"end":null,"late":false},"over":true}]}',1798199862700000);
INSERT INTO players VALUES('DUEL22',1,X'49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1',NULL,'{"id":1,"name":"Ann","secret":"bulls?secret=1234","since_ms":1798199862683,"attempts":[{"played":{"puzzle":"bulls?secret=5678","moves":["5679"],"hints":0,"elapsed_ms":2,"won":false,"cut_short":true,"attempts":1,"points":null},"progress":{"hints":0,"given":0,"hint":null,"elapsed_ms":2,"end":null,"late":false},"over":false}]}',1798199862700000);
INSERT INTO players VALUES('DUEL22',2,X'81b637d8fcd2c6da6359e6963113a1170de795e4b725b84d1e0b4cfd9ec58ce9',NULL,'{"id":2,"name":"Bob","secret":"bulls?secret=5678","since_ms":1798199862677,"attempts":[]}',1798199862700000);
CREATE TABLE answers (
  room TEXT NOT NULL,
  player INTEGER NOT NULL,
  id TEXT NOT NULL,
  answer TEXT NOT NULL,
  PRIMARY KEY (room, player, id),
  FOREIGN KEY (room, player) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO answers VALUES('CLASS2',2,'m1','{"status":"won","version":1798199862664004}');
INSERT INTO answers VALUES('DUEL22',1,'m1','{"guess":"5679","in_place":3,"out_of_place":0,"status":"playing","version":1798199862675005}');
INSERT INTO answers VALUES('RACE24',1,'m1','{"status":"playing","version":1798199862649004}');
INSERT INTO answers VALUES('RACE24',1,'m2','{"hint":{"id":"hint-winnable"},"status":"playing","version":1798199862649005}');
INSERT INTO answers VALUES('RACE24',2,'m1','{"status":"lost","version":1798199862649006}');
CREATE TABLE spare_host_keys (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  token_hash BLOB NOT NULL,
  PRIMARY KEY (room, token_hash)
) STRICT, WITHOUT ROWID;
CREATE TABLE last_address (id INTEGER PRIMARY KEY CHECK (id = 1), url TEXT NOT NULL) STRICT;
CREATE TABLE days_run (day INTEGER PRIMARY KEY) STRICT;
CREATE TABLE idle_rooms (
  room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  used_ms INTEGER NOT NULL,
  days INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO last_address VALUES(1,'http://127.0.0.1:4173');
INSERT INTO days_run VALUES(20812);
INSERT INTO idle_rooms VALUES('CLASS2',1798199862662,0);
COMMIT;
PRAGMA user_version = 2;
