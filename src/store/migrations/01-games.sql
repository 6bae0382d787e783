-- Times are milliseconds since the Unix epoch. Discord's ids are stored as their 64 bits.

CREATE TABLE players (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    kind    TEXT NOT NULL CHECK (kind IN ('person', 'animal', 'guest', 'erased')),
    account INTEGER UNIQUE CHECK ((account IS NOT NULL) = (kind = 'person')),
    animal  TEXT UNIQUE CHECK ((animal IS NOT NULL) = (kind = 'animal')),
    name    TEXT CHECK ((name IS NOT NULL) = (kind IN ('person', 'guest')))
) STRICT;

-- AUTOINCREMENT keeps an old button from ever naming a new game.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    rules      TEXT NOT NULL,
    start      TEXT NOT NULL,  -- FEN
    cream      INTEGER NOT NULL REFERENCES players,
    red        INTEGER NOT NULL REFERENCES players,
    effort     TEXT NOT NULL,
    seed       INTEGER NOT NULL,
    follows    INTEGER REFERENCES games,  -- the game whose Rematch or next-animal button began it
    language   TEXT NOT NULL,
    server     INTEGER,
    channel    INTEGER NOT NULL,
    board      INTEGER,  -- the message that shows it
    revision   INTEGER NOT NULL,
    draft      TEXT NOT NULL,
    undos      INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at   INTEGER,
    result     TEXT CHECK (result IN ('cream', 'red', 'draw', 'abandoned')),
    reason     TEXT,
    CHECK ((ended_at IS NULL) = (result IS NULL))
) STRICT;

CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel) WHERE ended_at IS NULL;
CREATE INDEX live_sequels ON games (follows) WHERE ended_at IS NULL;

CREATE TABLE turns (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply       INTEGER NOT NULL,  -- from 0
    turn      TEXT NOT NULL,  -- with every landing square, as in 'huff d4 c3xe5xg7'
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE deadlines (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (game, kind)
) STRICT, WITHOUT ROWID;

CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- Messages that are owed. A row is written with the change that causes it, and goes once it is sent.
CREATE TABLE debts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    message  INTEGER,
    ticket   TEXT,
    owed_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX debts_by_game ON debts (game);
